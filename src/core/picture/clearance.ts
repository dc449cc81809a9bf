// How far each pixel of floor lies from the nearest wall.
import { newBytes } from '../grid/bytes.ts';
import { cellAt, type Grid, OPEN } from '../grid/grid.ts';
import type { Outline } from './outline.ts';

/** Distances are in thirds of a pixel, and a diagonal step is four of them. That is within 6% of the truth. */
export const PIXEL = 3;
const DIAGONAL = 4;
const FARTHEST = 250;
const SAMPLED_ROWS = 200;
/** With fewer of its pixels clear of the walls, a floor is corridors of one or two pixels. */
const LEAST_CLEAR = 0.25;

export interface Clearance {
  /** By cell. */
  distances: Uint8Array;
  median: number;
  /** The distance in the middle of a usual corridor. */
  middle: number;
}

export function isThin(grid: Grid, { lefts, rights }: Outline): boolean {
  const { cells, width, rows } = grid;
  let [open, clear] = [0, 0];
  for (let row = 0; row < rows; row += 2 * Math.floor(rows / SAMPLED_ROWS / 2) + 1) {
    for (let cell = cellAt(grid, row, lefts[row]); cell <= cellAt(grid, row, rights[row]); cell++) {
      if (cells[cell] !== OPEN) continue;
      open++;
      const around = (at: number): number => cells[at - 1] | cells[at] | cells[at + 1];
      if ((around(cell - width) | around(cell) | around(cell + width)) === OPEN) clear++;
    }
  }
  return clear < LEAST_CLEAR * open;
}

/** The edge of the picture is no wall, so a gap in it is as clear as a corridor. */
export function clearanceOf(grid: Grid, { lefts, rights }: Outline, corridor: number): Clearance {
  const { cells, width, rows, cols } = grid;
  const distances = newBytes(cells.length).fill(FARTHEST);
  for (const way of [1, -1]) {
    for (let i = 0; i < rows; i++) {
      const first = way > 0 ? cellAt(grid, i, 0) : cellAt(grid, rows - 1 - i, cols - 1);
      for (let cell = first; cell !== first + way * cols; cell += way) {
        const behind = cell - way * width;
        const straight = Math.min(distances[cell - way], distances[behind]) + PIXEL;
        const slanted = Math.min(distances[behind - 1], distances[behind + 1]) + DIAGONAL;
        distances[cell] = cells[cell] === OPEN ? Math.min(distances[cell], straight, slanted) : 0;
      }
    }
  }
  const [all, ridges] = [new Int32Array(256), new Int32Array(256)];
  for (let row = 0; row < rows; row++) {
    for (let cell = cellAt(grid, row, lefts[row]), end = cellAt(grid, row, rights[row]); cell <= end; cell++) {
      const distance = distances[cell];
      if (distance === 0) continue;
      all[distance]++;
      if (
        distance >= Math.max(distances[cell - 1], distances[cell + 1], distances[cell - width], distances[cell + width])
      )
        ridges[distance]++;
    }
  }
  // Past the farthest distance, a room is one plateau, which would outvote all the ridges.
  ridges[FARTHEST] /= FARTHEST / PIXEL;
  // Specks beside the walls make many small ridges.
  const middle = Math.max(medianOf(ridges), Math.min(Math.floor((PIXEL * corridor) / 3), FARTHEST));
  // A large room in the centre says nothing about the corridors.
  return { distances, middle, median: medianOf(all.subarray(0, middle + 1)) };
}

function medianOf(counts: Int32Array): number {
  let median = 0;
  for (let left = counts.reduce((sum, count) => sum + count, 0) / 2; left > counts[median]; median++)
    left -= counts[median];
  return Math.max(median, PIXEL);
}
