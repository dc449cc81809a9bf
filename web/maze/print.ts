import { SolveMazeRequest } from '../../schemas/maze.ts';
import type { BookletOptions } from '../../src/core/draw/booklet.ts';
import { invalid } from '../../src/core/problem.ts';
import { validate } from '../../src/services/input/validate.ts';
import { writeMazeBooklet } from '../../src/services/maze/booklet.ts';
import { figuresOf, mazeSolving } from '../../src/services/maze/solve.ts';
import type { Writer } from '../../src/services/output/writer.ts';
import { CONTEXT } from '../server/in-page.ts';
import type { Question } from '../work/content.ts';
import { hasEdits, type Work } from '../work/work.ts';
import { editOf, questionOfEdit } from './edit.ts';
import type { ShownMaze } from './use-maze.ts';

/** An edited maze may have rules of its own, so then each is a request. */
function questionsOf(work: Work, { content, mazes, question }: ShownMaze): Question[] {
  if (!mazes || !hasEdits(work)) return [question];
  return mazes.cases.map((_, index) => {
    const edit = work.edits[index] ?? editOf(mazes, index, content.fields);
    if (!edit) throw invalid(`maze ${index + 1} is too large to draw here`);
    return questionOfEdit(edit, work.options);
  });
}

export function writeMazes(work: Work, shown: ShownMaze, options: BookletOptions, writer: Writer): void {
  const requests = questionsOf(work, shown).map(({ fields }) => validate(SolveMazeRequest, fields));
  const figures = requests.flatMap((request) => figuresOf(mazeSolving.run(request, CONTEXT), writer, CONTEXT.budget));
  writeMazeBooklet(figures, options, writer.text);
}
