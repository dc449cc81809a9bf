import type { RollRequest } from '../../../schemas/roll.ts';
import { checkCells } from '../../core/limits.ts';
import { invalid } from '../../core/problem.ts';
import type { Puzzle } from '../../core/roll/board.ts';
import { type Board, EXAMPLE_REQUEST, readBoard } from '../../core/roll/read.ts';
import { mindingLineBreaks } from '../../wire/mistakes.ts';
import type { Context } from '../job.ts';
import { sourceOf } from '../source.ts';
import { MOST_CELLS_UNASKED } from '../writer.ts';

export function puzzleOf(request: RollRequest, context: Context): { board: Board; puzzle: Puzzle } {
  const { rows, cols, start, end, walls, wallChars, file, edge } = request;
  if (context.kind === 'none' && !request.grid && rows === undefined && file === undefined) {
    throw invalid(
      `the body is empty; send a drawn board with curl --data-binary @board.txt, or JSON such as ${EXAMPLE_REQUEST}`,
    );
  }
  const source = sourceOf(request, context);
  const read = (): Board => readBoard({ source, rows, cols, start, end, walls, wallChars }, context.budget);
  const board = context.kind === 'text' && file ? mindingLineBreaks(file, read, ({ cols }) => cols) : read();
  const arrival = request.arrival ?? (board.icy ? 'pass' : 'stop');
  return { board, puzzle: { surface: board.surface, start: board.start, end: board.end, arrival, edge } };
}

/** Whether the answer draws the board. `omitted` means that it would, but for the size. */
export function drawingChoice(
  asked: boolean | undefined,
  board: Board,
  { format, budget }: Context,
): 'yes' | 'no' | 'omitted' {
  const cells = board.rows * board.cols;
  if (!(format === 'text' && board.drawing)) {
    if (asked === false) return 'no';
    if (asked === undefined && cells > Math.min(MOST_CELLS_UNASKED, budget.maxCells)) return 'omitted';
  }
  checkCells(cells, 'the drawing', budget, { pointer: '/drawing' });
  budget.spend(cells / 2);
  return 'yes';
}
