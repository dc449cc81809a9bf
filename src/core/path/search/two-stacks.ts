// A* for steps of cost 1 in four directions. A step either nears the end, and leaves the estimate of the whole
// trip as it is, or adds 2 to it. So the open list holds only two priorities, and two stacks replace the heap.

import { type Grid, stepsApart } from '../../grid/grid.ts';
import { scratch } from '../../grid/scratch.ts';
import type { Search } from '../route.ts';
import { isInOpenSquare } from './texture.ts';
import { beginVisits, traceBack, type Visits, visitsFor } from './visits.ts';

/** The end, as a step needs it to tell whether it comes nearer. */
interface Goal {
  cell: number;
  col: number;
  rowFirst: number;
}

/**
 * Takes steps, each as cell × 4 + way, from the stack between `bottom` and `top` until it is empty. Those that lead away
 * from the end go on the stack at `waiting`, whose new top it returns; or REACHED.
 */
type Drain = (grid: Grid, goal: Goal, bottom: number, top: number, waiting: number) => number;

const REACHED = -1;

const memoryFor = scratch((cells) => {
  const visits = visitsFor(cells);
  return { visits, drain: drainIn(visits) };
});

/** With `diagonal`, it serves only while no diagonal step is possible. */
export function twoStackSearch(grid: Grid, diagonal: boolean): Search {
  const { visits, drain } = memoryFor(grid.cells.length);
  let work = 0;

  /** How many steps of the shortest path lead away from the end, or -1 if there is no path. */
  function detoursBetween(start: number, end: number): number {
    const col = end % grid.width;
    const goal = { cell: end, col, rowFirst: end - col };
    const half = visits.steps.length >> 1;
    visits.steps[0] = start << 2;
    for (let detours = 0, bottom = 0, top = 1; top > bottom; detours++, bottom = half - bottom) {
      top = drain(grid, goal, bottom, top, half - bottom);
      if (top === REACHED) return detours;
    }
    return -1;
  }

  return {
    work: () => work,
    mend: (cells) => !diagonal || !cells.some((cell) => isInOpenSquare(grid, cell)),
    find(start, end) {
      beginVisits(visits, grid);
      const detours = detoursBetween(start, end);
      work += visits.work;
      if (detours < 0) return undefined;
      const steps = stepsApart(grid, start, end) + 2 * detours;
      return { cost: steps, steps, trace: () => traceBack(grid, visits, end, steps) };
    },
  };
}

/** A function for each memory, because the compiler then knows where its arrays lie, which saves a quarter of the time. */
function drainIn(visits: Visits): Drain {
  const { stamps, steps } = visits;
  return ({ cells, width }, { cell: end, col: endCol, rowFirst: endRowFirst }, bottom, top, waiting) => {
    const { stamp } = visits;
    const endRowLast = endRowFirst + width - 1;
    while (top > bottom) {
      const step = steps[--top];
      const cell = step >> 2;
      if (stamps[cell] >= stamp) continue;
      stamps[cell] = stamp | (step & 3);
      if (cell === end) return REACHED;
      visits.work++;
      // Walls are unpredictable, so there are no branches: `free` and `nears` are sign bits, each step is written to
      // both stacks, and at most one of them grows. The ways are written out because a loop is slower.
      const col = cell % width;
      let free = ((cells[cell + 1] | stamps[cell + 1]) - stamp) >>> 31;
      let nears = (col - endCol) >>> 31;
      steps[top] = steps[waiting] = ((cell + 1) << 2) | 1;
      top = (top + (free & nears)) | 0;
      waiting = (waiting + (free & ~nears)) | 0;

      free = ((cells[cell - 1] | stamps[cell - 1]) - stamp) >>> 31;
      nears = (endCol - col) >>> 31;
      steps[top] = steps[waiting] = ((cell - 1) << 2) | 3;
      top = (top + (free & nears)) | 0;
      waiting = (waiting + (free & ~nears)) | 0;

      free = ((cells[cell + width] | stamps[cell + width]) - stamp) >>> 31;
      nears = (cell - endRowFirst) >>> 31;
      steps[top] = steps[waiting] = (cell + width) << 2;
      top = (top + (free & nears)) | 0;
      waiting = (waiting + (free & ~nears)) | 0;

      free = ((cells[cell - width] | stamps[cell - width]) - stamp) >>> 31;
      nears = (endRowLast - cell) >>> 31;
      steps[top] = steps[waiting] = ((cell - width) << 2) | 2;
      top = (top + (free & nears)) | 0;
      waiting = (waiting + (free & ~nears)) | 0;
    }
    return waiting;
  };
}
