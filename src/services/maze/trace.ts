// `trace=true` for a maze.
import { type Point, pointsOf } from '../../core/grid/grid.ts';
import { same } from '../../core/grid/points.ts';
import { roomAt } from '../../core/grid/rooms.ts';
import type { Budget } from '../../core/limits.ts';
import type { Plan, Trip } from '../../core/maze/maze.ts';
import type { Mazes } from '../../core/maze/read.ts';
import { mazeSolver, type Solution } from '../../core/maze/solve.ts';
import { filmOfSearch } from '../../core/maze/trace/film.ts';
import { traceOf } from '../../core/maze/trace/trace.ts';
import { invalid, type Problem } from '../../core/problem.ts';
import { option, type Sentence, say } from '../../core/sentence.ts';
import type { Film } from '../../core/trace/film.ts';
import { admitTrace } from '../../core/trace/limit.ts';
import { counted } from '../../core/wording.ts';
import type { Compact } from '../output/compact.ts';
import { pointList } from '../output/lists.ts';
import type { MazesToSolve } from './answer.ts';

export function admitMazeTrace({ mazes }: Mazes, isFile: boolean, budget: Budget): void {
  const refusal = (found: Sentence): Problem =>
    invalid(say`${option('trace')} shows one search, but this holds ${found}`, { pointer: '/trace' });
  if (mazes.length !== 1) {
    const picking = isFile ? say`, or pick one by its lines in the file, with ${option('lines', 'FIRST-LAST')}` : '';
    throw refusal(say`${counted(mazes.length, 'maze')}; send one alone${picking}`);
  }
  const maze = mazes.get(0);
  if (maze.trips.length !== 1) throw refusal(`${counted(maze.trips.length, 'query', 'queries')}; send one alone`);
  admitTrace(maze, 'maze', budget);
}

/** As the caller counts: where points are rooms, the doorways between them are left out. */
export function traceList({ grid, rooms }: Plan, solution: Solution, trip: Trip): Compact<Point[]> {
  const cells = traceOf(solution, trip);
  if (!rooms?.isUnit) return pointList(grid, cells);
  const centres = pointsOf(grid, cells).filter(([row, col]) => row % 2 === 1 && col % 2 === 1);
  // A look through a doorway into a room that has been visited is no step.
  return centres.filter((point, i) => !same(point, centres[i - 1])).map((point) => roomAt(rooms, point));
}

export function filmOfMaze({ mazes, options }: MazesToSolve): Film {
  const maze = mazes.get(0);
  const [plan, [trip]] = [maze.plan(), maze.trips];
  return filmOfSearch(plan, mazeSolver(plan, options, 1)(trip), trip);
}
