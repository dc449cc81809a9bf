// A board from a request, by the server's own reader, and a request from a board.
import { RollRequest } from '../../schemas/roll.ts';
import { cellAt, WALL } from '../../src/core/grid/grid.ts';
import { HOLE, type Puzzle, SAND } from '../../src/core/roll/board.ts';
import { type Board, gridOf } from '../../src/core/roll/read.ts';
import type { Fields } from '../../src/services/input/form.ts';
import { validate } from '../../src/services/input/validate.ts';
import { puzzleOf } from '../../src/services/roll/read-request.ts';
import { cellsIn, MOST_CELLS_DRAWN, rowsOf } from '../board/sketch.ts';
import type { Settings } from '../server/call.ts';
import { CONTEXT, unlessRefused } from '../server/in-page.ts';
import { type Content, contentIn, contentOfJson, type Question, questionOf } from '../work/content.ts';
import { type Edit, optionsOf, rulesIn, type Source, type Work } from '../work/work.ts';

export const GROUND = { wall: '#', floor: '-', sand: '~', hole: 'O' };
export const SOLID = GROUND.wall + GROUND.hole;
const CHARS: Record<number, string> = { [WALL]: GROUND.wall, [SAND]: GROUND.sand, [HOLE]: GROUND.hole };

export interface ReadBoard {
  board: Board;
  puzzle: Puzzle;
  /** With the defaults that the board brings. */
  rules: Settings;
}

/** A pack holds several. */
export function boardsIn(source: Source): Content[] {
  const content = contentIn(source);
  const { puzzles } = content.fields ?? {};
  const isPack =
    Array.isArray(puzzles) && puzzles.length > 0 && puzzles.every((each) => each && typeof each === 'object');
  return isPack ? puzzles.map((puzzle) => contentOfJson('board.json', puzzle)) : [content];
}

export function readBoard(fields: Fields): ReadBoard | undefined {
  return unlessRefused(() => {
    const request = validate(RollRequest, fields);
    const { board, puzzle } = puzzleOf(request, CONTEXT);
    return { board, puzzle, rules: { metric: request.metric, arrival: puzzle.arrival, edge: puzzle.edge } };
  });
}

/** Undefined if it is too large to draw. */
export function editOf({ board, rules }: ReadBoard): Edit | undefined {
  if (cellsIn(board) > MOST_CELLS_DRAWN) return undefined;
  const cells = gridOf(board);
  const grid = rowsOf(board, (row, col) => CHARS[cells.cells[cellAt(cells, row, col)]] ?? GROUND.floor);
  return {
    sketch: { grid, wall: GROUND.wall, floor: GROUND.floor, start: board.start, end: board.end },
    rules,
    format: 'drawn',
  };
}

export function questionOfBoard(work: Work, boards: Content[], index: number): Question {
  const edit = work.edits[index];
  return edit ? questionOfEdit(edit, work.options) : questionOf('roll', boards[index], optionsOf(work));
}

export function questionOfEdit({ sketch: { grid, start, end }, rules }: Edit, options: Settings): Question {
  const hasGround = grid.some((row) => row.includes(GROUND.sand) || row.includes(GROUND.hole));
  const named = hasGround && { wallChars: GROUND.wall, sandChars: GROUND.sand, holeChars: GROUND.hole };
  return questionOf('roll', contentOfJson('board.json', { start, end, ...named, grid }), {
    ...rules,
    ...rulesIn(options),
  });
}
