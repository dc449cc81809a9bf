import type { Metric, Puzzle, Solution } from './board.ts';
import { searchStops } from './search.ts';
import { ShortestPaths } from './shortest-paths.ts';

export type NoPathReason = 'start_on_wall' | 'end_on_wall' | 'cannot_stop' | 'unreachable';

export type Outcome = { found: true; best: Solution; paths: ShortestPaths } | { found: false; reason: NoPathReason };

export function solvePuzzle(puzzle: Puzzle, metric: Metric): Outcome {
  const { surface, start, end } = puzzle;
  if (surface.isWall(start[0], start[1])) return { found: false, reason: 'start_on_wall' };
  if (surface.isWall(end[0], end[1])) return { found: false, reason: 'end_on_wall' };
  const arrivals = searchStops(puzzle, metric);
  if (arrivals) {
    const paths = new ShortestPaths(arrivals);
    const [best] = paths.list();
    return { found: true, best, paths };
  }
  const passes = puzzle.arrival === 'stop' && searchStops({ ...puzzle, arrival: 'pass' }, 'rolls');
  return { found: false, reason: passes ? 'cannot_stop' : 'unreachable' };
}
