// A maze in plain characters, whatever its file drew it with.
import { charFor } from '../draw/picture.ts';
import { cellAt, WALL } from '../grid/grid.ts';
import { rowsOf } from '../grid/points.ts';
import type { Maze, Trip } from './maze.ts';
import type { Mazes } from './read.ts';
import { isWater, waterOf } from './solve.ts';

export interface PlainGrid {
  /** Any character but `wall` and `floor` is open ground that is terrain, or may be given a cost. */
  grid: string[];
  wall: string;
  floor: string;
}

const STAR = 42;
/** Not what is drawn for floor, or could be taken to part cells or enclose rows. */
const MAY_BE_TERRAIN = /^([~^%&$@=a-zA-Z1-9]|[^\p{ASCII}\p{C}\p{Z}\p{P}])$/u;

/** `terrain` are the characters that have a cost. The marks of the trip's ends become floor. */
export function plainGridOf(maze: Maze, trip: Trip | undefined, terrain: string[], format: Mazes['format']): PlainGrid {
  const whole = maze.plan();
  const isAfloat = trip && isWater(whole, trip.start) && isWater(whole, trip.end);
  const { grid, picture } = isAfloat ? waterOf(whole) : whole;
  const firstFree = (chars: string): string => [...chars].find((char) => !terrain.includes(char)) ?? chars[0];
  const wall = firstFree(format === 'assignment' || picture.codes.includes(STAR) ? '*#X@%' : '#*X@%');
  const floor = firstFree('.0o_');

  const ends = trip ? [trip.start, ...(trip.targets ?? [trip.end])].map((point) => cellAt(grid, ...point)) : [];
  const chars = Array.from({ length: 256 }, (_, code) => {
    const char = charFor(picture, code) ?? floor;
    return terrain.includes(char) || (char !== wall && MAY_BE_TERRAIN.test(char)) ? char : floor;
  });
  function charOf(cell: number): string {
    if (grid.cells[cell] === WALL) return wall;
    const char = chars[picture.codes[cell]];
    const isMark = char !== floor && !terrain.includes(char) && ends.includes(cell);
    return isMark ? floor : char;
  }
  return { grid: rowsOf(maze, (row, col) => charOf(cellAt(grid, row, col))), wall, floor };
}
