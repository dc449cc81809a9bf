// A leg is the plainest way between two cells: first diagonally (or, with four directions, up or down), then straight.
import type { Grid } from '../grid/grid.ts';
import { ints } from '../grid/int-list.ts';
import { costOfSteps, type Route } from './route.ts';

export interface Leg {
  /** The offset and the number of steps before the turn, and after it. */
  first: number;
  firstSteps: number;
  second: number;
  secondSteps: number;
}

export function legBetween({ width }: Pick<Grid, 'width'>, from: number, to: number, diagonal: boolean): Leg {
  const rows = ((to / width) | 0) - ((from / width) | 0);
  const cols = to - from - rows * width;
  const down = rows < 0 ? -width : width;
  const across = cols < 0 ? -1 : 1;
  const tall = Math.abs(rows);
  const wide = Math.abs(cols);
  if (!diagonal) return { first: down, firstSteps: tall, second: across, secondSteps: wide };
  const second = tall > wide ? down : across;
  return { first: down + across, firstSteps: Math.min(tall, wide), second, secondSteps: Math.abs(tall - wide) };
}

/** The route that joins these cells, each to the next by a leg. */
export function routeByLegs(grid: Grid, stops: ArrayLike<number>, diagonal: boolean): Route {
  let steps = 0;
  let diagonals = 0;
  for (let i = 1; i < stops.length; i++) {
    const { firstSteps, secondSteps } = legBetween(grid, stops[i - 1], stops[i], diagonal);
    steps += firstSteps + secondSteps;
    if (diagonal) diagonals += firstSteps;
  }
  return { cost: costOfSteps(steps, diagonals), steps, trace: () => alongLegs(grid, stops[0], stops, steps, diagonal) };
}

export function alongLegs(
  shape: Pick<Grid, 'width'>,
  start: number,
  stops: ArrayLike<number>,
  steps: number,
  diagonal: boolean,
): Int32Array {
  const path = ints(steps + 1);
  path[0] = start;
  for (let stop = 0, at = 0, cell = start; stop < stops.length; stop++) {
    const { first, firstSteps, second, secondSteps } = legBetween(shape, cell, stops[stop], diagonal);
    for (let i = 0; i < firstSteps; i++) path[++at] = cell += first;
    for (let i = 0; i < secondSteps; i++) path[++at] = cell += second;
  }
  return path;
}
