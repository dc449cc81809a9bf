import { codeFor, copyOfPicture, type Picture } from '../draw/picture.ts';
import { filledBytes, indexOfByte } from '../grid/bytes.ts';
import { cellAt, type Point, paddedLength } from '../grid/grid.ts';
import { HOLE_CHAR, SAND_CHAR } from '../read/meaning/dialects.ts';
import { paintAreas } from './areas.ts';
import { HOLE, type Move, SAND } from './board.ts';
import { type Board, gridOf, lettersOf } from './read.ts';

const MARKS = /[SEFGAB]/i;
const DASH = 45;

/** Calls `visit` for each cell that the moves enter, in order. */
export function eachCellRolled(start: Point, moves: Iterable<Move>, visit: (row: number, col: number) => void): void {
  let [row, col] = start;
  for (const { to } of moves) {
    const down = Math.sign(to[0] - row);
    const across = Math.sign(to[1] - col);
    while (row !== to[0] || col !== to[1]) {
      row += down;
      col += across;
      visit(row, col);
    }
  }
}

interface Shown {
  /** Their trail is `*`, except on sand. */
  moves?: Iterable<Move>;
  /** Each is `!`. */
  stuck?: Iterable<Point>;
  /** The ball is `*`, as in the problem's statement. With `moves`, that is the trail, and the ball is `@`. */
  ball?: Point;
}

/** The board in the caller's own characters. */
export function drawBoard(board: Board, shown: Shown): Picture {
  const picture = barePicture(board);
  const { codes } = picture;
  const ground = board.surface.hasGround ? drawGround(picture, board) : undefined;
  const trail = codeFor(picture, freeChar(board, '*o+'));
  eachCellRolled(board.start, shown.moves ?? [], (row, col) => {
    const cell = cellAt(picture, row, col);
    if (ground?.[cell] !== SAND) codes[cell] = trail;
  });
  const stuck = codeFor(picture, freeChar(board, '!?x'));
  for (const [row, col] of shown.stuck ?? []) codes[cellAt(picture, row, col)] = stuck;
  markEnd(picture, board, board.end, lettersOf(board).end);
  markEnd(picture, board, board.start, lettersOf(board).start);
  if (shown.ball)
    codes[cellAt(picture, ...shown.ball)] = shown.moves ? codeFor(picture, freeChar(board, '@&%')) : trail;
  return picture;
}

/** The first of these that isn't yet a wall, sand or a hole. */
function freeChar({ drawing, ground }: Board, choices: string): string {
  const taken = (drawing?.walls ?? '') + (ground?.sand ?? '') + (ground?.holes ?? '');
  for (const char of choices) if (!taken.includes(char)) return char;
  return choices[0];
}

/** Returns what each cell is. One that the caller drew keeps its character. */
function drawGround(picture: Picture, board: Board): Uint8Array {
  const { cells } = gridOf(board);
  for (const [kind, own = '', spares] of [
    [SAND, board.ground?.sand, `${SAND_CHAR}:`],
    [HOLE, board.ground?.holes, `${HOLE_CHAR}@`],
  ] as const) {
    const codes = [
      ...(own || freeChar(board, [...spares].filter((char) => !board.drawing?.present.has(char)).join('') || spares)),
    ].map((char) => codeFor(picture, char));
    for (let cell = 0; cell < cells.length; cell++)
      if (cells[cell] === kind && !codes.includes(picture.codes[cell])) picture.codes[cell] = codes[0];
  }
  return cells;
}

/** With wallChars, a letter that appears more often is scenery and not a mark. */
function appearsOnce(codes: Uint8Array, code: number): boolean {
  return indexOfByte(codes, code, indexOfByte(codes, code) + 1) < 0;
}

/** Walls and floor alone: no marks, and no trail of an earlier answer. */
function barePicture({ rows, cols, drawing, listed }: Board): Picture {
  const picture = drawing
    ? copyOfPicture(drawing.picture)
    : { rows, cols, width: cols + 2, codes: filledBytes(paddedLength({ rows, cols }), DASH), glyphs: [] };
  const [wall] = drawing?.walls ?? '#';
  if (drawing) {
    const { codes } = picture;
    const floor = codeFor(picture, [...drawing.floor][0]);
    for (const [char, code] of drawing.present) {
      const isMark = MARKS.test(char) && appearsOnce(codes, code);
      if (drawing.walls.includes(char) || !(char === '*' || isMark)) continue;
      if (isMark) codes[indexOfByte(codes, code)] = floor;
      else for (let cell = 0; cell < codes.length; cell++) if (codes[cell] === code) codes[cell] = floor;
    }
  }
  paintAreas(listed.walls, picture, picture.codes, codeFor(picture, wall));
  return picture;
}

function markEnd(picture: Picture, { drawing }: Board, [row, col]: Point, usual: string): void {
  const cell = cellAt(picture, row, col);
  const own = drawing ? String.fromCharCode(drawing.picture.codes[cell]) : '';
  const sameRole = /[AS]/.test(usual) ? /[AS]/i : /[BEFG]/i;
  picture.codes[cell] = (
    drawing && sameRole.test(own) && appearsOnce(drawing.picture.codes, own.charCodeAt(0)) ? own : usual
  ).charCodeAt(0);
}
