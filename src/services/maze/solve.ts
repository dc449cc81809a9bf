import type { SolveMazeAnswer, SolveMazeRequest } from '../../../schemas/maze.ts';
import { type Ends, pointOf } from '../../core/grid/grid.ts';
import { showPoint } from '../../core/grid/points.ts';
import { mazeBitmap } from '../../core/maze/bitmap.ts';
import { letteredPicture, NO_PATH } from '../../core/maze/draw.ts';
import type { Maze, Plan } from '../../core/maze/maze.ts';
import { mazeSolver, type SolveOptions } from '../../core/maze/solve.ts';
import { type MazeScene, mazesSvg } from '../../core/maze/svg.ts';
import { Problem } from '../../core/problem.ts';
import { readAs } from '../../core/read/reading.ts';
import { option, say } from '../../core/sentence.ts';
import { counted } from '../../core/wording.ts';
import { writePng } from '../image/write-png.ts';
import { FEWEST_BYTES_PER_POINT, writePicture } from '../output/lists.ts';
import type { Writer } from '../output/writer.ts';
import type { Context, Solver } from '../service.ts';
import { adviceOnWalls } from './advice.ts';
import { type MazesToSolve, mazeAnswer } from './answer.ts';
import { mazesOf, solveOptionsOf, type TextRequest } from './read-request.ts';
import { imageFormats, type SolvedImage, solveImage } from './solve-image.ts';

/** A search that needs a heap takes about this many times as long for each cell. */
const HEAP_STEPS = 12;
/** Its two markers. */
const FEWEST_BYTES_PER_DRAWN_TRIP = 350;
const COST_DIGITS = 12;

export const mazeSolving: Solver<SolveMazeRequest, MazesToSolve | SolvedImage, SolveMazeAnswer> = {
  run(request, context) {
    const { file } = request;
    return typeof file === 'object' ? solveImage(file, request, context) : readText(request as TextRequest, context);
  },
  formats: {
    json: (result, context) => ('route' in result ? imageFormats.json(result, context) : mazeAnswer(result, context)),
    text: eitherKind('text', ({ mazes, options, reading }, writer) => {
      mazes.forEach((maze, i) => {
        if (i > 0) writer.text('\n');
        writeText(writer, maze, options);
      });
      writer.lines(readAs(reading));
    }),
    svg: eitherKind('svg', ({ mazes, options }, writer) =>
      mazesSvg(mazes, (maze) => sceneOf(maze, options, writer), writer.text),
    ),
    png: eitherKind('png', ({ mazes, options }, writer, { budget }) => {
      if (mazes.length !== 1) {
        const found = `a PNG shows one maze, and this holds ${counted(mazes.length, 'maze')}`;
        throw new Problem('not_acceptable', say`${found}; ${option('format', 'svg')} shows them all`);
      }
      writer.bytes(writePng(mazeBitmap(sceneOf(mazes.get(0), options, writer), budget)));
    }),
  },
};

type Write<Result> = (result: Result, writer: Writer, context: Context) => void;

function eitherKind(format: 'text' | 'svg' | 'png', ofText: Write<MazesToSolve>): Write<MazesToSolve | SolvedImage> {
  return (result, writer, context) =>
    'route' in result ? imageFormats[format](result, writer, context) : ofText(result, writer, context);
}

function readText(request: TextRequest, context: Context): MazesToSolve {
  const read = mazesOf(request, context);
  const options = solveOptionsOf(request, read);
  const stepsPerCell = options.diagonal || options.costs ? HEAP_STEPS : 1;
  for (const { rows, cols, trips } of read.mazes)
    context.budget.spend((rows + 2) * (cols + 2) * stepsPerCell * trips.length);
  const { path, corners, drawing } = request;
  const advise =
    read.format === 'drawn' ? (plan: Plan, trip: Ends) => adviceOnWalls(plan, trip, context.terms) : undefined;
  return { mazes: read.mazes, options, wanted: { path, corners, drawing }, reading: read.reading, advise };
}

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
    writePicture(letteredPicture(plan.picture, path), writer);
  }
}

function sceneOf(maze: Maze, options: SolveOptions, writer: Writer): MazeScene {
  const plan = maze.plan();
  const solve = mazeSolver(plan, options, maze.trips.length);
  writer.check(maze.trips.length * FEWEST_BYTES_PER_DRAWN_TRIP);
  let cells = 0;
  const trips = maze.trips.map((trip) => {
    const { found, route } = solve(trip);
    // The paths are held until they are drawn, so the limit on the answer bounds them as if they were listed.
    cells += route?.steps ?? 0;
    writer.check(cells * FEWEST_BYTES_PER_POINT);
    return { start: trip.start, end: trip.end, found, path: route?.trace(), cost: route?.cost };
  });
  return { plan, trips, costs: options.costs };
}
