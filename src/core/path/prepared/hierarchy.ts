// The tables of a prepared map: its subgoals, numbered by importance, each with its edges to more important ones. The
// most important few are the summit, where a table has the length between every two.
import type { Grid } from '../../grid/grid.ts';
import { MinHeap } from '../../grid/min-heap.ts';
import { stepsOf } from '../ways.ts';
import { contract } from './contract.ts';
import { Graph } from './graph.ts';
import { blankLinks, findSubgoals, LONGEST_SIDE, linksOf, mostLinks, type Subgoals } from './subgoals.ts';

/** Plain data, so that threads can share it. */
export interface Hierarchy extends Subgoals {
  /** By node, and one more: where its edges begin. A node of the summit has those to all its neighbours there. */
  firsts: Int32Array;
  targets: Int32Array;
  lengths: Float64Array;
  /** The node that a shortcut skips. */
  middles: Int32Array;
  /** For a shortcut, at twice its number: the edges from that node to the shortcut's own and to its target. Else -1. */
  halves: Int32Array;
  /** The first node of the summit. */
  summit: number;
  /** At `a * size + b`, counted from the summit's first: the length between them, and the node after `b` on the way to `a`. */
  across: Float64Array;
  towards: Uint16Array;
}

/** Some seconds' worth. */
const MOST_WORK = 400_000_000;
const MOST_LINKS = 3_000_000;
const LARGEST_SUMMIT = 512;
/** The summit's tables take 10 bytes for each pair, and so at most 40 for each cell. */
const PAIRS_PER_CELL = 4;

/** Undefined for a map that would take too long. */
export function buildHierarchy(grid: Grid, diagonal: boolean, mostWork = MOST_WORK): Hierarchy | undefined {
  if (Math.max(grid.rows, grid.cols) > LONGEST_SIDE) return undefined;
  const subgoals = findSubgoals(grid, diagonal);
  const graph = graphOf(grid, subgoals);
  const nodes = subgoals.cellOf.length;
  const size = Math.min(nodes >> 1, LARGEST_SUMMIT, Math.floor(Math.sqrt(PAIRS_PER_CELL * grid.rows * grid.cols)));
  const order = graph && contract(graph, size, mostWork);
  if (!graph || !order) return undefined;

  const cellOf = order.map((node) => subgoals.cellOf[node]);
  const rankOf = new Int32Array(nodes);
  order.forEach((node, rank) => {
    rankOf[node] = subgoals.nodeOf[cellOf[rank]] = rank;
  });
  const edges = edgesOf(graph, order, rankOf);
  return { ...subgoals, cellOf, ...edges, summit: nodes - size, ...summitTables(edges, nodes - size, size) };
}

function graphOf(grid: Grid, subgoals: Subgoals): Graph | undefined {
  const { cellOf } = subgoals;
  const [graph, steps, links] = [new Graph(cellOf.length), stepsOf(grid), blankLinks(mostLinks(subgoals))];
  for (let node = 0; node < cellOf.length; node++) {
    const { nodes, lengths, count } = linksOf(subgoals, steps, cellOf[node], links);
    for (let i = 0; i < count; i++) {
      graph.shorten(node, nodes[i], lengths[i], -1);
      graph.shorten(nodes[i], node, lengths[i], -1);
    }
    if (graph.used > MOST_LINKS) return undefined;
  }
  return graph;
}

type Edges = Pick<Hierarchy, 'firsts' | 'targets' | 'lengths' | 'middles' | 'halves'>;

function edgesOf(graph: Graph, order: Int32Array, rankOf: Int32Array): Edges {
  const firsts = new Int32Array(order.length + 1);
  order.forEach((node, rank) => {
    firsts[rank + 1] = firsts[rank] + graph.degrees[node];
  });
  const count = firsts[order.length];
  const [targets, lengths, halves] = [
    new Int32Array(count),
    new Float64Array(count),
    new Int32Array(2 * count).fill(-1),
  ];
  const middles = new Int32Array(count);
  const renumbered = (from: number, to: number): number =>
    firsts[rankOf[from]] + graph.edgeBetween(from, to) - graph.firsts[from];
  order.forEach((node, rank) => {
    for (let edge = firsts[rank], old = graph.firsts[node]; edge < firsts[rank + 1]; edge++, old++) {
      targets[edge] = rankOf[graph.targets[old]];
      lengths[edge] = graph.lengths[old];
      if (graph.middles[old] < 0) continue;
      middles[edge] = rankOf[graph.middles[old]];
      halves[2 * edge] = renumbered(graph.middles[old], node);
      halves[2 * edge + 1] = renumbered(graph.middles[old], graph.targets[old]);
    }
  });
  return { firsts, targets, lengths, middles, halves };
}

function summitTables(
  { firsts, targets, lengths }: Edges,
  summit: number,
  size: number,
): Pick<Hierarchy, 'across' | 'towards'> {
  const across = new Float64Array(size * size).fill(Infinity);
  const towards = new Uint16Array(size * size);
  const heap = new MinHeap();
  for (let root = 0; root < size; root++) {
    const row = root * size - summit;
    across[row + summit + root] = 0;
    for (heap.push(summit + root, 0); heap.size > 0; ) {
      const distance = heap.leastPriority;
      const node = heap.pop();
      if (distance > across[row + node]) continue;
      for (let edge = firsts[node], end = firsts[node + 1]; edge < end; edge++) {
        const length = distance + lengths[edge];
        if (length >= across[row + targets[edge]]) continue;
        across[row + targets[edge]] = length;
        towards[row + targets[edge]] = node - summit;
        heap.push(targets[edge], length);
      }
    }
  }
  return { across, towards };
}
