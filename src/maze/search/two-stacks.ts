// A* for steps of cost 1 in four directions. A step either nears the end, and leaves the estimate of the whole
// trip as it is, or adds 2 to it. So the open list holds only two priorities, and two stacks replace the heap.
import { colOf, copyOfBytes, type Grid, offsetsOf, rowOf } from '../../grid/grid.ts';
import { doubled } from '../../grid/int-list.ts';
import type { Search } from './route.ts';

/** A visited cell holds the search's stamp plus the way in. Stamps rise by 4 and stay below WALL. */
const LAST_STAMP = 248;
const [SOUTH, EAST, NORTH, WEST] = [0, 1, 2, 3];

export function twoStackSearch(grid: Grid): Search {
  const state = new Stacks(grid);
  return {
    work: () => state.work,
    find(start, end) {
      const detours = state.search(start, end);
      if (detours < 0) return undefined;
      const apart = Math.abs(rowOf(grid, start) - rowOf(grid, end)) + Math.abs(colOf(grid, start) - colOf(grid, end));
      const steps = apart + 2 * detours;
      return { cost: steps, steps, trace: () => traceBack(grid, state.marks, end, steps) };
    },
  };
}

class Stacks {
  work = 0;
  readonly marks: Buffer;
  private readonly grid: Grid;
  private stamp = 0;
  /** Cells at the present estimate, already marked. */
  private now: Int32Array = new Int32Array(16);
  /** Steps to the next estimate, as cell × 4 + way. */
  private later: Int32Array = new Int32Array(16);

  constructor(grid: Grid) {
    this.grid = grid;
    this.marks = copyOfBytes(grid.cells);
  }

  /** How many steps of the shortest path lead away from the end, or -1 if there is no path. */
  search(start: number, end: number): number {
    // Older stamps count as unvisited, so the marks are cleared only when the stamps run out.
    if (this.stamp === LAST_STAMP) {
      this.marks.set(this.grid.cells);
      this.stamp = 0;
    }
    this.stamp += 4;
    this.later[0] = start * 4;
    let waiting = 1;
    for (let detours = 0; waiting > 0; detours++) {
      waiting = this.flood(this.promote(waiting), end);
      if (this.marks[end] >= this.stamp) return detours;
    }
    return -1;
  }

  private promote(waiting: number): number {
    while (this.now.length < waiting + 4) this.now = doubled(this.now);
    const { marks, stamp, now, later } = this;
    let top = 0;
    for (let i = 0; i < waiting; i++) {
      const cell = later[i] >> 2;
      if (marks[cell] >= stamp) continue;
      marks[cell] = stamp | (later[i] & 3);
      now[top++] = cell;
    }
    return top;
  }

  /** Takes every step toward the end, and returns how many steps away from it are left waiting. */
  private flood(count: number, end: number): number {
    const { marks, stamp } = this;
    const { width } = this.grid;
    const endCol = end % width;
    const endRowFirst = end - endCol;
    const belowEndRow = endRowFirst + width;
    let { now, later } = this;
    let top = count;
    let waiting = 0;
    let work = 0;

    // The four ways are written out: as a loop over offsets this takes half as long again.
    while (top > 0) {
      const cell = now[--top];
      if (cell === end) break;
      work++;
      if (top + 4 > now.length) now = this.now = doubled(now);
      if (waiting + 4 > later.length) later = this.later = doubled(later);
      const col = cell % width;
      if (marks[cell + 1] < stamp) {
        if (col < endCol) {
          marks[cell + 1] = stamp | EAST;
          now[top++] = cell + 1;
        } else later[waiting++] = (cell + 1) * 4 + EAST;
      }
      if (marks[cell - 1] < stamp) {
        if (col > endCol) {
          marks[cell - 1] = stamp | WEST;
          now[top++] = cell - 1;
        } else later[waiting++] = (cell - 1) * 4 + WEST;
      }
      if (marks[cell + width] < stamp) {
        if (cell < endRowFirst) {
          marks[cell + width] = stamp | SOUTH;
          now[top++] = cell + width;
        } else later[waiting++] = (cell + width) * 4 + SOUTH;
      }
      if (marks[cell - width] < stamp) {
        if (cell >= belowEndRow) {
          marks[cell - width] = stamp | NORTH;
          now[top++] = cell - width;
        } else later[waiting++] = (cell - width) * 4 + NORTH;
      }
    }
    this.work += work;
    return waiting;
  }
}

function traceBack(grid: Grid, marks: Buffer, end: number, steps: number): Int32Array {
  const offsets = offsetsOf(grid);
  const path = new Int32Array(steps + 1);
  for (let i = steps, cell = end; i >= 0; i--) {
    path[i] = cell;
    cell -= offsets[marks[cell] & 3];
  }
  return path;
}
