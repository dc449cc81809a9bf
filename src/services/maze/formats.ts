// The answer to mazes that came as text, in each format.
import type { SolveMazeAnswer } from '../../../schemas/maze.ts';
import { type Grid, pointOf } from '../../core/grid/grid.ts';
import { showPoint } from '../../core/grid/points.ts';
import { roomAt } from '../../core/grid/rooms.ts';
import type { Budget } from '../../core/limits.ts';
import { mazeBitmap } from '../../core/maze/bitmap.ts';
import { letteredPicture, NO_PATH } from '../../core/maze/draw.ts';
import { inCallersUnit, type Maze } from '../../core/maze/maze.ts';
import { mazeSolver, type SolveOptions } from '../../core/maze/solve.ts';
import { mazesSvg } from '../../core/maze/svg.ts';
import { filmOfSearch } from '../../core/maze/trace/film.ts';
import { waypointsOf } from '../../core/path/waypoints.ts';
import { Problem } from '../../core/problem.ts';
import { readAs } from '../../core/read/reading.ts';
import { option, say } from '../../core/sentence.ts';
import type { Frame } from '../../core/trace/film.ts';
import { counted } from '../../core/wording.ts';
import { writePng } from '../image/write-png.ts';
import { writePicture } from '../output/lists.ts';
import type { Writer } from '../output/writer.ts';
import type { Formats } from '../service.ts';
import { type MazesToSolve, mazeAnswer } from './answer.ts';
import { sceneOf } from './scene.ts';

const COST_DIGITS = 12;

export const mazeFormats: Required<Omit<Formats<MazesToSolve, SolveMazeAnswer>, 'bounded' | 'html'>> = {
  json: mazeAnswer,
  text({ mazes, options, reading, textIsBrief }, writer, { budget }) {
    mazes.forEach((maze, i) => {
      if (i > 0) writer.text('\n');
      writeText(writer, maze, options, textIsBrief ?? (maze.queried && !options.trace), budget);
    });
    writer.lines(readAs(reading));
  },
  svg: ({ mazes, options, style }, writer, { budget }) =>
    mazesSvg(mazes, (maze) => sceneOf(maze, options, writer), style, budget, writer.text),
  png({ mazes, options, style }, writer, { budget }) {
    if (style === 'thin') throw new Problem('not_acceptable', say`thin walls come only as ${option('format', 'svg')}`);
    if (options.trace)
      throw new Problem('not_acceptable', say`a PNG can't play a search, but ${option('format', 'svg')} does`);
    if (mazes.length !== 1) {
      const found = `a PNG shows one maze, and this holds ${counted(mazes.length, 'maze')}`;
      throw new Problem('not_acceptable', say`${found}; ${option('format', 'svg')} shows them all`);
    }
    writer.bytes(writePng(mazeBitmap(sceneOf(mazes.get(0), options, writer), budget)));
  },
};

function writeText(writer: Writer, maze: Maze, options: SolveOptions, isBrief: boolean, budget: Budget): void {
  const plan = maze.plan();
  const solve = mazeSolver(plan, isBrief ? { ...options, closest: false } : options, maze.trips.length);
  for (const trip of maze.trips) {
    const solution = solve(trip);
    const { found, route, grid } = solution;
    const film = options.trace ? filmOfSearch(plan, solution, trip) : undefined;
    const traced = film?.steps ? film.frameAt(film.steps) : undefined;
    if (!found) writer.lines([NO_PATH]);
    if (!route && traced) writeWithKey(traced, writer);
    if (!route) continue;
    const listsWaypoints = options.waypoints && !maze.queried;
    if (isBrief) {
      writer.lines([String(Number(inCallersUnit(route.cost, plan).toPrecision(COST_DIGITS)))]);
      if (listsWaypoints) writeWaypoints(writer, grid, route.trace(), budget);
      continue;
    }
    options.announce?.(plan.grid.cells.length);
    const path = route.trace();
    if (!found) {
      const cell = pointOf(plan.grid, path[route.steps]);
      const nearest = plan.rooms?.isUnit
        ? `room is ${showPoint(roomAt(plan.rooms, cell))}`
        : `cell is ${showPoint(cell)}`;
      writer.lines([`The closest reachable ${nearest}, in ${counted(inCallersUnit(route.steps, plan), 'step')}:`]);
    }
    if (traced) writeWithKey(traced, writer);
    else writePicture(letteredPicture(plan.picture, path), writer);
    if (listsWaypoints) writeWaypoints(writer, grid, path, budget);
  }
}

function writeWithKey({ picture, caption }: Frame, writer: Writer): void {
  writePicture(picture, writer);
  writer.lines(['', caption]);
}

function writeWaypoints(writer: Writer, grid: Grid, path: Int32Array, budget: Budget): void {
  writer.text('Waypoints:');
  for (const cell of waypointsOf(grid, path, budget.spend)) writer.text(` ${showPoint(pointOf(grid, cell))}`);
  writer.text('\n');
}
