// The spots of strong colour that mark a picture's start and end.
import { cellAt, type Point } from '../../grid/grid.ts';
import { type Flooded, flood, lengthOf } from './flood.ts';
import { HUES, type Split, type Tones } from './tones.ts';

export interface Blob {
  centre: Point;
  /** Half its longer side, with the blur around it. */
  radius: number;
  height: number;
  breadth: number;
  hue: number;
  /** Stretches of rows, each as its first cell and the one after its last. */
  stretches: number[];
}

export interface Colours {
  /** One or two, the likelier start first; or none, if the colours mark nothing. */
  marks: Blob[];
  /** Whether red is part of the scenery. */
  isRed: boolean;
}

const MOST_MARKED = 0.06;
/** A hue that covers more than a mark could belongs to the walls or the floor. */
const MOST_OF_A_HUE = 0.045;
/** Beside a blob, one this much smaller is noise from compression. */
const NOISE = 1 / 25;
const MOST_BLOBS = 2000;
/** The share of their square that thin walls fill, and their side in pixels. */
const [MOST_WALL_FILL, SHORTEST_WALLS] = [0.35, 12];
const [GREEN, RED] = [5, 1];
const [SPOT, SEEN, KEPT] = [HUES + 1, HUES + 2, HUES + 3];

const huesApart = (a: number, b: number): number => Math.min(Math.abs(a - b), HUES - Math.abs(a - b));

function isCompact(blob: Flooded): boolean {
  return blob.count >= 0.2 * lengthOf(blob) ** 2;
}

function spotsOf(hues: Uint8Array, width: number, isScenery: (hue: number) => boolean): [Uint8Array, Flooded[]] {
  const becomes = Array.from({ length: HUES + 1 }, (_, hue) => (hue === 0 || isScenery(hue) ? 0 : SPOT));
  const spots = hues.map((hue) => becomes[hue]);
  const found: Flooded[] = [];
  for (let cell = spots.indexOf(SPOT); cell >= 0 && found.length < MOST_BLOBS; cell = spots.indexOf(SPOT, cell))
    found.push(flood(spots, width, cell, SEEN, true));
  return [spots, found];
}

/** It uses up `tones.hues`. */
export function coloursOf(tones: Tones): Colours {
  const { hues, width, rows, cols } = tones;
  if (!hues) return { marks: [], isRed: false };
  tones.hues = undefined;
  const counts = new Int32Array(HUES + 1);
  for (let cell = 0; cell < hues.length; cell++) counts[hues[cell]]++;
  const all = Array.from({ length: HUES }, (_, i) => i + 1);
  const scenery = all.filter((hue) => counts[hue] > MOST_OF_A_HUE * rows * cols);
  const isScenery = (hue: number): boolean => scenery.some((each) => huesApart(each, hue) <= 1);
  let [spots, found] = spotsOf(hues, width, isScenery);
  // Thin walls cover little, but reach far.
  const walls = found.filter(
    (blob) =>
      blob.count < MOST_WALL_FILL * lengthOf(blob) ** 2 &&
      lengthOf(blob) > Math.max(Math.min(rows, cols) / 3, SHORTEST_WALLS),
  );
  if (walls.length > 0) {
    scenery.push(...walls.map(({ seed }) => hues[seed]));
    [spots, found] = spotsOf(hues, width, isScenery);
  }
  const largest = Math.max(...found.map(({ count }) => count));
  const blobs = found.filter(({ count }) => count >= largest * NOISE);
  const areMarks =
    found.length < MOST_BLOBS &&
    blobs.length <= 2 &&
    blobs.every(isCompact) &&
    blobs.reduce((sum, { count }) => sum + count, 0) <= Math.max(MOST_MARKED * rows * cols, 2);
  const marks = (areMarks ? blobs : []).map((blob): Blob => {
    const { seed, top, bottom, left, right } = blob;
    const stretches: number[] = [];
    flood(spots, width, seed, KEPT, true, (from, to) => stretches.push(from, to));
    const middle = cellAt(tones, (top + bottom) >> 1, (left + right) >> 1);
    return {
      centre: [(top + bottom) >> 1, (left + right) >> 1],
      radius: lengthOf(blob) / 2 + 2,
      height: bottom - top + 1,
      breadth: right - left + 1,
      hue: hues[middle] || hues[seed],
      stretches,
    };
  });
  const startLike = ({ hue }: Blob): number => Number(huesApart(hue, GREEN) <= 1) - Number(huesApart(hue, RED) <= 1);
  return { marks: marks.sort((a, b) => startLike(b) - startLike(a)), isRed: isScenery(RED) };
}

export function isRedMark({ hue }: Blob): boolean {
  return huesApart(hue, RED) <= 1;
}

export function isSignal(blob: Blob): boolean {
  return isRedMark(blob) || huesApart(blob.hue, GREEN) <= 1;
}

/** Adds to a mark the blur at its edge, which could pass for a ring of wall. */
export function addBlur({ stretches }: Blob, { lightness, width }: Tones, { dark, light }: Split): void {
  const blur = new Set<number>();
  const slack = (light - dark) / 5;
  for (let i = 0; i < stretches.length; i += 2) {
    const [from, to] = [stretches[i], stretches[i + 1]];
    for (let cell = from; cell < to; cell++)
      for (const near of [cell - 1, cell + 1, cell - width, cell + width])
        if (lightness[near] !== lightness[cell] && lightness[near] > dark + slack && lightness[near] < light - slack)
          blur.add(near);
  }
  for (const cell of blur) stretches.push(cell, cell + 1);
}
