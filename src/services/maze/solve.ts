import type { SolveMazeAnswer, SolveMazeRequest } from '../../../schemas/maze.ts';
import type { BookletOptions } from '../../core/draw/booklet.ts';
import type { Budget } from '../../core/limits.ts';
import type { Plan, Trip } from '../../core/maze/maze.ts';
import { HEAP_STEPS } from '../../core/maze/solve.ts';
import { checkBooklet } from '../booklet.ts';
import type { Writer } from '../output/writer.ts';
import type { Context, Solver } from '../service.ts';
import { adviceOnWalls } from './advice.ts';
import { type MazesToSolve, mazeAnswer } from './answer.ts';
import { type MazeFigure, mazeFigures, writeMazeBooklet } from './booklet.ts';
import { mazeFormats } from './formats.ts';
import { mazesOf, solveOptionsOf, type TextRequest } from './read-request.ts';
import { imageFormats, pictureFigure, type SolvedImage, solveImage } from './solve-image.ts';
import { admitMazeTrace, filmOfMaze } from './trace.ts';

type Solving = (MazesToSolve | SolvedImage) & { booklet: BookletOptions };

export const mazeSolving: Solver<SolveMazeRequest, Solving, SolveMazeAnswer> = {
  run(request, context) {
    checkBooklet(request);
    const { file, title, perPage, solved } = request;
    const result =
      typeof file === 'object'
        ? solveImage(file, request, context)
        : readText(request as TextRequest & SolveMazeRequest, context);
    return Object.assign(result, { booklet: { title, perPage, solved } });
  },
  formats: {
    json: (result, context) => ('route' in result ? imageFormats.json(result, context) : mazeAnswer(result, context)),
    text: eitherKind('text'),
    svg: eitherKind('svg'),
    png: eitherKind('png'),
    html: (result, writer, { budget }) =>
      writeMazeBooklet(figuresOf(result, writer, budget), result.booklet, writer.text),
  },
  film: (result) => ('route' in result ? undefined : filmOfMaze(result)),
};

export function figuresOf(result: Solving, writer: Writer, budget: Budget): MazeFigure[] {
  return 'route' in result ? [pictureFigure(result)] : mazeFigures(result, writer, budget);
}

function eitherKind(
  format: 'text' | 'svg' | 'png',
): (result: MazesToSolve | SolvedImage, writer: Writer, context: Context) => void {
  return (result, writer, context) =>
    'route' in result ? imageFormats[format](result, writer, context) : mazeFormats[format](result, writer, context);
}

function readText(request: TextRequest & SolveMazeRequest, context: Context): MazesToSolve {
  const read = mazesOf(request, context);
  const options = solveOptionsOf(request, read);
  if (request.trace) admitMazeTrace(read, request.file !== undefined, context.budget);
  const stepsPerCell = options.diagonal || options.costs || options.fewestTurns ? HEAP_STEPS : 1;
  for (const { rows, cols, trips, rooms } of read.mazes)
    context.budget.spend((rows + 2) * (cols + 2) * (rooms ? HEAP_STEPS : stepsPerCell) * trips.length);
  const { path, corners, drawing } = request;
  const advise =
    read.format === 'drawn'
      ? (plan: Plan, trip: Trip) => adviceOnWalls(plan, trip, request.agentSize, context.terms)
      : undefined;
  return {
    mazes: read.mazes,
    options,
    wanted: { path, corners, drawing },
    reading: read.reading,
    advise,
    style: request.style,
  };
}
