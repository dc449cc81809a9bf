import { FORMATS } from '../../../schemas/fields.ts';
import { SolveMazeRequest } from '../../../schemas/maze.ts';
import { pointOf } from '../../core/grid/grid.ts';
import { showPoint } from '../../core/grid/points.ts';
import { checkCells } from '../../core/limits.ts';
import { letteredRows, NO_PATH } from '../../core/maze/draw.ts';
import type { Maze } from '../../core/maze/maze.ts';
import { mazeSolver, type SolveOptions } from '../../core/maze/solve.ts';
import { type MazeScene, mazesSvg } from '../../core/maze/svg.ts';
import { counted } from '../../core/wording.ts';
import { type Answer, answerOf } from '../../wire/answer.ts';
import { textAsFile } from '../../wire/mistakes.ts';
import { type Context, defineJob } from '../job.ts';
import { FEWEST_BYTES_PER_POINT, Writer } from '../writer.ts';
import { mazesOf, solveOptionsOf } from './read-request.ts';
import { writeResults } from './results-json.ts';

/** A search that needs a heap takes about this many times as long for each cell. */
const HEAP_STEPS = 12;
const COST_DIGITS = 12;

export const solveMaze = defineJob({
  schema: SolveMazeRequest,
  formats: FORMATS,
  takesFiles: true,
  fromText: textAsFile,
  run(request: SolveMazeRequest, context: Context): Answer {
    const read = mazesOf(request, context);
    const options = solveOptionsOf(request, read);
    const { format, budget } = context;
    const stepsPerCell = options.diagonal || options.costs ? HEAP_STEPS : 1;
    for (const { rows, cols, trips } of read.mazes) budget.spend((rows + 2) * (cols + 2) * stepsPerCell * trips.length);

    const writer = new Writer(budget);
    if (format === 'json') {
      const cellsToDraw = read.mazes.reduce(
        (sum, { rows, cols, trips, queried }) => sum + ((request.drawing ?? !queried) ? rows * cols * trips.length : 0),
        0,
      );
      if (request.drawing) checkCells(cellsToDraw, 'the drawings', budget, { pointer: '/drawing' });
      writeResults(writer, read.mazes, options, { ...request, cellsToDraw });
    } else if (format === 'text') {
      read.mazes.forEach((maze, i) => {
        if (i > 0) writer.text('\n');
        writeText(writer, maze, options);
      });
    } else {
      mazesSvg(read.mazes, (maze) => sceneOf(maze, options, writer), writer.text);
    }
    return answerOf(format, writer.finish());
  },
});

function writeText(writer: Writer, maze: Maze, options: SolveOptions): void {
  const plan = maze.plan();
  const solve = mazeSolver(plan, maze.queried ? { ...options, closest: false } : options, maze.trips.length);
  for (const trip of maze.trips) {
    const { found, route } = solve(trip);
    if (!found) writer.lines([NO_PATH]);
    if (!route) continue;
    if (maze.queried) {
      writer.lines([String(Number(route.cost.toPrecision(COST_DIGITS)))]);
      continue;
    }
    const path = route.trace();
    if (!found) {
      const nearest = showPoint(pointOf(plan.grid, path[route.steps]));
      writer.lines([`The closest reachable cell is ${nearest}, in ${counted(route.steps, 'step')}:`]);
    }
    writer.lines(letteredRows(plan.picture, path));
  }
}

function sceneOf(maze: Maze, options: SolveOptions, writer: Writer): MazeScene {
  const plan = maze.plan();
  const solve = mazeSolver(plan, options, maze.trips.length);
  let cells = 0;
  const trips = maze.trips.map((trip) => {
    const { found, route } = solve(trip);
    // The paths are held until they are drawn, so the limit on the answer bounds them as if they were listed.
    cells += route?.steps ?? 0;
    writer.check(cells * FEWEST_BYTES_PER_POINT);
    return { ...trip, found, path: route?.trace(), cost: route?.cost };
  });
  return { plan, trips, costs: options.costs };
}
