import { type Bitmap, type Colour, painterOf, pixelOf } from '../draw/bitmap.ts';
import { colOf, rowOf, type Shape } from '../grid/grid.ts';
import { PIXEL } from './clearance.ts';
import type { FloorPlan } from './floor-plan.ts';

export interface Pen {
  radius: number;
  colour: Colour;
}

const [RED, BLUE]: Colour[] = [
  [230, 30, 40],
  [0, 150, 255],
];

/** Narrow enough to leave the walls alone, and blue where they are red. */
export function penFor({ clearance, grid }: FloorPlan, isRed: boolean): Pen {
  const radius = Math.min(
    Math.round((clearance?.middle ?? 0) / PIXEL / 3.5),
    Math.ceil(Math.max(grid.rows, grid.cols) / 200),
  );
  return { radius, colour: isRed ? BLUE : RED };
}

export function drawRoute(bitmap: Bitmap, shape: Shape, path: Int32Array, { radius, colour }: Pen): void {
  const [paint, pixel, side] = [painterOf(bitmap), pixelOf(colour), 2 * radius + 1];
  for (const cell of path) paint(rowOf(shape, cell) - radius, colOf(shape, cell) - radius, side, side, pixel);
}
