// A* for steps of cost 1 in four directions. A step either nears the end, and leaves the estimate of the whole
// trip as it is, or adds 2 to it. So the open list holds only two priorities, and two stacks replace the heap.
import { colOf, type Grid, offsetsOf, rowOf } from '../../grid/grid.ts';
import { scratch } from '../../grid/scratch.ts';
import type { Search } from './route.ts';

/** A visited cell holds the search's stamp plus the way in. Stamps rise by 4 and stay below WALL. */
const LAST_STAMP = 248;

interface Memory {
  /** The cells of `grid`, with marks. Older stamps count as unvisited, so they are cleared only when stamps run out. */
  marks: Uint8Array;
  grid?: Grid;
  stamp: number;
  /** Steps, as cell × 4 + way. Each pair of neighbours gives at most one, and pages that none reaches cost nothing. */
  stacks: [Int32Array, Int32Array];
  work: number;
}

const memoryFor = scratch(
  (cells): Memory => ({
    marks: new Uint8Array(cells),
    stamp: 0,
    stacks: [new Int32Array(2 * cells), new Int32Array(2 * cells)],
    work: 0,
  }),
);

export function twoStackSearch(grid: Grid): Search {
  const memory = memoryFor(grid.cells.length);
  let work = 0;
  return {
    work: () => work,
    find(start, end) {
      if (memory.grid !== grid || memory.stamp === LAST_STAMP) {
        memory.marks.set(grid.cells);
        memory.grid = grid;
        memory.stamp = 0;
      }
      memory.stamp += 4;
      const detours = search(memory, grid.width, start, end);
      work += memory.work;
      if (detours < 0) return undefined;
      const apart = Math.abs(rowOf(grid, start) - rowOf(grid, end)) + Math.abs(colOf(grid, start) - colOf(grid, end));
      const steps = apart + 2 * detours;
      return { cost: steps, steps, trace: () => traceBack(grid, memory.marks, end, steps) };
    },
  };
}

/** How many steps of the shortest path lead away from the end, or -1 if there is no path. */
function search(memory: Memory, width: number, start: number, end: number): number {
  const { marks, stamp } = memory;
  const endCol = end % width;
  const endRowFirst = end - endCol;
  const endRowLast = endRowFirst + width - 1;
  let [now, later] = memory.stacks;
  let work = 0;
  let detours = 0;
  now[0] = start << 2;

  for (let top = 1, waiting = 0; top > 0; top = waiting, waiting = 0, detours++) {
    while (top > 0) {
      const step = now[--top];
      const cell = step >> 2;
      if (marks[cell] >= stamp) continue;
      marks[cell] = stamp | (step & 3);
      if (cell === end) {
        memory.work = work;
        return detours;
      }
      work++;
      // Walls are unpredictable, so there are no branches: `free` and `nears` are sign bits, each step is written to
      // both stacks, and at most one of them grows. The ways are written out because a loop is slower.
      const col = cell % width;
      let free = (marks[cell + 1] - stamp) >>> 31;
      let nears = (col - endCol) >>> 31;
      now[top] = later[waiting] = ((cell + 1) << 2) | 1;
      top += free & nears;
      waiting += free & ~nears;

      free = (marks[cell - 1] - stamp) >>> 31;
      nears = (endCol - col) >>> 31;
      now[top] = later[waiting] = ((cell - 1) << 2) | 3;
      top += free & nears;
      waiting += free & ~nears;

      free = (marks[cell + width] - stamp) >>> 31;
      nears = (cell - endRowFirst) >>> 31;
      now[top] = later[waiting] = (cell + width) << 2;
      top += free & nears;
      waiting += free & ~nears;

      free = (marks[cell - width] - stamp) >>> 31;
      nears = (endRowLast - cell) >>> 31;
      now[top] = later[waiting] = ((cell - width) << 2) | 2;
      top += free & nears;
      waiting += free & ~nears;
    }
    const emptied = now;
    now = later;
    later = emptied;
  }
  memory.work = work;
  return -1;
}

function traceBack(grid: Grid, marks: Uint8Array, end: number, steps: number): Int32Array {
  const offsets = offsetsOf(grid);
  const path = new Int32Array(steps + 1);
  for (let i = steps, cell = end; i >= 0; i--) {
    path[i] = cell;
    cell -= offsets[marks[cell] & 3];
  }
  return path;
}
