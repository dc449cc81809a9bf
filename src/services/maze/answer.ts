import type { MazeResult, SolveMazeAnswer, SolveMazeRequest } from '../../../schemas/maze.ts';
import { type Point, pointOf, type Shape } from '../../core/grid/grid.ts';
import type { List } from '../../core/grid/list.ts';
import { movesBetweenRooms, pathInRooms } from '../../core/grid/rooms.ts';
import { type Budget, checkCells } from '../../core/limits.ts';
import { letteredPicture } from '../../core/maze/draw.ts';
import { inCallersUnit, type Maze, type Plan, type Trip } from '../../core/maze/maze.ts';
import { mazeSolver, type SolveOptions } from '../../core/maze/solve.ts';
import type { Style } from '../../core/maze/svg.ts';
import { cornersOf } from '../../core/path/corners.ts';
import type { NoPathReason } from '../../core/path/route.ts';
import { waypointsOf } from '../../core/path/waypoints.ts';
import type { Reading } from '../../core/read/reading.ts';
import { type Compact, LongList } from '../output/compact.ts';
import { MOST_CELLS_UNASKED, pointList, rowList } from '../output/lists.ts';
import type { Context } from '../service.ts';

/** Mazes that have been read. Each format solves them as it goes, so that only one is in memory at a time. */
export interface MazesToSolve {
  style?: Style;
  mazes: List<Maze>;
  options: SolveOptions;
  wanted: Pick<SolveMazeRequest, 'path' | 'corners' | 'drawing'>;
  reading?: Reading;
  /** Text is one cost a line, as it is for queries. */
  textIsBrief?: boolean;
  /** The `detail` of a trip with no path. */
  advise?(plan: Plan, trip: Trip): string | undefined;
}

/** One trip's result, with its path still as cells. */
interface Solved {
  shape: Shape;
  reason?: NoPathReason;
  detail?: string;
  steps?: number;
  cost: number;
  rooms?: number;
  cells?: Int32Array;
  waypoints?: Int32Array;
  end?: Point;
  drawing?: Compact<string[]>;
}

const MOST_WAITING = 100_000;

/** What each result holds. `path` may be turned off part of the way through. */
interface Contents {
  path: boolean;
  corners: boolean;
  draws(maze: Maze): boolean;
}

export function mazeAnswer(toSolve: MazesToSolve, { budget }: Context): Compact<SolveMazeAnswer> {
  const { mazes, options, wanted, reading } = toSolve;
  const isDrawn = (maze: Maze): boolean => wanted.drawing ?? !maze.queried;
  const cellsToDraw = mazes.reduce(
    (sum, maze) => sum + (isDrawn(maze) ? maze.rows * maze.cols * maze.trips.length : 0),
    0,
  );
  if (wanted.drawing) checkCells(cellsToDraw, 'the drawings', budget, { pointer: '/drawing' });
  const drawingsFit = wanted.drawing !== undefined || cellsToDraw <= MOST_CELLS_UNASKED;
  const contents = { path: wanted.path ?? true, corners: wanted.corners, draws: drawingsFit ? isDrawn : () => false };

  const solve = (): Generator<Solved, void> => solveEach(toSolve, contents, budget);
  const solved = wanted.path === undefined ? decidingOnPaths(solve, contents) : solve();

  const omitted: SolveMazeAnswer['omitted'] = [];
  if (wanted.path === undefined && !contents.path) omitted.push('path');
  if (!drawingsFit) omitted.push('drawing');
  const results = new LongList<MazeResult>({ leastBytes: 0, items: () => resultsOf(solved, contents) });
  return { algorithm: options.algorithm, results, read: reading, omitted: omitted.length > 0 ? omitted : undefined };
}

/** For the formats that have no place for it. */
export function loneDetail({ mazes, advise }: MazesToSolve): string | undefined {
  const maze = mazes.get(0);
  return mazes.length === 1 && !maze.queried ? advise?.(maze.plan(), maze.trips[0]) : undefined;
}

/**
 * Whether any result has its path depends on all of them. So they wait until that is known, or if too many would, they
 * are solved again.
 */
function decidingOnPaths(solve: () => Generator<Solved, void>, contents: Contents): Iterable<Solved> {
  const results = solve();
  let waiting: Solved[] | undefined = [];
  for (let pathCells = 0; pathCells <= MOST_CELLS_UNASKED; ) {
    const { value: solved } = results.next();
    if (!solved) return waiting ?? solve();
    if (waiting && waiting.push(solved) > MOST_WAITING) waiting = undefined;
    pathCells += solved.cells?.length ?? 0;
  }
  contents.path = false;
  return waiting ? chained(waiting, results) : solve();
}

function* chained<Item>(first: Item[], rest: Iterable<Item>): Generator<Item, void> {
  yield* first.splice(0);
  yield* rest;
}

function* solveEach(
  { mazes, options, advise }: MazesToSolve,
  contents: Contents,
  budget: Budget,
): Generator<Solved, void> {
  for (const maze of mazes) {
    const plan = maze.plan();
    const { rooms } = plan;
    const whole = { rows: maze.rows, cols: maze.cols, width: plan.grid.width };
    const solve = mazeSolver(plan, options, maze.trips.length);
    for (const trip of maze.trips) {
      const outcome = solve(trip);
      const { route, found } = outcome;
      const draws = found && contents.draws(maze);
      const needsCells = contents.path || contents.corners || draws || options.waypoints || trip.targets || rooms;
      const traced = needsCells ? route?.trace() : undefined;
      const drawing = draws && traced ? rowList(letteredPicture(plan.picture, traced)) : undefined;
      const { shape, cells } =
        traced && rooms?.isUnit ? pathInRooms(whole, rooms, traced) : { shape: whole, cells: traced };
      yield {
        shape,
        reason: found ? undefined : outcome.reason,
        detail: found ? undefined : advise?.(plan, trip),
        steps: route && inCallersUnit(route.steps, plan),
        cost: inCallersUnit(route?.cost ?? 0, plan),
        rooms: traced && rooms && movesBetweenRooms(whole, rooms, traced),
        cells,
        waypoints: cells && options.waypoints ? waypointsOf(outcome.grid, cells, budget.spend) : undefined,
        end: cells && trip.targets && pointOf(shape, cells[cells.length - 1]),
        drawing,
      };
    }
  }
}

function* resultsOf(all: Iterable<Solved>, contents: Contents): Generator<Compact<MazeResult>, void> {
  for (const solved of all) yield resultOf(solved, contents);
}

function resultOf(solved: Solved, contents: Contents): Compact<MazeResult> {
  const { shape, reason, detail, steps, cost, cells, drawing } = solved;
  if (steps === undefined) return { found: false, reason, detail };
  const path = cells && contents.path ? pointList(shape, cells) : undefined;
  const corners = cells && contents.corners ? pointList(shape, cornersOf(cells)) : undefined;
  const waypoints = solved.waypoints && pointList(shape, solved.waypoints);
  if (reason) return { found: false, reason, detail, closest: { steps, cost, path, corners, waypoints } };
  return { found: true, steps, cost, rooms: solved.rooms, end: solved.end, path, corners, waypoints, drawing };
}
