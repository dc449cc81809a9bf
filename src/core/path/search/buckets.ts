// The two stacks, generalised to terrain whose costs are small whole numbers (Dial's algorithm). A step adds a whole
// number to the estimate of the trip, so the open list is a ring of stacks, one for each estimate.
import { type Grid, stepsApart } from '../../grid/grid.ts';
import { scratch } from '../../grid/scratch.ts';
import type { Search } from '../route.ts';
import { FEW_KINDS, type Terrain } from '../terrain.ts';
import { beginVisits, stepsBack, traceBack, type Visits, visitsFor } from './visits.ts';

const RING = 64;
const EMPTY = 0;
/** Each cell is this many times dearer than it is on two stacks. */
const WORK_PER_CELL = 2;

export function suitsBuckets({ costs }: Terrain): boolean {
  return costs.length <= FEW_KINDS && costs.every((cost) => Number.isInteger(cost) && 2 * cost < RING);
}

const memoryFor = scratch((cells) => {
  const visits = visitsFor(cells);
  return { visits, search: searchIn(visits) };
});

export function bucketSearch(grid: Grid, terrain: Terrain): Search {
  const { visits, search } = memoryFor(grid.cells.length);
  let work = 0;
  return {
    work: () => work,
    // It has no tables.
    mend: () => true,
    find(start, end) {
      beginVisits(visits, grid);
      const excess = search(grid, terrain, start, end);
      work += visits.work * WORK_PER_CELL;
      if (excess < 0) return undefined;

      const steps = stepsBack(grid, visits, start, end);
      return {
        cost: stepsApart(grid, start, end) * terrain.cheapest + excess,
        steps,
        trace: () => traceBack(grid, visits, end, steps),
      };
    },
  };
}

/**
 * The search returns by how much the least cost exceeds the first estimate, or -1 if there is no path. There is a function
 * for each memory, because the compiler then knows where its arrays lie.
 */
function searchIn(visits: Visits): (grid: Grid, terrain: Terrain, start: number, end: number) => number {
  // The stacks are linked lists: a slot holds a step, as cell × 4 + way, and the slot below it.
  const { stamps, steps } = visits;
  const below = steps.subarray(steps.length >> 1);
  const tops = new Int32Array(RING);
  const costs = new Int32Array(FEW_KINDS);
  return ({ cells, width }, terrain, start, end) => {
    const { stamp } = visits;
    const { kinds } = terrain;
    const cheapest = terrain.cheapest | 0;
    costs.set(terrain.costs);
    tops.fill(EMPTY);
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
      if (stamps[cell] >= stamp) continue;
      stamps[cell] = stamp | (steps[slot] & 3);
      if (cell === end) break;

      // The ways are written out because a loop is slower.
      const col = cell % width;
      const nearer = excess - cheapest;
      const farther = excess + cheapest;
      if ((cells[cell + 1] | stamps[cell + 1]) < stamp) {
        const stack = (costs[kinds[cell + 1]] + (col < endCol ? nearer : farther)) & (RING - 1);
        steps[++slots] = ((cell + 1) << 2) | 1;
        below[slots] = tops[stack];
        tops[stack] = slots;
      }
      if ((cells[cell - 1] | stamps[cell - 1]) < stamp) {
        const stack = (costs[kinds[cell - 1]] + (col > endCol ? nearer : farther)) & (RING - 1);
        steps[++slots] = ((cell - 1) << 2) | 3;
        below[slots] = tops[stack];
        tops[stack] = slots;
      }
      if ((cells[cell + width] | stamps[cell + width]) < stamp) {
        const stack = (costs[kinds[cell + width]] + (cell < endRowFirst ? nearer : farther)) & (RING - 1);
        steps[++slots] = (cell + width) << 2;
        below[slots] = tops[stack];
        tops[stack] = slots;
      }
      if ((cells[cell - width] | stamps[cell - width]) < stamp) {
        const stack = (costs[kinds[cell - width]] + (cell >= endRowFirst + width ? nearer : farther)) & (RING - 1);
        steps[++slots] = ((cell - width) << 2) | 2;
        below[slots] = tops[stack];
        tops[stack] = slots;
      }
    }
    visits.work = taken;
    return taken < slots ? excess : -1;
  };
}
