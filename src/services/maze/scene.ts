import { pointOf } from '../../core/grid/grid.ts';
import type { Maze } from '../../core/maze/maze.ts';
import { mazeSolver, type SolveOptions } from '../../core/maze/solve.ts';
import type { MazeScene } from '../../core/maze/svg.ts';
import type { Replay } from '../../core/maze/trace/replay.ts';
import { replayOf } from '../../core/maze/trace/trace.ts';
import { FEWEST_BYTES_PER_POINT } from '../output/lists.ts';
import type { Writer } from '../output/writer.ts';

/** Its two markers. */
const FEWEST_BYTES_PER_DRAWN_TRIP = 350;

/** Solves a maze for a picture of it. */
export function sceneOf(maze: Maze, options: SolveOptions, writer: Writer): MazeScene {
  const plan = maze.plan();
  const solve = mazeSolver(plan, options, maze.trips.length);
  writer.check(maze.trips.length * FEWEST_BYTES_PER_DRAWN_TRIP);
  let cells = 0;
  let replay: Replay | undefined;
  const trips = maze.trips.map((trip) => {
    const outcome = solve(trip);
    const { found, route } = outcome;
    if (options.trace) replay = replayOf(outcome, trip);
    // The paths are held until they are drawn, so the limit on the answer bounds them as if they were listed.
    cells += route?.steps ?? 0;
    writer.check(cells * FEWEST_BYTES_PER_POINT);
    const end = outcome.found && outcome.end !== undefined ? pointOf(plan.grid, outcome.end) : trip.end;
    return { start: trip.start, end, found, path: route?.trace(), cost: route?.cost };
  });
  return { plan, trips, costs: options.costs, replay };
}
