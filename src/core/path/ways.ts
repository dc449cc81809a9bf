// The eight ways to step: south, east, north and west, and then the diagonal that follows each in that turning.
import { type Grid, OPEN, type Shape } from '../grid/grid.ts';
import type { Terrain } from './terrain.ts';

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

/**
 * √2 cut to 36 binary places. Sums of it are then exact, so routes that are equally long tie exactly, and the search
 * follows one of them instead of wavering between all.
 */
export const DIAGONAL = Math.round(Math.SQRT2 * 2 ** 36) / 2 ** 36;

/** The length of the shortest way across open ground. */
export function openDistance(rows: number, cols: number, diagonal: boolean): number {
  const down = Math.abs(rows);
  const across = Math.abs(cols);
  return diagonal ? down + across + (DIAGONAL - 2) * Math.min(down, across) : down + across;
}

/** Below this, a sum of ones and of DIAGONAL is exact. */
export const LONGEST_EXACT = 2 ** 17;
/** Times DIAGONAL's 36 binary places, as a whole number, this is 1 in the low 32 bits. */
const INVERSE = 2243385727;

/** Straight steps leave a length's binary places as they are, so those tell how many of its steps are diagonal. */
export function diagonalsIn(length: number): number {
  return Math.imul(length * 2 ** 36, INVERSE);
}
