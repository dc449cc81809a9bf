// A plain search, with which a reader tells whether two readings of a drawing agree.
import { copyOfBytes } from '../../grid/bytes.ts';
import { cellAt, type Ends, type Grid, OPEN, WALL } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';

export interface Walk {
  /** -1 if there is no path. */
  steps: number;
  /** How many cells can be reached from the start. */
  reached: number;
}

/** `isFloored` tells the cells that have a wall between them and the cell below. */
export function walk(grid: Grid, ends: Ends, isFloored?: (cell: number) => boolean): Walk {
  const { width } = grid;
  const cells = copyOfBytes(grid.cells);
  const [start, end] = [cellAt(grid, ...ends.start), cellAt(grid, ...ends.end)];
  let [steps, reached] = [-1, 0];
  let [ring, next] = [new IntList(), new IntList()];
  const enter = (cell: number): void => {
    if (cells[cell] !== OPEN) return;
    cells[cell] = WALL;
    next.push(cell);
  };
  enter(start);
  for (let distance = 0; next.length > 0; distance++) {
    [ring, next] = [next, ring];
    reached += ring.length;
    while (ring.length > 0) {
      const cell = ring.pop();
      if (cell === end) steps = distance;
      enter(cell - 1);
      enter(cell + 1);
      if (!isFloored?.(cell)) enter(cell + width);
      if (!isFloored?.(cell - width)) enter(cell - width);
    }
  }
  return { steps, reached };
}
