// A path without the cells that a straight line can skip.
import { type Grid, OPEN } from '../grid/grid.ts';
import { IntList } from '../grid/int-list.ts';

/** Whether the line between two cells' centres touches no wall, not even at a corner. */
export function isInSight({ cells, width }: Grid, from: number, to: number): boolean {
  const rows = Math.floor(to / width) - Math.floor(from / width);
  const cols = to - from - rows * width;
  const [down, across, tall, wide] = [Math.sign(rows) * width, Math.sign(cols), Math.abs(rows), Math.abs(cols)];
  // Above 0, the line next leaves its cell by a side; below 0, by the top or the bottom; at 0, by the corner.
  for (let cell = from, lean = wide - tall; cell !== to; ) {
    if (lean === 0 && (cells[cell + down] | cells[cell + across]) !== OPEN) return false;
    cell += (lean >= 0 ? across : 0) + (lean <= 0 ? down : 0);
    lean += (lean <= 0 ? 2 * wide : 0) - (lean >= 0 ? 2 * tall : 0);
    if (cells[cell] !== OPEN) return false;
  }
  return true;
}

/** No waypoint is left whose two neighbours are in sight of each other. */
export function waypointsOf(grid: Grid, path: Int32Array): Int32Array {
  const kept = new IntList(path.length);
  const cutsCorner = (i: number): boolean => !isInSight(grid, path[i], path[i + 1]);
  for (let i = 0; i < path.length; i++) {
    const isStraight = i > 0 && i < path.length - 1 && path[i] - path[i - 1] === path[i + 1] - path[i];
    if (isStraight && !cutsCorner(i - 1) && !cutsCorner(i)) continue;
    while (kept.length > 1 && isInSight(grid, kept.items[kept.length - 2], path[i])) kept.pop();
    kept.push(path[i]);
  }
  return kept.view();
}
