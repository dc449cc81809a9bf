import { copyOfBytes, filledBytes } from './bytes.ts';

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
 * The layout of every flat array of cells. A border at least one cell thick runs around the caller's rows and columns, so a
 * step is `cell + offset` and needs no bounds check.
 */
export interface Shape extends Size {
  /** `cols` + 2, except in a grid from `gridOfBits`, whose cell numbers therefore fit no Picture. */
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

export function copyOfGrid(grid: Grid): Grid {
  return { ...grid, cells: copyOfBytes(grid.cells) };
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
  const perCell = 1 / width;
  for (let i = 0; i < cells.length; i++) {
    // No cell lies in the border's column, so multiplying can't round into the wrong row. It is faster than dividing.
    const row = (cells[i] * perCell) | 0;
    points[i] = [(row - 1) | 0, (cells[i] - Math.imul(row, width) - 1) | 0];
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
