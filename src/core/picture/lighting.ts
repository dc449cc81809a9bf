// The light that falls on a photograph or a scan. A morphological closing wipes out all that is dark and narrow, which
// leaves the paper with its shadows. Dividing the picture by that makes the paper equally light everywhere.
import type { Bitmap } from '../draw/bitmap.ts';
import { cellAt, OPEN, type Point, type Size, solidGrid } from '../grid/grid.ts';
import { rimOf } from '../grid/rim.ts';
import { wholeOf } from './box.ts';
import { flood } from './flood.ts';
import { pointsOver, quantileOf } from './samples.ts';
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
  /** Some pixels where there is no paper. */
  table: Point[];
  tableShare: number;
  paperAt(point: Point): number;
}

const BLOCKS_ACROSS = 256;
const MOST_BLOCKS = 400_000;
/** Half the side of the widest wall, as a share of the picture's shorter side. */
const REACH = 1 / 12;
/** In blocks. */
const LEAST_REACH = 2;
/** The light is even where a few tones cover this share: of all pixels, or of the paper, which may be noisy or in patches. */
const FLAT = {
  drawing: { tones: 5, spread: 1, share: 0.97 },
  compressed: { tones: 2, spread: 7, share: 0.85 },
  paper: { tones: 1, spread: 6, share: 0.9 },
  papers: { tones: 3, spread: 2, share: 0.9 },
};
/** Noise, and a JPEG's ringing, are at most this much lighter than the paper. */
const OVERSHOOT = 1.1;
/** As a share of the strongest. The grain of a dark table is fainter. */
const FAINTEST_INK = 0.2;
/** As shares of the paper: ink is darker than the first, and bare paper lighter than the second. */
const [INK, BARE] = [0.88, 0.95];
/** What is this much darker than all paper with ink on it is no paper. */
const OFF_PAPER = 0.7;
/** With less of one colour than this, the paper itself is coloured. */
const LEAST_CAST = 0.5;
const TABLE = 1;
const SAMPLES = 2000;

/** Undefined where the light is even. With `reach`, in pixels, it is measured however even it is, in that small a window. */
export function lightingOf(bitmap: Bitmap, reach?: number): Lighting | undefined {
  const { rows, cols, rgba } = bitmap;
  if (!reach && isDrawn(bitmap)) return undefined;
  const side = Math.ceil(Math.max(Math.min(rows, cols) / BLOCKS_ACROSS, Math.sqrt((rows * cols) / MOST_BLOCKS)));
  const means = meansOf(bitmap, side);
  const widest = Math.ceil(REACH * Math.min(means.rows, means.cols));
  const closing = paperOf(means, reach ? Math.min(Math.ceil(reach / side) + LEAST_REACH, widest) : widest);
  if (!reach && (isFlat(closing.values, FLAT.paper) || isFlat(closing.values, FLAT.papers))) return undefined;
  const paper = blurred(closing);

  const [inked, inks, colour]: number[][] = [[], [], [0, 0, 0]];
  const depths = paper.values.map((level, block) => level - means.values[block]);
  const faintest = FAINTEST_INK * quantileOf(depths, 0.995);
  paper.values.forEach((level, block) => {
    if (means.values[block] >= INK * level || depths[block] < faintest) return;
    inked.push(level);
    inks.push(means.values[block] / level);
  });
  const darkest = OFF_PAPER * quantileOf(inked, 0.01);
  const table = tableIn(paper, darkest).map(([row, col]): Point => [row * side, col * side]);
  paper.values.forEach((level, block) => {
    if (level < darkest || means.values[block] < BARE * level) return;
    const at = 4 * side * (Math.floor(block / means.cols) * cols + (block % means.cols));
    // By the square, so that white paper outweighs a wooden table.
    for (let i = 0; i < 3; i++) colour[i] += rgba[at + i] * level ** 2;
  });
  const [red, green, blue] = colour.map((sum) => (1e4 * sum) / Math.max(...colour));
  const isCast = Math.min(...colour) > LEAST_CAST * Math.max(...colour);
  return {
    paperAlong: (row, levels) => interpolate(paper, side, darkest, row, levels),
    cast: [red, green, blue].map((level) => (isCast ? level / lightnessOf(red, green, blue) : 1)),
    ink: quantileOf(inks, 0.25),
    table,
    tableShare: table.length / Math.min(SAMPLES, 2 * paper.values.length),
    paperAt: ([row, col]) => paper.values[Math.floor(row / side) * paper.cols + Math.floor(col / side)],
  };
}

function isDrawn({ rows, cols, rgba }: Bitmap): boolean {
  const tones = pointsOver(wholeOf({ rows, cols }), SAMPLES).map(([row, col]) => {
    const at = 4 * (row * cols + col);
    return lightnessOf(rgba[at], rgba[at + 1], rgba[at + 2]);
  });
  return isFlat(tones, FLAT.drawing) || isFlat(tones, FLAT.compressed);
}

/**
 * Some blocks of the table: what is darker than the paper, and reaches the picture's edge. Anything else that dark is a
 * wide wall or a dark floor, and gets the light of the darkest paper, so that it stays dark.
 */
function tableIn(paper: Blocks, darkest: number): Point[] {
  const { cols, values } = paper;
  const grid = solidGrid(paper);
  const cellOf = (block: number): number => cellAt(grid, Math.floor(block / cols), block % cols);
  values.forEach((level, block) => {
    if (level < darkest) grid.cells[cellOf(block)] = OPEN;
  });
  for (const cell of rimOf(grid)) if (grid.cells[cell] === OPEN) flood(grid.cells, grid.width, cell, TABLE, true);
  values.forEach((_, block) => {
    if (grid.cells[cellOf(block)] === OPEN) values[block] = darkest / OFF_PAPER;
  });
  const points = pointsOver(wholeOf(paper), SAMPLES);
  return points.filter((point) => grid.cells[cellAt(grid, ...point)] === TABLE);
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

/** Single blocks that are lighter than all around them are noise, unless the corridors are that narrow. */
function paperOf(means: Blocks, reach: number): Blocks {
  const [rough, calm] = [means, filtered(padded(means, 1, 255), 1, -1)].map((blocks) => closed(blocks, reach));
  const paper = filtered(padded(calm, 1, 0), 1, 1);
  return { ...paper, values: paper.values.map((level, block) => Math.max(level, rough.values[block] / OVERSHOOT)) };
}

/** A shadow has a soft edge, which this leaves as it is. A wall too wide for the closing keeps its sharp one as a line. */
function blurred({ rows, cols, values }: Blocks): Blocks {
  const across = values.map(
    (value, at) => (values[at % cols > 0 ? at - 1 : at] + value + values[(at + 1) % cols > 0 ? at + 1 : at]) / 3,
  );
  return {
    rows,
    cols,
    values: across.map((value, at) => ((across[at - cols] ?? value) + value + (across[at + cols] ?? value)) / 3),
  };
}

/**
 * The lightest value within reach, and then the darkest of those. A window may hang over the edge by three quarters: far
 * enough to follow light that fades towards it, but not so far as to take a frame there for paper.
 */
function closed(blocks: Blocks, reach: number): Blocks {
  const overhang = reach >> 1;
  const lightest = filtered(padded(blocks, reach + overhang, 0), reach, 1);
  return filtered(padded(lightest, reach - overhang, 255), reach, -1);
}

function padded({ rows, cols, values }: Blocks, by: number, value: number): Blocks {
  const size = { rows: rows + 2 * by, cols: cols + 2 * by };
  const all = new Float32Array(size.rows * size.cols).fill(value);
  for (let row = 0; row < rows; row++)
    all.set(values.subarray(row * cols, (row + 1) * cols), (row + by) * size.cols + by);
  return { ...size, values: all };
}

/** The maximum (sign 1) or minimum (-1) within `reach`. It overwrites its input, and is `reach` blocks smaller on each side. */
function filtered(blocks: Blocks, reach: number, sign: number): Blocks {
  return sweptAndTurned(sweptAndTurned(blocks, 2 * reach + 1, sign), 2 * reach + 1, sign);
}

/**
 * The greatest value (or with a sign of -1, the least) in each window of each row, with rows and columns swapped for the
 * next sweep. Each pass doubles the stretch that a value stands for.
 */
function sweptAndTurned({ rows, cols, values }: Blocks, window: number, sign: number): Blocks {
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

function isFlat(values: number[] | Float32Array, { tones, spread, share }: typeof FLAT.paper): boolean {
  const counts = new Int32Array(256);
  for (const value of values) counts[Math.round(value)]++;
  let flat = 0;
  for (let i = 0; i < tones; i++) {
    const tone = counts.indexOf(Math.max(...counts));
    const near = counts.subarray(Math.max(tone - spread, 0), tone + spread + 1);
    flat += near.reduce((sum, count) => sum + count);
    near.fill(0);
  }
  return flat >= share * values.length;
}

/** Bilinear, between the centres of the blocks. */
function interpolate(
  { rows, cols, values }: Blocks,
  side: number,
  darkest: number,
  row: number,
  levels: Float32Array,
): void {
  const place = (pixel: number, blocks: number): number =>
    Math.min(Math.max((pixel + 0.5) / side - 0.5, 0), blocks - 1);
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
