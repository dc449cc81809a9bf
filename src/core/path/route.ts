import type { Shape } from '../grid/grid.ts';
import { costIn, type Terrain } from './terrain.ts';

export interface Route {
  cost: number;
  steps: number;
  /** Every cell from the start to the end. It reads the search's marks, so call it before the next search. */
  trace(): Int32Array;
  /** The start, each turn and the end, where that is quicker than tracing. It too must come before the next search. */
  corners?(): Int32Array;
}

export type NoPathReason = 'start_on_wall' | 'end_on_wall' | 'unreachable';

/** Without a path, `route` leads as close as one can get, if that was asked for. `end` is the target that was chosen. */
export type Outcome =
  { found: true; route: Route; end?: number } | { found: false; reason: NoPathReason; route?: Route };

/** The answer of a search that serves only some queries, to one of the others. */
export const PASS = null;

export interface Search<Passes extends typeof PASS = never> {
  /** A route of least cost between two open cells, or undefined if there is none. */
  find(start: number, end: number): Route | undefined | Passes;
  /** Its work so far, in cells of the plainest search. Searches are chosen by this count, never by a clock. */
  work(): number;
  /** Told of cells that have been edited. A search without it, or for which it is false, is built anew. */
  mend?(cells: readonly number[]): boolean;
  /** Told how much work a query that it passed on has taken. */
  learn?(start: number, end: number, work: number): void;
}

/** Counting the two kinds of step, and multiplying once, gives every search the same cost to the last digit. */
export function costOfSteps(steps: number, diagonals: number): number {
  return steps - diagonals + diagonals * Math.SQRT2;
}

/** For a path in four directions on plain ground. */
export function routeAlong(path: Int32Array): Route {
  return { cost: path.length - 1, steps: path.length - 1, trace: () => path };
}

export function pricedRoute(path: Int32Array, { width }: Shape, terrain: Terrain | undefined): Route {
  let straight = 0;
  let slanted = 0;
  for (let i = 1; i < path.length; i++) {
    const stride = Math.abs(path[i] - path[i - 1]);
    if (stride === 1 || stride === width) straight += costIn(terrain, path[i]);
    else slanted += costIn(terrain, path[i]);
  }
  return { cost: straight + slanted * Math.SQRT2, steps: path.length - 1, trace: () => path };
}
