// A file of mazes as an exam for programs: what each run is given, and the mark for what it prints. It runs nothing.
import type { VerifyMazeRequest } from '../../../schemas/maze-verify.ts';
import { pictureRows } from '../../core/draw/picture.ts';
import type { List } from '../../core/grid/list.ts';
import { judgeBothWays } from '../../core/judge/both-ways.ts';
import { CAUSES, type Cause } from '../../core/judge/causes.ts';
import { isRight, type Judgement } from '../../core/judge/judge.ts';
import type { Maze } from '../../core/maze/maze.ts';
import { Problem } from '../../core/problem.ts';
import { headerOf } from '../../core/read/assignment-header.ts';
import type { Context } from '../service.ts';
import { describeExtra, describeVerdict, readInput } from './verify.ts';

export { isCall, isTrace } from '../../core/judge/sayings.ts';

export interface Mark {
  verdict: 'pass' | 'format' | 'wrong' | 'timeout' | 'crash' | 'not_built';
  detail: string;
  cause?: Cause;
}

export interface Paper {
  input: string;
  mark(output: string): Mark;
}

/** One for each maze, and then one for the whole file. */
export function papersOf(request: Pick<VerifyMazeRequest, 'input' | 'coords'>, context: Context): Paper[] {
  const mazes = readInput(request, context);
  const paperOf = (some: List<Maze>): Paper => ({
    input: fileOf(some, request.coords === 'colrow'),
    mark: (output) => markOutput(some, output, context),
  });
  return [...mazes.map((_, i) => paperOf(mazes.slice(i, i + 1))), paperOf(mazes)];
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

function markOutput(mazes: List<Maze>, output: string, { budget, terms }: Context): Mark {
  function markOf(verdict: Mark['verdict'], { results, extra }: Judgement): Mark {
    const index = results.findIndex(({ valid }) => !valid);
    const isOne = results.length === 1;
    if (index < 0)
      return { verdict, detail: extra ? describeExtra(extra) : isOne ? describeVerdict(results[0], terms) : 'ok' };
    return {
      verdict,
      detail: (isOne ? '' : `maze ${index + 1}: `) + describeVerdict(results[index], terms),
      cause: results[index].cause,
    };
  }
  try {
    const { asked: strict, other: lenient } = judgeBothWays(mazes, output, budget, false, Infinity);
    if (!lenient) return markOf('pass', strict);
    return isRight(lenient) ? { ...markOf('format', strict), cause: 'format' } : markOf('wrong', lenient);
  } catch (error) {
    if (error instanceof Problem) return { verdict: 'wrong', detail: `the output can't be judged: ${error.detail}` };
    throw error;
  }
}
