import type { VerifyMazeAnswer, VerifyMazeRequest } from '../../../schemas/maze-verify.ts';
import type { List } from '../../core/grid/list.ts';
import { judgeBothWays } from '../../core/judge/both-ways.ts';
import { CAUSES, type Cause } from '../../core/judge/causes.ts';
import { isRight, type Judgement, type Verdict } from '../../core/judge/judge.ts';
import type { Maze } from '../../core/maze/maze.ts';
import { mazeOfDrawing } from '../../core/maze/read.ts';
import { invalid, Problem } from '../../core/problem.ts';
import { beginsWithNumbers, readAssignment } from '../../core/read/formats/assignment.ts';
import type { Line } from '../../core/read/lines.ts';
import { option, say, type Terms, worded } from '../../core/sentence.ts';
import { counted, quote } from '../../core/wording.ts';
import { linesOfFile } from '../input/source.ts';
import { LongList } from '../output/compact.ts';
import type { Context, Solver } from '../service.ts';

const STEPS_PER_CELL = 10;

const ONLY_FORMAT = say`note: every answer is right, and only the format fails; ${option('lenient', true)} would pass it`;

export interface Judged extends Judgement {
  valid: boolean;
  passed: number;
  /** It fails, but would pass if it were judged leniently. */
  isOnlyFormat: boolean;
}

export const mazeVerifying: Solver<VerifyMazeRequest, Judged, VerifyMazeAnswer> = {
  run(request, context) {
    const mazes = readInput(request, context);
    context.budget.spend(STEPS_PER_CELL * (request.input.length + request.output.length));
    const { output, lenient } = request;
    const { asked, other } = judgeBothWays(mazes, output, context.budget, lenient);
    const passed = asked.results.filter((result) => result.valid).length;
    return { ...asked, passed, valid: isRight(asked), isOnlyFormat: !lenient && other !== undefined && isRight(other) };
  },
  formats: {
    json: ({ valid, passed, results, layoutFlaw, extra }, { terms }) => ({
      valid,
      passed,
      total: results.length,
      exactFormat: layoutFlaw === undefined,
      extraOutput: extra !== undefined,
      extraLine: extra?.number,
      results: new LongList<VerifyMazeAnswer['results'][number]>({
        leastBytes: 0,
        *items() {
          for (const { valid, fault, at, line, steps, shortestSteps, detail, cause } of results)
            yield { valid, fault, at, line, steps, shortestSteps, detail: detail && worded(detail, terms), cause };
        },
      }),
    }),
    text(judged, writer, { terms }) {
      const { valid, passed, results } = judged;
      writer.lines([`${valid ? 'PASS' : 'FAIL'} ${passed}/${results.length}`]);
      for (const [i, verdict] of results.entries()) writer.lines([`maze ${i + 1}: ${describeVerdict(verdict, terms)}`]);
      writer.lines(remarksOn(judged));
      if (judged.isOnlyFormat) writer.lines([worded(ONLY_FORMAT, terms)]);
    },
  },
};

export function describeExtra({ number, text }: Line): string {
  return `extra output, from line ${number}: ${quote(text.trim())}; print only the answers`;
}

export function describeLayout(flaw: string): string {
  return `the layout is not exactly the specified one: ${flaw}`;
}

function remarksOn({ valid, extra, title, layoutFlaw }: Judged): string[] {
  if (extra) return [describeExtra(extra)];
  if (title)
    return [`note: line ${title.number} was skipped as a title, and the format has none: ${quote(title.text.trim())}`];
  return valid && layoutFlaw ? [`note: ${describeLayout(layoutFlaw)}`] : [];
}

export function readInput(
  { input, coords }: Pick<VerifyMazeRequest, 'input' | 'coords'>,
  context: Context,
): List<Maze> {
  const lines = linesOfFile(input, 'input', context);
  if (!beginsWithNumbers(lines)) {
    const detail =
      'input must be in the assignment format: a count, then for each maze its size, its start and finish, and its rows';
    throw invalid(`${detail}. Are input and output swapped?`, { line: 1, pointer: '/input' });
  }
  try {
    return readAssignment(lines, { coords, budget: context.budget }).map((drawing) => mazeOfDrawing(drawing));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(error.code, say`in the input, ${error.refusal.sentence}`, {
      ...error.refusal.facts,
      pointer: '/input',
    });
  }
}

/** It follows a sentence that has no full stop. */
export function likelyCause(cause: Cause | undefined): string {
  return cause ? `. Likely cause: ${CAUSES[cause]}` : '';
}

export function describeVerdict(
  { valid, steps, shortestSteps, fault, line, detail = '', cause }: Verdict,
  terms: Terms,
): string {
  const why = likelyCause(cause);
  if (!valid) return `${fault}${line ? `, at line ${line} of the output` : ''}: ${worded(detail, terms)}${why}`;
  if (steps === undefined) return 'ok, no path exists';
  return `ok, ${counted(steps, 'step')}${steps === shortestSteps ? '' : ` (the shortest path has ${shortestSteps})`}`;
}
