// A* for steps of cost 1 in four directions. A step either nears the end, and leaves the estimate of the whole
// trip as it is, or adds 2 to it. So the open list holds only two priorities, and two stacks replace the heap.
import { type Grid, stepsApart } from '../../grid/grid.ts';
import type { Search } from './route.ts';
import { beginVisits, traceBack, type Visits, visitsFor } from './visits.ts';

export function twoStackSearch(grid: Grid): Search {
  const visits = visitsFor(grid.cells.length);
  let work = 0;
  return {
    work: () => work,
    find(start, end) {
      beginVisits(visits, grid);
      const detours = search(visits, grid, start, end);
      work += visits.work;
      if (detours < 0) return undefined;
      const steps = stepsApart(grid, start, end) + 2 * detours;
      return { cost: steps, steps, trace: () => traceBack(grid, visits, end, steps) };
    },
  };
}

/** How many steps of the shortest path lead away from the end, or -1 if there is no path. */
function search(visits: Visits, { cells, width }: Grid, start: number, end: number): number {
  const { stamps, stamp } = visits;
  const endCol = end % width;
  const endRowFirst = end - endCol;
  const endRowLast = endRowFirst + width - 1;
  // They hold steps, as cell × 4 + way.
  let [now, later] = visits.lists;
  let work = 0;
  let detours = 0;
  now[0] = start << 2;

  for (let top = 1, waiting = 0; top > 0; top = waiting, waiting = 0, detours++) {
    while (top > 0) {
      const step = now[--top];
      const cell = step >> 2;
      if (stamps[cell] >= stamp) continue;
      stamps[cell] = stamp | (step & 3);
      if (cell === end) {
        visits.work = work;
        return detours;
      }
      work++;
      // Walls are unpredictable, so there are no branches: `free` and `nears` are sign bits, each step is written to
      // both stacks, and at most one of them grows. The ways are written out because a loop is slower.
      const col = cell % width;
      let free = ((cells[cell + 1] | stamps[cell + 1]) - stamp) >>> 31;
      let nears = (col - endCol) >>> 31;
      now[top] = later[waiting] = ((cell + 1) << 2) | 1;
      top += free & nears;
      waiting += free & ~nears;

      free = ((cells[cell - 1] | stamps[cell - 1]) - stamp) >>> 31;
      nears = (endCol - col) >>> 31;
      now[top] = later[waiting] = ((cell - 1) << 2) | 3;
      top += free & nears;
      waiting += free & ~nears;

      free = ((cells[cell + width] | stamps[cell + width]) - stamp) >>> 31;
      nears = (cell - endRowFirst) >>> 31;
      now[top] = later[waiting] = (cell + width) << 2;
      top += free & nears;
      waiting += free & ~nears;

      free = ((cells[cell - width] | stamps[cell - width]) - stamp) >>> 31;
      nears = (endRowLast - cell) >>> 31;
      now[top] = later[waiting] = ((cell - width) << 2) | 2;
      top += free & nears;
      waiting += free & ~nears;
    }
    const emptied = now;
    now = later;
    later = emptied;
  }
  visits.work = work;
  return -1;
}
