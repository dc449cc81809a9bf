// A leg is the plainest way between two cells: first diagonally (or, with four directions, up or down), then straight.
import type { Grid } from '../grid/grid.ts';
import { ints } from '../grid/int-list.ts';
import type { Route } from './route.ts';
import { costIn } from './terrain.ts';
import type { Rules } from './ways.ts';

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

/** The route that joins these cells, each to the next by a leg. On terrain, each leg must enter cells of one cost. */
export function routeByLegs(shape: Pick<Grid, 'width'>, stops: ArrayLike<number>, { diagonal, terrain }: Rules): Route {
  let steps = 0;
  let straight = 0;
  let slanted = 0;
  for (let i = 1; i < stops.length; i++) {
    const { firstSteps, secondSteps } = legBetween(shape, stops[i - 1], stops[i], diagonal);
    const cost = costIn(terrain, stops[i]);
    steps += firstSteps + secondSteps;
    straight += cost * (diagonal ? secondSteps : firstSteps + secondSteps);
    if (diagonal) slanted += cost * firstSteps;
  }
  return {
    cost: straight + slanted * Math.SQRT2,
    steps,
    trace: () => cellsAlongLegs(shape, stops, steps, diagonal),
    corners: () => cornersAlongLegs(shape, stops, diagonal),
  };
}

export function cellsAlongLegs(
  shape: Pick<Grid, 'width'>,
  stops: ArrayLike<number>,
  steps: number,
  diagonal: boolean,
): Int32Array {
  const path = ints(steps + 1);
  path[0] = stops[0];
  for (let stop = 1, at = 0, cell = stops[0]; stop < stops.length; stop++) {
    const { first, firstSteps, second, secondSteps } = legBetween(shape, cell, stops[stop], diagonal);
    for (let i = 0; i < firstSteps; i++) path[++at] = cell += first;
    for (let i = 0; i < secondSteps; i++) path[++at] = cell += second;
  }
  return path;
}

export function cornersAlongLegs(shape: Pick<Grid, 'width'>, stops: ArrayLike<number>, diagonal: boolean): Int32Array {
  const corners = ints(2 * stops.length);
  let count = 0;
  let heading = 0;
  for (let stop = 1; stop < stops.length; stop++) {
    const from = stops[stop - 1];
    const { first, firstSteps, second, secondSteps } = legBetween(shape, from, stops[stop], diagonal);
    if (firstSteps > 0 && first !== heading) {
      corners[count++] = from;
      heading = first;
    }
    if (secondSteps > 0 && second !== heading) {
      corners[count++] = from + first * firstSteps;
      heading = second;
    }
  }
  corners[count++] = stops[stops.length - 1];
  return corners.subarray(0, count);
}
