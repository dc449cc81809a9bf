import { type VerifyMazeAnswer, VerifyMazeRequest } from '../../../schemas/maze-verify.ts';
import { judge, type Verdict } from '../../core/maze/judge/judge.ts';
import type { Maze } from '../../core/maze/maze.ts';
import { readAssignment } from '../../core/maze/read/assignment.ts';
import { invalid, Problem } from '../../core/problem.ts';
import { beginsWithHeader } from '../../core/read/numbers.ts';
import { counted, quote } from '../../core/wording.ts';
import { type Answer, answerOf } from '../../wire/answer.ts';
import { WITHOUT_PICTURE } from '../../wire/format.ts';
import { refuseText } from '../../wire/mistakes.ts';
import { type Context, defineJob } from '../job.ts';
import { linesOfFile } from '../source.ts';
import { Writer } from '../writer.ts';

const STEPS_PER_CELL = 10;

export const verifyMaze = defineJob({
  schema: VerifyMazeRequest,
  formats: WITHOUT_PICTURE,
  takesFiles: true,
  fromText: refuseText('curl -F input=@test1.dat -F output=@mine.txt'),
  run(request: VerifyMazeRequest, context: Context): Answer {
    const { format, budget } = context;
    const mazes = readInput(request, context);
    budget.spend(STEPS_PER_CELL * (request.input.length + request.output.length));
    const { results, exactFormat, extra, title } = judge(mazes, request.output, budget);
    const passed = results.filter((result) => result.valid).length;
    const total = results.length;
    const valid = passed === total && !extra;

    const writer = new Writer(budget);
    if (format === 'json') {
      const answer: VerifyMazeAnswer = { valid, passed, total, exactFormat, extraOutput: extra !== undefined, results };
      writer.text(JSON.stringify(answer));
    } else {
      writer.lines([
        `${valid ? 'PASS' : 'FAIL'} ${passed}/${total}`,
        ...results.map((result, i) => `maze ${i + 1}: ${describe(result)}`),
      ]);
      if (extra)
        writer.lines([`extra output, from line ${extra.number}: ${quote(extra.text.trim())}; print only the answers`]);
      else if (title)
        writer.lines([
          `note: line ${title.number} was skipped as a title, and the format has none: ${quote(title.text.trim())}`,
        ]);
      else if (valid && !exactFormat)
        writer.lines(['note: the layout is not exactly the specified one (look at blank lines and spaces)']);
    }
    return answerOf(format, writer.finish());
  },
});

function readInput({ input, coords }: VerifyMazeRequest, context: Context): Maze[] {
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
    throw new Problem(error.code, `in the input, ${error.message}`, { ...error.facts, pointer: '/input' });
  }
}

function describe({ valid, steps, shortestSteps, fault, line, detail }: Verdict): string {
  if (!valid) return `${fault}${line ? `, at line ${line} of the output` : ''}: ${detail}`;
  if (steps === undefined) return 'ok, no path exists';
  return `ok, ${counted(steps, 'step')}${steps === shortestSteps ? '' : ` (the shortest path has ${shortestSteps})`}`;
}
