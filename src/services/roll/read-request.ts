import type { RollRequest } from '../../../schemas/roll.ts';
import { invalid } from '../../core/problem.ts';
import type { Puzzle } from '../../core/roll/board.ts';
import { type Board, EXAMPLE_BOARD, readBoard } from '../../core/roll/read.ts';
import { say, sendFile } from '../../core/sentence.ts';
import { sourceOf } from '../input/source.ts';
import type { Context } from '../service.ts';

export function puzzleOf(request: Omit<RollRequest, 'format'>, context: Context): { board: Board; puzzle: Puzzle } {
  const { rows, cols, start, end, walls, sand, holes, file, edge } = request;
  const { wallChars, sandChars, holeChars, marks, openValues, lines } = request;
  if (context.body === 'none' && !request.grid && rows === undefined && file === undefined) {
    throw invalid(say`the body is empty; if the board is drawn, ${sendFile()}; or give ${EXAMPLE_BOARD}`);
  }
  const source = sourceOf(request, context);
  const read = (): Board =>
    readBoard(
      { source, rows, cols, start, end, walls, sand, holes, wallChars, sandChars, holeChars, marks, openValues, lines },
      context.budget,
    );
  const board = context.readRaw && file ? context.readRaw(file, read, (size) => size) : read();
  const arrival = request.arrival ?? (board.icy ? 'pass' : 'stop');
  const puzzle = { surface: board.surface, start: board.start, end: board.end, arrival, edge };
  return { board, puzzle };
}
