import { copyOfBytes } from '../../grid/bytes.ts';
import { cellAt, colOf, type Grid, OPEN, rowOf, type Size, solidGrid, WALL } from '../../grid/grid.ts';
import type { Random } from '../../grid/random.ts';
import { labelRegions } from '../../path/regions.ts';

const ROCK_SHARE = 0.42;
const SMOOTHINGS = 3;

/** One connected cavern, smoothed out of noise. Its ends are its cells nearest to two opposite corners. */
export function caves(size: Size, random: Random): { grid: Grid; start: number; end: number } {
  const grid = solidGrid(size);
  eachCell(grid, (cell) => {
    grid.cells[cell] = random.fraction() < ROCK_SHARE ? WALL : OPEN;
  });
  for (let round = 0; round < SMOOTHINGS; round++) smooth(grid);
  // A small or thin grid silts up, and then gets a tunnel from corner to corner.
  if (!keepLargestRegion(grid, (size.rows * size.cols) / 4)) {
    tunnel(grid, random);
    keepLargestRegion(grid, 0);
  }

  let start = grid.cells.indexOf(OPEN);
  let end = start;
  const along = (cell: number): number => rowOf(grid, cell) + colOf(grid, cell);
  let [least, most] = [along(start), along(start)];
  eachCell(grid, (cell, row, col) => {
    if (grid.cells[cell] !== OPEN) return;
    if (row + col < least) [start, least] = [cell, row + col];
    if (row + col >= most) {
      end = cell;
      most = row + col;
    }
  });
  return { grid, start, end };
}

function eachCell(grid: Grid, visit: (cell: number, row: number, col: number) => void): void {
  for (let row = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++) visit(cellAt(grid, row, col), row, col);
  }
}

/** Each cell becomes what most of the nine around it are. */
function smooth(grid: Grid): void {
  const { width } = grid;
  const before = copyOfBytes(grid.cells);
  const rockAround = (cell: number): number => before[cell - 1] + before[cell] + before[cell + 1];
  eachCell(grid, (cell) => {
    grid.cells[cell] = rockAround(cell - width) + rockAround(cell) + rockAround(cell + width) >= 5 * WALL ? WALL : OPEN;
  });
}

/** Fills in all the others, unless it has no more than `least` cells. */
function keepLargestRegion(grid: Grid, least: number): boolean {
  const labels = labelRegions(grid);
  const sizes = [0];
  let largest = 0;
  for (const label of labels) {
    if (label === 0) continue;
    sizes[label] = (sizes[label] ?? 0) + 1;
    if (sizes[label] > sizes[largest]) largest = label;
  }
  if (sizes[largest] <= least) return false;
  for (let cell = 0; cell < labels.length; cell++) if (labels[cell] !== largest) grid.cells[cell] = WALL;
  return true;
}

/** It wanders along the longer side, so that it leaves no straight way through. */
function tunnel(grid: Grid, random: Random): void {
  const tall = grid.rows > grid.cols;
  const [length, breadth] = tall ? [grid.rows, grid.cols] : [grid.cols, grid.rows];
  for (let along = 0, across = 0; along < length; along++) {
    const next = along === length - 1 ? breadth - 1 : Math.min(Math.max(across + random.below(5) - 2, 0), breadth - 1);
    for (let at = Math.min(across, next); at <= Math.max(across, next); at++) {
      grid.cells[tall ? cellAt(grid, along, at) : cellAt(grid, at, along)] = OPEN;
    }
    across = next;
  }
}
