import type { MazeResult, SolveMazeAnswer, SolveMazeRequest } from '../../../schemas/maze.ts';
import type { Shape } from '../../core/grid/grid.ts';
import { checkCells } from '../../core/limits.ts';
import { cornersOf, letteredPicture } from '../../core/maze/draw.ts';
import type { Maze } from '../../core/maze/maze.ts';
import type { NoPathReason } from '../../core/maze/search/route.ts';
import { mazeSolver, type SolveOptions } from '../../core/maze/solve.ts';
import { type Compact, LongList } from '../output/compact.ts';
import { MOST_CELLS_UNASKED, pointList, rowList } from '../output/lists.ts';
import type { Context } from '../service.ts';

/** Mazes that have been read. Each format solves them as it goes, so that only one is in memory at a time. */
export interface MazesToSolve {
  mazes: Maze[];
  options: SolveOptions;
  wanted: Pick<SolveMazeRequest, 'path' | 'corners' | 'drawing'>;
}

/** One trip's result, with its path still as cells. */
interface Solved {
  shape: Shape;
  reason?: NoPathReason;
  steps?: number;
  cost: number;
  cells?: Int32Array;
  drawing?: Compact<string[]>;
}

export function mazeAnswer({ mazes, options, wanted }: MazesToSolve, { budget }: Context): Compact<SolveMazeAnswer> {
  const isDrawn = (maze: Maze): boolean => wanted.drawing ?? !maze.queried;
  const cellsToDraw = mazes.reduce(
    (sum, maze) => sum + (isDrawn(maze) ? maze.rows * maze.cols * maze.trips.length : 0),
    0,
  );
  if (wanted.drawing) checkCells(cellsToDraw, 'the drawings', budget, { pointer: '/drawing' });
  const drawingsFit = wanted.drawing !== undefined || cellsToDraw <= MOST_CELLS_UNASKED;
  let withPath = wanted.path ?? true;

  function* solveEach(): Generator<Solved, void> {
    for (const maze of mazes) {
      const plan = maze.plan();
      const shape = { rows: maze.rows, cols: maze.cols, width: plan.grid.width };
      const solve = mazeSolver(plan, options, maze.trips.length);
      for (const trip of maze.trips) {
        const outcome = solve(trip);
        const { route, found } = outcome;
        const draws = found && drawingsFit && isDrawn(maze);
        const cells = withPath || wanted.corners || draws ? route?.trace() : undefined;
        const drawing = draws && cells ? rowList(letteredPicture(plan.picture, cells)) : undefined;
        yield {
          shape,
          reason: found ? undefined : outcome.reason,
          steps: route?.steps,
          cost: route?.cost ?? 0,
          cells,
          drawing,
        };
      }
    }
  }

  // Whether any result has its path depends on all of them, so they wait until that is known.
  const rest = solveEach();
  const waiting: Solved[] = [];
  for (let pathCells = 0; wanted.path === undefined && withPath; withPath = pathCells <= MOST_CELLS_UNASKED) {
    const { value: solved } = rest.next();
    if (!solved) break;
    waiting.push(solved);
    pathCells += solved.cells?.length ?? 0;
  }

  const omitted: SolveMazeAnswer['omitted'] = [];
  if (wanted.path === undefined && !withPath) omitted.push('path');
  if (!drawingsFit) omitted.push('drawing');
  const results = new LongList<MazeResult>({
    leastBytes: 0,
    *items() {
      for (const solved of waiting) yield resultOf(solved, withPath, wanted.corners);
      waiting.length = 0;
      for (const solved of rest) yield resultOf(solved, withPath, wanted.corners);
    },
  });
  return { algorithm: options.algorithm, results, omitted: omitted.length > 0 ? omitted : undefined };
}

function resultOf(solved: Solved, withPath: boolean, withCorners: boolean): Compact<MazeResult> {
  const { shape, reason, steps, cost, cells, drawing } = solved;
  if (steps === undefined) return { found: false, reason };
  const path = cells && withPath ? pointList(shape, cells) : undefined;
  const corners = cells && withCorners ? pointList(shape, cornersOf(cells)) : undefined;
  if (reason) return { found: false, reason, closest: { steps, cost, path, corners } };
  return { found: true, steps, cost, path, corners, drawing };
}
