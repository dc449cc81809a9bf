// What a MazeMap hands back.
import { type Grid, type Point, pointOf, pointsOf } from '../grid/grid.ts';
import { cornersOf } from './corners.ts';
import type { FieldCells } from './field/field.ts';
import { SOURCE } from './field/spread.ts';
import { checkedCell, type PointLike } from './map-input.ts';
import type { NoPathReason, Outcome, Route } from './route.ts';
import { waypointsOf } from './waypoints.ts';
import { stepsOf } from './ways.ts';

export interface FindOptions {
  /** Whether the result lists every cell. On unless set. */
  path?: boolean;
  /** Whether the result lists the start, each turn and the end. */
  corners?: boolean;
  /** Whether the result lists the path without the cells that a straight line can skip. */
  waypoints?: boolean;
  /** Of the least-cost paths, take one with the fewest changes of direction. */
  fewestTurns?: boolean;
  /** With no path, also give the way to the reachable cell nearest the end. */
  closest?: boolean;
}

type Asked<Options, Name, Otherwise> = Name extends keyof Options ? Options[Name] : Otherwise;
type Listed<Options, Name extends string, Otherwise> =
  Asked<Options, Name, Otherwise> extends true ? { [Field in Name]: Point[] } : { [Field in Name]?: Point[] };

/** It has `path`, `corners` and `waypoints` if the options asked for them. */
export type Way<Options extends FindOptions = FindOptions> = { steps: number; cost: number } & Listed<
  Options,
  'path',
  true
> &
  Listed<Options, 'corners', false> &
  Listed<Options, 'waypoints', false>;

export type FindResult<Options extends FindOptions = FindOptions> =
  | ({ found: true; reason?: undefined; closest?: undefined } & Way<Options>)
  | ({ found: false; reason: NoPathReason; closest?: Way<Options> } & { [Field in keyof Way]?: undefined });

export type NearestResult<Options extends FindOptions = FindOptions> =
  | ({ found: true; reason?: undefined; end: Point } & Way<Options>)
  | ({ found: false; reason: NoPathReason; end?: undefined } & { [Field in keyof Way]?: undefined });

export interface Field {
  /** Infinity if the point wasn't reached. */
  costAt(point: PointLike): number;
  /** The neighbour on a cheapest way to the nearest of the field's points, or from it. Undefined on one of those, and where not reached. */
  next(point: PointLike): Point | undefined;
}

export function resultOf(grid: Grid, outcome: Outcome, options: FindOptions): FindResult {
  if (outcome.found) {
    const { route } = outcome;
    return withLists({ found: true, steps: route.steps, cost: route.cost }, grid, route, options);
  }
  const { reason, route } = outcome;
  if (!route) return { found: false, reason };
  return { found: false, reason, closest: withLists({ steps: route.steps, cost: route.cost }, grid, route, options) };
}

function withLists<const Plain extends Way>(
  way: Plain,
  grid: Grid,
  route: Route,
  { path = true, corners, waypoints }: FindOptions,
): Plain {
  if (!path && !corners && !waypoints) return way;
  const [cells, lists]: [Int32Array, Way] = [route.trace(), way];
  if (path) lists.path = pointsOf(grid, cells);
  if (corners) lists.corners = pointsOf(grid, cornersOf(cells));
  if (waypoints) lists.waypoints = pointsOf(grid, waypointsOf(grid, cells));
  return way;
}

export function fieldOn({ rows, cols, width }: Grid, { costOf, wayOf }: FieldCells): Field {
  const shape = { rows, cols, width };
  const steps = stepsOf(shape);
  return {
    costAt: (point) => costOf(checkedCell(shape, point, 'point')),
    next(point) {
      const cell = checkedCell(shape, point, 'point');
      const way = wayOf(cell);
      return way < 0 || way === SOURCE ? undefined : pointOf(shape, cell + steps[way]);
    },
  };
}
