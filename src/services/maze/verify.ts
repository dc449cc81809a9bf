import type { VerifyMazeAnswer, VerifyMazeRequest } from '../../../schemas/maze-verify.ts';
import type { List } from '../../core/grid/list.ts';
import { type Judgement, judge, type Verdict } from '../../core/maze/judge/judge.ts';
import type { Maze } from '../../core/maze/maze.ts';
import { readAssignment } from '../../core/maze/read/assignment.ts';
import { invalid, Problem } from '../../core/problem.ts';
import { beginsWithHeader } from '../../core/read/numbers.ts';
import { say, type Terms, worded } from '../../core/sentence.ts';
import { counted, quote } from '../../core/wording.ts';
import { linesOfFile } from '../input/source.ts';
import { LongList } from '../output/compact.ts';
import type { Context, Solver } from '../service.ts';

const STEPS_PER_CELL = 10;

export interface Judged extends Judgement {
  valid: boolean;
  passed: number;
}

export const mazeVerifying: Solver<VerifyMazeRequest, Judged, VerifyMazeAnswer> = {
  run(request, context) {
    const mazes = readInput(request, context);
    context.budget.spend(STEPS_PER_CELL * (request.input.length + request.output.length));
    const judgement = judge(mazes, request.output, context.budget);
    const passed = judgement.results.filter((result) => result.valid).length;
    return { ...judgement, passed, valid: passed === mazes.length && !judgement.extra };
  },
  formats: {
    json: ({ valid, passed, results, exactFormat, extra }, { terms }) => ({
      valid,
      passed,
      total: results.length,
      exactFormat,
      extraOutput: extra !== undefined,
      results: new LongList<VerifyMazeAnswer['results'][number]>({
        leastBytes: 0,
        *items() {
          for (const { valid, fault, at, line, steps, shortestSteps, detail } of results)
            yield { valid, fault, at, line, steps, shortestSteps, detail: detail && worded(detail, terms) };
        },
      }),
    }),
    text(judged, writer, { terms }) {
      const { valid, passed, results } = judged;
      writer.lines([`${valid ? 'PASS' : 'FAIL'} ${passed}/${results.length}`]);
      for (const [i, verdict] of results.entries()) writer.lines([`maze ${i + 1}: ${describe(verdict, terms)}`]);
      writer.lines(remarksOn(judged));
    },
  },
};

function remarksOn({ valid, extra, title, exactFormat }: Judged): string[] {
  if (extra) return [`extra output, from line ${extra.number}: ${quote(extra.text.trim())}; print only the answers`];
  if (title)
    return [`note: line ${title.number} was skipped as a title, and the format has none: ${quote(title.text.trim())}`];
  return valid && !exactFormat
    ? ['note: the layout is not exactly the specified one (look at blank lines and spaces)']
    : [];
}

function readInput({ input, coords }: VerifyMazeRequest, context: Context): List<Maze> {
  const lines = linesOfFile(input, 'input', context);
  if (!beginsWithHeader(lines)) {
    const detail =
      'input must be in the assignment format: a count, then for each maze its size, its start and finish, and its rows';
    throw invalid(`${detail}. Are input and output swapped?`, { line: 1, pointer: '/input' });
  }
  try {
    return readAssignment(lines, { coords }, context.budget);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(error.code, say`in the input, ${error.refusal.sentence}`, {
      ...error.refusal.facts,
      pointer: '/input',
    });
  }
}

function describe({ valid, steps, shortestSteps, fault, line, detail = '' }: Verdict, terms: Terms): string {
  if (!valid) return `${fault}${line ? `, at line ${line} of the output` : ''}: ${worded(detail, terms)}`;
  if (steps === undefined) return 'ok, no path exists';
  return `ok, ${counted(steps, 'step')}${steps === shortestSteps ? '' : ` (the shortest path has ${shortestSteps})`}`;
}
