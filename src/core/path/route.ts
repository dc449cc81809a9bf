export interface Route {
  cost: number;
  steps: number;
  /** Every cell from the start to the end. It reads the search's marks, so call it before the next search. */
  trace(): Int32Array;
}

export type NoPathReason = 'start_on_wall' | 'end_on_wall' | 'unreachable';

/** Without a path, `route` leads as close as one can get, if that was asked for. */
export type Outcome = { found: true; route: Route } | { found: false; reason: NoPathReason; route?: Route };

export interface Search {
  /** Both cells must be open. */
  find(start: number, end: number): Route | undefined;
  /** The cells that it has looked at so far. Methods are chosen by this count, never by a clock. */
  work(): number;
  /** Work besides that, in cells of the plainest search. */
  sweeping?: number;
}

/** As many kinds of ground as a byte can number. */
export const FEW_KINDS = 256;

/** What entering a cell costs: `costs[kinds[cell]]`. */
export interface Terrain {
  kinds: Uint8Array | Int32Array;
  costs: Float64Array;
  /** The least cost on this map, which keeps the estimate from overshooting. */
  cheapest: number;
  /** Whether all open cells cost the same. */
  isEven?: boolean;
}

/** Counting the two kinds of step, and multiplying once, gives every method the same cost to the last digit. */
export function costOfSteps(steps: number, diagonals: number): number {
  return steps - diagonals + diagonals * Math.SQRT2;
}

export function routeAlong(path: Int32Array): Route {
  return { cost: path.length - 1, steps: path.length - 1, trace: () => path };
}
