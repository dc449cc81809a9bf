// The tables of a contraction hierarchy: its nodes, numbered by importance, each with its edges to more important ones.
// The most important few are not contracted. They are the core, where a distance table has the length between every two.
import { MinHeap } from '../../grid/min-heap.ts';
import type { Graph } from '../graph.ts';
import { type ContractionOptions, contract } from './contraction.ts';
import { EditableGraph } from './editable-graph.ts';
import type { SubgoalGraph } from './subgoal-graph.ts';

/** A node of the core has its edges to all its neighbours there. */
export interface Hierarchy extends Graph {
  nodes: number;
  /** The edges that enter a node are listed as those of `node + entering`. In an undirected graph this is 0. */
  entering: number;
  /**
   * Two for each edge. A shortcut has the edges that it stands for: the one at its own node, and the one at its target.
   * Any other edge has -1 and its own node.
   */
  halves: Int32Array;
  /** The first node of the core. */
  core: number;
  /** At `a * size + b`, counted from the core's first node: the length from `a` to `b`, and which of the edges that enter `b` it takes. */
  distances: Float64Array;
  lastEdges: Uint16Array;
}

/** `order` lists the graph's nodes by their new numbers. Undefined if contracting is too much work. */
export function buildHierarchy(
  { forward, backward }: SubgoalGraph,
  options: ContractionOptions,
): { hierarchy: Hierarchy; order: Int32Array } | undefined {
  const outs = new EditableGraph(forward);
  const ins = backward === forward ? outs : new EditableGraph(backward);
  const order = contract(outs, ins, options);
  if (!order) return undefined;
  const edges = edgesOf(ins === outs ? [outs] : [outs, ins], order);
  const { coreSize } = options;
  const [nodes, core] = [order.length, order.length - coreSize];
  const entering = ins === outs ? 0 : nodes;
  const hierarchy = { ...edges, nodes, entering, core, ...coreTables(edges, entering, core, coreSize) };
  return { hierarchy, order };
}

function edgesOf(sides: EditableGraph[], order: Int32Array): Graph & Pick<Hierarchy, 'halves'> {
  const nodes = order.length;
  const rankOf = new Int32Array(nodes);
  for (let rank = 0; rank < nodes; rank++) rankOf[order[rank]] = rank;
  const firsts = new Int32Array(sides.length * nodes + 1);
  for (let list = 0; list < sides.length * nodes; list++)
    firsts[list + 1] = firsts[list] + sides[Math.floor(list / nodes)].degrees[order[list % nodes]];
  const count = firsts[firsts.length - 1];
  const [targets, lengths, halves] = [new Int32Array(count), new Float64Array(count), new Int32Array(2 * count)];
  const renumbered = (side: number, node: number, target: number): number =>
    firsts[side * nodes + rankOf[node]] + sides[side].edgeBetween(node, target) - sides[side].firsts[node];

  sides.forEach((graph, side) => {
    order.forEach((node, rank) => {
      const list = side * nodes + rank;
      for (let edge = firsts[list], old = graph.firsts[node]; edge < firsts[list + 1]; edge++, old++) {
        targets[edge] = rankOf[graph.targets[old]];
        lengths[edge] = graph.lengths[old];
        const middle = graph.middles[old];
        halves[2 * edge] = middle < 0 ? -1 : renumbered(sides.length - 1 - side, middle, node);
        halves[2 * edge + 1] = middle < 0 ? rank : renumbered(side, middle, graph.targets[old]);
      }
    });
  });
  return { firsts, targets, lengths, halves };
}

function coreTables(
  edges: Graph,
  entering: number,
  core: number,
  size: number,
): Pick<Hierarchy, 'distances' | 'lastEdges'> {
  const { firsts, targets, lengths } = edges;
  const distances = new Float64Array(size * size).fill(Infinity);
  const previous = new Uint16Array(size * size);
  const heap = new MinHeap();
  for (let root = 0; root < size; root++) {
    const row = root * size - core;
    distances[row + core + root] = 0;
    for (heap.push(core + root, 0); heap.size > 0; ) {
      const distance = heap.leastPriority;
      const node = heap.pop();
      if (distance > distances[row + node]) continue;
      for (let edge = firsts[node], end = firsts[node + 1]; edge < end; edge++) {
        const length = distance + lengths[edge];
        if (length >= distances[row + targets[edge]]) continue;
        distances[row + targets[edge]] = length;
        previous[row + targets[edge]] = node - core;
        heap.push(targets[edge], length);
      }
    }
  }
  return { distances, lastEdges: asEdges(previous, edges, entering + core, core, size) };
}

/** Turns each node before the last of a way into the place of its edge among those that enter the last. */
function asEdges(
  previous: Uint16Array,
  { firsts, targets }: Graph,
  firstList: number,
  core: number,
  size: number,
): Uint16Array {
  const places = new Uint16Array(size);
  for (let node = 0; node < size; node++) {
    const first = firsts[firstList + node];
    for (let edge = first; edge < firsts[firstList + node + 1]; edge++) places[targets[edge] - core] = edge - first;
    for (let at = node; at < previous.length; at += size) previous[at] = places[previous[at]];
  }
  return previous;
}
