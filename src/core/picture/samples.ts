// Measures that need not be exact look at some pixels only.
import type { Point } from '../grid/grid.ts';
import type { Box } from './box.ts';

/** Roberts' R2 sequence steps by these shares of each side. It covers a box evenly, and keeps in step with no pattern. */
const [DOWN, ACROSS] = [0.7548776662466927, 0.5698402909980532];

export function pointsOver({ top, bottom, left, right }: Box, most: number): Point[] {
  const [height, width] = [bottom - top + 1, right - left + 1];
  if (height <= 0 || width <= 0) return [];
  return Array.from({ length: Math.min(most, 2 * height * width) }, (_, i) => [
    top + Math.floor(((i * DOWN) % 1) * height),
    left + Math.floor(((i * ACROSS) % 1) * width),
  ]);
}

/** How many cells in a line pass the test, within `room`. */
export function runOf(from: number, step: number, room: number, test: (cell: number) => boolean): number {
  let length = 0;
  while (length < room && test(from + length * step)) length++;
  return length;
}

/** The value that this share of them lie below, or 0 if there are none. */
export function quantileOf(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)] ?? 0;
}
