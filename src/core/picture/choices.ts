// The choices that go with a refusal. Each is tried, and is offered only if it gives a route.
import type { Ends, Size } from '../grid/grid.ts';
import { Problem } from '../problem.ts';
import { type Reading, wallsAndEnds } from '../read/reading.ts';
import type { Choice } from '../sentence.ts';
import type { Tone } from './tones.ts';

export interface PictureOptions extends Partial<Ends> {
  wallTone?: Tone;
}

export interface Refused {
  problem: Problem;
  /** Options that the request lacks, and that may help. The likeliest comes first. */
  cures: PictureOptions[];
  /** Whether its cures are the two tones, one of which must be given. */
  needsTone?: true;
}

const MOST_CHOICES = 4;
const MOST_TRIES = 10;
/** A large picture is slow to read again, so it gets fewer tries. */
const MOST_PIXELS_TRIED = 40_000_000;
/** A row takes as long as so many more pixels, however short it is. */
const ROW_COST = 20;

export function withChoices(
  { problem, cures }: Refused,
  { rows, cols }: Size,
  retry: (options: PictureOptions) => { reading: Reading } | Refused,
): Problem {
  const queue = [...cures];
  const found = new Map<string, Choice>();
  let tries = Math.min(Math.floor(MOST_PIXELS_TRIED / (rows * (cols + ROW_COST))), MOST_TRIES);
  for (let options = queue.shift(); options && tries-- > 0 && found.size < MOST_CHOICES; options = queue.shift()) {
    const result = retry(options);
    if ('problem' in result) {
      // One cure can uncover the need for another: with its tone settled, a picture may still show no ends.
      const more = result.cures.filter((next) => result.needsTone || !next.wallTone).slice(0, 2);
      queue.unshift(...more.map((next) => ({ ...options, ...next })));
    } else {
      const about = wallsAndEnds(result.reading);
      if (!found.has(about)) found.set(about, { options: { ...options }, about });
    }
  }
  if (found.size === 0) return problem;
  const { sentence, facts } = problem.refusal;
  return new Problem(problem.code, sentence, { ...facts, choices: [...found.values()] });
}
