// What a request holds, for a program that draws or edits mazes. An answer doesn't say where the walls are.
import { fields, flag } from '../../schemas/fields.ts';
import { SolveMazeRequest as SolveSchema } from '../../schemas/maze.ts';
import type { Point, Size } from '../core/grid/grid.ts';
import type { Maze, Trip } from '../core/maze/maze.ts';
import { type PlainGrid, plainGridOf } from '../core/maze/plain-grid.ts';
import type { Mazes } from '../core/maze/read.ts';
import type { SolveOptions } from '../core/maze/solve.ts';
import { mazesOf, optionNeedingShortest, rulesOf, type TextRequest } from '../services/maze/read-request.ts';
import { requestOf } from './files.ts';
import { contextOf, type Limits } from './request.ts';
import type { SolveMazeRequest } from './solvers.ts';

export type ReadMazesRequest = SolveMazeRequest & {
  /** With `false`, a maze that has no start and no end is read too. */
  needsEnds?: boolean;
};

/** In a maze of rooms, its size and its points count the cells of the drawing, and not rooms. */
export interface MazeAsRead extends Size {
  start?: Point;
  /** With `targets`, the first of them. */
  end?: Point;
  targets?: Point[];
  /** It is one of a list of queries on one map. */
  isQuery: boolean;
  toGrid(): PlainGrid;
}

export interface MazeRules extends Omit<SolveOptions, 'waypoints' | 'trace'> {
  /** Whether `dfs` can follow the rest of them. It never takes `targets` or a list of queries. */
  canBacktrack: boolean;
}

export interface MazesAsRead {
  format: Mazes['format'];
  /** With the defaults that the format brings. */
  rules: MazeRules;
  /** One for each result that `solveMaze` would give. */
  mazes: MazeAsRead[];
}

const Schema = fields({ ...SolveSchema.shape, needsEnds: flag().default(true) });

/** Reads text as `solveMaze` does, and solves nothing. */
export function readMazes(given: ReadMazesRequest, limits?: Limits): MazesAsRead {
  const context = contextOf(limits);
  const request = requestOf(Schema, given, context);
  const read = mazesOf(request as TextRequest, context, !request.needsEnds);
  const { waypoints: _, trace: __, ...rules } = rulesOf(request, read);
  const terrain = Object.keys(rules.costs ?? {});

  const asRead = (maze: Maze, trip?: Trip): MazeAsRead => ({
    rows: maze.rows,
    cols: maze.cols,
    start: trip && [...trip.start],
    end: trip && [...trip.end],
    targets: trip?.targets?.map((target): Point => [...target]),
    isQuery: maze.queried,
    toGrid: () => plainGridOf(maze, trip, terrain, read.format),
  });
  const mazes = [...read.mazes].flatMap((maze) =>
    maze.trips.length === 0 ? [asRead(maze)] : maze.trips.map((trip) => asRead(maze, trip)),
  );
  return { format: read.format, rules: { ...rules, canBacktrack: !optionNeedingShortest(rules) }, mazes };
}
