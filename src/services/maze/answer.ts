import type { MazeResult, SolveMazeAnswer, SolveMazeRequest } from '../../../schemas/maze.ts';
import type { Point } from '../../core/grid/grid.ts';
import type { List } from '../../core/grid/list.ts';
import { movesBetweenRooms, pathInRooms } from '../../core/grid/rooms.ts';
import { type Budget, checkCells } from '../../core/limits.ts';
import { letteredPicture } from '../../core/maze/draw.ts';
import type { Maze, Plan, Trip } from '../../core/maze/maze.ts';
import { mazeSolver, type SolveOptions } from '../../core/maze/solve.ts';
import type { Style } from '../../core/maze/svg.ts';
import { type Lister, resultOf, type Wanted } from '../../core/path/results.ts';
import { type Outcome, routeAlong } from '../../core/path/route.ts';
import type { Reading } from '../../core/read/reading.ts';
import { type Compact, LongList } from '../output/compact.ts';
import { MOST_CELLS_UNASKED, pointList, rowList } from '../output/lists.ts';
import type { Context } from '../service.ts';
import { traceList } from './trace.ts';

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

type Solved = Compact<MazeResult>;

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
  const results = new LongList<MazeResult>({ leastBytes: 0, items: () => solved });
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
    pathCells += ((solved.closest ?? solved).steps ?? -1) + 1;
  }
  contents.path = false;
  if (!waiting) return solve();
  for (const solved of waiting) (solved.closest ?? solved).path = undefined;
  return chained(waiting, results);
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
    const solve = mazeSolver(plan, options, maze.trips.length);
    for (const trip of maze.trips) {
      const solution = solve(trip);
      const wanted = { path: contents.path, corners: contents.corners, waypoints: options.waypoints };
      const lister = { shape: plan.grid, grid: solution.grid, pointsOf: pointList, spend: budget.spend };
      const solved = resultOnPlan(plan, solution, wanted, lister, solution.found && contents.draws(maze));
      if (!solution.found) solved.detail = advise?.(plan, trip);
      if (options.trace) solved.trace = traceList(plan, solution, trip);
      yield solved;
    }
  }
}

/** A map's result, with what only a drawing has: its rooms, and the path in letters. */
function resultOnPlan(
  plan: Plan,
  outcome: Outcome,
  wanted: Wanted,
  lister: Lister<Compact<Point[]>>,
  draws: boolean,
): Solved {
  const { rooms, grid, picture } = plan;
  if (!outcome.route || !(rooms || draws)) return resultOf(outcome, wanted, lister);
  const path = outcome.route.trace();
  let solved: Solved;
  if (rooms?.isUnit) {
    const { shape, cells } = pathInRooms(grid, rooms, path);
    const end = outcome.found && outcome.end !== undefined ? cells[cells.length - 1] : undefined;
    solved = resultOf({ ...outcome, route: routeAlong(cells), ...(outcome.found && { end }) }, wanted, {
      ...lister,
      shape,
    });
  } else {
    const { steps, cost } = outcome.route;
    outcome.route = { steps, cost, trace: () => path };
    solved = resultOf(outcome, wanted, lister);
  }
  if (draws) solved.drawing = rowList(letteredPicture(picture, path));
  if (!rooms || !outcome.found) return solved;
  // The numbers stand before the long lists.
  const { found, steps, cost, ...lists } = solved;
  return { found, steps, cost, rooms: movesBetweenRooms(grid, rooms, path), ...lists };
}
