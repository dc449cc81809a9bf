// Which characters of a drawing are its walls. It never asks which choice gives a path: that would solve mazes that
// have none.
import { charFor, knownCode, type Picture } from '../../draw/picture.ts';
import { cellAt, type Grid, WALL } from '../../grid/grid.ts';
import { gridOfPicture } from '../picture-scan.ts';
import { type Counts, rimOf } from './census.ts';
import { isCorner, type Rim, surveyRim } from './gaps.ts';
import type { Sketch } from './sketch.ts';

export interface Walls {
  chars: string;
  /** They make a frame with at most two openings. */
  framed: boolean;
}

/** Where a drawing has several, the first is the wall. */
const WELL_KNOWN = [...'#█▓▒■⬛🧱🟫🌲🌳Xx%@W*+1'];
const BOX_DRAWING = /[\u2500-\u257f]/;
/** A smaller share of the rim proves nothing for 1, which is the floor in many files. */
const RIM_OF_ONES = 0.85;
const FEWEST_POSTS = 4;
/** Walls are thick if this share of the cells begins a solid square of four. */
const THICK = 0.15;

export const isPlainFloor = (char: string | undefined): boolean => char === undefined || char === ' ' || char === '.';
export const isWellKnown = (char: string): boolean => WELL_KNOWN.includes(char) || BOX_DRAWING.test(char);

/** The commonest character that is no wall. One that occurs once is more likely a mark. */
export function floorOf(counts: Counts, walls: string): string | undefined {
  const rest = [...counts].filter(([char]) => !walls.includes(char));
  return (rest.find(([char, count]) => count > 1 || char === ' ') ??
    (rest.length === 2 ? undefined : rest.find(([char]) => char === '.')))?.[0];
}

function lineWork(counts: Counts): string {
  const chars = [...counts.keys()];
  const ascii = chars.filter((char) => '+-|'.includes(char));
  const drawn = chars.filter((char) => BOX_DRAWING.test(char));
  if (drawn.length === 0 && !(counts.has('|') && ascii.length > 1)) return '';
  const posts = !counts.has('+') && (counts.get('o') ?? 0) >= FEWEST_POSTS ? 'o' : '';
  return [...drawn, ...ascii].sort().join('') + posts;
}

function isFrame(picture: Picture, chars: string): boolean {
  const grid = gridOfPicture(picture, chars);
  // Rounded corners are no openings.
  const isRounded = (cells: Int32Array): boolean =>
    cells.length === 1 && isCorner(grid, cells[0]) && charFor(picture, picture.codes[cells[0]]) === ' ';
  const { gaps }: Rim = surveyRim(grid);
  return gaps !== undefined && gaps.filter(({ cells }) => !isRounded(cells)).length <= 2;
}

/** `counts` leaves out the characters that are known to be open. */
export function findWalls(picture: Picture, counts: Counts): Walls | undefined {
  const rim = rimOf(picture);
  const byCode = new Uint32Array(256);
  for (const cell of rim) byCode[picture.codes[cell]]++;
  const onRim = new Map<string | undefined, number>();
  byCode.forEach((count, code) => {
    if (count > 0) onRim.set(charFor(picture, code), count);
  });
  const lines = lineWork(counts);
  if (lines && isFrame(picture, lines)) return { chars: lines, framed: true };

  const outer = [...counts.keys()].find((char) => (onRim.get(char) ?? 0) * 2 > rim.length);
  if (outer !== undefined && outer !== ' ' && isFrame(picture, outer)) {
    const inner = floorOf(counts, outer);
    const isField =
      outer === '.' ? inner !== ' ' : inner !== undefined && inner !== '1' && isWellKnown(inner) && !isWellKnown(outer);
    if (!isField) return { chars: outer, framed: true };
  }

  if (lines && isPlainFloor(floorOf(counts, lines))) return { chars: lines, framed: false };
  const known = WELL_KNOWN.find((char) => (counts.get(char) ?? 0) > ('#█x'.includes(char) ? 0 : 1));
  if (known === undefined) return undefined;
  const floor = floorOf(counts, known);
  const held = onRim.get(known) ?? 0;
  const holdsRim = known === '1' ? held >= RIM_OF_ONES * rim.length && held > 0 : held > (onRim.get(floor) ?? 0);
  const isSure = isPlainFloor(floor) || (holdsRim && !isWellKnown(floor ?? ''));
  return isSure ? { chars: known, framed: false } : undefined;
}

/**
 * Whether a frame of 0 around a floor of 1 could as well be the outer corridor of a maze that has none: a 1 reaches the
 * rim, and the 0s are seldom thicker than a corridor, or the 1s are too few to be more than obstacles.
 */
export function mayBeUnframed({ picture, counts }: Sketch, { cells, rows, cols, width }: Grid, floor = ''): boolean {
  const code = knownCode(picture, floor);
  if (!isWellKnown(floor) || !rimOf(picture).some((cell) => picture.codes[cell] === code)) return false;
  if ((counts.get(floor) ?? 0) < Math.min(rows, cols)) return true;
  const isWall = (cell: number): boolean => cells[cell] === WALL;
  let blocks = 0;
  for (let row = 1; row < rows; row++)
    for (let cell = cellAt(picture, row, 1), end = cell + cols - 1; cell < end; cell++)
      if (isWall(cell) && isWall(cell - 1) && isWall(cell - width) && isWall(cell - width - 1)) blocks++;
  return blocks < THICK * rows * cols;
}
