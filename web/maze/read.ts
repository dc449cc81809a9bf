// The mazes of a request, read by the server's own reader, since an answer doesn't say where the walls are.
import { SolveMazeRequest } from '../../schemas/maze.ts';
import { charFor } from '../../src/core/draw/picture.ts';
import { cellAt, WALL } from '../../src/core/grid/grid.ts';
import type { Maze, Trip } from '../../src/core/maze/maze.ts';
import type { Mazes } from '../../src/core/maze/read.ts';
import { isWater, type SolveOptions, waterOf } from '../../src/core/maze/solve.ts';
import type { Fields } from '../../src/services/input/form.ts';
import { validate } from '../../src/services/input/validate.ts';
import { mazesOf, solveOptionsOf, type TextRequest } from '../../src/services/maze/read-request.ts';
import { cellsIn, MOST_CELLS_DRAWN, rowsOf, type Sketch } from '../board/sketch.ts';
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

const STAR = 42;
/** Not what is drawn for floor, or could be taken to part cells or enclose rows. */
const MAY_BE_TERRAIN = /^([~^%&$@=a-zA-Z1-9]|[^\p{ASCII}\p{C}\p{Z}\p{P}])$/u;

export function readMazes(fields: Fields): ReadMazes | undefined {
  // A rule that is half typed is the server's to refuse, and needn't take the maze off the screen.
  const checked = (given: Fields): SolveMazeRequest | undefined =>
    unlessRefused(() => validate(SolveMazeRequest, given));
  const request = checked(fields) ?? checked({ ...fields, costs: undefined, agentSize: undefined });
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

/** Whatever the file drew them with, walls and floor get one character each. What is or may become terrain keeps its own. */
export function sketchOf({ cases, format, rules }: ReadMazes, index: number): Sketch | undefined {
  const { maze, trip } = cases[index];
  if (cellsIn(maze) > MOST_CELLS_DRAWN) return undefined;
  const whole = maze.plan();
  const isAfloat = trip && isWater(whole, trip.start) && isWater(whole, trip.end);
  const { grid, picture } = isAfloat ? waterOf(whole) : whole;
  const terrain = Object.keys(rules.costs ?? {});
  const free = (chars: string): string => [...chars].find((char) => !terrain.includes(char)) ?? chars[0];
  const hasStars = format === 'assignment' || picture.codes.includes(STAR);
  const [wall, floor] = [free(hasStars ? '*#X@%' : '#*X@%'), free('.0o_')];

  const ends = trip ? [trip.start, ...(trip.targets ?? [trip.end])].map((point) => cellAt(grid, ...point)) : [];
  const chars = Array.from({ length: 256 }, (_, code) => {
    const char = charFor(picture, code) ?? floor;
    return terrain.includes(char) || (char !== wall && MAY_BE_TERRAIN.test(char)) ? char : floor;
  });
  const charOf = (cell: number): string => {
    const char = grid.cells[cell] === WALL ? wall : chars[picture.codes[cell]];
    const isMark = char !== wall && char !== floor && !terrain.includes(char) && ends.includes(cell);
    return isMark ? floor : char;
  };
  const rows = rowsOf(maze, (row, col) => charOf(cellAt(grid, row, col)));
  return { grid: rows, wall, floor, start: trip?.start, end: trip?.end, targets: trip?.targets };
}
