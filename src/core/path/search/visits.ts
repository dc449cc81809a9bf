// For searches that keep no cost for each cell: a byte says whether the cell was visited, and by which way.

import { type Grid, offsetsOf } from '../../grid/grid.ts';
import { ints } from '../../grid/int-list.ts';
import { scratch } from '../../grid/scratch.ts';

/** A visited cell holds the search's stamp plus the way in. Stamps rise by 4 and stay below WALL. */
const LAST_STAMP = 248;

export interface Visits {
  /**
   * By cell. Older stamps count as unvisited, whichever map they were left on, so they are cleared only when the stamps
   * run out. A cell is free if `(cells[cell] | stamps[cell]) < stamp`.
   */
  stamps: Uint8Array;
  stamp: number;
  /** The size of the largest map that has left stamps. */
  used: number;
  /** Two halves, each with room for a step between each pair of neighbours. Pages that none reaches cost nothing. */
  steps: Int32Array;
  /** Cells visited by the latest search. */
  work: number;
}

export const visitsFor = scratch(
  (cells): Visits => ({
    stamps: new Uint8Array(cells),
    stamp: 0,
    used: 0,
    steps: new Int32Array(4 * cells),
    work: 0,
  }),
);

export function beginVisits(visits: Visits, { cells }: Grid): void {
  if (visits.stamp === LAST_STAMP) {
    visits.stamps.fill(0, 0, visits.used);
    visits.stamp = visits.used = 0;
  }
  visits.used = Math.max(visits.used, cells.length);
  visits.stamp += 4;
  visits.work = 0;
}

export function stepsBack(grid: Grid, { stamps }: Visits, start: number, end: number): number {
  const offsets = offsetsOf(grid);
  let steps = 0;
  for (let cell = end; cell !== start; steps++) cell -= offsets[stamps[cell] & 3];
  return steps;
}

export function traceBack(grid: Grid, { stamps }: Visits, end: number, steps: number): Int32Array {
  const offsets = offsetsOf(grid);
  const path = ints(steps + 1);
  for (let i = steps, cell = end; i >= 0; i--) {
    path[i] = cell;
    cell -= offsets[stamps[cell] & 3];
  }
  return path;
}
