import { knownCode } from '../draw/picture.ts';
import type { Ends } from '../grid/grid.ts';
import { cellAt, WALL } from '../grid/grid.ts';
import type { Plan } from './maze.ts';
import { Finder } from './search/finder.ts';
import { findpath } from './search/findpath.ts';
import { type Route, routeAlong, type Terrain } from './search/route.ts';

export interface SolveOptions {
  algorithm: 'dfs' | 'shortest';
  diagonal: boolean;
  closest: boolean;
  costs?: Record<string, number>;
}

export type Outcome =
  | { found: true; route: Route }
  | { found: false; reason: 'start_on_wall' | 'end_on_wall' | 'unreachable'; route?: Route };

/** Answers trips on one plan. A route must be traced before the next trip is asked for. */
export function mazeSolver(plan: Plan, options: SolveOptions, queries: number): (trip: Ends) => Outcome {
  const { grid } = plan;
  const terrain = options.costs && terrainOf(plan, options.costs);
  const finder = new Finder(grid, { diagonal: options.diagonal, terrain, queries });

  function find(start: number, end: number): Route | undefined {
    if (options.algorithm === 'shortest') return finder.find(start, end);
    const path = findpath(grid, start, end);
    return path && routeAlong(path);
  }

  return (trip) => {
    const start = cellAt(grid, trip.start[0], trip.start[1]);
    const end = cellAt(grid, trip.end[0], trip.end[1]);
    if (grid.cells[start] === WALL) return { found: false, reason: 'start_on_wall' };
    const endIsOpen = grid.cells[end] !== WALL;
    const route = endIsOpen ? find(start, end) : undefined;
    if (route) return { found: true, route };
    const reason = endIsOpen ? 'unreachable' : 'end_on_wall';
    return { found: false, reason, route: options.closest ? finder.closest(start, end) : undefined };
  };
}

/** Undefined where every open cell costs 1 after all, so that the faster searches apply. */
function terrainOf({ grid, picture }: Plan, named: Record<string, number>): Terrain | undefined {
  const { codes } = picture;
  const costs = new Float64Array(256).fill(1);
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
