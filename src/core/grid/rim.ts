// The outermost cells of a grid, and the openings in a wall that runs along them.
import { cellAt, colOf, type Grid, OPEN, rowOf, type Shape } from './grid.ts';
import { ints } from './int-list.ts';

export interface Gap {
  cells: number[];
  /** The middle one of its cells that lead inside, if any does. */
  door?: number;
}

const MOST_GAPS = 8;

/** Clockwise from the top left. A shape that is too thin to have an inside has no rim. */
export function rimOf(shape: Shape): Int32Array {
  const { rows, cols, width } = shape;
  if (rows < 3 || cols < 3) return ints(0);
  const rim = ints(2 * (rows + cols) - 4);
  let [cell, at] = [cellAt(shape, 0, 0), 0];
  for (const step of [1, width, -1, -width])
    for (let left = (Math.abs(step) === 1 ? cols : rows) - 1; left > 0; left--, cell += step) rim[at++] = cell;
  return rim;
}

/** The share of the rim that is wall. */
export function shareOfRim(grid: Grid, rim = rimOf(grid)): number {
  return rim.reduce((count, cell) => count + (grid.cells[cell] === OPEN ? 0 : 1), 0) / rim.length;
}

/** Undefined where the rim is no frame: it is mostly open, or its gaps are many, or wider than a door and a third of a side. */
export function gapsIn(grid: Grid, doorWidth = 3): Gap[] | undefined {
  const rim = rimOf(grid);
  if (!(shareOfRim(grid, rim) > 0.5)) return undefined;
  const widest = Math.max(doorWidth, grid.rows / 3, grid.cols / 3);
  const firstWall = rim.findIndex((cell) => grid.cells[cell] !== OPEN);
  const gaps: Gap[] = [];
  let run: number[] = [];
  for (let i = 1; i <= rim.length; i++) {
    const cell = rim[(firstWall + i) % rim.length];
    if (grid.cells[cell] === OPEN) run.push(cell);
    else if (run.length > 0) {
      gaps.push({ cells: run, door: doorOf(grid, run) });
      run = [];
    }
    if (run.length > widest || gaps.length > MOST_GAPS) return undefined;
  }
  return gaps;
}

export function isCorner(shape: Shape, cell: number): boolean {
  return rowOf(shape, cell) % (shape.rows - 1) === 0 && colOf(shape, cell) % (shape.cols - 1) === 0;
}

function doorOf(grid: Grid, gap: number[]): number | undefined {
  const doors = gap.filter((cell) => !isCorner(grid, cell) && grid.cells[cell + inwardsFrom(grid, cell)] === OPEN);
  return doors.sort((a, b) => a - b)[(doors.length - 1) >> 1];
}

function inwardsFrom(shape: Shape, cell: number): number {
  const row = rowOf(shape, cell);
  if (row === 0) return shape.width;
  if (row === shape.rows - 1) return -shape.width;
  return colOf(shape, cell) === 0 ? 1 : -1;
}
