// A booklet of puzzles that come from several requests, such as those of a saved pack.
import * as z from 'zod';
import { bookletFields } from '../../schemas/booklet.ts';
import { fields } from '../../schemas/fields.ts';
import { SolveMazeRequest as MazeSchema } from '../../schemas/maze.ts';
import { RollRequest as BoardSchema } from '../../schemas/roll.ts';
import type { BookletOptions } from '../core/draw/booklet.ts';
import { invalid, orFault, Problem } from '../core/problem.ts';
import { say } from '../core/sentence.ts';
import { checkPuzzles } from '../services/booklet.ts';
import { type MazeFigure, writeMazeBooklet } from '../services/maze/booklet.ts';
import { figuresOf, mazeSolving } from '../services/maze/solve.ts';
import { Writer } from '../services/output/writer.ts';
import { writeBoardBooklet } from '../services/roll/booklet.ts';
import { rollSolving } from '../services/roll/solve.ts';
import { textOfAnswer } from './answer.ts';
import { requestOf } from './files.ts';
import { contextOf, type Limits, settingsOf } from './request.ts';
import type { RollRequest, SolveMazeRequest } from './solvers.ts';

export type BookletRequest = BookletOptions &
  ({ mazes: readonly SolveMazeRequest[] } | { boards: readonly RollRequest[] });

const error = 'must be a list of one or more requests';
const requests = z.array(z.unknown(), { error }).min(1, { error }).optional();
const Schema = fields({ mazes: requests, boards: requests, ...bookletFields });

/** A refusal of one of the requests says which. */
function solveEach<Result>(list: unknown[], name: string, solve: (request: unknown) => Result): Result[] {
  checkPuzzles(list.length);
  return list.map((request, index) => {
    const result = orFault(() => solve(request));
    if (!(result instanceof Problem)) return result;
    const { sentence, facts } = result.refusal;
    const pointer = `/${name}/${index}${result.pointer ?? ''}`;
    throw new Problem(result.code, say`in ${name}[${String(index)}], ${sentence}`, { ...facts, pointer });
  });
}

/** The page that `format: 'html'` gives, for a list of requests for `solveMaze` or `solveRoll`. `maxCells` bounds each. */
export function makeBooklet(request: BookletRequest, limits?: Limits): string {
  const { mazes, boards, ...options } = settingsOf(Schema, request);
  const context = contextOf(limits);
  const { budget } = context;
  const writer = new Writer(budget);
  if (mazes && !boards) {
    const solve = (maze: unknown): MazeFigure[] =>
      figuresOf(mazeSolving.run(requestOf(MazeSchema, maze, context, { takesImages: true }), context), writer, budget);
    const figures = solveEach(mazes, 'mazes', solve).flat();
    checkPuzzles(figures.length);
    writeMazeBooklet(figures, options, writer.text);
  } else if (boards && !mazes) {
    const solved = solveEach(boards, 'boards', (board) =>
      rollSolving.run(requestOf(BoardSchema, board, context), context),
    );
    writeBoardBooklet(solved, options, writer, budget);
  } else throw invalid('a booklet has either mazes or boards; give one of the two lists');
  return textOfAnswer(writer.finish());
}
