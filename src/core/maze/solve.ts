import { knownCode } from '../draw/picture.ts';
import type { Ends, Point } from '../grid/grid.ts';
import { cellAt, type Grid, WALL } from '../grid/grid.ts';
import { charactersIn, gridOfPicture } from '../read/picture-scan.ts';
import type { Plan } from './maze.ts';
import { Finder } from './search/finder.ts';
import { findpath } from './search/findpath.ts';
import { FEW_KINDS, type Outcome, outcomeOf, routeAlong, type Search, type Terrain } from './search/route.ts';

export interface SolveOptions {
  algorithm: 'dfs' | 'shortest';
  diagonal: boolean;
  closest: boolean;
  costs?: Record<string, number>;
}

/** Answers trips on one plan. A route must be traced before the next trip is asked for. */
export function mazeSolver(plan: Plan, options: SolveOptions, queries: number): (trip: Ends) => Outcome {
  const onLand = solverOn(plan, options, queries);
  const { picture, water } = plan;
  if (water === undefined) return onLand;
  let onWater: typeof onLand | undefined;
  const isWet = (point: Point): boolean => picture.codes[cellAt(picture, ...point)] === knownCode(picture, water);
  return (trip) => {
    if (!isWet(trip.start) || !isWet(trip.end)) return onLand(trip);
    const land = (): string => [...charactersIn(picture).keys()].filter((char) => char !== water).join('');
    onWater ??= solverOn({ picture, grid: gridOfPicture(picture, land()) }, options, queries);
    return onWater(trip);
  };
}

function solverOn(plan: Plan, options: SolveOptions, queries: number): (trip: Ends) => Outcome {
  const { grid } = plan;
  const terrain = options.costs && terrainOf(plan, options.costs);
  const search =
    options.algorithm === 'shortest'
      ? new Finder(grid, { diagonal: options.diagonal, terrain, closest: options.closest, queries })
      : backtracking(grid);
  return ({ start, end }) =>
    outcomeOf(grid, search, cellAt(grid, start[0], start[1]), cellAt(grid, end[0], end[1]), options.closest);
}

function backtracking(grid: Grid): Pick<Search, 'find'> {
  return {
    find(start, end) {
      const path = findpath(grid, start, end);
      return path && routeAlong(path);
    },
  };
}

/** Undefined where every open cell costs 1 after all, so that the faster searches apply. */
export function terrainOf({ grid, picture }: Plan, named: Record<string, number>): Terrain | undefined {
  const { codes } = picture;
  const costs = new Float64Array(FEW_KINDS).fill(1);
  const present: number[] = [];
  for (const [char, cost] of Object.entries(named)) {
    const code = knownCode(picture, char);
    if (code === undefined || cost === 1 || !codes.includes(code)) continue;
    costs[code] = cost;
    present.push(cost);
  }
  if (present.length === 0) return undefined;
  if (codes.some((code, cell) => costs[code] === 1 && grid.cells[cell] !== WALL)) present.push(1);
  return { kinds: codes, costs, cheapest: Math.min(...present) };
}
