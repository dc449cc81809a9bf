import { type Grid, OPEN, offsetsOf } from '../../grid/grid.ts';

export const LONGEST_RUN = 2 ** 15 - 1;

/**
 * For each cell and straight way, at `cell * 4 + way`: the steps to the next jump point if there is one, or else,
 * negated, the steps that fit before a wall. A jump point is where a wall beside the run ends, the only place at
 * which a shortest path needs to turn.
 */
export function measureRuns(grid: Grid, diagonal: boolean): Int16Array {
  const { cells, width } = grid;
  const runs = new Int16Array(cells.length * 4);
  const offsets = offsetsOf(grid);
  // With four directions only the runs along rows are used.
  for (const way of diagonal ? [0, 1, 2, 3] : [1, 3]) {
    const ahead = offsets[way];
    const side = way % 2 === 0 ? 1 : width;
    // Against the way, so that the run of the cell ahead is known already.
    const stride = ahead > 0 ? -1 : 1;
    const first = ahead > 0 ? cells.length - width - 1 : width;
    for (let left = cells.length - 2 * width, cell = first; left > 0; left--, cell += stride) {
      const next = cell + ahead;
      if ((cells[cell] | cells[next]) !== OPEN) continue;
      const wallEnds = cells[cell + side] > cells[next + side] || cells[cell - side] > cells[next - side];
      const onward = runs[next * 4 + way];
      runs[cell * 4 + way] = wallEnds ? 1 : onward > 0 ? onward + 1 : onward - 1;
    }
  }
  return runs;
}

/** The share of open cells that touch the corner of a wall. Jumps are short where it is high. */
export function cornerShare({ cells, width }: Grid): number {
  let open = 0;
  let corners = 0;
  // Every fifth cell is sample enough.
  for (let cell = width + 1; cell < cells.length - width - 1; cell += 5) {
    if (cells[cell] !== OPEN) continue;
    open++;
    const north = cells[cell - width];
    const south = cells[cell + width];
    const west = (cells[cell - width - 1] & ~north) | (cells[cell + width - 1] & ~south);
    const east = (cells[cell - width + 1] & ~north) | (cells[cell + width + 1] & ~south);
    if ((west & ~cells[cell - 1]) | (east & ~cells[cell + 1])) corners++;
  }
  return corners / Math.max(open, 1);
}
