// A spot is a patch of one colour, which may mark an end of the maze.
import type { Bitmap, Colour } from '../draw/bitmap.ts';
import { cellAt, type Point, type Shape } from '../grid/grid.ts';
import { breadthOf, lengthOf } from './box.ts';
import { flood, type Part } from './flood.ts';
import { emptyOutline, isWithin, type Outline, takeIn } from './outline.ts';
import { HUES } from './tones.ts';

export interface Spot extends Part {
  /** 0 for white, grey or black. */
  hue: number;
  /** How many pixels its spans hold. */
  area: number;
  colour: Colour;
  /** The first and the last column of each of its rows, from its top. That takes in a letter that is written on it. */
  spans: Outline;
}

export const [GREEN, RED] = [5, 1];
/** A pixel is tinted like a spot if the cosine between their tints is at least this. */
const SAME_TINT = 0.85;
const HALF_ROOT_3 = Math.sqrt(3) / 2;

export const huesApart = (a: number, b: number): number => Math.min(Math.abs(a - b), HUES - Math.abs(a - b));
export const isRed = ({ hue }: Spot): boolean => hue > 0 && huesApart(hue, RED) <= 1;
export const isGreen = ({ hue }: Spot): boolean => huesApart(hue, GREEN) <= 1;
export const isSignal = (spot: Spot): boolean => isRed(spot) || isGreen(spot);
/** A ring that is drawn round an end may have walls within it. */
export const isSolid = ({ count, area }: Spot): boolean => count >= 0.6 * area;
export const isRound = (part: Part): boolean => part.count < 0.88 * lengthOf(part) * breadthOf(part);
/** A long, thin spot is a door if it stands in the outer wall. Anywhere else it may be a wall. */
export const isBar = (part: Part): boolean => part.count < 0.2 * lengthOf(part) ** 2;

/** It floods the part with the value `to`. */
export function spansOf(part: Part, cells: Uint8Array, shape: Shape, to: number): Spot['spans'] {
  const spans = emptyOutline({ rows: part.bottom - part.top + 1, cols: shape.cols });
  flood(cells, shape.width, part.seed, to, true, (from, end) =>
    takeIn(spans, shape, from - part.top * shape.width, end - part.top * shape.width),
  );
  return spans;
}

/** Visits each row of a spot, as its first cell and the one after its last. */
export function eachSpan({ spans, top }: Spot, shape: Shape, visit: (from: number, to: number) => void): void {
  for (let i = 0; i < spans.lefts.length; i++)
    visit(cellAt(shape, top + i, spans.lefts[i]), cellAt(shape, top + i, spans.rights[i]) + 1);
}

export function isOnSpot({ spans, top }: Spot, [row, col]: Point): boolean {
  return isWithin(spans, [row - top, col]);
}

/** Green is a start, and red an end. */
export function startFirst(spots: Spot[]): Spot[] {
  const startLike = (spot: Spot): number => Number(isGreen(spot)) - Number(isRed(spot));
  return spots.toSorted((a, b) => startLike(b) - startLike(a));
}

/** How many pixels its colour may spread, by blur or by compression. */
export function bleedOf(spot: Spot): number {
  return 3 + (breadthOf(spot) >> 3);
}

/** How much of a spot's colour is mixed into a pixel of the floor, from 0 to 1. It goes by tint alone, so grey has none. */
export function shareOfSpot({ colour }: Spot, floor: Colour, { rgba }: Bitmap, pixel: number): number {
  // A tint is a colour less its grey. These are two axes at right angles to grey.
  const [red, green, blue] = [
    rgba[4 * pixel] - floor[0],
    rgba[4 * pixel + 1] - floor[1],
    rgba[4 * pixel + 2] - floor[2],
  ];
  const [ownX, ownY] = [red - (green + blue) / 2, HALF_ROOT_3 * (green - blue)];
  const x = colour[0] - floor[0] - (colour[1] - floor[1] + colour[2] - floor[2]) / 2;
  const y = HALF_ROOT_3 * (colour[1] - floor[1] - colour[2] + floor[2]);
  const strength = Math.sqrt(x * x + y * y);
  const along = (ownX * x + ownY * y) / strength;
  return along > SAME_TINT * Math.sqrt(ownX * ownX + ownY * ownY) ? Math.min(along / strength, 1) : 0;
}
