// Among walls, the straight distance says little about the real one. Knowing each node's distance from a few far-flung
// landmarks says much more: two nodes are at least as far apart as their distances from any landmark differ. Each
// landmark costs a search of everything, which is cheap on a graph of junctions and dear on the cells themselves.
import { floats } from '../../grid/int-list.ts';
import { MinHeap } from '../../grid/min-heap.ts';
import type { Frontier } from './frontier.ts';

export const LANDMARKS = 8;

export interface Graph {
  nodes: number;
  /** Landmarks are placed among the nodes that can be reached from this one. */
  seed: number;
  /** As for Frontier's `begin`. */
  grain: number;
  eachEdge(node: number, visit: (to: number, length: number) => void): void;
}

/** Distances at `node * LANDMARKS + landmark`, and Infinity where there is no way. */
export function measureLandmarks(graph: Graph, frontier: Frontier): Float64Array {
  const distances = floats(graph.nodes * LANDMARKS).fill(Infinity);
  const toNearest = new Float64Array(graph.nodes).fill(Infinity);
  let from = graph.seed;
  let node = from;
  const relax = (to: number, length: number): void => {
    const cost = frontier.costOf(node) + length;
    if (frontier.improves(to, cost)) frontier.open(to, node, cost, 0);
  };
  for (let landmark = 0; landmark < LANDMARKS; landmark++) {
    let farthest = from;
    frontier.begin(from, 0, graph.grain);
    for (node = frontier.next(); node >= 0; node = frontier.next()) {
      distances[node * LANDMARKS + landmark] = frontier.costOf(node);
      toNearest[node] = Math.min(toNearest[node], frontier.costOf(node));
      if (toNearest[node] > toNearest[farthest]) farthest = node;
      graph.eachEdge(node, relax);
    }
    from = farthest;
  }
  return distances;
}

/**
 * The bounds hold while no edge joins two nodes whose distances differ by more than its length. A lost edge can't spoil
 * that, and after new ones at these nodes, distances are lowered until it is so again. False if that takes over `mostWork`.
 */
export function mendLandmarks(
  distances: Float64Array,
  eachEdge: Graph['eachEdge'],
  nodes: number[],
  mostWork: number,
): boolean {
  const heap = new MinHeap();
  let [landmark, here, work] = [0, 0, 0];
  const relax = (to: number, length: number): void => {
    if (here + length >= distances[to * LANDMARKS + landmark]) return;
    distances[to * LANDMARKS + landmark] = here + length;
    heap.push(to, here + length);
  };
  for (; landmark < LANDMARKS; landmark++) {
    for (const node of nodes) heap.push(node, distances[node * LANDMARKS + landmark]);
    while (heap.size > 0) {
      if (++work > mostWork) return false;
      here = heap.leastPriority;
      const node = heap.pop();
      if (here === distances[node * LANDMARKS + landmark]) eachEdge(node, relax);
    }
  }
  return true;
}

/** A lower bound on the way from a node to a goal whose distances from the landmarks are given. */
export function leastDistance(distances: Float64Array, node: number, goal: Float64Array): number {
  let least = 0;
  for (let i = 0; i < LANDMARKS; i++) {
    const gap = Math.abs(distances[node * LANDMARKS + i] - goal[i]);
    if (gap > least && gap < Infinity) least = gap;
  }
  return least;
}
