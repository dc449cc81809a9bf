// What kind of map this is, which decides the search that suits it.
import { type Grid, OPEN, WALL } from '../../grid/grid.ts';

const SAMPLE_EVERY = 7;

/** Any open cell but one with exactly two open neighbours. */
export function isJunction({ cells, width }: Grid, cell: number): boolean {
  return cells[cell - 1] + cells[cell + 1] + cells[cell - width] + cells[cell + width] !== 2 * WALL;
}

/** Whether a wall touches the cell by a corner alone. */
function isAtCorner({ cells, width }: Grid, cell: number): boolean {
  const north = cells[cell - width];
  const south = cells[cell + width];
  const west = (cells[cell - width - 1] & ~north) | (cells[cell + width - 1] & ~south);
  const east = (cells[cell - width + 1] & ~north) | (cells[cell + width + 1] & ~south);
  return ((west & ~cells[cell - 1]) | (east & ~cells[cell + 1])) !== 0;
}

/** The shares of open cells that are junctions, and that touch the corner of a wall. */
export function sampleCells(grid: Grid): { junctions: number; corners: number } {
  const { cells, width } = grid;
  let open = 1;
  let junctions = 0;
  let corners = 0;
  for (let cell = width + 1; cell < cells.length - width - 1; cell += SAMPLE_EVERY) {
    if (cells[cell] !== OPEN) continue;
    open++;
    if (isJunction(grid, cell)) junctions++;
    if (isAtCorner(grid, cell)) corners++;
  }
  return { junctions: junctions / open, corners: corners / open };
}

function beginsOpenSquare({ cells, width }: Grid, cell: number): boolean {
  return (cells[cell] | cells[cell + 1] | cells[cell + width] | cells[cell + width + 1]) === OPEN;
}

/** Without an open 2 × 2 square, no diagonal step is possible. */
export function hasOpenSquare(grid: Grid): boolean {
  for (let cell = grid.width; cell < grid.cells.length - grid.width - 1; cell++)
    if (beginsOpenSquare(grid, cell)) return true;
  return false;
}

export function isInOpenSquare(grid: Grid, cell: number): boolean {
  return [0, 1, grid.width, grid.width + 1].some((back) => beginsOpenSquare(grid, cell - back));
}
