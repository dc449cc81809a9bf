// From colours to two tones.
import type { Bitmap } from '../draw/bitmap.ts';
import { newBytes } from '../grid/bytes.ts';
import { cellAt, colOf, paddedLength, rowOf, type Shape } from '../grid/grid.ts';

/** Laid out as a grid, so that a pixel is a cell. */
export interface Tones extends Shape {
  /** From 0 for black to 255 for white. */
  lightness: Uint8Array;
  histogram: Float64Array;
  /** For each pixel of strong colour, its hue from 1 to HUES, with VIVID added for the purest. Undefined if there is none. */
  hues?: Uint8Array;
}

export interface Split {
  /** The lightest tone that counts as dark. */
  threshold: number;
  /** The share of the variance that the two tones explain. */
  explained: number;
  /** The commonest tone of each kind. */
  dark: number;
  light: number;
}

export type Tone = 'dark' | 'light';

export const HUES = 12;
export const VIVID = 16;
/** The least difference between red, green and blue: in levels, and as a share of the highest. */
const [STRONG, PURE] = [80, 0.68];

export function otherTone(tone: Tone): Tone {
  return tone === 'dark' ? 'light' : 'dark';
}

export function lightnessOf(red: number, green: number, blue: number): number {
  return (77 * red + 150 * green + 29 * blue) >> 8;
}

/** A cell's place in the bitmap, which has no border. */
export function pixelAt(shape: Shape, cell: number): number {
  return rowOf(shape, cell) * shape.cols + colOf(shape, cell);
}

export function tonesOf({ rows, cols, rgba }: Bitmap): Tones {
  const shape = { rows, cols, width: cols + 2 };
  const lightness = newBytes(paddedLength(shape));
  const counts = new Int32Array(256);
  let hues: Uint8Array | undefined;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let cell = cellAt(shape, row, 0), end = cell + cols; cell < end; cell++, at += 4) {
      const [red, green, blue] = [rgba[at], rgba[at + 1], rgba[at + 2]];
      let tone = red;
      if (red !== green || red !== blue) {
        tone = lightnessOf(red, green, blue);
        const most = Math.max(red, green, blue);
        const chroma = most - Math.min(red, green, blue);
        if (chroma >= STRONG) {
          hues ??= newBytes(lightness.length);
          hues[cell] = hueOf(red, green, blue) + (chroma >= PURE * most ? VIVID : 0);
        }
      }
      lightness[cell] = tone;
      counts[tone]++;
    }
  }
  return { ...shape, lightness, histogram: Float64Array.from(counts), hues };
}

/** 1 is red, 5 is green and 9 is blue. */
function hueOf(red: number, green: number, blue: number): number {
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  const sixths =
    most === red ? (green - blue) / range : most === green ? 2 + (blue - red) / range : 4 + (red - green) / range;
  return ((Math.round((sixths * HUES) / 6) + HUES) % HUES) + 1;
}

/** Otsu's method: the threshold at which the two kinds differ most. Of several as good, the middle one. */
export function splitOf(histogram: Float64Array): Split {
  const sumOf = (weight: (tone: number) => number): number =>
    histogram.reduce((sum, count, tone) => sum + count * weight(tone), 0);
  const total = sumOf(() => 1);
  const mean = sumOf((tone) => tone) / total;
  let [below, belowSum, best, first, last] = [0, 0, 0, 0, 0];
  histogram.forEach((count, tone) => {
    below += count;
    belowSum += count * tone;
    const between = below > 0 && below < total ? (mean * below - belowSum) ** 2 / (below * (total - below)) : 0;
    if (between > best) [best, first] = [between, tone];
    if (between === best) last = tone;
  });
  const threshold = (first + last) >> 1;
  const commonest = (from: number, to: number): number =>
    histogram.indexOf(Math.max(...histogram.subarray(from, to)), from);
  const variance = sumOf((tone) => (tone - mean) ** 2) / total;
  return {
    threshold,
    explained: best > 0 ? best / variance : 0,
    dark: commonest(0, threshold + 1),
    light: commonest(threshold + 1, 256),
  };
}
