// In a maze, the straight distance says little about the real one. Knowing each node's distance from a few far-flung
// landmarks says much more: two nodes are at least as far apart as their distances from any landmark differ. Measuring
// them costs a search each, which pays on a graph of junctions, though not on the cells themselves.
import type { Frontier } from './frontier.ts';

export const LANDMARKS = 8;

/**
 * Distances at `node * LANDMARKS + landmark`, and 0 where there is no way. `edges` has four pairs for each node: where
 * an edge leads, or 0, and its length.
 */
export function measureLandmarks(edges: Int32Array, frontier: Frontier): Int32Array {
  const nodes = edges.length / 8;
  const distances = new Int32Array(nodes * LANDMARKS);
  const toNearest = new Float64Array(nodes).fill(Infinity);
  let from = nodes >> 1;
  for (let landmark = 0; landmark < LANDMARKS; landmark++) {
    let farthest = from;
    frontier.begin(from, 0, 1);
    for (let node = frontier.next(); node >= 0; node = frontier.next()) {
      const cost = frontier.costOf(node);
      distances[node * LANDMARKS + landmark] = cost;
      toNearest[node] = Math.min(toNearest[node], cost);
      if (toNearest[node] > toNearest[farthest]) farthest = node;
      for (let at = 8 * node; at < 8 * node + 8; at += 2) {
        const onward = cost + edges[at + 1];
        if (edges[at] !== 0 && frontier.improves(edges[at], onward)) frontier.open(edges[at], node, onward, 0);
      }
    }
    from = farthest;
  }
  return distances;
}

/** A lower bound on the way from a node to a goal whose distances from the landmarks are given. */
export function leastDistance(distances: Int32Array, node: number, goal: Int32Array): number {
  let least = 0;
  for (let i = 0; i < LANDMARKS; i++) least = Math.max(least, Math.abs(distances[node * LANDMARKS + i] - goal[i]));
  return least;
}
