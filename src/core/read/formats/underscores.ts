// Rooms drawn with underscores and bars. Each line is a row of rooms, and a "_" is the wall below its room:
//
//      _ _ _
//     | |_  |
//     |_ _ _|

import { pictureRows } from '../../draw/picture.ts';
import { newBytes } from '../../grid/bytes.ts';
import type { Ends, Point } from '../../grid/grid.ts';
import { invalid } from '../../problem.ts';
import { quote } from '../../wording.ts';
import { type Candidate, faulty, KNOWN, type ReadRequest } from '../candidate.ts';
import { type Format, ofTables } from '../input.ts';
import { pairOf } from '../meaning/marks.ts';
import { writtenPoints } from '../meaning/written-points.ts';
import { candidatesOfRooms, EAST, NORTH, SOUTH, WEST } from '../room-codes.ts';
import type { Table } from '../table/table.ts';

interface Mark {
  char: string;
  room: Point;
}

/** Some programs put a dot where walls could meet. */
const DRAWN = '_| .';
const STEPS_PER_CELL = 10;

export const underscores: Format = ofTables(asRooms);

function asRooms(table: Table, request: ReadRequest): Candidate[] {
  const { cells } = table;
  if (!cells.has('_') || !cells.has('|') || cells.picture.rows < 2) return [];
  const trail = cells.chars.find((char) => !DRAWN.includes(char) && !cells.isLone(char));
  if (trail !== undefined && !(cells.has(' ') && /^[_ .]+$/.test(cells.rows.get(0).text))) return [];
  request.budget.spend(cells.picture.codes.length * STEPS_PER_CELL);
  const rows = pictureRows(cells.picture);
  const [roof, ...storeys] = rows;
  // With a last line of underscores alone, they are whole cells, like the bars.
  if (roof.includes('|') || !roof.includes('_') || !/^\||\|$/.test(storeys[storeys.length - 1].trim())) return [];

  const pitch = pitchOf(rows);
  if (!pitch) {
    const sentence =
      "this looks like an underscore maze, but its bars aren't evenly spaced, so its rooms can't be told";
    return faulty(KNOWN, invalid(`${sentence}; draw it with a character for each wall`, cells.place));
  }
  if (trail !== undefined)
    return faulty(
      KNOWN,
      cells.problemAt(trail, (what) => `${what} may hide a wall of this underscore maze; remove it`),
    );
  const size = { rows: storeys.length, cols: (roof.length - 1) / pitch };
  const marks = marksIn(rows, pitch, size.cols);
  const areMentioned = marks.length > 0 || writtenPoints(table.region, table.numbers.rest).areMentioned;
  const ends = { ways: endsByMarks(marks, request), by: 'marks', areMentioned } as const;
  const maze = { ...size, walls: '_|', lines: cells.lines, ends };
  // In a room one character wide, a mark takes the place of the "_", so the wall below it may be there or not.
  const hiding = pitch === 2 ? marks.filter(({ room }) => room[0] < size.rows - 1 && room[0] >= 0) : [];
  const open = candidatesOfRooms({ ...maze, codes: codesOf(rows, pitch, []) }, request);
  if (hiding.length === 0) return open;
  const hidden = `${quote(hiding[0].char)} stands where a "_" could, and the answer depends on whether there is a wall below it`;
  const doubt = invalid(`${hidden}; take the marks out, and give the ends as points`, cells.place);
  return [...candidatesOfRooms({ ...maze, doubt, codes: codesOf(rows, pitch, hiding) }, request), ...open];
}

/** From one bar's place to the next: 2 in "|_|_|", and 4 in "|___|___|". The widest that fits is the one. */
function pitchOf(rows: string[]): number | undefined {
  const fits = (pitch: number): boolean => {
    const isMisplaced = (row: string): boolean => {
      for (let col = row.indexOf('|'); col >= 0; col = row.indexOf('|', col + 1)) if (col % pitch !== 0) return true;
      return false;
    };
    // A wall is as wide as its room, so "_ " within one, or a dot or two marks, mean that the rooms are narrower.
    const isPartial = (row: string): boolean => {
      for (let col = 1; col < row.length; col += pitch)
        if (/_ | _|.\.|\..|[^_| .].*[^_| .]/u.test(row.slice(col, col + pitch - 1))) return true;
      return false;
    };
    return (rows[0].length - 1) % pitch === 0 && !rows.some(isMisplaced) && !rows.some(isPartial);
  };
  return [6, 5, 4, 3, 2].find(fits);
}

function codesOf(rows: string[], pitch: number, floored: Mark[]): Uint8Array {
  const cols = (rows[0].length - 1) / pitch;
  const hasFloor = (line: number, col: number): boolean =>
    rows[line].slice(col * pitch + 1, (col + 1) * pitch).includes('_') ||
    floored.some(({ room }) => room[0] === line - 1 && room[1] === col);
  const codes = newBytes((rows.length - 1) * cols);
  for (let line = 1, room = 0; line < rows.length; line++) {
    for (let col = 0; col < cols; col++, room++) {
      if (hasFloor(line - 1, col)) codes[room] |= NORTH;
      if (hasFloor(line, col)) codes[room] |= SOUTH;
      if (rows[line][col * pitch] === '|') codes[room] |= WEST;
      if (rows[line][(col + 1) * pitch] === '|') codes[room] |= EAST;
    }
  }
  return codes;
}

/** A mark in the roof or in a side wall belongs to the room behind it. */
function marksIn(rows: string[], pitch: number, cols: number): Mark[] {
  return rows.flatMap((row, line) =>
    [...row.matchAll(/[^_| .]/gu)].map(({ 0: char, index }): Mark => {
      return { char, room: [line - 1, Math.min(Math.floor(index / pitch), cols - 1)] };
    }),
  );
}

function endsByMarks(marks: Mark[], request: ReadRequest): Ends[] {
  if (marks.length !== 2 && !request.marks) return [];
  const { start, end } = request.marks
    ? { start: request.marks[0], end: request.marks[1] }
    : pairOf(marks[0].char, marks[1].char);
  const [from, to] = [start, end].map((char) => marks.find((mark) => mark.char === char)?.room);
  return from && to ? [{ start: [Math.max(from[0], 0), from[1]], end: [Math.max(to[0], 0), to[1]] }] : [];
}
