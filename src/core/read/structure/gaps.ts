// The openings in a drawing's outer wall.
import { colOf, type Grid, OPEN, rowOf } from '../../grid/grid.ts';
import { rimOf } from './census.ts';

export interface Gap {
  cells: Int32Array;
  /** The middle one of its cells that lead inside, if any does. */
  door?: number;
}

export interface Rim {
  /** The share of it that is wall. */
  walled: number;
  /** Undefined where they are too many or too wide to be gaps in a frame. */
  gaps?: Gap[];
}

const MOST_GAPS = 8;
const NARROW = 3;

/** The share of it that is wall. */
export function shareOfRim(grid: Grid, rim = rimOf(grid)): number {
  return rim.reduce((count, cell) => count + (grid.cells[cell] === OPEN ? 0 : 1), 0) / rim.length;
}

export function surveyRim(grid: Grid): Rim {
  const rim = rimOf(grid);
  const isOpen = (cell: number): boolean => grid.cells[cell] === OPEN;
  const first = rim.findIndex((cell) => !isOpen(cell));
  if (first < 0) return { walled: 0 };
  const walled = shareOfRim(grid, rim);
  const widest = Math.max(NARROW, Math.max(grid.rows, grid.cols) / 3);
  const gaps: Gap[] = [];
  let run: number[] = [];
  for (let i = 1; i <= rim.length; i++) {
    const cell = rim[(first + i) % rim.length];
    if (isOpen(cell) && run.push(cell) > widest) return { walled };
    if (isOpen(cell) || run.length === 0) continue;
    const doors = run.filter((each) => !isCorner(grid, each) && isOpen(each + inwardsFrom(grid, each)));
    doors.sort((a, b) => a - b);
    if (gaps.push({ cells: Int32Array.from(run), door: doors[(doors.length - 1) >> 1] }) > MOST_GAPS) return { walled };
    run = [];
  }
  return walled > 0.5 ? { walled, gaps } : { walled };
}

export function isCorner(grid: Grid, cell: number): boolean {
  return rowOf(grid, cell) % (grid.rows - 1) === 0 && colOf(grid, cell) % (grid.cols - 1) === 0;
}

function inwardsFrom(grid: Grid, cell: number): number {
  const row = rowOf(grid, cell);
  if (row === 0 || row === grid.rows - 1) return row === 0 ? grid.width : -grid.width;
  return colOf(grid, cell) === 0 ? 1 : -1;
}
