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
  cells: Buffer;
}

export const OPEN = 0;
/** The largest byte, so that a search can keep its marks in a copy of the cells and test for both at once. */
export const WALL = 255;

export function paddedLength({ rows, cols }: Size): number {
  return (rows + 2) * (cols + 2);
}

export function filledBytes(length: number, value: number): Buffer {
  // Small Buffers come from a pool, which makes them several times cheaper than a Uint8Array.
  const bytes = Buffer.allocUnsafe(length);
  Uint8Array.prototype.fill.call(bytes, value);
  return bytes;
}

export function copyOfBytes(bytes: Uint8Array): Buffer {
  const copy = Buffer.allocUnsafe(bytes.length);
  copy.set(bytes);
  return copy;
}

export function solidGrid({ rows, cols }: Size): Grid {
  return { rows, cols, width: cols + 2, cells: filledBytes(paddedLength({ rows, cols }), WALL) };
}

export function openGrid(size: Size): Grid {
  const grid = solidGrid(size);
  for (let row = 0; row < size.rows; row++) {
    const first = cellAt(grid, row, 0);
    Uint8Array.prototype.fill.call(grid.cells, OPEN, first, first + size.cols);
  }
  return grid;
}

/** From unpadded rows of OPEN and WALL, laid end to end. */
export function gridFromBytes(bytes: Uint8Array, size: Size): Grid {
  const grid = solidGrid(size);
  for (let row = 0; row < size.rows; row++) {
    grid.cells.set(bytes.subarray(row * size.cols, (row + 1) * size.cols), cellAt(grid, row, 0));
  }
  return grid;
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

/** In four directions, and as if there were no walls. */
export function stepsApart(shape: Shape, a: number, b: number): number {
  return Math.abs(rowOf(shape, a) - rowOf(shape, b)) + Math.abs(colOf(shape, a) - colOf(shape, b));
}

/** South, east, north, west. Opposite ways are two apart, so `way ^ 2` turns around. */
export function offsetsOf({ width }: Shape): Int32Array {
  return Int32Array.of(width, 1, -width, -1);
}
