// A spot is a patch of one colour, which may mark an end of the maze.
import type { Bitmap, Colour } from '../draw/bitmap.ts';
import { cellAt, colOf, type Point, rowOf, type Shape } from '../grid/grid.ts';
import { breadthOf, lengthOf } from './box.ts';
import { flood, type Part } from './flood.ts';
import { HUES } from './tones.ts';

export interface Spot extends Part {
  /** 0 for white, grey or black. */
  hue: number;
  colour: Colour;
  /** The first and the last column of each of its rows, so it takes in a letter that is written on it. */
  spans: [first: number, last: number][];
}

export const [GREEN, RED] = [5, 1];
/** A pixel is tinted like a spot if the cosine between their tints is at least this. */
const SAME_TINT = 0.85;

export const huesApart = (a: number, b: number): number => Math.min(Math.abs(a - b), HUES - Math.abs(a - b));
export const isRed = ({ hue }: Spot): boolean => hue > 0 && huesApart(hue, RED) <= 1;
export const isGreen = ({ hue }: Spot): boolean => huesApart(hue, GREEN) <= 1;
export const isSignal = (spot: Spot): boolean => isRed(spot) || isGreen(spot);
export const isRound = (part: Part): boolean => part.count < 0.88 * lengthOf(part) * breadthOf(part);
/** A long, thin spot is a door if it stands in the outer wall. Anywhere else it may be a wall. */
export const isBar = (part: Part): boolean => part.count < 0.2 * lengthOf(part) ** 2;

/** It floods the part with the value `to`. */
export function spansOf(part: Part, cells: Uint8Array, shape: Shape, to: number): Spot['spans'] {
  const spans = Array.from({ length: part.bottom - part.top + 1 }, (): [number, number] => [part.right, part.left]);
  flood(cells, shape.width, part.seed, to, true, (from, end) => {
    const span = spans[rowOf(shape, from) - part.top];
    span[0] = Math.min(span[0], colOf(shape, from));
    span[1] = Math.max(span[1], colOf(shape, end - 1));
  });
  return spans;
}

/** Visits each row of a spot, as its first cell and the one after its last. */
export function eachSpan({ spans, top }: Spot, shape: Shape, visit: (from: number, to: number) => void): void {
  for (const [i, [first, last]] of spans.entries())
    visit(cellAt(shape, top + i, first), cellAt(shape, top + i, last) + 1);
}

export function isOnSpot({ spans, top }: Spot, [row, col]: Point): boolean {
  const span: Spot['spans'][number] | undefined = spans[row - top];
  return span !== undefined && col >= span[0] && col <= span[1];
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
  const tintOf = (channel: (i: number) => number): number[] => {
    const shifts = floor.map((level, i) => channel(i) - level);
    const grey = (shifts[0] + shifts[1] + shifts[2]) / 3;
    return shifts.map((shift) => shift - grey);
  };
  const [own, spot] = [tintOf((i) => rgba[4 * pixel + i]), tintOf((i) => colour[i])];
  const along = own.reduce((sum, shift, i) => sum + shift * spot[i], 0) / Math.hypot(...spot);
  return along > SAME_TINT * Math.hypot(...own) ? Math.min(along / Math.hypot(...spot), 1) : 0;
}
