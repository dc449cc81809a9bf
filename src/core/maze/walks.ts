// The assignment allows a search that unmarks each cell as it backs up. Such a search comes to a cell once for every
// self-avoiding walk that leads there. In a maze with no loops that is once, but in an open hall of 7 × 7 it is billions of times.
import { copyOfBytes } from '../grid/bytes.ts';
import { cellAt, type Ends, type Grid, OPEN, WALL } from '../grid/grid.ts';

/**
 * Whether over `most` self-avoiding walks lead from the start, without passing the end. If not, a search that unmarks
 * takes at most that many steps, in whatever order it tries the directions. It recurses, so the maze must be small.
 */
export function hasMoreWalksThan(most: number, grid: Grid, ends: Ends): boolean {
  const { width } = grid;
  const cells = copyOfBytes(grid.cells);
  const end = cellAt(grid, ...ends.end);
  let walks = 0;

  function walkOn(cell: number): void {
    if (cells[cell] !== OPEN || ++walks > most || cell === end) return;
    cells[cell] = WALL;
    walkOn(cell + width);
    walkOn(cell + 1);
    walkOn(cell - width);
    walkOn(cell - 1);
    cells[cell] = OPEN;
  }

  walkOn(cellAt(grid, ...ends.start));
  return walks > most;
}
