// Some searches first reduce a map to a graph of its few cells that matter. A query then joins its two ends to that graph.
import type { IntList } from '../grid/int-list.ts';

/** Each node's edges lie together, from `firsts[node]` up to `firsts[node + 1]`. */
export interface Graph {
  firsts: Int32Array;
  targets: Int32Array;
  lengths: Float64Array;
}

/** The nodes that one end of a query is joined to, and the length of each link. */
export interface Links {
  nodes: Int32Array;
  lengths: Float64Array;
  count: number;
}

export function blankLinks(most: number): Links {
  return { nodes: new Int32Array(most), lengths: new Float64Array(most), count: 0 };
}

export interface GraphSearch {
  /** The least length from a start to an end by way of the graph, or `toBeat` if there is none shorter. */
  shortest(departures: Links, arrivals: Links, toBeat: number): number;
  /** Adds the nodes of the way that was found last to an empty list, in order. */
  listNodes(nodes: IntList): void;
  /** As a Search counts it. */
  work(): number;
}
