// A group is a set of tails and heads whose choices affect each other. Most are switches: two tails and two heads in a
// 2 × 2 square, which can be linked either way. If its two links lie on different rings, turning a switch makes them one.
import { DisjointSets } from '../grid/disjoint-sets.ts';
import { type Knot, NONE, remainder, slotOf } from './knot.ts';
import type { Matching } from './matching.ts';

/** Calls `join` for the parts that these tails' links connect, and then for those that separate switches can. */
function joinByMatching(
  knot: Knot,
  { headOf, tailOf }: Matching,
  tails: Iterable<number>,
  used: Uint8Array,
  join: (a: number, b: number) => boolean,
): void {
  const { options, tailPart, headPart } = knot;
  for (const tail of tails) join(tailPart[tail], headPart[headOf[tail]]);
  for (const tail of tails) {
    for (let at = 4 * tail; at < 4 * tail + 4 && !used[tail]; at++) {
      const other = options[at] === NONE ? tail : tailOf[options[at]];
      if (other === tail || used[other] || slotOf(options, other, headOf[tail]) === NONE) continue;
      if (join(tailPart[tail], tailPart[other])) used[tail] = used[other] = 1;
    }
  }
}

/** Whether this matching, with some of its switches turned, is a single ring. */
export function closesOneRing(knot: Knot, matching: Matching): boolean {
  const joined = new DisjointSets(knot.parts);
  let { parts } = knot;
  const tails = knot.tailPart.map((_, tail) => tail);
  joinByMatching(knot, matching, tails, new Uint8Array(knot.size), (a, b) => joined.join(a, b) && parts-- > 0);
  return parts === 1;
}

/** Whether the parts would be connected if every option could be taken at once. */
export function couldConnect({ options, tailPart, headPart, parts }: Knot): boolean {
  const joined = new DisjointSets(parts);
  let left = parts;
  options.forEach((head, at) => {
    if (head !== NONE && joined.join(tailPart[at >> 2], headPart[head])) left--;
  });
  return left === 1;
}

/** Settles each group that can join all the parts it touches. Nothing better can come of it, so that is never a mistake. */
export function settleGroups(knot: Knot, matching: Matching): Knot | undefined {
  const { size, tailPart, headPart } = knot;
  const [tailDone, headDone, used] = [new Uint8Array(size), new Uint8Array(size), new Uint8Array(size)];
  const joined = new DisjointSets(knot.parts);
  let { parts } = knot;

  for (const tails of groupsOf(knot, matching)) {
    const touched = new Map<number, number>();
    for (const tail of tails) {
      for (const part of [joined.find(tailPart[tail]), joined.find(headPart[matching.headOf[tail]])]) {
        if (!touched.has(part)) touched.set(part, touched.size);
      }
    }
    const local = new DisjointSets(touched.size);
    const localNumber = (part: number): number => touched.get(joined.find(part)) ?? 0;
    let apart = touched.size;
    if (apart > 1)
      joinByMatching(knot, matching, tails, used, (a, b) => local.join(localNumber(a), localNumber(b)) && apart-- > 0);
    if (apart > 1) continue;
    for (const part of touched.keys()) if (joined.join(part, tailPart[tails[0]])) parts--;
    for (const tail of tails) tailDone[tail] = headDone[matching.headOf[tail]] = 1;
  }
  return remainder(knot, { tailDone, headDone, joined, parts });
}

function groupsOf({ size, options }: Knot, { tailOf }: Matching): Iterable<number[]> {
  const sets = new DisjointSets(size);
  options.forEach((head, at) => {
    if (head !== NONE) sets.join(at >> 2, tailOf[head]);
  });
  const groups = new Map<number, number[]>();
  for (let tail = 0; tail < size; tail++) {
    const root = sets.find(tail);
    if (!groups.get(root)?.push(tail)) groups.set(root, [tail]);
  }
  return groups.values();
}
