// The mazes of a request, read by the server's own reader, since an answer doesn't say where the walls are.
import { SolveMazeRequest } from '../../schemas/maze.ts';
import { knownCode } from '../../src/core/draw/picture.ts';
import { textOfCodes } from '../../src/core/grid/bytes.ts';
import { cellAt, type Size, WALL } from '../../src/core/grid/grid.ts';
import type { Maze, Trip } from '../../src/core/maze/maze.ts';
import type { Mazes } from '../../src/core/maze/read/mazes.ts';
import { isWater, type SolveOptions, waterOf } from '../../src/core/maze/solve.ts';
import type { Fields } from '../../src/services/input/form.ts';
import { validate } from '../../src/services/input/validate.ts';
import { mazesOf, solveOptionsOf, type TextRequest } from '../../src/services/maze/read-request.ts';
import { MOST_CELLS_DRAWN, type Sketch } from '../board/sketch.ts';
import { CONTEXT, unlessRefused } from '../server/in-page.ts';

/** There is one for each result of the answer. A map whose ends are yet to be given has no trip. */
export interface Case {
  maze: Maze;
  trip?: Trip;
}

export interface ReadMazes extends Mazes {
  cases: Case[];
  /** With the defaults that the format brings. */
  rules: Partial<SolveOptions>;
}

const FIRST_TERRAIN = 0xe000;

export function readMazes(fields: Fields): ReadMazes | undefined {
  const request = unlessRefused(() => validate(SolveMazeRequest, fields));
  if (!request || typeof request.file === 'object') return undefined;
  const text = request as TextRequest;
  const withoutEnds = { ...text, start: undefined, end: undefined };
  const read = unlessRefused(() => mazesOf(text, CONTEXT)) ?? unlessRefused(() => mazesOf(withoutEnds, CONTEXT, true));
  if (!read) return undefined;
  const cases: Case[] = [];
  for (const maze of read.mazes) {
    if (maze.trips.length === 0) cases.push({ maze });
    for (const trip of maze.trips) cases.push({ maze, trip });
  }
  return { ...read, cases, rules: unlessRefused(() => solveOptionsOf(request, read)) ?? request };
}

export function cellsIn({ rows, cols }: Size): number {
  return rows * cols;
}

/** Whatever the file drew them with, walls and floor get one character each. Terrain keeps its own. */
export function sketchOf({ cases, format, rules }: ReadMazes, index: number): Sketch | undefined {
  const { maze, trip } = cases[index];
  if (cellsIn(maze) > MOST_CELLS_DRAWN) return undefined;
  const whole = maze.plan();
  const isAfloat = trip && isWater(whole, trip.start) && isWater(whole, trip.end);
  const { grid, picture } = isAfloat ? waterOf(whole) : whole;
  const terrain = Object.keys(rules.costs ?? {});
  const free = (chars: string): string => [...chars].find((char) => !terrain.includes(char)) ?? chars[0];
  const [wall, floor] = [free(format === 'assignment' ? '*#X@%' : '#*X@%'), free('.0o_')];

  // Terrain may be outside the basic plane, so it goes by a stand-in until the row is text.
  const units = new Uint16Array(256).fill(floor.charCodeAt(0));
  for (const [i, char] of terrain.entries()) units[knownCode(picture, char) ?? -1] = FIRST_TERRAIN + i;
  const line = new Uint16Array(maze.cols);
  const rows = Array.from({ length: maze.rows }, (_, row) => {
    for (let col = 0, cell = cellAt(grid, row, 0); col < maze.cols; col++, cell++)
      line[col] = grid.cells[cell] === WALL ? wall.charCodeAt(0) : units[picture.codes[cell]];
    return textOfCodes(line).replace(/[\ue000-\uf8ff]/g, (char) => terrain[char.charCodeAt(0) - FIRST_TERRAIN]);
  });
  return { grid: rows, wall, floor, start: trip?.start, end: trip?.end, targets: trip?.targets };
}
