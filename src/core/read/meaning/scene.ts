// A table with one guess at its walls. Each way to find the ends looks at this.
import { cellAt, type Ends, type Grid, OPEN, type Point, pointOf } from '../../grid/grid.ts';
import { isInside } from '../../grid/points.ts';
import { gapsIn } from '../../grid/rim.ts';
import type { Rooms } from '../../grid/rooms.ts';
import { once } from '../../once.ts';
import type { Problem } from '../../problem.ts';
import type { Certainty, ReadRequest } from '../candidate.ts';
import type { EndsBy } from '../reading.ts';
import type { Cells } from '../table/cells.ts';
import type { Table } from '../table/table.ts';
import type { Legend } from './dialects.ts';
import type { WrittenPoints } from './written-points.ts';

interface Given {
  table: Table;
  legend: Legend;
  written: WrittenPoints;
  rooms?: Rooms;
  request: ReadRequest;
}

export interface Scene extends Given {
  cells: Cells;
  /** The characters that are neither wall nor floor. */
  others: string[];
  /** Those of them that occur once, in reading order. */
  lone: string[];
  grid(): Grid;
  /** The gaps in the frame that lead inside, in reading order. */
  gaps(): { cells: number[]; door: number }[];
}

export interface FoundEnds {
  /** Without, `doubt` says what is wrong with those that the caller gave. */
  ends?: Ends;
  by: EndsBy;
  certainty: Certainty;
  /** The characters that turn out to be marks. */
  marks: string[];
  doubt?: Problem;
}

export function sceneOf({ table, legend, written, rooms, request }: Given): Scene {
  const { cells } = table;
  // A lone "." among blanks is Pac-Man's food, so only the floor proper is left out.
  const taken = legend.walls + legend.floor[0] + (legend.ground ?? '') + request.terrain;
  const others = cells.chars.filter((char) => char !== ' ' && !taken.includes(char));
  const lone = others.filter((char) => cells.isLone(char)).sort((a, b) => cells.spots(a)[0] - cells.spots(b)[0]);
  const grid = (): Grid => cells.grid(legend.walls, rooms);
  const gaps: Scene['gaps'] = once(() =>
    (gapsIn(grid(), Math.max(3, ...(rooms?.pitch ?? []))) ?? [])
      .flatMap(({ cells, door }) => (door === undefined ? [] : [{ cells, door }]))
      .sort((a, b) => a.door - b.door),
  );
  return { table, legend, written, rooms, request, cells, others, lone, grid, gaps };
}

export function isOpen({ cells, grid }: Scene, point: Point): boolean {
  return isInside(cells.picture, point) && grid().cells[cellAt(cells.picture, ...point)] === OPEN;
}

/** From one cell to another. The caller's own points win over what is found. */
export function between({ cells, request }: Scene, start: number, end: number): Ends {
  return { start: request.start ?? pointOf(cells.picture, start), end: request.end ?? pointOf(cells.picture, end) };
}
