// A maze of rooms has its walls between its cells. It is searched as a grid of characters all the same, in which evenly
// spaced rows and columns hold the walls and the doors, and cross at solid posts.
import { cellAt, colOf, type Grid, type Point, rowOf, type Shape, type Size, WALL } from './grid.ts';

/** Its size counts rooms. */
export interface Rooms extends Size {
  /** The top left post. */
  origin: Point;
  /** From one post to the next, downwards and across: [2, 4] for "+---+". */
  pitch: Point;
  /** Set where the caller's points and steps count rooms. The grid is then 2n + 1 on each side. */
  isUnit?: true;
}

/** From a room to its cell in a grid of 2n + 1. */
export function centreOf([row, col]: Point): Point {
  return [2 * row + 1, 2 * col + 1];
}

/** From a cell in a grid of 2n + 1 to its room. A gap in the frame belongs to the room behind it. */
export function roomAt({ rows, cols }: Size, [row, col]: Point): Point {
  return [Math.min(row >> 1, rows - 1), Math.min(col >> 1, cols - 1)];
}

export function eachPost(shape: Shape, { rows, cols, origin, pitch }: Rooms, visit: (cell: number) => void): void {
  for (let row = 0; row <= rows; row++)
    for (let col = 0; col <= cols; col++) visit(cellAt(shape, origin[0] + row * pitch[0], origin[1] + col * pitch[1]));
}

export function raisePosts(grid: Grid, rooms: Rooms): void {
  eachPost(grid, rooms, (cell) => {
    grid.cells[cell] = WALL;
  });
}

/** A number for the room that a cell lies in, or -1 in a doorway and outside the frame. */
export function roomNumber(shape: Shape, { rows, cols, origin, pitch }: Rooms, cell: number): number {
  const row = (rowOf(shape, cell) - origin[0]) / pitch[0];
  const col = (colOf(shape, cell) - origin[1]) / pitch[1];
  const isInside = row > 0 && row < rows && col > 0 && col < cols;
  if (!isInside || Number.isInteger(row) || Number.isInteger(col)) return -1;
  return Math.floor(row) * cols + Math.floor(col);
}

/** How often a path goes from one room to another. */
export function movesBetweenRooms(shape: Shape, rooms: Rooms, path: Int32Array): number {
  let [moves, current] = [0, -1];
  for (const cell of path) {
    const room = roomNumber(shape, rooms, cell);
    if (room < 0) continue;
    if (current >= 0 && room !== current) moves++;
    current = room;
  }
  return moves;
}

/** A path through a grid of 2n + 1 as the rooms that it visits, each a cell of `shape`. */
export function pathInRooms(grid: Shape, { rows, cols }: Size, path: Int32Array): { shape: Shape; cells: Int32Array } {
  const shape = { rows, cols, width: cols + 2 };
  const rooms = path.filter((_, step) => step % 2 === 0);
  return { shape, cells: rooms.map((cell) => cellAt(shape, rowOf(grid, cell) >> 1, colOf(grid, cell) >> 1)) };
}
