// A table with a line for each room, counted from 1, and a 1 for each of its sides that is open:
//
//     cell,E,W,N,S
//     "(1, 1)",1,0,0,0
//     "(1, 2)",0,1,0,0
import { newBytes } from '../../grid/bytes.ts';
import { ints } from '../../grid/int-list.ts';
import { checkCells } from '../../limits.ts';
import { invalid, orFault, Problem } from '../../problem.ts';
import { quote } from '../../wording.ts';
import { faulty, KNOWN, type ReadRequest } from '../candidate.ts';
import type { Format } from '../input.ts';
import { isBlank, type Line, type Lines, LONGEST_REMARK } from '../lines.ts';
import { isSentence, withoutSurroundings } from '../outline/prose.ts';
import { candidatesOfRooms, disagreements, EAST, NORTH, type RoomCodes, SOUTH, WEST } from '../room-codes.ts';

const HEADER = /^(?=.*\bcell\b)(.*?\b[NESW]\b){3}/i;
const ROOM = /\( *(\d{1,8})\W+(\d{1,8}) *\)/;
const BITS: Record<string, number> = { N: NORTH, E: EAST, S: SOUTH, W: WEST };
const LONGEST_HEADER = 80;
const HEADER_WITHIN = 12;
const STEPS_PER_ROOM = 100;

export const openSides: Format = ({ text, request }) => {
  const top = [...(text?.slice(0, HEADER_WITHIN) ?? [])];
  const isRoom = (line: Line): boolean => ROOM.test(line.text.slice(0, LONGEST_HEADER)) && columnsOf(line).length > 3;
  // A legend such as "cell types: S start, E end, W wall" has no rooms below it.
  const isHeader = ({ text }: Line, i: number): boolean =>
    text.length < LONGEST_HEADER && HEADER.test(text) && (top.length === 1 || top.slice(i + 1, i + 3).some(isRoom));
  const at = top.findIndex(isHeader);
  if (!text || at < 0) return [];
  const maze = orFault(() => parse(text.slice(at), request));
  return maze instanceof Problem ? faulty(KNOWN, maze) : candidatesOfRooms(maze, request);
};

function columnsOf({ text }: Line): string[] {
  const plain = text.slice(0, LONGEST_REMARK).replace(ROOM, 'room').replaceAll('"', '');
  return plain.trim().split(/ *[,;\t|] *| +/);
}

function parse(all: Lines, { budget }: ReadRequest): RoomCodes {
  const header = all.get(0);
  const names = columnsOf(header).map((name) => name.toUpperCase());
  const sides = Object.entries(BITS).map(([name, bit]) => ({ bit, column: names.indexOf(name) }));
  if (sides.some(({ column }) => column < 0))
    throw invalid('the columns must be cell, E, W, N and S', { line: header.number });
  const lines = withoutSurroundings(all.slice(1), ({ text }) => isSentence(text) && !ROOM.test(text)).filter(
    ({ text }) => !isBlank(text),
  );
  if (lines.length === 0) throw invalid('this table of open sides lists no rooms', { line: header.number });
  budget.spend(lines.length * STEPS_PER_ROOM);

  const [rowOf, colOf, wallsOf] = [ints(lines.length), ints(lines.length), newBytes(lines.length)];
  let [rows, cols] = [0, 0];
  lines.forEach((line, i) => {
    const { text, number } = line;
    const [row, col] = (ROOM.exec(text.slice(0, LONGEST_REMARK)) ?? []).slice(1).map(Number);
    const values = columnsOf(line).map((value) => Number(value || Number.NaN));
    if (!row || !col || sides.some(({ column }) => values[column] !== 0 && values[column] !== 1)) {
      const layout = 'a room counted from 1 and its four sides, as in "(1, 2)",0,1,0,0';
      throw invalid(`expected ${layout}, but found ${quote(text.trim())}`, { line: number });
    }
    [rowOf[i], colOf[i], rows, cols] = [row - 1, col - 1, Math.max(rows, row), Math.max(cols, col)];
    wallsOf[i] = sides.reduce((walls, { bit, column }) => walls | (values[column] ? 0 : bit), 0);
  });
  checkCells(rows * cols, 'this maze', budget, { line: header.number });
  budget.spend(rows * cols);

  const codes = newBytes(rows * cols);
  const lineOf = ints(rows * cols);
  const nameOf = (room: number): string => `room (${Math.floor(room / cols) + 1}, ${(room % cols) + 1})`;
  lines.forEach(({ number }, i) => {
    const room = rowOf[i] * cols + colOf[i];
    if (lineOf[room] > 0) throw invalid(`${nameOf(room)} is listed on line ${lineOf[room]} already`, { line: number });
    [codes[room], lineOf[room]] = [wallsOf[i], number];
  });
  const last = lines.get(lines.length - 1).number;
  if (lineOf.includes(0))
    throw invalid(`the table has ${rows} by ${cols} rooms, but lacks ${nameOf(lineOf.indexOf(0))}`, { line: last });
  const { first } = disagreements({ rows, cols, codes });
  if (first) {
    const room = first[0] * cols + first[1];
    throw invalid(`${nameOf(room)} differs from a neighbour about the side between them`, { line: lineOf[room] });
  }
  return { rows, cols, codes, walls: 'closed sides', lines: [header.number, last] };
}
