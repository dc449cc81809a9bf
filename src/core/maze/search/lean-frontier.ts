import { newBytes } from '../../grid/bytes.ts';
import { CalendarQueue } from '../../grid/calendar-queue.ts';
import type { Grid } from '../../grid/grid.ts';
import { floats, ints } from '../../grid/int-list.ts';
import type { OpenList } from './frontier.ts';

/** A cell's byte: the search's number from bit 4 up, then whether it is closed, then which neighbour is its parent. */
const [STAMP, CLOSED, PARENT] = [16, 8, 7];
const LAST_STAMP = 15 * STAMP;

/** A Frontier in 9 bytes a cell in place of 16, for large maps. A parent must be a neighbour. */
export class LeanFrontier implements OpenList {
  work = 0;
  private readonly costs: Float64Array;
  private readonly states: Uint8Array;
  private readonly offsets: Int32Array;
  private readonly queue = new CalendarQueue();
  private stamp = 0;
  private start = 0;

  constructor({ cells, width }: Grid) {
    this.costs = floats(cells.length);
    this.states = newBytes(cells.length);
    this.offsets = Int32Array.of(-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1);
  }

  begin(start: number, estimate: number, grain: number): void {
    if (this.stamp === LAST_STAMP) this.states.fill(0);
    this.stamp = (this.stamp % LAST_STAMP) + STAMP;
    this.work = 0;
    this.start = start;
    this.queue.reset(estimate, 1 / grain);
    this.open(start, start + 1, 0, estimate);
  }

  costOf(cell: number): number {
    return this.costs[cell];
  }

  improves(cell: number, cost: number): boolean {
    const state = this.states[cell];
    return state < this.stamp || (!(state & CLOSED) && cost < this.costs[cell]);
  }

  open(cell: number, parent: number, cost: number, remaining: number): void {
    const step = parent - cell;
    const { offsets } = this;
    this.costs[cell] = cost;
    this.states[cell] =
      this.stamp | (step < -1 ? step - offsets[0] : step > 1 ? step - offsets[5] + 5 : (step + 7) >> 1);
    this.queue.push(cell, cost + remaining);
  }

  next(): number {
    for (;;) {
      const cell = this.queue.pop();
      if (cell < 0) return cell;
      if (this.states[cell] & CLOSED) continue;
      this.states[cell] |= CLOSED;
      this.work++;
      return cell;
    }
  }

  chainTo(end: number): Int32Array {
    const parentOf = (cell: number): number => cell + this.offsets[this.states[cell] & PARENT];
    let length = 1;
    for (let cell = end; cell !== this.start; cell = parentOf(cell)) length++;
    const chain = ints(length);
    for (let i = length - 1, cell = end; i >= 0; i--, cell = parentOf(cell)) chain[i] = cell;
    return chain;
  }
}
