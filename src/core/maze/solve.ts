import { knownCode } from '../draw/picture.ts';
import { charactersIn, gridOfPicture } from '../draw/picture-scan.ts';
import { cellAt, type Grid, type Point, WALL } from '../grid/grid.ts';
import { MOST_CELLS_KEPT } from '../grid/scratch.ts';
import { checkWaypointsOn } from '../path/mixes.ts';
import { Pathfinder, type TripOptions } from '../path/pathfinder.ts';
import { type Outcome, routeAlong } from '../path/route.ts';
import { FEW_KINDS, type Terrain, terrainOf } from '../path/terrain.ts';
import { type SearchSpace, type TileMap, tileMapOf, type Walker } from '../path/tile-map.ts';
import { doorwayTolls } from './fewest-rooms.ts';
import { findpath } from './findpath.ts';
import type { Plan, Trip } from './maze.ts';

/** Who walks a plan, and what its characters cost. */
export interface PlanRules extends Walker {
  costs?: Record<string, number>;
}

export interface SolveOptions extends PlanRules, TripOptions {
  algorithm: 'dfs' | 'shortest';
  waypoints?: boolean;
  /** For those who write the answer, which then shows the search. */
  trace?: boolean;
  /** A budget's `spend`, where the work couldn't be told beforehand. */
  announce?(steps: number): void;
}

/** With the grid that it was found on; and if it is a shortest path, the rules that it was found by. */
export type Solution = Outcome & { grid: Grid; space?: SearchSpace };

/** In steps of a budget: a cell of a search with costs, diagonals or fewest turns, a unit of a hierarchy's work, and a query's overhead. */
export const HEAP_STEPS = 12;
const [STEPS_PER_WORK, STEPS_PER_QUERY] = [1.25, 50];
const CELLS_PER_STEP_TRACED = 4;

/** Answers trips on one plan. A route must be traced before the next trip is asked for. */
export function mazeSolver(plan: Plan, options: SolveOptions, queries: number): (trip: Trip) => Solution {
  const onLand = solverOn(plan, options, queries);
  if (plan.water === undefined) return onLand;
  let onWater: typeof onLand | undefined;
  const isWet = (point: Point): boolean => isWater(plan, point);
  return (trip) => {
    if (!isWet(trip.start) || !(trip.targets ?? [trip.end]).some(isWet)) return onLand(trip);
    if (!onWater) options.announce?.(plan.grid.cells.length);
    onWater ??= solverOn(waterOf(plan), options, queries);
    return onWater(trip);
  };
}

export function isWater({ picture, water }: Plan, [row, col]: Point): boolean {
  return water !== undefined && picture.codes[cellAt(picture, row, col)] === knownCode(picture, water);
}

/** The same plan, with nothing open but its water. */
export function waterOf({ picture, water }: Plan): Plan {
  const land = [...charactersIn(picture).keys()].filter((char) => char !== water).join('');
  return { picture, grid: gridOfPicture(picture, land) };
}

/** It shares the plan's cells and characters. */
export function tileMapOfPlan(plan: Plan, rules: PlanRules): TileMap {
  return tileMapOf(plan.grid, rules, rules.costs && groundOf(plan, rules.costs));
}

export function pathfinderOf(
  map: TileMap,
  options: Pick<SolveOptions, 'fewestTurns' | 'announce'>,
  queries: number,
): Pathfinder {
  const { length } = map.passable.cells;
  const stepsPerCell = map.diagonal || map.terrain || options.fewestTurns ? HEAP_STEPS : 1;
  // Too large a map gets working memory of its own, however short the search.
  const announce = (cells: number): void =>
    options.announce?.(cells * stepsPerCell + (length > MOST_CELLS_KEPT ? length : 0));
  options.announce?.(queries * (STEPS_PER_QUERY + (map.prepared?.work ?? 0) * STEPS_PER_WORK));
  return new Pathfinder(map, { queries, announce });
}

function solverOn(plan: Plan, options: SolveOptions, queries: number): (trip: Trip) => Solution {
  const { grid } = plan;
  const cellOf = (point: Point): number => cellAt(grid, point[0], point[1]);
  if (options.algorithm === 'dfs')
    return ({ start, end }) => Object.assign(backtrack(grid, cellOf(start), cellOf(end)), { grid });

  const map = plan.tileMap ?? tileMapOfPlan(plan, options);
  const { waypoints, diagonal, costs } = options;
  if (waypoints) checkWaypointsOn(map);
  const goesByRooms = !diagonal && !costs && map.agentSize === 1;
  const tolls = plan.rooms && goesByRooms ? doorwayTolls(grid, plan.rooms) : undefined;
  const pathfinder = pathfinderOf(tolls ? tileMapOf(grid, options, tolls) : map, options, queries);
  return ({ start, end, targets }) => {
    const outcome = targets
      ? pathfinder.nearest(cellOf(start), targets.map(cellOf), options)
      : pathfinder.trip(cellOf(start), cellOf(end), options);
    // The tolls only steer the search, and are no part of the cost.
    if (tolls && outcome.route) outcome.route = routeAlong(outcome.route.trace());
    options.announce?.((outcome.route?.steps ?? 0) / CELLS_PER_STEP_TRACED);
    return Object.assign(outcome, { grid, space: pathfinder.map });
  };
}

function backtrack(grid: Grid, start: number, end: number): Outcome {
  if (grid.cells[start] === WALL) return { found: false, reason: 'start_on_wall' };
  if (grid.cells[end] === WALL) return { found: false, reason: 'end_on_wall' };
  const path = findpath(grid, start, end);
  return path ? { found: true, route: routeAlong(path) } : { found: false, reason: 'unreachable' };
}

/** A character's code is its kind of ground. */
function groundOf({ grid, picture }: Plan, named: Record<string, number>): Terrain {
  const costs = new Float64Array(FEW_KINDS).fill(1);
  for (const [char, cost] of Object.entries(named)) {
    const code = knownCode(picture, char);
    if (code !== undefined) costs[code] = cost;
  }
  return terrainOf(grid, picture.codes, costs);
}
