// Do the letters form one chain? Every letter must be linked to a neighbour that carries the next one, and the end is
// linked back to the start, so the links are a perfect matching. Any perfect matching is a set of rings. The answer is
// valid if some matching is a single ring.
import type { DisjointSets } from '../grid/disjoint-sets.ts';

export const NONE = -1;

/**
 * The links that are still undecided. Each goes from a tail to a head. What has been decided joins tails and heads
 * into parts, and the task is a perfect matching that connects all the parts.
 */
export interface Knot {
  /** There are as many heads as tails. */
  size: number;
  /** Four for each tail: the heads that it could link to, or NONE. */
  options: Int32Array;
  tailPart: Int32Array;
  headPart: Int32Array;
  parts: number;
}

/** What a step decided: the tails and heads that it linked, and the parts that it joined. */
export interface Decisions {
  tailDone: Uint8Array;
  headDone: Uint8Array;
  joined: DisjointSets;
  parts: number;
}

/** The smaller knot that remains, or undefined if some part is now closed off from the others. */
export function remainder(knot: Knot, { tailDone, headDone, joined, parts }: Decisions): Knot | undefined {
  const partNumber = new Int32Array(knot.parts).fill(NONE);
  let openParts = 0;
  const renumbered = (part: number): number => {
    const root = joined.find(part);
    if (partNumber[root] === NONE) partNumber[root] = openParts++;
    return partNumber[root];
  };

  const headNumber = new Int32Array(knot.size);
  let size = 0;
  for (let head = 0; head < knot.size; head++) headNumber[head] = headDone[head] ? NONE : size++;
  const rest: Knot = {
    size,
    parts,
    options: new Int32Array(4 * size),
    tailPart: new Int32Array(size),
    headPart: new Int32Array(size),
  };
  for (let old = 0, tail = 0; old < knot.size; old++) {
    if (!headDone[old]) rest.headPart[headNumber[old]] = renumbered(knot.headPart[old]);
    if (tailDone[old]) continue;
    for (let i = 0; i < 4; i++) {
      const head = knot.options[4 * old + i];
      rest.options[4 * tail + i] = head === NONE ? NONE : headNumber[head];
    }
    rest.tailPart[tail++] = renumbered(knot.tailPart[old]);
  }
  return parts === 1 || openParts === parts ? rest : undefined;
}

/** Four for each head: the tails that could link to it, or NONE. */
export function reversedOptions({ size, options }: Knot): Int32Array {
  const sources = new Int32Array(4 * size).fill(NONE);
  for (let at = 0; at < options.length; at++) {
    if (options[at] === NONE) continue;
    let free = 4 * options[at];
    while (sources[free] !== NONE) free++;
    sources[free] = at >> 2;
  }
  return sources;
}

/** Where among a tail's or a head's four entries `value` stands, or NONE. */
export function slotOf(table: Int32Array, owner: number, value: number): number {
  for (let at = 4 * owner; at < 4 * owner + 4; at++) if (table[at] === value) return at;
  return NONE;
}
