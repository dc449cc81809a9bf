import { CalendarQueue } from '../grid/calendar-queue.ts';
import { doubled } from '../grid/int-list.ts';
import { DOWN, LEFT, type Metric, type Puzzle, RIGHT, UP } from './board.ts';
import { LevelQueue, type StopQueue } from './level-queue.ts';
import { START, Stops } from './stops.ts';

/**
 * The rolls by which each stop is reached at least cost, as linked lists. A roll is `stop * 4 + direction`, and 0
 * ends a list.
 */
export interface Arrivals {
  stops: Stops;
  /** By stop. */
  first: Int32Array;
  /** By `slotOf` a roll. */
  next: Int32Array;
  slotOf(roll: number): number;
}

/** Without sand, only the start rolls all four ways. Any other stop rolls along one line, and needs just two slots. */
function slotOfTwo(roll: number): number {
  return roll >> 2 === START ? roll & 3 : roll >> 1;
}

const slotOfFour = (roll: number): number => roll;

const calendar = new CalendarQueue();

/**
 * Breadth-first for rolls. For distance it is Dijkstra's search, steered toward the end as A* steers it. Either stops
 * as soon as nothing left in the queue could tie with the best way to the end.
 */
export function searchStops(puzzle: Puzzle, metric: Metric): Arrivals | undefined {
  const stops = new Stops(puzzle);
  const byDistance = metric === 'distance';
  const queue: StopQueue = byDistance ? calendar : new LevelQueue();
  // On a board that is kept cell by cell, every cost fits an integer.
  let costs: Float64Array | Int32Array = stops.most ? new Int32Array(8) : new Float64Array(8);
  let first: Int32Array = new Int32Array(8);
  const { hasGround } = puzzle.surface;
  const [slots, slotOf] = hasGround ? [4, slotOfFour] : [2, slotOfTwo];
  let next: Int32Array = new Int32Array(8 * slots);
  let best = Infinity;

  calendar.reset(stops.cellsToEnd(START), 1);
  queue.push(START, stops.cellsToEnd(START));
  for (let stop = queue.pop(); stop >= 0 && queue.least <= best; stop = queue.pop()) {
    const costSoFar = costs[stop];
    if (stop === stops.end) best = costSoFar;
    if (stop === stops.end && !byDistance) break;
    // A stop comes out once more for each cost that it had before its least.
    if (stop === stops.end || (byDistance && queue.least > costSoFar + stops.cellsToEnd(stop))) continue;

    // Rolling back along the line that it came by only leads where it could have gone sooner, so the ball turns.
    // From sand it can also go straight on.
    const anyWay = stop === START || hasGround;
    const cameBy = first[stop] & 3;
    const cameAlongRow = cameBy === LEFT || cameBy === RIGHT;
    const stride = anyWay || !cameAlongRow ? 1 : UP - DOWN;
    const last = anyWay || cameAlongRow ? UP : RIGHT;
    for (let direction = UP - last; direction <= last; direction += stride) {
      const to = stops.roll(stop, direction);
      if (to <= START) continue;
      if (to === first.length) {
        costs = doubled(costs, stops.most);
        first = doubled(first, stops.most);
      }
      if (slots * to === next.length) next = doubled(next, slots * stops.most);
      const cost = costSoFar + (byDistance ? stops.length : 1);
      const roll = stop * 4 + direction;
      if (first[to] === 0 || cost < costs[to]) {
        costs[to] = cost;
        first[to] = roll;
        queue.push(to, byDistance ? cost + stops.cellsToEnd(to) : cost);
      } else if (cost === costs[to]) {
        next[slotOf(roll)] = first[to];
        first[to] = roll;
      }
    }
  }
  return best < Infinity ? { stops, first, next, slotOf } : undefined;
}
