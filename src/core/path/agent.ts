// A walker larger than a cell walks on a grid of its own, whose open cells are those where its top left corner fits.
import { filledBytes } from '../grid/bytes.ts';
import { cellAt, colOf, type Grid, OPEN, rowOf, WALL } from '../grid/grid.ts';
import { ints } from '../grid/int-list.ts';

export function gridForAgent(grid: Grid, size: number): Grid {
  if (size === 1) return grid;
  const fitting = { ...grid, cells: filledBytes(grid.cells.length, WALL) };
  refit(grid, size, (cell, value) => {
    fitting.cells[cell] = value;
  });
  return fitting;
}

/** Tells `set` what becomes of each place from which the walker would cover a cell that has changed; with none, of all. */
export function refit(grid: Grid, size: number, set: (cell: number, value: number) => void, cell?: number): void {
  if (cell === undefined) {
    fit(grid, size, [0, grid.rows - 1, 0, grid.cols - 1], set);
    return;
  }
  const [row, col] = [rowOf(grid, cell), colOf(grid, cell)];
  fit(grid, size, [Math.max(row - size + 1, 0), row, Math.max(col - size + 1, 0), col], set);
}

/** The cells that `refit` looks at, for so many that have changed. */
export function refittingWork(changed: number, size: number): number {
  return 4 * changed * size ** 2;
}

function fit(
  grid: Grid,
  size: number,
  [top, bottom, left, right]: number[],
  set: (cell: number, value: number) => void,
): void {
  const lastCol = Math.min(right + size, grid.cols) - 1;
  // By column: for how many rows from here down there is room for the walker's width.
  const depths = ints(lastCol - left + 1);
  for (let row = Math.min(bottom + size, grid.rows) - 1; row >= top; row--) {
    for (let col = lastCol, cell = cellAt(grid, row, col), room = 0; col >= left; col--, cell--) {
      room = grid.cells[cell] === OPEN ? room + 1 : 0;
      depths[col - left] = room >= size ? depths[col - left] + 1 : 0;
      if (row <= bottom && col <= right) set(cell, depths[col - left] >= size ? OPEN : WALL);
    }
  }
}
