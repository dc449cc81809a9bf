// Rooms drawn with lines, in ASCII or in box drawing, at any pitch, and with posts at their corners or without:
//
//     +--+--+      - -       ┌───┬───┐
//     |S |E |     |S|E|      │ S │ E │
//     +  +  +                │   ╵   │
//     |     |     |   |      │       │
//     +--+--+      - -       └───────┘
//
// Its characters are cells as in any drawing. What this format adds is the lattice: the rooms, and posts that are solid
// even where they are blank.
import { knownCode } from '../../draw/picture.ts';
import { cellAt, type Point } from '../../grid/grid.ts';
import { isInside } from '../../grid/points.ts';
import { eachPost, type Rooms } from '../../grid/rooms.ts';
import { invalid } from '../../problem.ts';
import { type Candidate, faulty, KNOWN, type ReadRequest } from '../candidate.ts';
import { type Format, ofTables } from '../input.ts';
import { isBoxDrawing } from '../meaning/dialects.ts';
import { lineWorkOf } from '../meaning/inferred-walls.ts';
import { interpret } from '../meaning/interpret.ts';
import type { Cells } from '../table/cells.ts';
import type { Table } from '../table/table.ts';
import { AS_CELLS } from './lookalike.ts';

/** A stroke shows that its row is one of the lattice's, or its column. A post shows both. */
const [ACROSS, DOWN] = [1, 2];
const STROKES_ACROSS = '-─━═┄┅┈┉╌╍';
const STROKES_DOWN = '|│┃║┆┇┊┋╎╏';
const STEPS_PER_CELL = 4;
const COMPACT = `this looks like a compact box drawing, whose passages lie between the lines; ${AS_CELLS}`;

const withAllLines = ofTables((table, request) => (table.skipsLines ? [] : asRooms(table, request)));

export const lineDrawing: Format = (input) => {
  // Without posts, a line between two rows of rooms is empty if it has no wall. So where that fits, it is no stray line.
  const candidates = withAllLines(input);
  const fits = candidates.some(({ parsed }) => parsed?.drawings.get(0).rooms?.pitch[0] === 2);
  return fits || !input.tables().some(({ skipsLines }) => skipsLines) ? candidates : ofTables(asRooms)(input);
};

function asRooms(table: Table, request: ReadRequest): Candidate[] {
  const { cells } = table;
  const lineWork = lineWorkOf(cells);
  if (!lineWork) return [];
  const isWall = (char: string): boolean =>
    !request.terrain.includes(char) && (request.wallChars ?? char).includes(char);
  const strokes = [...lineWork].filter((char) => (STROKES_ACROSS + STROKES_DOWN).includes(char));
  if (request.openValues || !strokes.every(isWall) || cells.picture.rows < 3) return [];
  request.budget.spend(cells.picture.codes.length * STEPS_PER_CELL);

  const { rooms, isFramed, hasBlankCorners } = latticeOf(cells, lineWork);
  if (!isFramed) return [];
  if (rooms && !hasEndOnPost(cells, rooms, lineWork, request)) return interpret(table, request, KNOWN, rooms);
  if (!rooms && /[╵╷╴╶]/.test(lineWork) && cells.chars.every((char) => char === ' ' || isBoxDrawing(char)))
    return faulty(KNOWN, invalid(COMPACT, cells.place));
  if (!hasBlankCorners) return [];
  // Read cell by cell, a path would slip through the corners.
  const fault = rooms
    ? 'an end lies at one of them'
    : "the walls aren't evenly spaced, so it is not clear where those are";
  const sentence = `these thin walls have no posts at their corners, and ${fault}; draw each corner as "+"`;
  return faulty(KNOWN, invalid(sentence, cells.place));
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

function latticeOf(cells: Cells, lineWork: string): { rooms?: Rooms; isFramed: boolean; hasBlankCorners: boolean } {
  const { picture } = cells;
  const { rows, cols, codes, width } = picture;
  const kinds = new Uint8Array(256);
  for (const char of lineWork) {
    const kind = STROKES_ACROSS.includes(char) ? ACROSS : STROKES_DOWN.includes(char) ? DOWN : ACROSS | DOWN;
    kinds[knownCode(picture, char) ?? 0] = kind;
  }
  // How many strokes lie along each row and each column.
  const [alongRow, alongCol] = [new Uint32Array(rows), new Uint32Array(cols)];
  for (let row = 0; row < rows; row++) {
    for (let col = 0, cell = cellAt(picture, row, 0); col < cols; col++, cell++) {
      alongRow[row] += kinds[codes[cell]] & ACROSS;
      alongCol[col] += kinds[codes[cell]] >> 1;
    }
  }
  const [top, left] = [alongRow, alongCol].map((along) => along.findIndex(Boolean));
  const [bottom, right] = [alongRow, alongCol].map((along) => along.findLastIndex(Boolean));
  const [height, breadth] = [bottom - top, right - left];
  // Two gaps may take a room from one side, and without posts a side has a stroke in only every second place.
  const isSide = (strokes: number, length: number): boolean => strokes * 4 >= length;
  const isFramed =
    height > 1 &&
    breadth > 1 &&
    [top, bottom].some((row) => isSide(alongRow[row], breadth)) &&
    [left, right].some((col) => isSide(alongCol[col], height));
  if (!isFramed) return { isFramed, hasBlankCorners: false };

  const isBlank = (cell: number): boolean => cells.charAt(cell) === ' ';
  const hasBlankCorners =
    !kinds.includes(ACROSS | DOWN) &&
    [top, bottom].every((row) => [left, right].every((col) => isBlank(cellAt(picture, row, col))));
  // Without posts, rooms that no wall parts show only in the frame, where each stroke ends at a blank corner.
  const endsStroke = (cell: number, step: number): boolean =>
    isBlank(cell) && (kinds[codes[cell - step]] | kinds[codes[cell + step]]) > 0;
  const pitchOf = (along: Uint32Array, from: number, to: number, isCorner: (at: number) => boolean): number => {
    let pitch = 0;
    for (let at = from; at <= to; at++)
      if (along[at] > 0 || (hasBlankCorners && isCorner(at))) pitch = greatestCommonDivisor(at - from, pitch);
    return pitch;
  };
  const pitch: Point = [
    pitchOf(alongRow, top, bottom, (row) => [left, right].some((col) => endsStroke(cellAt(picture, row, col), width))),
    pitchOf(alongCol, left, right, (col) => [top, bottom].some((row) => endsStroke(cellAt(picture, row, col), 1))),
  ];
  // Some drawings have a "+" only where walls meet. In "|---- |", the wall's last dash shows where a post belongs.
  const refine = (axis: 0 | 1, cell: number, at: number, step: number): void => {
    if (hasBlankCorners || kinds[codes[cell]] !== (axis ? ACROSS : DOWN)) return;
    for (const side of [-1, 1])
      if ((at + side) % pitch[axis] !== 0 && isBlank(cell + side * step))
        pitch[axis] = greatestCommonDivisor(at, pitch[axis]);
  };
  for (let row = top + 1; row < bottom && Math.max(...pitch) > 2; row++) {
    for (let col = left + 1, cell = cellAt(picture, row, col); col < right; col++, cell++) {
      refine(0, cell, row - top, width);
      refine(1, cell, col - left, 1);
    }
  }
  const rooms = { rows: height / pitch[0], cols: breadth / pitch[1], origin: [top, left] as Point, pitch };
  return { rooms: Math.min(...pitch) > 1 ? rooms : undefined, isFramed, hasBlankCorners };
}

/** A mark or a given point where a post would stand shows that there are no rooms, only lines that happen to be evenly spaced. */
function hasEndOnPost(cells: Cells, rooms: Rooms, lineWork: string, { start, end }: ReadRequest): boolean {
  const { picture } = cells;
  const given = [start, end].flatMap((point) => (point && isInside(picture, point) ? [cellAt(picture, ...point)] : []));
  const marks = cells.chars.filter((char) => char !== ' ' && cells.isLone(char)).map((char) => cells.spots(char)[0]);
  const spots = new Set([...given, ...marks].filter((cell) => !lineWork.includes(cells.charAt(cell))));
  let found = false;
  eachPost(picture, rooms, (cell) => {
    found ||= spots.has(cell);
  });
  return found;
}
