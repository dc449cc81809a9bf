// The links between all subgoals, with the cost of the ground in their lengths.
import { doubled } from '../../grid/int-list.ts';
import { blankLinks, type Graph } from '../graph.ts';
import type { Terrain } from '../terrain.ts';
import { type Rules, stepsOf } from '../ways.ts';
import { listLinks, mostLinks, type Subgoals } from './subgoals.ts';

/** `backward` lists the edges that lead into each node. In an undirected graph it is `forward` itself. */
export interface SubgoalGraph {
  forward: Graph;
  backward: Graph;
}

/** Between costs that are further apart, adding half of the greater would round the lesser away. */
const WIDEST_RANGE_FOR_MEANS = 2 ** 16;

/**
 * A step costs what the cell that it enters does, so the way there and the way back differ. In four directions, a step can
 * be given the mean of its two cells instead. That changes all paths between two cells by the same amount, and makes the
 * graph undirected, which halves the work. Diagonal steps would upset the sum.
 */
function isUndirected({ diagonal, terrain }: Rules): boolean {
  if (!terrain || terrain.isEven) return true;
  return !diagonal && terrain.costs.every((cost) => cost <= terrain.cheapest * WIDEST_RANGE_FOR_MEANS);
}

/** What a link's length on plain ground is multiplied by. */
export function weightOf({ kinds, costs }: Terrain, isMean: boolean, from: number, to: number): number {
  return isMean ? (costs[kinds[from]] + costs[kinds[to]]) / 2 : costs[kinds[to]];
}

/** Undefined if it would have over `mostEdges`. */
export function subgoalGraph(
  subgoals: Subgoals,
  slants: Uint8Array,
  rules: Rules,
  mostEdges: number,
): SubgoalGraph | undefined {
  const { cellOf } = subgoals;
  const [steps, links] = [stepsOf(subgoals), blankLinks(mostLinks(subgoals))];
  const firsts = new Int32Array(cellOf.length + 1);
  let { nodes: targets, lengths } = blankLinks(mostLinks(subgoals));
  let count = 0;
  for (let node = 0; node < cellOf.length; node++) {
    listLinks(subgoals, steps, cellOf[node], links, slants[cellOf[node]]);
    if (count + links.count > mostEdges) return undefined;
    if (count + links.count > targets.length) [targets, lengths] = [doubled(targets), doubled(lengths)];
    for (let i = 0; i < links.count; i++, count++) {
      targets[count] = links.nodes[i];
      lengths[count] = links.lengths[i];
    }
    firsts[node + 1] = count;
  }
  const plain = { firsts, targets: targets.slice(0, count), lengths: lengths.slice(0, count) };
  const { terrain } = rules;
  if (!terrain) return { forward: plain, backward: plain };

  // If one cell is linked to another, so is that to the first. The two directions differ only in their lengths.
  const isMean = isUndirected(rules);
  const forward = weighted(plain, (node, target) => weightOf(terrain, isMean, cellOf[node], cellOf[target]));
  if (isMean) return { forward, backward: forward };
  return {
    forward,
    backward: weighted(plain, (node, target) => weightOf(terrain, isMean, cellOf[target], cellOf[node])),
  };
}

function weighted({ firsts, targets, lengths }: Graph, weigh: (node: number, target: number) => number): Graph {
  const products = new Float64Array(lengths.length);
  for (let node = 0; node < firsts.length - 1; node++)
    for (let edge = firsts[node]; edge < firsts[node + 1]; edge++)
      products[edge] = lengths[edge] * weigh(node, targets[edge]);
  return { firsts, targets, lengths: products };
}
