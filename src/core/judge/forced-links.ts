import { DisjointSets } from '../grid/disjoint-sets.ts';
import { IntList } from '../grid/int-list.ts';
import { type Knot, NONE, remainder, reversedOptions, slotOf } from './knot.ts';

const SEVERAL = -2;

/**
 * Makes every link that is some tail's or head's only choice, and rules out every link that would close a ring too
 * early. Undefined if that leaves one with no choice at all.
 */
export function takeForcedLinks(before: Knot): Knot | undefined {
  const knot = { ...before, options: before.options.slice() };
  const { size, options, tailPart, headPart } = knot;
  const sources = reversedOptions(knot);
  const [tailDone, headDone] = [new Uint8Array(size), new Uint8Array(size)];
  const joined = new DisjointSets(knot.parts);
  let { parts } = knot;
  // By part: how many tails are loose, and the XOR of the loose tails and heads, which names the last of each.
  const [loose, tails, heads] = [new Int32Array(parts), new Int32Array(parts), new Int32Array(parts)];
  /** To look at again: tail × 2, or head × 2 + 1. */
  const changed = new IntList();

  function ruleOut(tail: number, head: number): void {
    const slot = slotOf(options, tail, head);
    if (slot === NONE) return;
    options[slot] = NONE;
    sources[slotOf(sources, head, tail)] = NONE;
    changed.push(2 * tail);
    changed.push(2 * head + 1);
  }

  function link(tail: number, head: number): void {
    tailDone[tail] = headDone[head] = 1;
    for (let i = 0; i < 4; i++) {
      const [otherHead, otherTail] = [options[4 * tail + i], sources[4 * head + i]];
      if (otherHead !== NONE && otherHead !== head) ruleOut(tail, otherHead);
      if (otherTail !== NONE && otherTail !== tail) ruleOut(otherTail, head);
    }
    const a = joined.find(tailPart[tail]);
    const b = joined.find(headPart[head]);
    if (joined.join(a, b)) parts--;
    const part = joined.find(a);
    loose[part] = loose[a] + (a === b ? 0 : loose[b]) - 1;
    tails[part] = tails[a] ^ (a === b ? 0 : tails[b]) ^ tail;
    heads[part] = heads[a] ^ (a === b ? 0 : heads[b]) ^ head;
    if (parts > 1 && loose[part] === 1) ruleOut(tails[part], heads[part]);
  }

  for (let i = 0; i < size; i++) {
    loose[tailPart[i]]++;
    tails[tailPart[i]] ^= i;
    heads[headPart[i]] ^= i;
  }
  for (let part = 0; part < parts && parts > 1; part++) if (loose[part] === 1) ruleOut(tails[part], heads[part]);
  for (let next = 0; next < 2 * size || changed.length > 0; ) {
    const entry = changed.length > 0 ? changed.pop() : next++;
    const at = entry >> 1;
    const isHead = entry % 2 === 1;
    if ((isHead ? headDone : tailDone)[at]) continue;
    const choice = onlyChoice(isHead ? sources : options, at);
    if (choice === NONE) return undefined;
    if (choice !== SEVERAL) link(isHead ? choice : at, isHead ? at : choice);
  }
  return remainder(knot, { tailDone, headDone, joined, parts });
}

function onlyChoice(table: Int32Array, owner: number): number {
  let choice = NONE;
  for (let at = 4 * owner; at < 4 * owner + 4; at++)
    if (table[at] !== NONE) choice = choice === NONE ? table[at] : SEVERAL;
  return choice;
}
