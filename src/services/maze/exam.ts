// A file of mazes as an exam for programs: what each run is given, and the mark for what it prints. It runs nothing.
import type { VerifyMazeRequest } from '../../../schemas/maze-verify.ts';
import { pictureRows } from '../../core/draw/picture.ts';
import { List } from '../../core/grid/list.ts';
import { judgeBothWays } from '../../core/judge/both-ways.ts';
import { CAUSES, type Cause, causeOfTimeout } from '../../core/judge/causes.ts';
import { isRight } from '../../core/judge/judge.ts';
import type { Maze } from '../../core/maze/maze.ts';
import { orFault, Problem } from '../../core/problem.ts';
import { headerOf } from '../../core/read/assignment-header.ts';
import type { Line } from '../../core/read/lines.ts';
import type { Context } from '../service.ts';
import { describeExtra, describeLayout, describeVerdict, likelyCause, readInput } from './verify.ts';

export { isCall, isStackTrace } from '../../core/judge/sayings.ts';

export interface Mark {
  verdict: 'pass' | 'format' | 'wrong' | 'timeout' | 'crash' | 'not_built';
  /** A sentence that the student can act on. */
  detail: string;
  cause?: Cause;
  /** Whether there was an output, in exactly the specified layout. */
  exactFormat: boolean;
  /** The program crashed, or had to be stopped. */
  isCutShort?: true;
}

/** What one run is given, and how it is marked. */
export interface Paper {
  input: string;
  markOutput(output: string): Mark;
  markTimeout(seconds: number): Mark;
}

export interface Exam {
  mazes: number;
  /** For these mazes, counted from 0. */
  paperOf(chosen: number[]): Paper;
}

export interface ExamRequest extends Pick<VerifyMazeRequest, 'input' | 'coords'> {
  /** A right answer in any other layout than the specified one is `format`. */
  exact: boolean;
}

export function examOf(request: ExamRequest, context: Context): Exam {
  const all = readInput(request, context);
  function paperOf(chosen: number[]): Paper {
    const mazes = List.of(chosen).map((index) => all.get(index));
    return {
      input: fileOf(mazes, request.coords === 'colrow'),
      markOutput: (output) => markOutput(mazes, chosen, output, request.exact, context),
      markTimeout(seconds) {
        const cause = mazes.length === 1 ? causeOfTimeout(mazes.get(0)) : undefined;
        return cutShort('timeout', `it was still running after ${seconds} s${likelyCause(cause)}`, cause);
      },
    };
  }
  return { mazes: all.length, paperOf };
}

/** For a run that didn't come to its end. */
export function cutShort(verdict: Mark['verdict'], detail: string, cause?: Cause): Mark {
  return { verdict, detail, cause, exactFormat: false, isCutShort: true };
}

/** Whatever its format. */
export function isRightAnswer({ verdict }: Mark): boolean {
  return verdict === 'pass' || verdict === 'format';
}

/** In a few words, where the cause says more than the detail. */
export function briefly({ cause, detail }: Mark): string {
  return cause && cause !== 'crashed' ? CAUSES[cause] : detail;
}

/** Written afresh, so that a title or Windows' line ends in the teacher's file trip no program. */
function fileOf(mazes: List<Maze>, colFirst: boolean): string {
  const cases = [...mazes].map((maze) =>
    ['', ...headerOf(maze, maze.trips[0], colFirst), ...pictureRows(maze.plan().picture)].join('\n'),
  );
  return `${[mazes.length, ...cases].join('\n')}\n`;
}

/** `places` has the place of each maze in the teacher's file, by which a detail names it. */
function markOutput(mazes: List<Maze>, places: number[], output: string, exact: boolean, context: Context): Mark {
  const { budget, terms } = context;
  const judged = orFault(() => judgeBothWays(mazes, output, budget, false, Infinity));
  if (judged instanceof Problem)
    return { verdict: 'wrong', detail: `the output can't be judged: ${judged.detail}`, exactFormat: false };
  const { asked: strict, other: lenient } = judged;
  const exactFormat = strict.layoutFlaw === undefined;

  if (!lenient && strict.layoutFlaw) {
    const detail = `the answer is right, but ${describeLayout(strict.layoutFlaw)}`;
    return { verdict: exact ? 'format' : 'pass', detail, exactFormat };
  }
  if (!lenient)
    return {
      verdict: 'pass',
      detail: mazes.length === 1 ? describeVerdict(strict.results[0], terms) : 'ok',
      exactFormat,
    };

  const isOnlyFormat = isRight(lenient);
  const { results, extra } = isOnlyFormat ? strict : lenient;
  const index = results.findIndex(({ valid }) => !valid);
  const lead = mazes.length === 1 ? '' : `maze ${places[index] + 1}: `;
  const told = isOnlyFormat ? { ...results[index], cause: undefined } : results[index];
  const detail = index < 0 ? describeExtra(extra as Line) : lead + describeVerdict(told, terms);
  return isOnlyFormat
    ? { verdict: 'format', detail: `${CAUSES.format}. Read strictly: ${detail}`, cause: 'format', exactFormat }
    : { verdict: 'wrong', detail, cause: told?.cause, exactFormat };
}
