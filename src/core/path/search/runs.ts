import { type Grid, OPEN, offsetsOf } from '../../grid/grid.ts';

export const LONGEST_RUN = 2 ** 15 - 1;

/**
 * For each cell and each of four ways, at `cell * 4 + way`: the steps to the next cell of interest if there is one, or
 * else, negated, the steps that fit before a wall.
 */
export type Runs = Int16Array;

/** The way of a sweep, and of the two runs that are looked down from each of its cells. */
export interface Sweep {
  ahead: number;
  /** For a diagonal sweep, its offset along the row. */
  aside: number;
  looks: [number, number];
}

/** Straight runs, to the next jump point: where a wall beside the run ends, and a shortest path may need to turn. */
export function measureRuns(grid: Grid, ways: number[]): Runs {
  const { cells, width } = grid;
  const runs = new Int16Array(cells.length * 4);
  for (const way of ways) {
    const ahead = offsetsOf(grid)[way];
    const side = way % 2 === 0 ? 1 : width;
    // Against the way, so that the run of the cell ahead is known already.
    const stride = ahead > 0 ? -1 : 1;
    let cell = ahead > 0 ? cells.length - width - 1 : width;
    for (let left = cells.length - 2 * width; left > 0; left--, cell += stride) {
      if (cells[cell] === OPEN) runs[cell * 4 + way] = runFrom(cells, runs, cell, way, ahead, side);
    }
  }
  return runs;
}

/** Fills `table[cell * 4 + slot]` with the sweep's steps to the next cell from which a run meets a jump point. */
export function measureSweep({ cells, width }: Grid, runs: Runs, sweep: Sweep, table: Runs, slot: number): void {
  const { ahead } = sweep;
  const stride = ahead > 0 ? -1 : 1;
  let cell = ahead > 0 ? cells.length - width - 2 : width + 1;
  for (let left = cells.length - 2 * width - 2; left > 0; left--, cell += stride) {
    if (cells[cell] === OPEN) table[cell * 4 + slot] = sweepFrom(cells, runs, sweep, table, slot, cell);
  }
}

function runFrom(cells: Uint8Array, runs: Runs, cell: number, way: number, ahead: number, side: number): number {
  const next = cell + ahead;
  if (cells[next] !== OPEN) return 0;
  const wallEnds = (cells[cell + side] & ~cells[next + side]) | (cells[cell - side] & ~cells[next - side]);
  return wallEnds ? 1 : extended(runs[next * 4 + way]);
}

function sweepFrom(
  cells: Uint8Array,
  runs: Runs,
  { ahead, aside, looks }: Sweep,
  table: Runs,
  slot: number,
  cell: number,
): number {
  const next = cell + ahead + aside;
  if ((cells[cell + ahead] | cells[cell + aside] | cells[next]) !== OPEN) return 0;
  return runs[next * 4 + looks[0]] > 0 || runs[next * 4 + looks[1]] > 0 ? 1 : extended(table[next * 4 + slot]);
}

/** After a cell has changed. It lists in `flipped` the cells whose run now meets a jump point, or no longer does. */
export function mendRuns(grid: Grid, runs: Runs, way: number, changed: number, flipped: number[]): void {
  const { cells, width } = grid;
  const ahead = offsetsOf(grid)[way];
  const side = way % 2 === 0 ? 1 : width;
  for (const first of [changed - side, changed, changed + side]) {
    for (let cell = first; ; cell -= ahead) {
      const [before, run] = [
        runs[cell * 4 + way],
        cells[cell] === OPEN ? runFrom(cells, runs, cell, way, ahead, side) : 0,
      ];
      if (run === before && cell !== first) break;
      runs[cell * 4 + way] = run;
      if (run > 0 !== before > 0) flipped.push(cell);
    }
  }
}

/** From a cell whose sweep may have changed, back for as long as they do. */
export function mendSweep({ cells }: Grid, runs: Runs, sweep: Sweep, table: Runs, slot: number, first: number): void {
  for (let cell = first; ; cell -= sweep.ahead + sweep.aside) {
    const run = cells[cell] === OPEN ? sweepFrom(cells, runs, sweep, table, slot, cell) : 0;
    if (run === table[cell * 4 + slot]) return;
    table[cell * 4 + slot] = run;
  }
}

function extended(run: number): number {
  return run > 0 ? run + 1 : run - 1;
}
