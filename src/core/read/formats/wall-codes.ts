// A hexadecimal digit for each room, whose bits are its walls: north 1, east 2, south 4 and west 8. Two lines "x,y" below
// are the ends.
//
//     D53
//     D56
//
//     0,0
//     0,1
import { NOTHING } from '../../draw/picture.ts';
import { newBytes } from '../../grid/bytes.ts';
import { cellAt, type Ends, type Point, type Size } from '../../grid/grid.ts';
import { isInside, showPoint } from '../../grid/points.ts';
import { type Candidate, faulty, KNOWN, type ReadRequest } from '../candidate.ts';
import { type Format, ofTables } from '../input.ts';
import { type WrittenPoints, writtenPoints } from '../meaning/written-points.ts';
import { numbersIn } from '../outline/sizes.ts';
import { candidatesOfRooms, disagreements, EAST, NORTH, SOUTH, WEST } from '../room-codes.ts';
import type { Cells } from '../table/cells.ts';
import type { Table } from '../table/table.ts';

const LEAST_WALLED = 0.75;
/** Codes that disagree are faulty wall codes, and no other drawing of digits, only if they vary and nearly all agree. */
const FEWEST_KINDS = 6;
const MOST_AT_ODDS = 0.1;
const STEPS_PER_ROOM = 6;

export const wallCodes: Format = ofTables(asRooms);

function asRooms({ cells, region, numbers }: Table, request: ReadRequest): Candidate[] {
  const { rows, cols } = cells.picture;
  const codes = Math.min(rows, cols) > 1 && codesOf(cells, request);
  if (!codes || walledShare({ rows, cols, codes }) < LEAST_WALLED) return [];
  const { first, count } = disagreements({ rows, cols, codes });
  // One wrong digit puts up to three rooms at odds.
  const isVaried = cells.chars.length >= FEWEST_KINDS || (region.below.length > 1 && cells.has('D'));
  const isTypo = isVaried && count <= Math.max(3, MOST_AT_ODDS * codes.length);
  if (first && !isTypo) return [];
  if (first) {
    const fault = `is the code of room ${showPoint(first)}, which differs from a neighbour about the wall between them`;
    const bits = 'the bits are walls: north 1, east 2, south 4, west 8';
    const cell = cellAt(cells.picture, ...first);
    const doubt = cells.problemAt(cell, (what) => `${what} ${fault}; ${bits}`);
    return faulty(KNOWN, doubt);
  }
  if (numbers.fault) return faulty(KNOWN, numbers.fault);

  // An end such as "4,3" may by chance be the maze's size too.
  const below = region.below.flatMap(({ text }) => numbersIn(text) ?? []);
  const written = writtenPoints(region, below.length === 4 ? below : numbers.rest);
  const ends = {
    ways: waysToRead(written, { rows, cols }),
    by: 'numbers',
    areMentioned: written.areMentioned,
  } as const;
  return candidatesOfRooms({ rows, cols, codes, walls: 'hex codes', lines: cells.lines, ends }, request);
}

/** Undefined unless every cell is a hexadecimal digit, or a number below 16. */
function codesOf(cells: Cells, { budget }: ReadRequest): Uint8Array | undefined {
  const { picture } = cells;
  if (!cells.chars.every((char) => /^([\da-f]|1[0-5])$/i.test(cells.standIns.valueOf(char)))) return undefined;
  const values = cells.chars.map((char) => cells.standIns.valueOf(char));
  budget.spend(picture.codes.length * STEPS_PER_ROOM);
  const byCode = new Uint8Array(NOTHING);
  values.forEach((value, i) => {
    byCode[picture.codes[cells.spots(cells.chars[i])[0]]] = Number.parseInt(value, value.length > 1 ? 10 : 16);
  });
  const codes = newBytes(picture.rows * picture.cols);
  for (let row = 0, room = 0; row < picture.rows; row++)
    for (let col = 0; col < picture.cols; col++) codes[room++] = byCode[picture.codes[cellAt(picture, row, col)]];
  return codes;
}

/** The share of the outer sides that are walls. */
function walledShare({ rows, cols, codes }: Size & { codes: Uint8Array }): number {
  let walled = 0;
  for (let col = 0; col < cols; col++)
    walled += Math.sign(codes[col] & NORTH) + Math.sign(codes[(rows - 1) * cols + col] & SOUTH);
  for (let row = 0; row < rows; row++)
    walled += Math.sign(codes[row * cols] & WEST) + Math.sign(codes[row * cols + cols - 1] & EAST);
  return walled / (2 * (rows + cols));
}

/** As x and y; and as row and column too, if they fit so and that gives other ends. */
function waysToRead({ start, end }: WrittenPoints, size: Size): Ends[] {
  if (!start || !end) return [];
  const swapped = ([x, y]: Point): Point => [y, x];
  const ways = [{ start: swapped(start), end: swapped(end) }];
  if (start[0] !== start[1] || end[0] !== end[1]) ways.push({ start, end });
  return ways.filter((way) => isInside(size, way.start) && isInside(size, way.end));
}
