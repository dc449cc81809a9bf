import type { Point } from '../grid/grid.ts';
import { doubled } from '../grid/int-list.ts';
import { Ball } from './ball.ts';
import { type CellTable, COL_STEP, DOWN, LEFT, type Puzzle, RIGHT, ROW_STEP, UP } from './board.ts';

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
  /** A bound on the length of an array by stop, or 0. */
  readonly most: number;
  /** How many cells the latest `roll` covered. */
  length = 0;
  /** Rows and columns, in pairs. */
  private cells: Int32Array = new Int32Array(16);
  private readonly ball: Ball;
  private readonly table: CellTable;

  constructor(puzzle: Puzzle) {
    const { surface, start, end } = puzzle;
    this.most = surface.mostStops && surface.mostStops + START + 1;
    this.ball = new Ball(surface, puzzle, end);
    this.table = surface.newTable();
    this.numberOf(start[0], start[1]);
    this.end = this.numberOf(end[0], end[1]);
  }

  pointOf(stop: number): Point {
    return [this.cells[2 * stop], this.cells[2 * stop + 1]];
  }

  /** The least distance that any way from a stop to the end could have. */
  cellsToEnd(stop: number): number {
    return this.distanceBetween(stop, this.end);
  }

  /** Of a roll between two stops. */
  directionOf(from: number, to: number): number {
    const down = this.cells[2 * to] - this.cells[2 * from];
    if (down !== 0) return down > 0 ? DOWN : UP;
    return this.cells[2 * to + 1] > this.cells[2 * from + 1] ? RIGHT : LEFT;
  }

  distanceBetween(a: number, b: number): number {
    return Math.abs(this.cells[2 * a] - this.cells[2 * b]) + Math.abs(this.cells[2 * a + 1] - this.cells[2 * b + 1]);
  }

  /** Orders stops by row and then column. */
  compare(a: number, b: number): number {
    return this.cells[2 * a] - this.cells[2 * b] || this.cells[2 * a + 1] - this.cells[2 * b + 1];
  }

  /** Where a roll ends, or NO_STOP if the ball can't move that way. */
  roll(stop: number, direction: number): number {
    const row = this.cells[2 * stop];
    const col = this.cells[2 * stop + 1];
    const length = this.ball.roll(row, col, direction);
    if (length <= 0) return NO_STOP;
    this.length = length;
    return this.numberOf(row + ROW_STEP[direction] * length, col + COL_STEP[direction] * length);
  }

  private numberOf(row: number, col: number): number {
    const stop = this.table.claim(row, col, this.count + 1);
    if (stop <= this.count) return stop;
    if (2 * stop === this.cells.length) this.cells = doubled(this.cells, 2 * this.most);
    this.cells[2 * stop] = row;
    this.cells[2 * stop + 1] = col;
    this.count = stop;
    return stop;
  }
}
