// Walls as thin lines, each joining the centres of two wall cells. The frame is a ring of such cells around the maze.
import { INK, round, type Write } from '../draw/svg.ts';
import { cellAt, type Grid, OPEN, type Point, type Size, stepsApart } from '../grid/grid.ts';
import { rimOf } from '../grid/rim.ts';

/** Where cells are drawn, in units of a cell. */
export interface Placing {
  x(col: number): number;
  y(row: number): number;
}

interface Axis {
  length: number;
  /** A line of walls that is doubled, as in a maze of even size, is drawn once. */
  seam: number;
}

const MOST_OPEN = 0.2;
const WIDEST_OPENING = 4;
const ROOM_AROUND = 0.3;
/** Of the first row and the first column. */
export const FIRST_CENTRE = 1 + ROOM_AROUND;

/** `isWall` takes a line and a place along it. */
function axisOf(length: number, across: number, isWall: (line: number, along: number) => boolean): Axis {
  /** 0 unless the line and the next are the same, and no passage runs along them. */
  function wallsDoubledAt(line: number): number {
    let walls = 0;
    for (let along = 0; along < across; along++) {
      const isHere = isWall(line, along);
      if (isHere !== isWall(line + 1, along) || !(isHere || isWall(line, along + 1))) return 0;
      walls += Number(isHere);
    }
    return walls;
  }
  // A line of rooms is now and then the same as the doors beside it, but then has few walls.
  let [seam, most] = [length, 0];
  for (let line = 1; length % 2 === 0 && across > 2 && line < length - 2; line += 2) {
    const walls = wallsDoubledAt(line);
    if (walls > most) [seam, most] = [line, walls];
  }
  return { length, seam };
}

/** Its rim is wall, but for openings at the ends. */
function hasOwnFrame(grid: Grid, ends: Point[]): boolean {
  const rim = rimOf(grid);
  const open = rim.filter((cell) => grid.cells[cell] === OPEN);
  if (rim.length === 0 || open.length > Math.min(MOST_OPEN * rim.length, 2 * WIDEST_OPENING)) return false;
  return open.every((cell) => ends.some((end) => stepsApart(grid, cell, cellAt(grid, ...end)) < WIDEST_OPENING));
}

/** The size that a maze takes with thin walls, at the most. */
export function withRing({ rows, cols }: Size): Size {
  return { rows: rows + 1 + 2 * ROOM_AROUND, cols: cols + 1 + 2 * ROOM_AROUND };
}

/** The cell of the ring beside an end at the rim. The top and the bottom come first. */
function doorOf({ rows, cols }: Size, [row, col]: Point): Point[] {
  if (rows > 1 && (row === 0 || row === rows - 1)) return [[row === 0 ? -1 : rows, col]];
  if (col === 0 || col === cols - 1) return [[row, col === 0 ? -1 : cols]];
  return rows === 1 ? [[-1, col]] : [];
}

/** Draws within `withRing` of the grid, and returns where it has put the cells. */
export function writeThinWalls(grid: Grid, ends: Point[], cell: number, write: Write): Placing {
  const { rows, cols } = grid;
  const isSolid = (row: number, col: number): boolean => grid.cells[cellAt(grid, row, col)] !== OPEN;
  const isFramed = hasOwnFrame(grid, ends);
  const down = axisOf(rows, cols, isSolid);
  const across = axisOf(cols, rows, (col, row) => isSolid(row, col));
  const placeOn =
    ({ length, seam }: Axis) =>
    (line: number): number =>
      round(line + FIRST_CENTRE + (seam === length ? 0 : line > seam ? -0.5 : 0.5));
  const [x, y] = [placeOn(across), placeOn(down)];

  const ring = isFramed ? 0 : 1;
  const doors = new Set(ends.flatMap((end) => doorOf(grid, end)).map((door) => cellAt(grid, ...door)));
  const isWall = (row: number, col: number): boolean => {
    if (row >= 0 && row < rows && col >= 0 && col < cols) return isSolid(row, col);
    return row >= -ring && row < rows + ring && col >= -ring && col < cols + ring && !doors.has(cellAt(grid, row, col));
  };

  const thickness = round(Math.min(Math.max(0.16, 1.4 / cell), 0.6));
  write(`<path fill="${INK.text}" stroke="${INK.text}" stroke-width="${thickness}" stroke-linecap="square" d="`);
  for (let row = -ring; row < rows + ring; row++) {
    for (let col = -ring; col < cols + ring; col++) {
      if (!isWall(row, col)) continue;
      const [left, right, up, below] = [
        isWall(row, col - 1),
        isWall(row, col + 1),
        isWall(row - 1, col),
        isWall(row + 1, col),
      ];
      const from = `M${x(col)} ${y(row)}`;
      let [toCol, toRow] = [col, row];
      while (!left && isWall(row, toCol + 1)) toCol++;
      while (!up && isWall(toRow + 1, col)) toRow++;
      if (toCol > col) write(`${from}H${x(toCol)}`);
      if (toRow > row) write(`${from}V${y(toRow)}`);
      if (!left && !right && !up && !below) write(`M${round(x(col) - 0.2)} ${round(y(row) - 0.2)}h.4v.4h-.4z`);
      // A solid mass is filled, and two walls that touch at a corner let nobody between them.
      if (right && below && isWall(row + 1, col + 1)) write(`${from}H${x(col + 1)}V${y(row + 1)}H${x(col)}z`);
      if (!below && !right && isWall(row + 1, col + 1)) write(`${from}L${x(col + 1)} ${y(row + 1)}`);
      if (!below && !left && isWall(row + 1, col - 1)) write(`${from}L${x(col - 1)} ${y(row + 1)}`);
    }
  }
  write('"/>\n');
  return { x, y };
}
