import { doubled } from '../grid/int-list.ts';
import { DOWN, LEFT, type Metric, type Puzzle, RIGHT, UP } from './board.ts';
import { DistanceQueue, LevelQueue } from './queues.ts';
import { NO_STOP, START, Stops } from './stops.ts';

/**
 * The rolls by which each stop is reached at least cost, as linked lists. A roll is `stop * 4 + direction`, and 0
 * ends a list.
 */
export interface Arrivals {
  stops: Stops;
  /** By stop. */
  costs: Float64Array;
  first: Int32Array;
  /** By roll. */
  next: Int32Array;
}

/** Dijkstra's search or breadth-first, by the queue. It ends as soon as the end is settled. */
export function searchStops(puzzle: Puzzle, metric: Metric): Arrivals | undefined {
  const stops = new Stops(puzzle);
  const byDistance = metric === 'distance';
  const queue = byDistance ? new DistanceQueue() : new LevelQueue();
  let costs = new Float64Array(8);
  let first: Int32Array = new Int32Array(8);
  let next: Int32Array = new Int32Array(32);

  queue.push(START, 0);
  for (let stop = queue.pop(); stop !== NO_STOP; stop = queue.pop()) {
    const costSoFar = costs[stop];
    if (queue.cost > costSoFar) continue;
    if (stop === stops.end) return { stops, costs, first, next };

    // Rolling back along the line that it came by only leads where it could have gone sooner, so the ball turns.
    const cameBy = first[stop] & 3;
    const cameAlongRow = cameBy === LEFT || cameBy === RIGHT;
    const stride = stop === START || !cameAlongRow ? 1 : UP - DOWN;
    const last = stop === START || cameAlongRow ? UP : RIGHT;
    for (let direction = UP - last; direction <= last; direction += stride) {
      const to = stops.roll(stop, direction);
      if (to <= START) continue;
      if (to === first.length) {
        const larger = new Float64Array(2 * to);
        larger.set(costs);
        costs = larger;
        first = doubled(first);
        next = doubled(next);
      }
      const cost = costSoFar + (byDistance ? stops.length : 1);
      const roll = stop * 4 + direction;
      if (first[to] === 0 || cost < costs[to]) {
        costs[to] = cost;
        first[to] = roll;
        queue.push(to, cost);
      } else if (cost === costs[to]) {
        next[roll] = first[to];
        first[to] = roll;
      }
    }
  }
  return undefined;
}
