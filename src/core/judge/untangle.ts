import { makeRoom } from '../grid/memory.ts';
import { takeForcedLinks } from './forced-links.ts';
import { closesOneRing, couldConnect, settleGroups } from './groups.ts';
import { type Knot, NONE } from './knot.ts';
import { perfectMatching } from './matching.ts';

export type Finding = 'one_ring' | 'no_ring' | 'undecided';

/** In tails, each of which takes over a hundred bytes while it is worked on. Twice as many may wait. */
export const LARGEST_KNOT = 2_000_000;
/** A round costs about this much however small its knot is. */
const EFFORT_PER_ROUND = 30;

/**
 * Simplifies the knot as far as reasoning goes, and backtracks over the few choices that are left. `spend` takes the
 * effort of each step, in tails looked at, and returns false once there is none left.
 */
export function untangle(whole: Knot, spend: (effort: number) => boolean): Finding {
  const pending = [whole];
  let held = whole.size;
  for (let next = pending.pop(); next; next = pending.pop()) {
    held -= next.size;
    if (!spend(next.size + EFFORT_PER_ROUND) || held > 2 * LARGEST_KNOT) return 'undecided';
    makeRoom(100 * next.size);
    const knot = takeForcedLinks(next);
    const matching = knot && couldConnect(knot) && perfectMatching(knot, spend);
    if (!knot || !matching) continue;
    if (closesOneRing(knot, matching)) return 'one_ring';
    const rest = settleGroups(knot, matching);
    if (!rest) continue;
    for (const smaller of rest.size < knot.size ? [rest] : branches(knot)) {
      pending.push(smaller);
      held += smaller.size;
    }
  }
  return 'no_ring';
}

/** The knot without one link, and with it. The link leaves the part that has the fewest ways out. */
function branches(knot: Knot): Knot[] {
  const { options, tailPart, headPart } = knot;
  const leaves = (at: number): boolean => options[at] !== NONE && headPart[options[at]] !== tailPart[at >> 2];
  const waysOut = new Int32Array(knot.parts);
  for (let at = 0; at < options.length; at++) if (leaves(at)) waysOut[tailPart[at >> 2]]++;
  if (waysOut.includes(0)) return [];
  const tightest = waysOut.indexOf(waysOut.reduce((least, ways) => Math.min(least, ways)));
  const chosen = options.findIndex((_, at) => tailPart[at >> 2] === tightest && leaves(at));

  const without = options.slice();
  without[chosen] = NONE;
  const only = options.slice().fill(NONE, chosen & ~3, (chosen & ~3) + 4);
  only[chosen] = options[chosen];
  return [without, only].map((narrowed) => ({ ...knot, options: narrowed }));
}
