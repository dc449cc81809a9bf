// The two stacks, generalised to terrain whose costs are small whole numbers (Dial's algorithm). A step adds a whole
// number to the estimate of the trip, so the open list is a ring of stacks, one for each estimate.
import { type Grid, stepsApart } from '../../grid/grid.ts';
import type { Search, Terrain } from './route.ts';
import { beginMarks, type Marks, marksFor, stepsBack, traceBack } from './visits.ts';

const RING = 64;
const EMPTY = 0;

export function suitsBuckets({ costs }: Terrain): boolean {
  return costs.every((cost) => Number.isInteger(cost) && 2 * cost < RING);
}

export function bucketSearch(grid: Grid, terrain: Terrain): Search {
  const marks = marksFor(grid.cells.length);
  const costs = Int32Array.from(terrain.costs);
  let work = 0;
  return {
    work: () => work,
    find(start, end) {
      beginMarks(marks, grid);
      const excess = search(marks, grid.width, terrain, costs, start, end);
      work += marks.work;
      if (excess < 0) return undefined;

      const steps = stepsBack(grid, marks, start, end);
      return {
        cost: stepsApart(grid, start, end) * terrain.cheapest + excess,
        steps,
        trace: () => traceBack(grid, marks, end, steps),
      };
    },
  };
}

/** By how much the least cost exceeds the first estimate, or -1 if there is no path. */
function search(marks: Marks, width: number, terrain: Terrain, costs: Int32Array, start: number, end: number): number {
  const { cells, stamp } = marks;
  const { kinds } = terrain;
  const cheapest = terrain.cheapest | 0;
  // The stacks are linked lists: a slot holds a step, as cell × 4 + way, and the slot below it.
  const [steps, below] = marks.lists;
  const tops = new Int32Array(RING);
  const endCol = end % width;
  const endRowFirst = end - endCol;
  let slots = 1;
  let taken = 0;
  let excess = 0;
  steps[1] = start << 2;
  below[1] = EMPTY;
  tops[0] = 1;

  for (; taken < slots; taken++) {
    while (tops[excess & (RING - 1)] === EMPTY) excess++;
    const slot = tops[excess & (RING - 1)];
    tops[excess & (RING - 1)] = below[slot];
    const cell = steps[slot] >> 2;
    if (cells[cell] >= stamp) continue;
    cells[cell] = stamp | (steps[slot] & 3);
    if (cell === end) break;

    // The ways are written out because a loop is slower.
    const col = cell % width;
    const nearer = excess - cheapest;
    const farther = excess + cheapest;
    if (cells[cell + 1] < stamp) {
      const stack = (costs[kinds[cell + 1]] + (col < endCol ? nearer : farther)) & (RING - 1);
      steps[++slots] = ((cell + 1) << 2) | 1;
      below[slots] = tops[stack];
      tops[stack] = slots;
    }
    if (cells[cell - 1] < stamp) {
      const stack = (costs[kinds[cell - 1]] + (col > endCol ? nearer : farther)) & (RING - 1);
      steps[++slots] = ((cell - 1) << 2) | 3;
      below[slots] = tops[stack];
      tops[stack] = slots;
    }
    if (cells[cell + width] < stamp) {
      const stack = (costs[kinds[cell + width]] + (cell < endRowFirst ? nearer : farther)) & (RING - 1);
      steps[++slots] = (cell + width) << 2;
      below[slots] = tops[stack];
      tops[stack] = slots;
    }
    if (cells[cell - width] < stamp) {
      const stack = (costs[kinds[cell - width]] + (cell >= endRowFirst + width ? nearer : farther)) & (RING - 1);
      steps[++slots] = ((cell - width) << 2) | 2;
      below[slots] = tops[stack];
      tops[stack] = slots;
    }
  }
  marks.work = taken;
  return taken < slots ? excess : -1;
}
