// Where a route can go in a picture, once it is settled which tones are wall.
import { copyOfBytes } from '../../grid/bytes.ts';
import { cellAt, colOf, type Grid, OPEN, rowOf, solidGrid, WALL } from '../../grid/grid.ts';
import type { Blob } from './blobs.ts';
import { type Clearance, clearanceOf, isThin, PIXEL } from './clearance.ts';
import { flood } from './flood.ts';
import { edgeOf, type Outline, outlineOf } from './outline.ts';
import type { Tones } from './tones.ts';

export interface FloorPlan {
  /** The pixels as they are. */
  ink: Grid;
  /** The same without what lies outside, or too near a wall. */
  grid: Grid;
  outline: Outline;
  /** Undefined where corridors are a pixel or two wide. */
  clearance?: Clearance;
  /** The middle of each stretch of the outline that is open, in reading order. */
  openings: number[];
}

/** Hairline cracks are closed by keeping this share of the usual distance from every wall, and two pixels. */
const KEPT_CLEAR = 0.4;
const REACHED = 1;
const MOST_OPENINGS = 2000;
/** A smaller share of the floor is a pocket between the outline and a wall that isn't convex. */
const LEAST_BEHIND_GAP = 0.04;

export function inkOf(tones: Tones, isWall: (tone: number) => boolean, marks: Blob[]): Grid {
  const ink = solidGrid(tones);
  const { cells } = ink;
  const { lightness } = tones;
  const meaning = Uint8Array.from({ length: 256 }, (_, tone) => (isWall(tone) ? WALL : OPEN));
  for (let row = 0; row < ink.rows; row++)
    for (let cell = cellAt(ink, row, 0), end = cell + ink.cols; cell < end; cell++)
      cells[cell] = meaning[lightness[cell]];
  for (const { stretches } of marks)
    for (let i = 0; i < stretches.length; i += 2) cells.fill(OPEN, stretches[i], stretches[i + 1]);
  return ink;
}

export function floorPlanOf(ink: Grid, outline = outlineOf(ink), closesCracks = true): FloorPlan {
  const grid = { ...ink, cells: copyOfBytes(ink.cells) };
  const { cells } = grid;
  const clearance = isThin(ink, outline) ? undefined : clearanceOf(ink, outline);
  if (closesCracks && clearance && clearance.middle >= 3 * PIXEL) {
    const least = Math.max(2 * PIXEL, KEPT_CLEAR * clearance.median);
    for (let cell = 0; cell < cells.length; cell++) if (clearance.distances[cell] < least) cells[cell] = WALL;
  }
  for (let row = 0; row < grid.rows; row++) {
    cells.fill(WALL, cellAt(grid, row, 0), cellAt(grid, row, outline.lefts[row]));
    cells.fill(WALL, cellAt(grid, row, outline.rights[row] + 1), cellAt(grid, row, grid.cols));
  }
  return { ink, grid, outline, clearance, openings: openingsOf(grid, outline) };
}

function openingsOf(grid: Grid, outline: Outline): number[] {
  const { cells, width } = grid;
  const open = new Set<number>();
  edgeOf(grid, outline, (cell) => {
    if (cells[cell] === OPEN) open.add(cell);
  });
  const openings: number[] = [];
  for (const first of open) {
    const run = [first];
    open.delete(first);
    for (const cell of run)
      for (const step of [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width])
        if (open.delete(cell + step)) run.push(cell + step);
    const mean = (of: typeof rowOf): number => run.reduce((sum, cell) => sum + of(grid, cell), 0) / run.length;
    const [row, col] = [mean(rowOf), mean(colOf)];
    const offCentre = (cell: number): number => Math.hypot(rowOf(grid, cell) - row, colOf(grid, cell) - col);
    if (openings.push(run.reduce((best, cell) => (offCentre(cell) < offCentre(best) ? cell : best))) === MOST_OPENINGS)
      break;
  }
  return openings.sort((a, b) => a - b);
}

export function floorCount({ cells }: Grid): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === OPEN) count++;
  return count;
}

/** The share of the floor that can be reached from each of these cells. */
export function sharesFrom(grid: Grid, from: number[]): number[] {
  const cells = copyOfBytes(grid.cells);
  const floor = floorCount(grid);
  const shares = from.map(() => 0);
  from.forEach((cell) => {
    if (cells[cell] !== OPEN) return;
    const { count } = flood(cells, grid.width, cell, REACHED, false);
    from.forEach((other, i) => {
      if (cells[other] === REACHED) shares[i] ||= count / floor;
    });
  });
  return shares;
}

/** The openings that lead into the maze. */
export function gapsOf({ grid, openings }: FloorPlan): number[] {
  if (openings.length <= 2) return openings;
  const shares = sharesFrom(grid, openings);
  return openings.filter((_, i) => shares[i] >= LEAST_BEHIND_GAP);
}
