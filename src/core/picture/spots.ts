// The spots of strong colour in a picture, and which of them mark its start and its end.
import type { Bitmap, Colour } from '../draw/bitmap.ts';
import { newBytes } from '../grid/bytes.ts';
import { cellAt, colOf, type Point, rowOf } from '../grid/grid.ts';
import { type Box, breadthOf, centreOf, flood, isInBox, lengthOf, type Part, stretchesPerRow } from './flood.ts';
import { HUES, type Tones, VIVID } from './tones.ts';

export interface Spot extends Box {
  count: number;
  /** 0 for white, grey or black. */
  hue: number;
  colour: Colour;
  /** Stretches of rows, each as its first cell and the one after its last. */
  stretches: number[];
}

export interface Colours {
  /** The largest first. */
  spots: Spot[];
  /** One or two of them, the likelier start first; or none, if the colours mark nothing. */
  marks: Spot[];
  /** Whether red is part of the scenery. */
  isRed: boolean;
}

const MOST_MARKED = 0.06;
/** A hue that covers more than a mark could belongs to the walls or the floor. */
const MOST_OF_A_HUE = 0.045;
/** Beside a spot, one this much smaller is noise from compression, and one this much thinner is a fringe. */
const [NOISE, SLIVER] = [1 / 25, 1 / 4];
const [MOST_PARTS, MOST_SPOTS] = [2000, 64];
/** The share of their square that thin walls fill, and their side in pixels. */
const [MOST_WALL_FILL, SHORTEST_WALLS] = [0.35, 12];
/** In a row of a mark. A ring has two. */
const MOST_STRETCHES = 2.5;
const [GREEN, RED] = [5, 1];
const [SPOT, SEEN, KEPT] = [1, 2, 3];

const huesApart = (a: number, b: number): number => Math.min(Math.abs(a - b), HUES - Math.abs(a - b));

export const isRed = ({ hue }: Spot): boolean => hue > 0 && huesApart(hue, RED) <= 1;
export const isGreen = ({ hue }: Spot): boolean => huesApart(hue, GREEN) <= 1;
export const isSignal = (spot: Spot): boolean => isRed(spot) || isGreen(spot);
/** A long, thin spot is a door if it stands in the outer wall. Anywhere else it may be a wall. */
export const isBar = (spot: Box & { count: number }): boolean => spot.count < 0.2 * lengthOf(spot) ** 2;

export function spotAt(spots: Spot[], point: Point): Spot | undefined {
  return spots.find((spot) => isInBox(spot, point, Math.min(breadthOf(spot) >> 2, 1)));
}

function colouredParts(hues: Uint8Array, width: number, isScenery: (hue: number) => boolean): [Uint8Array, Part[]] {
  const becomes = Array.from({ length: 2 * VIVID }, (_, hue) => (hue === 0 || isScenery(hue) ? 0 : SPOT));
  const cells = newBytes(hues.length);
  for (let cell = 0; cell < hues.length; cell++) cells[cell] = becomes[hues[cell]];
  const parts: Part[] = [];
  for (let cell = cells.indexOf(SPOT); cell >= 0 && parts.length < MOST_PARTS; cell = cells.indexOf(SPOT, cell))
    parts.push(flood(cells, width, cell, SEEN, true));
  return [cells, parts];
}

export function coloursOf(tones: Tones, bitmap: Bitmap): Colours {
  const { hues, width, rows, cols } = tones;
  if (!hues) return { spots: [], marks: [], isRed: false };
  const counts = new Int32Array(2 * VIVID);
  for (let cell = 0; cell < hues.length; cell++) counts[hues[cell]]++;
  const scenery = [...counts.keys()].filter((hue) => hue > 0 && counts[hue] > MOST_OF_A_HUE * rows * cols);
  // A vivid red dot stands out from a table of reddish wood.
  const isScenery = (hue: number): boolean =>
    scenery.some((each) => huesApart(each % VIVID, hue % VIVID) <= 1 && (each > VIVID || hue < VIVID));
  let [cells, parts] = colouredParts(hues, width, isScenery);
  // Thin walls cover little, but reach far, or wind.
  const reachesFar = (part: Part): boolean =>
    part.count < MOST_WALL_FILL * lengthOf(part) ** 2 &&
    lengthOf(part) > Math.max(Math.min(rows, cols) / 3, SHORTEST_WALLS);
  const walls = parts.filter((part) => reachesFar(part) || stretchesPerRow(part) > MOST_STRETCHES);
  for (const { seed } of walls) {
    // A vote for each stretch, so that the walls outweigh a mark that touches them.
    const votes = new Int32Array(2 * VIVID);
    flood(cells, width, seed, KEPT, true, (from, to) => votes[hues[(from + to - 1) >> 1]]++);
    const hue = votes.indexOf(Math.max(...votes)) % VIVID;
    scenery.push(4 * votes[hue + VIVID] > votes[hue] ? hue + VIVID : hue);
  }
  if (walls.length > 0) [cells, parts] = colouredParts(hues, width, isScenery);
  const [largest] = parts.toSorted((a, b) => b.count - a.count);
  const sizeable = parts.filter(
    (part) => part.count >= NOISE * largest.count && breadthOf(part) >= SLIVER * breadthOf(largest),
  );
  const spots = sizeable.slice(0, MOST_SPOTS).map((part): Spot => {
    const stretches: number[] = [];
    flood(cells, width, part.seed, KEPT, true, (from, to) => stretches.push(from, to));
    const middle = cellAt(tones, ...centreOf(part));
    const cell = cells[middle] === KEPT ? middle : part.seed;
    const at = 4 * (rowOf(tones, cell) * cols + colOf(tones, cell));
    const [red, green, blue] = bitmap.rgba.subarray(at, at + 3);
    return { ...part, hue: hues[cell] % VIVID, colour: [red, green, blue], stretches };
  });
  const bySize = spots.toSorted((a, b) => b.count - a.count);
  // One green and one red spot are the marks, whatever spots of other colours there are.
  const signals = spots.filter(isSignal);
  const isPair = signals.length === 2 && signals.some(isGreen) && signals.some(isRed);
  const marks = isPair ? signals : spots;
  const areMarks =
    parts.length < MOST_PARTS &&
    marks.length <= 2 &&
    marks.reduce((sum, { count }) => sum + count, 0) <= Math.max(MOST_MARKED * rows * cols, 2);
  return {
    marks: areMarks ? startFirst(marks) : [],
    spots: bySize,
    isRed: isScenery(RED),
  };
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

/** How much of a spot's colour is mixed into a pixel, from 0 to 1. It goes by tint alone, so grey has none. */
export function shareOfSpot({ colour }: Spot, { rgba }: Bitmap, pixel: number): number {
  const grey = (colour[0] + colour[1] + colour[2]) / 3;
  let [along, whole] = [0, 0];
  for (let i = 0; i < 3; i++) {
    along += rgba[4 * pixel + i] * (colour[i] - grey);
    whole += (colour[i] - grey) ** 2;
  }
  return Math.min(Math.max(along / whole || 0, 0), 1);
}
