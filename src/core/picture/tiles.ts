// Whether a tone of a picture comes in tiles: equal boxes, each closed on all four sides. No maze has nearly all its
// rooms closed, so what parts such boxes is a grid line, or the other tone of a chequered floor.
import { cellAt, type Shape } from '../grid/grid.ts';
import { wholeOf } from './box.ts';
import { pointsOver, quantileOf, runOf } from './samples.ts';

interface Toned extends Shape {
  lightness: Uint8Array;
}

/** The tiles have this lightness, give or take the slack. */
export interface TileTone {
  tone: number;
  slack: number;
}

/** The cells between two tiles, along a row or a column. */
export interface Joint {
  from: number;
  length: number;
  step: number;
}

export interface Tiles extends TileTone {
  /** Along rows, and along columns. */
  axes: { step: number; side: number }[];
  /** Some of those that are as narrow as a line. */
  joints: Joint[];
  /** One of their cells. */
  cell: number;
}

const PROBES = 600;
const [LEAST_TILES, LEAST_TILED, SMALLEST_TILE] = [6, 0.85, 4];
/** As times its breadth. Longer boxes are stripes. */
const LONGEST_TILE = 4;
/** As a share of a tile. */
const WIDEST_LINE = 0.2;
export const LEAST_SLACK = 6;

export const isTileSide = (length: number, side: number): boolean => Math.abs(length - side) <= Math.max(0.1 * side, 1);
export const widestLine = (side: number): number => Math.ceil(WIDEST_LINE * side) + 1;

/** Floor, walls and lines may each have a tone, and the lines may be commoner than the walls. */
export function commonTones(toned: Toned): number[] {
  const counts = new Int32Array(256);
  for (const point of pointsOver(wholeOf(toned), PROBES)) counts[toned.lightness[cellAt(toned, ...point)]]++;
  return Array.from({ length: 3 }, () => {
    const tone = counts.indexOf(Math.max(...counts));
    const count = counts[tone];
    counts.fill(0, Math.max(tone - 2 * LEAST_SLACK, 0), tone + 2 * LEAST_SLACK + 1);
    return count >= LEAST_TILES ? [tone] : [];
  }).flat();
}

export function tilesOf(toned: Toned, { tone, slack }: TileTone): Tiles | undefined {
  const { rows, cols, width, lightness } = toned;
  const reach = Math.min(rows, cols) >> 1;
  const isTile = (cell: number): boolean => Math.abs(lightness[cell] - tone) <= slack;
  /** Where the box around a cell begins, its side, and the line after it, if a box as large follows. */
  function crossing(
    cell: number,
    step: number,
    before: number,
    after: number,
  ): { first: number; side: number; joint?: Joint } {
    const back = runOf(cell - step, -step, Math.min(before, reach), isTile);
    const on = runOf(cell, step, Math.min(after, reach), isTile);
    const [side, from] = [back + on, cell + on * step];
    const length = runOf(from, step, Math.min(after - on, widestLine(side)), (at) => !isTile(at));
    const next = runOf(from + length * step, step, Math.min(after - on - length, 2 * side), isTile);
    return { first: before - back, side, joint: isTileSide(next, side) ? { from, length, step } : undefined };
  }

  const probes = pointsOver(wholeOf(toned), PROBES)
    .map(([row, col]) => ({ row, col, cell: cellAt(toned, row, col) }))
    .filter(({ cell }) => isTile(cell))
    .map(({ row, col, cell }) => ({
      cell,
      ways: [crossing(cell, 1, col, cols - col), crossing(cell, width, row, rows - row)],
    }));
  // A margin is long one way.
  const boxes = probes.filter(({ ways }) => ways.every(({ side }) => side < reach));
  const sides = [0, 1].map((i) =>
    quantileOf(
      boxes.map(({ ways }) => ways[i].side),
      0.5,
    ),
  );
  const tiles = boxes.filter(({ ways }) => ways.every(({ side }, i) => isTileSide(side, sides[i])));
  const distinct = [...new Map(tiles.map(({ ways }) => [`${ways[0].first} ${ways[1].first}`, ways])).values()];
  // What is long one way, as wide as a tile, and stops short of the picture's edge is a corridor.
  const corridors = probes.filter(
    ({ ways }) =>
      ways.some(({ side }) => side >= reach) &&
      ways.some(({ side, first }, i) => first > 0 && first + side < [cols, rows][i] && isTileSide(side, sides[i])),
  );
  if (distinct.length < LEAST_TILES || tiles.length < LEAST_TILED * (boxes.length + corridors.length)) return undefined;
  if (Math.min(...sides) < Math.max(SMALLEST_TILE, Math.max(...sides) / LONGEST_TILE)) return undefined;
  const axes = [1, width].map((step, i) => ({ step, side: sides[i] }));
  const purest = tiles.find(({ cell }) => lightness[cell] === tone) ?? tiles[0];
  return { tone, slack, axes, joints: distinct.flat().flatMap(({ joint }) => joint ?? []), cell: purest.cell };
}
