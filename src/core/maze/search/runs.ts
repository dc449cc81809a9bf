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
      const next = cell + ahead;
      if ((cells[cell] | cells[next]) !== OPEN) continue;
      const wallEnds = (cells[cell + side] & ~cells[next + side]) | (cells[cell - side] & ~cells[next - side]);
      runs[cell * 4 + way] = wallEnds ? 1 : extended(runs[next * 4 + way]);
    }
  }
  return runs;
}

/** Fills `table[cell * 4 + slot]` with the sweep's steps to the next cell from which a run meets a jump point. */
export function measureSweep({ cells, width }: Grid, runs: Runs, sweep: Sweep, table: Runs, slot: number): void {
  const { ahead, aside } = sweep;
  const [first, second] = sweep.looks;
  const stride = ahead > 0 ? -1 : 1;
  let cell = ahead > 0 ? cells.length - width - 2 : width + 1;
  for (let left = cells.length - 2 * width - 2; left > 0; left--, cell += stride) {
    const next = cell + ahead + aside;
    if ((cells[cell] | cells[cell + ahead] | cells[cell + aside] | cells[next]) !== OPEN) continue;
    const meets = runs[next * 4 + first] > 0 || runs[next * 4 + second] > 0;
    table[cell * 4 + slot] = meets ? 1 : extended(table[next * 4 + slot]);
  }
}

function extended(run: number): number {
  return run > 0 ? run + 1 : run - 1;
}
