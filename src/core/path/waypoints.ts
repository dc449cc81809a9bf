// A path without the cells that a straight line can skip.
import { type Grid, OPEN } from '../grid/grid.ts';
import { IntList } from '../grid/int-list.ts';

const STEPS_PER_PATH_CELL = 2;
const STEPS_PER_LINE_CELL = 0.5;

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

/**
 * No waypoint is left whose two neighbours are in sight of each other. `spend` is a budget's, and is told of each line
 * before it is followed.
 */
export function waypointsOf(grid: Grid, path: Int32Array, spend?: (steps: number) => void): Int32Array {
  spend?.(path.length * STEPS_PER_PATH_CELL);
  const { width } = grid;
  function sees(from: number, to: number): boolean {
    const [rows, cols] = [Math.floor(to / width) - Math.floor(from / width), (to % width) - (from % width)];
    spend?.((Math.abs(rows) + Math.abs(cols)) * STEPS_PER_LINE_CELL);
    return isInSight(grid, from, to);
  }
  let points = turnsOf(grid, path);
  // Skipping some points can bring two others into sight, so it goes on until none is skipped.
  for (let before = Infinity; points.length < before; ) [before, points] = [points.length, skipAhead(points, sees)];
  return points;
}

/** The ends of the path, its turns, and both ends of each step that cuts a corner. */
function turnsOf(grid: Grid, path: Int32Array): Int32Array {
  const turns = new IntList(path.length);
  const cutsCorner = (i: number): boolean => !isInSight(grid, path[i], path[i + 1]);
  for (let i = 0; i < path.length; i++) {
    const isStraight = i > 0 && i < path.length - 1 && path[i] - path[i - 1] === path[i + 1] - path[i];
    if (!isStraight || cutsCorner(i - 1) || cutsCorner(i)) turns.push(path[i]);
  }
  return turns.view();
}

/**
 * Goes from each point to a far one that it sees, and overwrites `points` with those. It gallops: it looks 2, 4, 8 points
 * ahead until one is hidden, and then halves the gap. Trying every point of a staircase would take quadratic time.
 */
function skipAhead(points: Int32Array, sees: (from: number, to: number) => boolean): Int32Array {
  let kept = 1;
  for (let from = 0; from < points.length - 1; ) {
    let [seen, hidden] = [from + 1, points.length];
    while (seen + 1 < hidden) {
      const next = Math.min(2 * seen - from, (seen + hidden) >> 1);
      if (sees(points[from], points[next])) seen = next;
      else hidden = next;
    }
    points[kept++] = points[seen];
    from = seen;
  }
  return points.subarray(0, kept);
}
