// How a maze's answer is found, step by step. The search is run again here, plainly, so that the fast ones need no hooks.
import { copyOfBytes } from '../../grid/bytes.ts';
import { cellAt, type Grid, OPEN, offsetsOf, pointsOf, WALL } from '../../grid/grid.ts';
import { costIn } from '../../path/terrain.ts';
import type { SearchSpace } from '../../path/tile-map.ts';
import { canStep, DIAGONAL, stepsOf } from '../../path/ways.ts';
import { settlingOrder } from '../../trace/dijkstra.ts';
import type { Trip } from '../maze.ts';
import type { Solution } from '../solve.ts';
import { Replay } from './replay.ts';

/** The cells of the trace. It is empty where an end on a wall gave the answer, with no search. */
export function traceOf(solution: Solution, trip: Trip): Int32Array {
  const { grid, space } = solution;
  const isSearched = solution.route !== undefined || (!solution.found && solution.reason === 'unreachable');
  if (!isSearched) return new Int32Array();
  const start = cellAt(grid, ...trip.start);
  const end = solution.found ? (solution.end ?? cellAt(grid, ...trip.end)) : undefined;
  // Only a shortest path has a search space.
  return Int32Array.from(space ? settledCells(space, start, end) : backtrackingSteps(grid, start, end));
}

export function replayOf(solution: Solution, trip: Trip): Replay {
  const trace = pointsOf(solution.grid, traceOf(solution, trip));
  return new Replay(trace, solution.space ? 'shortest' : 'dfs', solution.found);
}

/** The search of `findpath`, noting where it stands at the start, and after each step forward or back. */
function backtrackingSteps(grid: Grid, start: number, end: number | undefined): number[] {
  const offsets = offsetsOf(grid);
  const cells = copyOfBytes(grid.cells);
  const steps: number[] = [];
  for (const stack = [start]; stack.length > 0; ) {
    const cell = stack[stack.length - 1];
    steps.push(cell);
    if (cell === end) break;
    cells[cell] = WALL;
    const offset = offsets.find((each) => cells[cell + each] === OPEN);
    if (offset === undefined) stack.pop();
    else stack.push(cell + offset);
  }
  return steps;
}

function settledCells(space: SearchSpace, start: number, end: number | undefined): number[] {
  const { passable, diagonal, cutCorners, terrain } = space;
  const offsets = stepsOf(passable);
  return settlingOrder(start, end, (cell, step) => {
    for (let way = 0; way < (diagonal ? 8 : 4); way++) {
      const next = cell + offsets[way];
      if (canStep(passable, cell, way, cutCorners)) step(next, (way < 4 ? 1 : DIAGONAL) * costIn(terrain, next));
    }
  });
}
