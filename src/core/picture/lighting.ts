// The light that falls on a photograph or a scan. A morphological closing wipes out all that is dark and narrow, which
// leaves the paper with its shadows. Dividing the picture by that makes the paper equally light everywhere.
import type { Bitmap } from '../draw/bitmap.ts';
import type { Size } from '../grid/grid.ts';
import { quantileOf } from './samples.ts';
import { lightnessOf } from './tones.ts';

/** One lightness for each square block of pixels. */
interface Blocks extends Size {
  values: Float32Array;
}

export interface Lighting {
  /** Fills in how light the paper is at each pixel of a row, or 0 where there is none, but a table or a dark margin. */
  paperAlong(row: number, levels: Float32Array): void;
  /** The paper's red, green and blue, as shares of its lightness. */
  cast: number[];
  /** How light the ink is, as a share of the paper. */
  ink: number;
}

const BLOCKS_ACROSS = 256;
const MOST_BLOCKS = 400_000;
/** Half the side of the widest wall, as a share of the picture's shorter side. */
const REACH = 1 / 12;
/** A drawn picture has a few flat tones: so many, of this spread, and together this share of the paper. */
const [FLAT_TONES, FLAT_SPREAD, FLAT_SHARE] = [3, 3, 0.9];
/** As shares of the paper: ink is darker than the first, and bare paper lighter than the second. */
const [INK, BARE] = [0.7, 0.95];
/** What is this much darker than all paper with ink on it is no paper. */
const OFF_PAPER = 0.7;
/** With less of one colour than this, the paper itself is coloured. */
const LEAST_CAST = 0.5;

/** Undefined where the light is even. */
export function lightingOf(bitmap: Bitmap): Lighting | undefined {
  const { rows, cols, rgba } = bitmap;
  const side = Math.ceil(Math.max(Math.min(rows, cols) / BLOCKS_ACROSS, Math.sqrt((rows * cols) / MOST_BLOCKS)));
  const means = meansOf(bitmap, side);
  const paper = closed(means, Math.ceil(REACH * Math.min(means.rows, means.cols)));
  if (isFlat(paper)) return undefined;

  const [inked, inks, colour]: number[][] = [[], [], [0, 0, 0]];
  paper.values.forEach((level, block) => {
    if (means.values[block] >= INK * level) return;
    inked.push(level);
    inks.push(means.values[block] / level);
  });
  const darkest = OFF_PAPER * quantileOf(inked, 0.02);
  paper.values.forEach((level, block) => {
    if (level < darkest || means.values[block] < BARE * level) return;
    const at = 4 * side * (Math.floor(block / means.cols) * cols + (block % means.cols));
    // By the square, so that white paper outweighs a wooden table.
    for (let i = 0; i < 3; i++) colour[i] += rgba[at + i] * level ** 2;
  });
  const lightness = lightnessOf(...(colour.map((sum) => (1e4 * sum) / Math.max(...colour)) as [number, number, number]));
  const isCast = Math.min(...colour) > LEAST_CAST * Math.max(...colour);
  return {
    paperAlong: (row, levels) => interpolate(paper, side, darkest, row, levels),
    cast: colour.map((sum) => (isCast ? (1e4 * sum) / Math.max(...colour) / lightness : 1)),
    ink: quantileOf(inks, 0.25),
  };
}

/** Of a large block, some rows and columns will do. */
function meansOf({ rows, cols, rgba }: Bitmap, side: number): Blocks {
  const size = { rows: Math.ceil(rows / side), cols: Math.ceil(cols / side) };
  const values = new Float32Array(size.rows * size.cols);
  const stride = Math.ceil(side / 4);
  for (let top = 0, block = 0; top < rows; top += side) {
    for (let left = 0; left < cols; left += side, block++) {
      let sum = 0;
      let count = 0;
      for (let row = top; row < Math.min(top + side, rows); row += stride) {
        for (let col = left; col < Math.min(left + side, cols); col += stride, count++) {
          const at = 4 * (row * cols + col);
          sum += lightnessOf(rgba[at], rgba[at + 1], rgba[at + 2]);
        }
      }
      values[block] = sum / count;
    }
  }
  return { ...size, values };
}

/** The lightest value within reach, and then the darkest of those. The edges are taken to go on, so that a slope stays. */
function closed({ rows, cols, values }: Blocks, reach: number): Blocks {
  const width = cols + 4 * reach;
  let blocks = { rows: rows + 4 * reach, cols: width, values: new Float32Array((rows + 4 * reach) * width) };
  const within = (at: number, length: number): number => Math.min(Math.max(at - 2 * reach, 0), length - 1);
  for (let row = 0; row < blocks.rows; row++)
    for (let col = 0; col < width; col++)
      blocks.values[row * width + col] = values[within(row, rows) * cols + within(col, cols)];
  for (const sign of [1, 1, -1, -1]) blocks = sweptAndTurned(blocks, 2 * reach + 1, sign);
  return blocks;
}

/**
 * The greatest value (or with a sign of -1, the least) in each window of each row, with rows and columns swapped for the
 * next sweep. Each pass doubles the stretch that a value stands for.
 */
function sweptAndTurned({ rows, cols, values }: Blocks, window: number, sign: number): Blocks & { values: Float32Array<ArrayBuffer> } {
  const length = cols - window + 1;
  const turned = new Float32Array(length * rows);
  for (let row = 0; row < rows; row++) {
    const line = values.subarray(row * cols, (row + 1) * cols);
    for (let covered = 1; covered < window; covered *= 2) {
      const shift = Math.min(covered, window - covered);
      for (let i = 0; i + shift < cols; i++) if (sign * line[i + shift] > sign * line[i]) line[i] = line[i + shift];
    }
    for (let i = 0; i < length; i++) turned[i * rows + row] = line[i];
  }
  return { rows: length, cols: rows, values: turned };
}

function isFlat({ values }: Blocks): boolean {
  const counts = new Int32Array(256);
  for (const value of values) counts[Math.round(value)]++;
  let flat = 0;
  for (let i = 0; i < FLAT_TONES; i++) {
    const tone = counts.indexOf(Math.max(...counts));
    const near = counts.subarray(Math.max(tone - FLAT_SPREAD, 0), tone + FLAT_SPREAD + 1);
    flat += near.reduce((sum, count) => sum + count);
    near.fill(0);
  }
  return flat >= FLAT_SHARE * values.length;
}

/** Bilinear, between the centres of the blocks. */
function interpolate({ rows, cols, values }: Blocks, side: number, darkest: number, row: number, levels: Float32Array): void {
  const place = (pixel: number, blocks: number): number => Math.min(Math.max((pixel + 0.5) / side - 0.5, 0), blocks - 1);
  const y = place(row, rows);
  const [above, below, down] = [Math.floor(y) * cols, Math.ceil(y) * cols, y % 1];
  const at = (block: number): number => values[above + block] * (1 - down) + values[below + block] * down;
  for (let col = 0; col < levels.length; col++) {
    const x = place(col, cols);
    const left = Math.floor(x);
    const level = at(left) + (at(Math.ceil(x)) - at(left)) * (x - left);
    levels[col] = level < darkest ? 0 : level;
  }
}
