// A map of tiles often has lines between them, which would shut each tile in. No maze has most of its rooms walled on all
// four sides, so where most of a tone lies in equal, closed boxes, the lines are painted out.
import { type Bitmap, blankBitmap, pixelsOf } from '../draw/bitmap.ts';
import { cellAt, colOf, rowOf, type Shape } from '../grid/grid.ts';
import { wholeOf } from './box.ts';
import { pointsOver, quantileOf } from './samples.ts';
import { eachSpan, type Spot } from './spot.ts';
import type { Split } from './tones.ts';

interface Ruled extends Shape {
  bitmap: Bitmap;
  lightness: Uint8Array;
  split: Split;
  spots: Spot[];
}

/** The tiles have this lightness, give or take the slack. */
interface TileTone {
  tone: number;
  slack: number;
}

/** Along rows, or along columns. */
interface Axis {
  step: number;
  /** The side of a tile. */
  side: number;
}

interface Tiling extends TileTone {
  axes: Axis[];
  /** No grid line has more ink across it than this. A stronger line is a wall. */
  mostInk: number;
}

interface Crossing {
  from: number;
  side: number;
  ink?: number;
}

const PROBES = 600;
const [LEAST_TILES, LEAST_TILED, SMALLEST_TILE] = [6, 0.7, 4];
/** As a share of a tile. */
const WIDEST_LINE = 0.35;
/** A grid line may have this much more ink than the faintest. */
const UNEVEN = 1.5;
/** As times its breadth. Longer boxes are stripes. */
const LONGEST_TILE = 4;
const FAINTEST_LINE = 6;

/** Undefined where there are no grid lines. */
export function withoutGridLines(ruled: Ruled): Bitmap | undefined {
  const { dark, light } = ruled.split;
  // Faint lines fall on their tiles' side of the threshold, and need a small slack. A JPEG's need a large one.
  const tilings = commonTones(ruled).flatMap(
    (tone) =>
      tilingOf(ruled, { tone, slack: (light - dark) / 2 }) ?? tilingOf(ruled, { tone, slack: FAINTEST_LINE }) ?? [],
  );
  if (tilings.length === 0) return undefined;
  const bitmap = blankBitmap(ruled);
  bitmap.rgba.set(ruled.bitmap.rgba);
  for (const tiling of tilings) paintOut(ruled, tiling, pixelsOf(bitmap));
  return bitmap;
}

/** Floor, walls and lines may each have a tone, and the lines may be commoner than the walls. */
function commonTones(ruled: Ruled): number[] {
  const counts = new Int32Array(256);
  for (const point of pointsOver(wholeOf(ruled), PROBES)) counts[ruled.lightness[cellAt(ruled, ...point)]]++;
  return Array.from({ length: 3 }, () => {
    const tone = counts.indexOf(Math.max(...counts));
    const count = counts[tone];
    counts.fill(0, Math.max(tone - 2 * FAINTEST_LINE, 0), tone + 2 * FAINTEST_LINE + 1);
    return count >= LEAST_TILES ? [tone] : [];
  }).flat();
}

function tilingOf(ruled: Ruled, { tone, slack }: TileTone): Tiling | undefined {
  const { rows, cols, width, lightness } = ruled;
  const isTile = (cell: number): boolean => Math.abs(lightness[cell] - tone) <= slack;
  /** How many cells in a row pass the test, within `room`. */
  function run(from: number, step: number, room: number, test: (cell: number) => boolean): number {
    let length = 0;
    while (length < room && test(from + length * step)) length++;
    return length;
  }
  /** Where the box around a cell begins, its side, and the ink of the line after it, if a box as large follows. */
  function crossing(cell: number, step: number, before: number, after: number): Crossing {
    const reach = Math.min(rows, cols) >> 1;
    const back = run(cell - step, -step, Math.min(before, reach), isTile);
    const on = run(cell, step, Math.min(after, reach), isTile);
    const side = back + on;
    const line = run(cell + on * step, step, Math.min(after - on, Math.ceil(WIDEST_LINE * side)), (at) => !isTile(at));
    const next = run(cell + (on + line) * step, step, Math.min(after - on - line, 2 * side), isTile);
    const ink = isTileSide(next, side) ? inkAcross(lightness, tone, cell + on * step, line, step) : undefined;
    return { from: before - back, side, ink };
  }

  const boxes = pointsOver(wholeOf(ruled), PROBES)
    .filter((point) => isTile(cellAt(ruled, ...point)))
    .map(([row, col]) => [
      crossing(cellAt(ruled, row, col), 1, col, cols - col),
      crossing(cellAt(ruled, row, col), width, row, rows - row),
    ])
    // A margin is long one way.
    .filter((box) => box.every(({ side }) => side < Math.min(rows, cols) >> 1));
  const axes = [1, width].map((step, i) => ({
    step,
    side: quantileOf(
      boxes.map((box) => box[i].side),
      0.5,
    ),
  }));
  const tiles = boxes.filter((box) => box.every(({ side }, i) => isTileSide(side, axes[i].side)));
  const distinct = new Map(tiles.map((box) => [`${box[0].from} ${box[1].from}`, box]));
  const inks = [...distinct.values()].flat().flatMap(({ ink }) => ink ?? []);
  if (inks.length < LEAST_TILES || tiles.length < LEAST_TILED * boxes.length) return undefined;
  const sides = axes.map(({ side }) => side);
  if (Math.min(...sides) < Math.max(SMALLEST_TILE, Math.max(...sides) / LONGEST_TILE)) return undefined;
  return { tone, slack, axes, mostInk: UNEVEN * quantileOf(inks, 0.1) };
}

function isTileSide(length: number, side: number): boolean {
  return Math.abs(length - side) <= Math.max(0.1 * side, 1);
}

/** Blur spreads a line's ink, but doesn't add to it. */
function inkAcross(lightness: Uint8Array, tone: number, from: number, length: number, step: number): number {
  let ink = 0;
  for (let i = 0; i < length; i++) ink += Math.abs(lightness[from + i * step] - tone);
  return ink;
}

/** Along rows, and then along columns, which also closes the crossings. Each half of a line takes its own side's colour. */
function paintOut(ruled: Ruled, { tone, slack, axes, mostInk }: Tiling, pixels: Int32Array): void {
  const { rows, cols, lightness } = ruled;
  const isTile = lightness.map((each) => Number(Math.abs(each - tone) <= slack));
  for (const spot of ruled.spots) eachSpan(spot, ruled, (from, to) => isTile.fill(1, from, to));
  const pixelAt = (cell: number): number => rowOf(ruled, cell) * cols + colOf(ruled, cell);
  for (const { step, side } of axes) {
    const [lines, length] = step === 1 ? [rows, cols] : [cols, rows];
    for (let line = 0; line < lines; line++) {
      const first = step === 1 ? cellAt(ruled, line, 0) : cellAt(ruled, 0, line);
      let [lastEnd, lastLength] = [-Infinity, 0];
      for (let from = 0, to = 1; from < length; from = to++) {
        if (!isTile[first + from * step]) continue;
        while (to < length && isTile[first + to * step]) to++;
        // A longer run is the margin beside an outer tile.
        const [gap, cell, shorter] = [from - lastEnd, first + lastEnd * step, Math.min(to - from, lastLength)];
        [lastEnd, lastLength] = [to, to - from];
        if (!isTileSide(shorter, side) || gap > Math.ceil(WIDEST_LINE * side)) continue;
        if (inkAcross(lightness, tone, cell, gap, step) > mostInk) continue;
        for (let i = -1; i <= gap; i++) {
          const source = cell + (2 * i < gap ? -2 : gap + 1) * step;
          pixels[pixelAt(cell + i * step)] = pixels[pixelAt(source)];
          isTile[cell + i * step] = 1;
        }
      }
    }
  }
}
