import type { List } from '../grid/list.ts';
import type { Budget } from '../limits.ts';
import type { Maze } from '../maze/maze.ts';
import { isRight, type Judgement, judge } from './judge.ts';

/** In characters. A longer output that fails is judged only in the way that was asked for. */
const LONGEST_JUDGED_TWICE = 500_000;

export interface Judgements {
  asked: Judgement;
  /** In the other way, if the first one fails. */
  other?: Judgement;
}

/** Each way can make out a wrong drawing that the other can't, and only both together show that the format is at fault. */
export function judgeBothWays(
  mazes: List<Maze>,
  output: string,
  budget: Budget,
  lenient: boolean,
  longest = LONGEST_JUDGED_TWICE,
): Judgements {
  const asked = judge(mazes, output, budget, { lenient });
  if (isRight(asked)) return { asked };
  const size = mazes.reduce((sum, { rows, cols }) => sum + rows * cols, output.length);
  if (size > longest) return { asked };
  const other = judge(mazes, output, budget, { lenient: !lenient });
  const [strictly, leniently] = lenient ? [other, asked] : [asked, other];
  strictly.results.forEach((strict, i) => {
    const twin = leniently.results[i];
    if (!strict.valid) strict.cause = twin.valid ? 'format' : (strict.cause ?? twin.cause);
    if (twin.valid) return;
    twin.cause ??= strict.cause;
    // Leniently, a row with a stray "#" in it passes for a remark, and the answer then seems to have too few rows.
    if (strict.at && !twin.at && twin.fault !== 'path_exists') leniently.results[i] = strict;
  });
  return { asked, other };
}
