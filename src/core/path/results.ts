// What a query hands back, to a program and in a request's answer alike.
import { type Grid, type Point, pointOf, type Shape } from '../grid/grid.ts';
import { cornersOf } from './corners.ts';
import type { NoPathReason, Outcome, Route } from './route.ts';
import { waypointsOf } from './waypoints.ts';

/** Which lists of points a result has. */
export interface Wanted {
  /** Whether the result lists every cell. On unless set. */
  path?: boolean;
  /** Whether the result lists the start, each turn and the end. */
  corners?: boolean;
  /** Whether the result lists the path without the cells that a straight line can skip. */
  waypoints?: boolean;
}

export interface Way<Points = Point[]> {
  steps: number;
  cost: number;
  path?: Points;
  corners?: Points;
  waypoints?: Points;
}

export type Result<Points> =
  ({ found: true; end?: Point } & Way<Points>) | { found: false; reason: NoPathReason; closest?: Way<Points> };

/** How cells become points. A request's answer has lists of its own, which take less memory than arrays. */
export interface Lister<Points> {
  /** The cells of the route are numbered as in this. */
  shape: Shape;
  /** The walls that waypoints keep clear of. */
  grid: Grid;
  pointsOf(shape: Shape, cells: Int32Array): Points;
  /** A budget's. */
  spend?(steps: number): void;
}

export function resultOf<Points>(outcome: Outcome, wanted: Wanted, lister: Lister<Points>): Result<Points> {
  if (outcome.found) {
    const { route, end } = outcome;
    const result: Result<Points> = { found: true, steps: route.steps, cost: route.cost };
    if (end !== undefined) result.end = pointOf(lister.shape, end);
    addLists(result, route, wanted, lister);
    return result;
  }
  const { reason, route } = outcome;
  if (!route) return { found: false, reason };
  const closest = { steps: route.steps, cost: route.cost };
  addLists(closest, route, wanted, lister);
  return { found: false, reason, closest };
}

function addLists<Points>(way: Way<Points>, route: Route, wanted: Wanted, lister: Lister<Points>): void {
  const { path = true, corners, waypoints } = wanted;
  const { shape, pointsOf } = lister;
  const cells = path || waypoints ? route.trace() : undefined;
  if (cells && path) way.path = pointsOf(shape, cells);
  if (corners)
    way.corners = pointsOf(shape, cells ? cornersOf(cells) : (route.corners?.() ?? cornersOf(route.trace())));
  if (cells && waypoints) way.waypoints = pointsOf(shape, waypointsOf(lister.grid, cells, lister.spend));
}
