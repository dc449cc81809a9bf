// A* with landmarks, known as ALT (Goldberg and Harrelson, 2005). Among walls and swamps, the straight distance says little
// about the real one. Distances from a few far-flung nodes say much more: if a landmark is 90 from the end and 30 from here,
// the end is at least 60 away. Distances to a landmark give such a bound too, with their signs turned.
import type { IntList } from '../../grid/int-list.ts';
import { MinHeap } from '../../grid/min-heap.ts';
import type { Graph, GraphSearch, Links } from '../graph.ts';
import { type Frontier, frontierFor } from './frontier.ts';

export interface Landmarks {
  /** The number of bounds: two for each landmark, and any that were known. */
  bounds: number;
  /** At `node * bounds + bound`. No edge is shorter than the amount by which one of these rises along it. */
  potentials: Float64Array;
  /** By node: its connected part of the graph. Each part has landmarks of its own. */
  parts: Int32Array;
  /** About the least difference between two lengths. It affects only the speed. */
  grain: number;
}

/** In grains. Distances stop growing here, since the difference of two vast ones would be mostly rounding. */
const FARTHEST = 2 ** 24;
/** A query uses the bounds that are best at its start. */
const ACTIVE = 4;
const [WORK_PER_NODE, EDGES_PER_WORK] = [6, 2];

/**
 * `backward` lists the edges into each node, and is `forward` itself if the graph is undirected. `known` are potentials that
 * need no search, such as a node's row.
 */
export function placeLandmarks(
  forward: Graph,
  backward: Graph,
  count: number,
  grain: number,
  known: ((node: number) => number)[] = [],
): Landmarks {
  const nodes = forward.firsts.length - 1;
  const { parts, members } = partsOf(forward);
  const bounds = 2 * count + known.length;
  const potentials = new Float64Array(nodes * bounds);
  known.forEach((potentialOf, i) => {
    for (let node = 0; node < nodes; node++) potentials[node * bounds + 2 * count + i] = potentialOf(node);
  });
  const limit = FARTHEST * grain;
  // Each landmark is the node of its part that lies farthest from those so far.
  let toNearest = distancesFrom(forward, members, limit);
  for (let landmark = 0; landmark < count; landmark++) {
    for (let node = 0; node < nodes; node++)
      if (toNearest[node] > toNearest[members[parts[node]]]) members[parts[node]] = node;
    const from = distancesFrom(forward, members, limit);
    const to = backward === forward ? from : distancesFrom(backward, members, limit);
    if (landmark === 0) toNearest = from.slice();
    for (let node = 0; node < nodes; node++) {
      potentials[node * bounds + 2 * landmark] = from[node];
      potentials[node * bounds + 2 * landmark + 1] = -to[node];
      toNearest[node] = Math.min(toNearest[node], from[node]);
    }
  }
  return { bounds, potentials, parts, grain };
}

/** Also gives one member of each part. */
function partsOf({ firsts, targets }: Graph): { parts: Int32Array; members: number[] } {
  const parts = new Int32Array(firsts.length - 1).fill(-1);
  const members: number[] = [];
  for (let first = 0; first < parts.length; first++) {
    if (parts[first] >= 0) continue;
    parts[first] = members.push(first) - 1;
    for (const waiting = [first]; waiting.length > 0; ) {
      const node = waiting.pop() as number;
      for (let edge = firsts[node]; edge < firsts[node + 1]; edge++) {
        if (parts[targets[edge]] >= 0) continue;
        parts[targets[edge]] = parts[first];
        waiting.push(targets[edge]);
      }
    }
  }
  return { parts, members };
}

/** Dijkstra's algorithm, from the nearest of the sources. */
function distancesFrom({ firsts, targets, lengths }: Graph, sources: number[], limit: number): Float64Array {
  const distances = new Float64Array(firsts.length - 1).fill(limit);
  const heap = new MinHeap();
  for (const source of sources) {
    distances[source] = 0;
    heap.push(source, 0);
  }
  while (heap.size > 0) {
    const here = heap.leastPriority;
    const node = heap.pop();
    if (here > distances[node]) continue;
    for (let edge = firsts[node], end = firsts[node + 1]; edge < end; edge++) {
      const distance = here + lengths[edge];
      if (distance >= distances[targets[edge]]) continue;
      distances[targets[edge]] = distance;
      heap.push(targets[edge], distance);
    }
  }
  return distances;
}

/** By node: the length of its link to the end. All Infinity between searches, which never interleave on a thread. */
let toEnd = new Float64Array(0);

export class LandmarkSearch implements GraphSearch {
  readonly #graph: Graph;
  readonly #landmarks: Landmarks;
  /** Its first node past the graph's stands for the start. */
  readonly #frontier: Frontier;
  /** By bound: the end's potential, and the estimate that it gives at the start. */
  readonly #goals: Float64Array;
  readonly #estimates: Float64Array;
  readonly #active = new Int32Array(ACTIVE);
  #last = 0;
  #work = 0;

  constructor(graph: Graph, landmarks: Landmarks) {
    this.#graph = graph;
    this.#landmarks = landmarks;
    this.#frontier = frontierFor(graph.firsts.length);
    this.#goals = new Float64Array(landmarks.bounds);
    this.#estimates = new Float64Array(landmarks.bounds);
    if (toEnd.length < graph.firsts.length) toEnd = new Float64Array(graph.firsts.length).fill(Infinity);
  }

  work(): number {
    return this.#work;
  }

  shortest(departures: Links, arrivals: Links, toBeat: number): number {
    if (!this.#shareAPart(departures, arrivals)) return toBeat;
    for (let i = 0; i < arrivals.count; i++)
      toEnd[arrivals.nodes[i]] = Math.min(toEnd[arrivals.nodes[i]], arrivals.lengths[i]);
    const best = this.#search(departures, this.#chooseBounds(departures, arrivals), toBeat);
    for (let i = 0; i < arrivals.count; i++) toEnd[arrivals.nodes[i]] = Infinity;
    return best;
  }

  /** One region of a map can have several parts of its graph, so any two links may be the ones that count. */
  #shareAPart(departures: Links, arrivals: Links): boolean {
    const { parts } = this.#landmarks;
    for (let i = 0; i < departures.count; i++)
      for (let j = 0; j < arrivals.count; j++) if (parts[departures.nodes[i]] === parts[arrivals.nodes[j]]) return true;
    return false;
  }

  /** Returns the best estimate of the whole trip. */
  #chooseBounds(departures: Links, arrivals: Links): number {
    const { potentials, bounds } = this.#landmarks;
    const goals = this.#goals.fill(Infinity);
    const estimates = this.#estimates.fill(Infinity);
    for (let i = 0; i < arrivals.count; i++) {
      for (let bound = 0, at = arrivals.nodes[i] * bounds; bound < bounds; bound++, at++)
        if (potentials[at] + arrivals.lengths[i] < goals[bound]) goals[bound] = potentials[at] + arrivals.lengths[i];
    }
    for (let i = 0; i < departures.count; i++) {
      for (let bound = 0, at = departures.nodes[i] * bounds; bound < bounds; bound++, at++) {
        const estimate = departures.lengths[i] + goals[bound] - potentials[at];
        if (estimate < estimates[bound]) estimates[bound] = estimate;
      }
    }
    let greatest = 0;
    for (let i = 0; i < ACTIVE; i++) {
      let best = 0;
      for (let bound = 1; bound < bounds; bound++) if (estimates[bound] > estimates[best]) best = bound;
      greatest = Math.max(greatest, estimates[best]);
      estimates[best] = -Infinity;
      this.#active[i] = best;
    }
    return greatest;
  }

  #search(departures: Links, estimate: number, toBeat: number): number {
    const { firsts, targets, lengths } = this.#graph;
    const frontier = this.#frontier;
    const start = firsts.length - 1;
    let best = toBeat;
    let edges = 0;
    frontier.begin(start, estimate, this.#landmarks.grain);
    frontier.next();
    for (let i = 0; i < departures.count; i++) this.#reach(departures.nodes[i], start, departures.lengths[i]);
    for (let node = frontier.next(); node >= 0; node = frontier.next()) {
      const cost = frontier.costOf(node);
      if (cost + toEnd[node] < best) {
        best = cost + toEnd[node];
        this.#last = node;
      }
      if (cost + this.#remaining(node) >= best) break;
      const end = firsts[node + 1];
      edges += end - firsts[node];
      for (let edge = firsts[node]; edge < end; edge++) this.#reach(targets[edge], node, cost + lengths[edge]);
    }
    this.#work += frontier.work * WORK_PER_NODE + edges / EDGES_PER_WORK;
    return best;
  }

  #reach(node: number, parent: number, cost: number): void {
    if (this.#frontier.improves(node, cost)) this.#frontier.open(node, parent, cost, this.#remaining(node));
  }

  #remaining(node: number): number {
    const { potentials, bounds } = this.#landmarks;
    let least = 0;
    for (let i = 0; i < ACTIVE; i++) {
      const bound = this.#active[i];
      const gap = this.#goals[bound] - potentials[node * bounds + bound];
      if (gap > least) least = gap;
    }
    return least;
  }

  /** From the start to a node of the way that was found last. */
  lengthTo(node: number): number {
    return this.#frontier.costOf(node);
  }

  listNodes(nodes: IntList): void {
    for (const node of this.#frontier.chainTo(this.#last).subarray(1)) nodes.push(node);
  }
}
