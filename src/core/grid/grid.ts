import { filledBytes, newBytes } from './bytes.ts';

/** `[row, col]`, counted from zero, with row 0 at the top. */
export type Point = [row: number, col: number];

export interface Ends {
  start: Point;
  end: Point;
}

export interface Size {
  rows: number;
  cols: number;
}

/**
 * The layout of every flat array of cells. A border one cell thick runs around the caller's rows and columns, so a
 * step is `cell + offset` and needs no bounds check.
 */
export interface Shape extends Size {
  width: number;
}

export interface Grid extends Shape {
  /** OPEN or WALL. The border is wall. */
  cells: Uint8Array;
}

export const OPEN = 0;
/** The largest byte, so that a search can keep its marks in a copy of the cells and test for both at once. */
export const WALL = 255;

export function paddedLength({ rows, cols }: Size): number {
  return (rows + 2) * (cols + 2);
}

export function solidGrid({ rows, cols }: Size): Grid {
  return { rows, cols, width: cols + 2, cells: filledBytes(paddedLength({ rows, cols }), WALL) };
}

export function openGrid(size: Size): Grid {
  const grid = solidGrid(size);
  for (let row = 0; row < size.rows; row++) {
    const first = cellAt(grid, row, 0);
    grid.cells.fill(OPEN, first, first + size.cols);
  }
  return grid;
}

/** From unpadded rows of 0 (open) and 1 (wall), laid end to end. Undefined if a byte is neither. */
export function gridOfBits(bits: Uint8Array, { rows, cols }: Size): Grid | undefined {
  const width = cols + 2;
  const cells = newBytes(paddedLength({ rows, cols }));
  const from = new DataView(bits.buffer, bits.byteOffset, bits.length);
  const to = new DataView(cells.buffer, cells.byteOffset, cells.length);
  let seen = 0;
  for (let row = 0; row < rows; row++) {
    const shift = width + 2 * row + 1;
    const last = (row + 1) * cols;
    let at = row * cols;
    cells[at + shift - 1] = cells[last + shift] = WALL;
    // Sixteen cells at a time. Multiplying turns each 1 of a word into WALL, and open ground is in place already.
    for (; at + 16 <= last; at += 16) {
      const a = from.getInt32(at, true);
      const b = from.getInt32(at + 4, true);
      const c = from.getInt32(at + 8, true);
      const d = from.getInt32(at + 12, true);
      if ((a | b | c | d) === 0) continue;
      seen |= a | b | c | d;
      to.setInt32(at + shift, Math.imul(a, WALL), true);
      to.setInt32(at + shift + 4, Math.imul(b, WALL), true);
      to.setInt32(at + shift + 8, Math.imul(c, WALL), true);
      to.setInt32(at + shift + 12, Math.imul(d, WALL), true);
    }
    for (; at < last; at++) {
      seen |= bits[at];
      cells[at + shift] = bits[at] * WALL;
    }
  }
  cells.fill(WALL, 0, width).fill(WALL, cells.length - width);
  return seen & ~0x01010101 ? undefined : { rows, cols, width, cells };
}

export function cellAt(shape: Shape, row: number, col: number): number {
  return (row + 1) * shape.width + col + 1;
}

export function rowOf(shape: Shape, cell: number): number {
  return ((cell / shape.width) | 0) - 1;
}

export function colOf(shape: Shape, cell: number): number {
  return (cell % shape.width) - 1;
}

export function pointOf(shape: Shape, cell: number): Point {
  return [rowOf(shape, cell), colOf(shape, cell)];
}

export function pointsOf({ width }: Shape, cells: Int32Array): Point[] {
  const points = new Array<Point>(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const row = (cells[i] / width) | 0;
    points[i] = [row - 1, cells[i] - row * width - 1];
  }
  return points;
}

/** In four directions, and as if there were no walls. */
export function stepsApart(shape: Shape, a: number, b: number): number {
  return Math.abs(rowOf(shape, a) - rowOf(shape, b)) + Math.abs(colOf(shape, a) - colOf(shape, b));
}

/** South, east, north, west. Opposite ways are two apart, so `way ^ 2` turns around. */
export function offsetsOf({ width }: Shape): Int32Array {
  return Int32Array.of(width, 1, -width, -1);
}
