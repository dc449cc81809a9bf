import type { Point } from '../grid/grid.ts';
import { IntList } from '../grid/int-list.ts';
import type { Puzzle } from './board.ts';
import { NO_STOP, START, Stops } from './stops.ts';

export interface Survey {
  /** The resting cells that the ball can reach, counting the start and, if it is reached, the end. */
  stops: number;
  stuckCount: number;
  /** The stops from which the end can't be reached, by row and then column. */
  stuck(): Generator<Point, void>;
}

export function surveyStops(puzzle: Puzzle): Survey {
  const stops = new Stops(puzzle);
  const onWall = puzzle.surface.isWall(...puzzle.start);
  // Where each roll ends, at stop × 4 + direction. Stops are numbered as they are found, so counting up visits them all.
  const targets = new IntList();
  for (let stop = NO_STOP; stop <= stops.count; stop++) {
    const rolls = stop !== NO_STOP && stop !== stops.end && !onWall;
    for (let direction = 0; direction < 4; direction++) targets.push(rolls ? stops.roll(stop, direction) : NO_STOP);
  }

  const firstInto = new Int32Array(stops.count + 1);
  const nextInto = targets.view().map((to, roll) => {
    const earlier = firstInto[to];
    firstInto[to] = roll;
    return earlier;
  });
  const safe = new Uint8Array(stops.count + 1);
  const queue = new IntList();
  queue.push(stops.end);
  safe[stops.end] = 1;
  for (let i = 0; i < queue.length; i++) {
    for (let roll = firstInto[queue.items[i]]; roll !== 0; roll = nextInto[roll]) {
      if (!safe[roll >> 2]) queue.push(roll >> 2);
      safe[roll >> 2] = 1;
    }
  }

  const stuck = new IntList();
  for (let stop = START; stop <= stops.count && !onWall; stop++) if (!safe[stop]) stuck.push(stop);
  return {
    stops: onWall ? 0 : stops.count - (safe[START] ? 0 : 1),
    stuckCount: stuck.length,
    *stuck() {
      for (const stop of stuck.view().sort((a, b) => stops.compare(a, b))) yield stops.pointOf(stop);
    },
  };
}
