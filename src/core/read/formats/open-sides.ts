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
import { isBlank, type Lines, LONGEST_REMARK } from '../lines.ts';
import { isSentence, withoutSurroundings } from '../outline/prose.ts';
import { candidatesOfRooms, disagreements, EAST, NORTH, type RoomCodes, SOUTH, WEST } from '../room-codes.ts';

const HEADER = /^\W*cell\W+([NESW])\W+([NESW])\W+([NESW])\W+([NESW])\W*$/i;
const ROW = /^\W*(\d{1,8})\W+(\d{1,8})\W+([01])\W+([01])\W+([01])\W+([01])\W*$/;
const BITS: Record<string, number> = { N: NORTH, E: EAST, S: SOUTH, W: WEST };
const HEADER_WITHIN = 12;
const STEPS_PER_ROOM = 100;

export const openSides: Format = ({ text, request }) => {
  const at =
    text?.slice(0, HEADER_WITHIN).findIndex((line) => line.text.length < LONGEST_REMARK && HEADER.test(line.text)) ??
    -1;
  if (!text || at < 0) return [];
  const maze = orFault(() => parse(text.slice(at), request));
  return maze instanceof Problem ? faulty(KNOWN, maze) : candidatesOfRooms(maze, request);
};

function parse(all: Lines, { budget }: ReadRequest): RoomCodes {
  const header = all.get(0);
  const sides = (HEADER.exec(header.text) ?? []).slice(1).map((side) => BITS[side.toUpperCase()]);
  if (new Set(sides).size < 4) throw invalid('the columns must be E, W, N and S, once each', { line: header.number });
  const lines = withoutSurroundings(all.slice(1), ({ text }) => isSentence(text)).filter(({ text }) => !isBlank(text));
  if (lines.length === 0) throw invalid('this table of open sides lists no rooms', { line: header.number });
  budget.spend(lines.length * STEPS_PER_ROOM);

  const [rowOf, colOf, wallsOf] = [ints(lines.length), ints(lines.length), newBytes(lines.length)];
  let [rows, cols] = [0, 0];
  lines.forEach(({ text, number }, i) => {
    const [row, col, ...areOpen] = (ROW.exec(text.slice(0, LONGEST_REMARK)) ?? []).slice(1).map(Number);
    if (!row || !col) {
      const layout = 'a room counted from 1 and its four sides, as in "(1, 2)",0,1,0,0';
      throw invalid(`expected ${layout}, but found ${quote(text.trim())}`, { line: number });
    }
    [rowOf[i], colOf[i], rows, cols] = [row - 1, col - 1, Math.max(rows, row), Math.max(cols, col)];
    wallsOf[i] = sides.reduce((walls, side, at) => walls | (areOpen[at] ? 0 : side), 0);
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
