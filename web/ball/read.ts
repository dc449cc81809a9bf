// A board from a request, and a request from a board.
import { type BoardAsRead, readBoard } from '../../src/index.ts';
import { cellsIn, MOST_CELLS_DRAWN } from '../board/sketch.ts';
import type { Settings } from '../server/call.ts';
import { type Fields, unlessRefused } from '../server/in-page.ts';
import { type Content, contentIn, contentOfJson, type Question, questionOf } from '../work/content.ts';
import { type Edit, optionsOf, rulesIn, type Source, type Work } from '../work/work.ts';

/** As the library draws them. */
export const GROUND = { wall: '#', floor: '-', sand: '~', hole: 'O' };
export const SOLID = GROUND.wall + GROUND.hole;

/** A pack holds several. */
export function boardsIn(source: Source): Content[] {
  const content = contentIn(source);
  const { puzzles } = content.fields ?? {};
  const isPack =
    Array.isArray(puzzles) && puzzles.length > 0 && puzzles.every((each) => each && typeof each === 'object');
  return isPack ? puzzles.map((puzzle) => contentOfJson('board.json', puzzle)) : [content];
}

export function boardIn(fields: Fields): BoardAsRead | undefined {
  return unlessRefused(() => readBoard(fields));
}

/** Undefined if it is too large to draw. */
export function editOf(board: BoardAsRead): Edit | undefined {
  if (cellsIn(board) > MOST_CELLS_DRAWN) return undefined;
  const { start, end, rules } = board;
  const sketch = { grid: board.toGrid(), wall: GROUND.wall, floor: GROUND.floor, start, end };
  return { sketch, rules: { ...rules }, format: 'drawn' };
}

/** A request for each board, edited or not. */
export function requestsFor(work: Work, boards: Content[]): Fields[] {
  return boards.map((board, index) => {
    const edit = work.edits[index];
    return (edit ? questionOfEdit(edit, work.options) : questionOf('roll', board, optionsOf(work))).fields;
  });
}

export function questionOfEdit({ sketch: { grid, start, end }, rules }: Edit, options: Settings): Question {
  const hasGround = grid.some((row) => row.includes(GROUND.sand) || row.includes(GROUND.hole));
  const named = hasGround && { wallChars: GROUND.wall, sandChars: GROUND.sand, holeChars: GROUND.hole };
  return questionOf('roll', contentOfJson('board.json', { start, end, ...named, grid }), {
    ...rules,
    ...rulesIn(options),
  });
}
