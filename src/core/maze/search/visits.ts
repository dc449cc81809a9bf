// For searches that keep no cost for each cell: a byte says whether the cell was visited, and by which way.
import { type Grid, offsetsOf } from '../../grid/grid.ts';
import { scratch } from '../../grid/scratch.ts';

/** A visited cell holds the search's stamp plus the way in. Stamps rise by 4 and stay below WALL. */
const LAST_STAMP = 248;

export interface Marks {
  /** The cells of `grid`. Older stamps count as unvisited, so they are cleared only when the stamps run out. */
  cells: Uint8Array;
  grid?: Grid;
  stamp: number;
  /** Room for waiting steps. Each pair of neighbours gives at most one, and pages that none reaches cost nothing. */
  lists: [Int32Array, Int32Array];
  /** Cells visited by the latest search. */
  work: number;
}

export const marksFor = scratch(
  (cells): Marks => ({
    cells: new Uint8Array(cells),
    grid: undefined,
    stamp: 0,
    lists: [new Int32Array(2 * cells), new Int32Array(2 * cells)],
    work: 0,
  }),
);

export function beginMarks(marks: Marks, grid: Grid): void {
  if (marks.grid !== grid || marks.stamp === LAST_STAMP) {
    marks.cells.set(grid.cells);
    marks.grid = grid;
    marks.stamp = 0;
  }
  marks.stamp += 4;
}

export function stepsBack(grid: Grid, { cells }: Marks, start: number, end: number): number {
  const offsets = offsetsOf(grid);
  let steps = 0;
  for (let cell = end; cell !== start; steps++) cell -= offsets[cells[cell] & 3];
  return steps;
}

export function traceBack(grid: Grid, { cells }: Marks, end: number, steps: number): Int32Array {
  const offsets = offsetsOf(grid);
  const path = new Int32Array(steps + 1);
  for (let i = steps, cell = end; i >= 0; i--) {
    path[i] = cell;
    cell -= offsets[cells[cell] & 3];
  }
  return path;
}
