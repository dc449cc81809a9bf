import type { Point } from '../grid/grid.ts';
import { doubled } from '../grid/int-list.ts';
import { type CellTable, COL_STEP, type Puzzle, ROW_STEP, type Surface } from './board.ts';

export const NO_STOP = 0;
export const START = 1;

/**
 * The graph that both metrics and all the rules share. Its nodes are the cells where the ball can rest, numbered
 * from START as they are found.
 */
export class Stops {
  /** The highest number given so far. */
  count = 0;
  readonly end: number;
  /** How many cells the latest `roll` covered. */
  length = 0;
  /** Rows and columns, in pairs. */
  private cells: Int32Array = new Int32Array(16);
  private readonly surface: Surface;
  private readonly table: CellTable;
  private readonly endRow: number;
  private readonly endCol: number;
  private readonly catches: boolean;
  private readonly drops: boolean;

  constructor({ surface, start, end, arrival, edge }: Puzzle) {
    this.surface = surface;
    this.table = surface.newTable();
    this.endRow = end[0];
    this.endCol = end[1];
    this.catches = arrival === 'pass';
    this.drops = edge === 'drop';
    this.numberOf(start[0], start[1]);
    this.end = this.numberOf(end[0], end[1]);
  }

  pointOf(stop: number): Point {
    return [this.cells[2 * stop], this.cells[2 * stop + 1]];
  }

  /** The least distance that any way from a stop to the end could have. */
  cellsToEnd(stop: number): number {
    return Math.abs(this.cells[2 * stop] - this.endRow) + Math.abs(this.cells[2 * stop + 1] - this.endCol);
  }

  /** Orders stops by row and then column. */
  compare(a: number, b: number): number {
    return this.cells[2 * a] - this.cells[2 * b] || this.cells[2 * a + 1] - this.cells[2 * b + 1];
  }

  /** Where a roll ends, or NO_STOP if the ball can't move that way. */
  roll(stop: number, direction: number): number {
    const { surface } = this;
    const row = this.cells[2 * stop];
    const col = this.cells[2 * stop + 1];
    const length = surface.rollLength(row, col, direction);
    if (length === 0) return NO_STOP;
    const down = ROW_STEP[direction];
    const across = COL_STEP[direction];
    if (this.catches && (down === 0 ? row === this.endRow : col === this.endCol)) {
      const toEnd = (this.endRow - row) * down + (this.endCol - col) * across;
      this.length = toEnd;
      if (toEnd > 0 && toEnd <= length) return this.end;
    }
    const toRow = row + down * length;
    const toCol = col + across * length;
    if (this.drops) {
      const beyond = down === 0 ? toCol + across : toRow + down;
      if (beyond < 0 || beyond === (down === 0 ? surface.cols : surface.rows)) return NO_STOP;
    }
    this.length = length;
    return this.numberOf(toRow, toCol);
  }

  private numberOf(row: number, col: number): number {
    const stop = this.table.claim(row, col, this.count + 1);
    if (stop <= this.count) return stop;
    if (2 * stop === this.cells.length) this.cells = doubled(this.cells);
    this.cells[2 * stop] = row;
    this.cells[2 * stop + 1] = col;
    this.count = stop;
    return stop;
  }
}
