import type { Format } from '../../schemas/formats.ts';
import type { BookletOptions } from '../core/draw/booklet.ts';
import { invalid, Problem } from '../core/problem.ts';
import { option, say } from '../core/sentence.ts';
import { numeral } from '../core/wording.ts';

/** All are held at once, where any other format holds one at a time. */
const MOST_PUZZLES = 10_000;

export function checkPuzzles(count: number): void {
  if (count > MOST_PUZZLES)
    throw new Problem(
      'too_large',
      `a booklet holds at most ${numeral(MOST_PUZZLES)} puzzles, but there are ${numeral(count)}`,
    );
}

/** Refuses the options that the format would lose in silence. */
export function checkBooklet(request: BookletOptions & { format?: Format; trace?: boolean }): void {
  const { format } = request;
  const stray = format !== 'html' && (['title', 'perPage'] as const).find((name) => request[name] !== undefined);
  if (stray)
    throw invalid(say`${option(stray)} is for a booklet; ask for one with ${option('format', 'html')}`, {
      pointer: `/${stray}`,
    });
  if (format === 'html' && request.trace)
    throw new Problem('not_acceptable', say`a booklet can't play a search, but ${option('format', 'svg')} does`);
}
