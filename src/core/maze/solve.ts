import { knownCode } from '../draw/picture.ts';
import { charactersIn, gridOfPicture } from '../draw/picture-scan.ts';
import { cellAt, type Grid, type Point, WALL } from '../grid/grid.ts';
import { MOST_CELLS_KEPT } from '../grid/scratch.ts';
import { gridForAgent } from '../path/agent.ts';
import { refuseMixes } from '../path/mixes.ts';
import { Pathfinder, type TripOptions } from '../path/pathfinder.ts';
import { FEW_KINDS, type Outcome, routeAlong, type Terrain } from '../path/route.ts';
import { EXTRAS } from '../path/search/extras.ts';
import { doorwayTolls } from './fewest-rooms.ts';
import { findpath } from './findpath.ts';
import type { Plan, Trip } from './maze.ts';

/** Who walks a map, and at what cost. */
export interface Walker {
  diagonal: boolean;
  cutCorners?: boolean;
  agentSize?: number;
  costs?: Record<string, number>;
}

export interface SolveOptions extends Walker, TripOptions {
  algorithm: 'dfs' | 'shortest';
  waypoints?: boolean;
  /** A budget's `spend`, where the work couldn't be told beforehand. */
  announce?(steps: number): void;
}

/** With the grid that it was found on. */
export type Solution = Outcome & { grid: Grid };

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

export function pathfinderOf(
  plan: Plan,
  options: Walker & Pick<SolveOptions, 'closest' | 'fewestTurns' | 'waypoints' | 'announce'>,
  queries: number,
  tolls?: Terrain,
): Pathfinder {
  const { diagonal, cutCorners, agentSize = 1, closest, waypoints } = options;
  const { ready } = plan;
  const ground = ready ? ready.terrain : options.costs && terrainOf(plan, options.costs);
  if (waypoints) refuseMixes({ waypoints, agentSize, isUneven: ground && !ground.isEven });
  const terrain = ground ?? tolls;
  const room = ready?.room ?? gridForAgent(plan.grid, agentSize);
  const { length } = room.cells;
  const stepsPerCell = diagonal || terrain || options.fewestTurns ? HEAP_STEPS : 1;
  const announce = (cells: number): void =>
    options.announce?.(Math.min(cells, length) * stepsPerCell + (length > MOST_CELLS_KEPT ? length : 0));
  options.announce?.(queries * (STEPS_PER_QUERY + (ready?.prepared?.work ?? 0) * STEPS_PER_WORK));
  const pathfinder = new Pathfinder(
    room,
    { diagonal, cutCorners, terrain, closest, queries, announce, extras: EXTRAS },
    ready?.prepared,
  );
  for (const cell of ready?.changed ?? []) pathfinder.toggled(cell);
  return pathfinder;
}

function solverOn(plan: Plan, options: SolveOptions, queries: number): (trip: Trip) => Solution {
  const { grid } = plan;
  const cellOf = (point: Point): number => cellAt(grid, point[0], point[1]);
  const isShortest = options.algorithm === 'shortest';
  const goesByRooms = isShortest && !options.diagonal && !options.costs && (options.agentSize ?? 1) === 1;
  const tolls = plan.rooms && goesByRooms ? doorwayTolls(grid, plan.rooms) : undefined;
  const pathfinder = isShortest ? pathfinderOf(plan, options, queries, tolls) : undefined;
  return ({ start, end, targets }) => {
    let outcome: Outcome;
    if (!pathfinder) outcome = backtrack(grid, cellOf(start), cellOf(end));
    else if (targets) outcome = pathfinder.nearest(cellOf(start), targets.map(cellOf), options);
    else outcome = pathfinder.trip(cellOf(start), cellOf(end), options);
    // The tolls only steer the search, and are no part of the cost.
    if (tolls && outcome.route) outcome.route = routeAlong(outcome.route.trace());
    options.announce?.((outcome.route?.steps ?? 0) / CELLS_PER_STEP_TRACED);
    return Object.assign(outcome, { grid });
  };
}

function backtrack(grid: Grid, start: number, end: number): Outcome {
  if (grid.cells[start] === WALL) return { found: false, reason: 'start_on_wall' };
  if (grid.cells[end] === WALL) return { found: false, reason: 'end_on_wall' };
  const path = findpath(grid, start, end);
  return path ? { found: true, route: routeAlong(path) } : { found: false, reason: 'unreachable' };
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
  return { kinds: codes, costs, cheapest: Math.min(...present), isEven: new Set(present).size === 1 };
}
