import type { Picture } from '../../core/draw/picture.ts';
import { type Budget, checkCells } from '../../core/limits.ts';
import type { Board } from '../../core/roll/read.ts';
import { option, say, worded } from '../../core/sentence.ts';
import { MOST_CELLS_UNASKED, writePicture } from '../output/lists.ts';
import type { Writer } from '../output/writer.ts';
import type { Context } from '../service.ts';

const TOO_LARGE_TO_DRAW = say`(The board is large, so it is not drawn. Try ${option('format', 'svg')}.)`;

/** Whether the answer draws the board. `omitted` means that it would, but for the size. */
export function drawingChoice(asked: boolean | undefined, board: Board, budget: Budget): 'yes' | 'no' | 'omitted' {
  const cells = board.rows * board.cols;
  if (asked === false) return 'no';
  if (asked === undefined && cells > Math.min(MOST_CELLS_UNASKED, budget.maxCells)) return 'omitted';
  checkCells(cells, 'the drawing', budget, { pointer: '/drawing' });
  budget.spend(cells / 2);
  return 'yes';
}

/** The top of a text answer. A board that came drawn is always drawn. */
export function writeDrawing(
  asked: boolean | undefined,
  board: Board,
  draw: () => Picture,
  writer: Writer,
  { budget, terms }: Context,
): void {
  const choice = drawingChoice(board.drawing ? true : asked, board, budget);
  if (choice === 'no') return;
  if (choice === 'yes') writePicture(draw(), writer);
  else writer.lines([worded(TOO_LARGE_TO_DRAW, terms)]);
  writer.text('\n');
}
