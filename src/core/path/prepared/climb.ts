// One end's search up the hierarchy. Edges lead only to higher numbers, so nodes are taken in order from a set of bits,
// and no heap is needed.
import type { Hierarchy } from './hierarchy.ts';
import type { Links } from './subgoals.ts';

export interface Climb {
  /** By node; Infinity where it hasn't been. */
  distances: Float64Array;
  /** By node: the node before it, or -1 if it is linked to the end itself. */
  parents: Int32Array;
  /** The nodes reached, in order. Those from `belowSummit` on are of the summit. */
  nodes: Int32Array;
  count: number;
  belowSummit: number;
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
    belowSummit: 0,
    waiting: new Int32Array((nodes >> 5) + 1),
    waitingWords: new Int32Array((nodes >> 10) + 1),
    work: 0,
  };
}

export function climb({ firsts, targets, lengths, summit }: Hierarchy, links: Links, memory: Climb): void {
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
  let belowSummit = 0;
  let work = 0;
  for (let group = 0, groups = firsts.length >> 10; group <= groups && group < waitingWords.length; group++) {
    while (waitingWords[group] !== 0) {
      const word = (group << 5) | (31 - Math.clz32(waitingWords[group] & -waitingWords[group]));
      while (waiting[word] !== 0) {
        const bits = waiting[word];
        const node = (word << 5) | (31 - Math.clz32(bits & -bits));
        waiting[word] = bits & (bits - 1);
        nodes[count++] = node;
        if (node >= summit) continue;
        belowSummit = count;
        const here = distances[node];
        const end = firsts[node + 1];
        let edge = firsts[node];
        work += end - edge;
        // If a higher node has a shorter way down to this one, no shortest path climbs on from here.
        while (edge < end && distances[targets[edge]] + lengths[edge] >= here) edge++;
        if (edge < end) continue;
        for (edge = firsts[node]; edge < end; edge++) {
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
  memory.belowSummit = belowSummit;
  memory.work = work + links.work;
}
