// The eight ways to step: south, east, north and west, and then the diagonal that follows each in that turning.
import { type Grid, OPEN, type Shape } from '../grid/grid.ts';
import type { Terrain } from './route.ts';

/** How a walker may step, and what that costs. */
export interface Rules {
  diagonal: boolean;
  /** A diagonal step needs only one of the two cells beside it open. */
  cutCorners?: boolean;
  terrain?: Terrain;
}

/** -1 is no way, and 8 is staying put. */
export const arrowOf = (way: number): string => ' ↓→↑←↘↗↖↙*'[way + 1];
export const DOWN = Int8Array.of(1, 0, -1, 0, 1, -1, -1, 1);
export const ACROSS = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);

/** `way ^ 2` turns around. */
export function stepsOf({ width }: Pick<Shape, 'width'>): Int32Array {
  return Int32Array.of(width, 1, -width, -1, width + 1, 1 - width, -width - 1, width - 1);
}

export function canStep({ cells, width }: Grid, cell: number, way: number, cutCorners = false): boolean {
  const down = DOWN[way] * width;
  if (cells[cell + down + ACROSS[way]] !== OPEN) return false;
  const [first, second] = [cells[cell + down], cells[cell + ACROSS[way]]];
  return way < 4 || (cutCorners ? first & second : first | second) === OPEN;
}
