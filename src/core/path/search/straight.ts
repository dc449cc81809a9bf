// Nothing is shorter than an L-shaped path, and on open ground one is usually free. Trying it needs no search state.
import { type Grid, OPEN } from '../../grid/grid.ts';
import { legBetween, routeByLegs } from '../legs.ts';
import { PASS, type Route, type Search } from '../route.ts';
import type { SearchSpace } from '../tile-map.ts';

export function straightSearch({ passable, diagonal }: SearchSpace): Search<typeof PASS> {
  return { find: (start, end) => straightRoute(passable, start, end, diagonal) ?? PASS, work: () => 0 };
}

function straightRoute(grid: Grid, start: number, end: number, diagonal: boolean): Route | undefined {
  const { first, firstSteps, second, secondSteps } = legBetween(grid, start, end, diagonal);
  const isFree = (from: number, offset: number, steps: number): boolean => isClear(grid, from, offset, steps);
  if (isFree(start, first, firstSteps) && isFree(start + first * firstSteps, second, secondSteps)) {
    return routeByLegs(grid, [start, end], { diagonal });
  }
  const otherCorner = start + second * secondSteps;
  if (isFree(start, second, secondSteps) && isFree(otherCorner, first, firstSteps)) {
    return routeByLegs(grid, [start, otherCorner, end], { diagonal });
  }
  return undefined;
}

function isClear({ cells, width }: Grid, from: number, offset: number, steps: number): boolean {
  const last = from + offset * steps;
  for (let cell = from; cell !== last; cell += offset) if (cells[cell + offset] !== OPEN) return false;
  if (Math.abs(offset) === 1 || Math.abs(offset) === width) return true;
  // A diagonal step also needs the two cells beside it.
  const down = offset < 0 ? -width : width;
  for (let cell = from; cell !== last; cell += offset) {
    if (cells[cell + down] !== OPEN || cells[cell + offset - down] !== OPEN) return false;
  }
  return true;
}
