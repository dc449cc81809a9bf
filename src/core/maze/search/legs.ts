// A leg is the plainest way between two cells: first diagonally (or, with four directions, up or down), then straight.
import type { Grid } from '../../grid/grid.ts';
import { costOfSteps, type Route } from './route.ts';

export interface Leg {
  /** The offset and the number of steps before the turn, and after it. */
  first: number;
  firstSteps: number;
  second: number;
  secondSteps: number;
}

export function legBetween({ width }: Grid, from: number, to: number, diagonal: boolean): Leg {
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
  const legs: Leg[] = [];
  let steps = 0;
  let diagonals = 0;
  for (let i = 1; i < stops.length; i++) {
    const leg = legBetween(grid, stops[i - 1], stops[i], diagonal);
    legs.push(leg);
    steps += leg.firstSteps + leg.secondSteps;
    if (diagonal) diagonals += leg.firstSteps;
  }

  function trace(): Int32Array {
    const path = new Int32Array(steps + 1);
    path[0] = stops[0];
    let at = 0;
    for (const { first, firstSteps, second, secondSteps } of legs) {
      for (let i = 0; i < firstSteps; i++, at++) path[at + 1] = path[at] + first;
      for (let i = 0; i < secondSteps; i++, at++) path[at + 1] = path[at] + second;
    }
    return path;
  }

  return { cost: costOfSteps(steps, diagonals), steps, trace };
}
