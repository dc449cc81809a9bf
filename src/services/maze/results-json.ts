import type { Shape } from '../../core/grid/grid.ts';
import { cornersOf, letteredRows } from '../../core/maze/draw.ts';
import type { Maze } from '../../core/maze/maze.ts';
import { mazeSolver, type SolveOptions } from '../../core/maze/solve.ts';
import { FEWEST_BYTES_PER_POINT, MOST_CELLS_UNASKED, type Writer } from '../writer.ts';

export interface Wanted {
  path?: boolean;
  corners: boolean;
  drawing?: boolean;
  cellsToDraw: number;
}

interface Result {
  shape: Shape;
  reason?: string;
  steps?: number;
  cost?: number;
  path?: Int32Array;
  corners?: Int32Array;
  drawing?: string[];
}

/** Writes a SolveMazeAnswer. Whether it has paths depends on all of them, so the results are gathered first. */
export function writeResults(writer: Writer, mazes: Maze[], options: SolveOptions, wanted: Wanted): void {
  const drawingOmitted = wanted.drawing === undefined && wanted.cellsToDraw > MOST_CELLS_UNASKED;
  const results: Result[] = [];
  let pathCells = 0;
  let cornerCells = 0;
  const withPath = (): boolean => wanted.path ?? pathCells <= MOST_CELLS_UNASKED;

  for (const maze of mazes) {
    const plan = maze.plan();
    const shape = { rows: maze.rows, cols: maze.cols, width: plan.grid.width };
    const solve = mazeSolver(plan, options, maze.trips.length);
    const draws = !drawingOmitted && (wanted.drawing ?? !maze.queried);
    for (const trip of maze.trips) {
      const outcome = solve(trip);
      const { route } = outcome;
      const result: Result = {
        shape,
        reason: outcome.found ? undefined : outcome.reason,
        steps: route?.steps,
        cost: route?.cost,
      };
      results.push(result);
      if (!route) continue;
      pathCells += route.steps + 1;
      writer.check(((wanted.path ? pathCells : 0) + cornerCells) * FEWEST_BYTES_PER_POINT);
      if (!(withPath() || wanted.corners || draws)) continue;
      const path = route.trace();
      if (withPath()) result.path = path;
      if (wanted.corners) result.corners = cornersOf(path);
      if (draws && outcome.found) result.drawing = letteredRows(plan.picture, path);
      cornerCells += result.corners?.length ?? 0;
    }
  }

  writer.text(`{"algorithm":"${options.algorithm}","results":[`);
  results.forEach((result, i) => {
    if (i > 0) writer.text(',');
    writeResult(writer, result, withPath());
  });
  const omitted = [wanted.path === undefined && !withPath() && 'path', drawingOmitted && 'drawing'].filter(Boolean);
  writer.text(omitted.length > 0 ? `],"omitted":${JSON.stringify(omitted)}}` : ']}');
}

function writeResult(writer: Writer, result: Result, withPath: boolean): void {
  const { shape, reason, steps, cost, path, corners, drawing } = result;
  if (steps === undefined) {
    writer.text(`{"found":false,"reason":"${reason}"}`);
    return;
  }
  writer.text(reason ? `{"found":false,"reason":"${reason}","closest":{` : '{"found":true,');
  writer.text(`"steps":${steps},"cost":${cost}`);
  if (path && withPath) {
    writer.text(',"path":');
    writer.points(shape, path);
  }
  if (corners) {
    writer.text(',"corners":');
    writer.points(shape, corners);
  }
  if (drawing) writer.text(`,"drawing":${JSON.stringify(drawing)}`);
  writer.text(reason ? '}}' : '}');
}
