// One end's upward search in a contraction hierarchy. Edges lead only to higher numbers, so nodes are taken in order from a set of bits,
// and no heap is needed.
import type { Links } from '../graph.ts';
import type { Hierarchy } from './hierarchy.ts';

export interface Climb {
  /** By node; Infinity where it hasn't been. */
  distances: Float64Array;
  /** By node: the node before it, or -1 if it is linked to the end itself. */
  parents: Int32Array;
  /** The nodes reached, in order. Those from `belowCore` on are of the core. */
  nodes: Int32Array;
  count: number;
  belowCore: number;
  /** A bit for each node that waits, and a bit for each word of those. All 0 between searches. */
  waiting: Int32Array;
  waitingWords: Int32Array;
  work: number;
}

export function blankClimb(nodes: number): Climb {
  return {
    distances: new Float64Array(nodes).fill(Infinity),
    parents: new Int32Array(nodes),
    nodes: new Int32Array(nodes),
    count: 0,
    belowCore: 0,
    waiting: new Int32Array((nodes >> 5) + 1),
    waitingWords: new Int32Array((nodes >> 10) + 1),
    work: 0,
  };
}

/** Rounding alone must never rule a node out. */
export const SURELY_LESS = 1 - 2 ** -40;

/** The start climbs by the edges that leave each node, and the end by those that enter it. */
export function climb(hierarchy: Hierarchy, links: Links, isEnd: boolean, memory: Climb): void {
  const { firsts, targets, lengths, core, entering } = hierarchy;
  const own = isEnd ? entering : 0;
  const other = entering - own;
  const { distances, parents, nodes, waiting, waitingWords } = memory;
  for (let i = 0; i < memory.count; i++) distances[nodes[i]] = Infinity;
  for (let i = 0; i < links.count; i++) {
    const node = links.nodes[i];
    distances[node] = links.lengths[i];
    parents[node] = -1;
    waiting[node >> 5] |= 1 << node;
    waitingWords[node >> 10] |= 1 << (node >> 5);
  }

  let count = 0;
  let belowCore = 0;
  let work = 0;
  for (let group = 0, groups = hierarchy.nodes >> 10; group <= groups; group++) {
    while (waitingWords[group] !== 0) {
      const word = (group << 5) | (31 - Math.clz32(waitingWords[group] & -waitingWords[group]));
      while (waiting[word] !== 0) {
        const bits = waiting[word];
        const node = (word << 5) | (31 - Math.clz32(bits & -bits));
        waiting[word] = bits & (bits - 1);
        nodes[count++] = node;
        if (node >= core) continue;
        belowCore = count;
        const here = distances[node];
        const toStall = here * SURELY_LESS;
        let edge = firsts[other + node];
        let end = firsts[other + node + 1];
        work += end - edge;
        // Stall-on-demand: if a higher node has a shorter way down to this one, no shortest path climbs on from here.
        while (edge < end && distances[targets[edge]] + lengths[edge] >= toStall) edge++;
        if (edge < end) continue;
        for (edge = firsts[own + node], end = firsts[own + node + 1]; edge < end; edge++) {
          const next = targets[edge];
          const distance = here + lengths[edge];
          if (distance >= distances[next]) continue;
          distances[next] = distance;
          parents[next] = node;
          waiting[next >> 5] |= 1 << next;
          waitingWords[next >> 10] |= 1 << (next >> 5);
        }
      }
      waitingWords[group] &= ~(1 << word);
    }
  }
  memory.count = count;
  memory.belowCore = belowCore;
  memory.work = work;
}
