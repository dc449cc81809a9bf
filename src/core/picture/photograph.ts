// Makes a photograph or a scan look drawn: evenly lit, on white paper, and with little noise.
import { type Bitmap, blankBitmap } from '../draw/bitmap.ts';
import { type Lighting, lightingOf } from './lighting.ts';
import { pointsOver, quantileOf } from './samples.ts';

/** Below white, so that noise is not cut off. */
export const PAPER = 240;
/** Paper that is nearly black is taken for this light, or its noise would be blown up. */
const DARKEST_PAPER = 24;
const NOISE_SAMPLES = 2000;
/** A standard deviation. Less does no harm. */
const LEAST_NOISE = 2.5;
/** A difference this large is the corner of a wall. */
const MOST_NOISE = 100;
/** Two pixels of one tone differ by no more than so many standard deviations. */
const ALIKE = 3.5;

/** The same bitmap if it needs nothing. `lighting` is what was uneven. */
export function retouched(original: Bitmap): { bitmap: Bitmap; lighting?: Lighting } {
  const noise = noiseOf(original);
  const smooth = noise < LEAST_NOISE ? original : smoothed(original, ALIKE * noise);
  const lighting = lightingOf(smooth);
  if (!lighting) return { bitmap: smooth };
  return { bitmap: levelled(smooth, lighting, smooth === original ? blankBitmap(original) : smooth), lighting };
}

/** In a square of four pixels a b / c d, the sum a - b - c + d is zero on a flat tone, a slope or a straight edge. */
function noiseOf({ rows, cols, rgba }: Bitmap): number {
  const sums = pointsOver({ top: 0, bottom: rows - 3, left: 0, right: cols - 3 }, NOISE_SAMPLES).map(([row, col]) => {
    const green = (down: number, across: number): number => rgba[4 * ((row + down) * cols + col + across) + 1];
    return Math.abs(green(0, 0) - green(0, 2) - green(2, 0) + green(2, 2));
  });
  // The median of such sums is 1.35 standard deviations of a pixel.
  return (
    quantileOf(
      sums.filter((sum) => sum < MOST_NOISE),
      0.5,
    ) / 1.35
  );
}

/** A sigma filter: each pixel becomes the mean of the neighbours that are like it, so a hairline stays sharp. */
function smoothed(bitmap: Bitmap, alike: number): Bitmap {
  const { rows, cols, rgba } = bitmap;
  const smooth = blankBitmap(bitmap);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, at += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let count = 0;
      for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, rows - 1); y++) {
        const last = 4 * (y * cols + Math.min(col + 1, cols - 1));
        for (let near = 4 * (y * cols + Math.max(col - 1, 0)); near <= last; near += 4) {
          const apart =
            Math.abs(rgba[near] - rgba[at]) +
            Math.abs(rgba[near + 1] - rgba[at + 1]) +
            Math.abs(rgba[near + 2] - rgba[at + 2]);
          if (apart > 3 * alike) continue;
          red += rgba[near];
          green += rgba[near + 1];
          blue += rgba[near + 2];
          count++;
        }
      }
      smooth.rgba[at] = red / count;
      smooth.rgba[at + 1] = green / count;
      smooth.rgba[at + 2] = blue / count;
    }
  }
  return smooth;
}

/** What is off the paper becomes ink, so that no route leads there. `into` may be the bitmap itself. */
function levelled({ rows, cols, rgba }: Bitmap, { paperAlong, cast, ink }: Lighting, into: Bitmap): Bitmap {
  const levels = new Float32Array(cols);
  const gains = cast.map((share) => PAPER / share);
  for (let row = 0, at = 0; row < rows; row++) {
    paperAlong(row, levels);
    for (let col = 0; col < cols; col++, at += 4) {
      const level = Math.max(levels[col], DARKEST_PAPER);
      for (let i = 0; i < 3; i++)
        into.rgba[at + i] = levels[col] === 0 ? ink * PAPER : Math.min((rgba[at + i] * gains[i]) / level, 255);
    }
  }
  return into;
}

/** Makes a bitmap that was levelled by one lighting look as if it had been by another. */
export function relevel({ rows, cols, rgba }: Bitmap, was: Lighting, now: Lighting): void {
  const [before, after] = [new Float32Array(cols), new Float32Array(cols)];
  for (let row = 0, at = 0; row < rows; row++) {
    was.paperAlong(row, before);
    now.paperAlong(row, after);
    for (let col = 0; col < cols; col++, at += 4) {
      const gain = before[col] > 0 && after[col] > 0 ? before[col] / after[col] : 1;
      for (let i = at; i < at + 3; i++) rgba[i] = Math.min(rgba[i] * gain, 255);
    }
  }
}
