import { newBytes } from '../../grid/bytes.ts';
import { CalendarQueue } from '../../grid/calendar-queue.ts';
import type { Grid } from '../../grid/grid.ts';
import { floats, ints } from '../../grid/int-list.ts';
import type { OpenList } from './frontier.ts';

/** A cell's byte: the search's number from bit 4 up, then whether it is closed, then which neighbour is its parent. */
const [STAMP, CLOSED, PARENT] = [16, 8, 7];
const LAST_STAMP = 15 * STAMP;

const MOST_QUEUED = 3_000_000;
const SAMPLE_SHARE = 1000;

/**
 * A Frontier in 9 bytes a cell in place of 16, for large maps. A parent must be a neighbour. Its queue is bounded too:
 * open cells past a horizon are left out of it, and fetched from the map when their turn comes.
 */
export class LeanFrontier implements OpenList {
  work = 0;
  readonly #costs: Float64Array;
  readonly #states: Uint8Array;
  readonly #offsets: Int32Array;
  readonly #queue = new CalendarQueue();
  #stamp = 0;
  #start = 0;
  #grain = 1;
  #remainingOf: (cell: number) => number = () => 0;
  readonly #mostQueued: number;
  /** How many more the queue may take. */
  #room = 0;
  #horizon = Infinity;

  constructor({ cells, width }: Grid, mostQueued = MOST_QUEUED) {
    this.#mostQueued = mostQueued;
    this.#costs = floats(cells.length);
    this.#states = newBytes(cells.length);
    this.#offsets = Int32Array.of(-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1);
  }

  begin(start: number, estimate: number, grain: number, remainingOf: (cell: number) => number): void {
    if (this.#stamp === LAST_STAMP) this.#states.fill(0);
    this.#stamp = (this.#stamp % LAST_STAMP) + STAMP;
    this.work = 0;
    this.#start = start;
    this.#grain = grain;
    this.#remainingOf = remainingOf;
    this.#room = this.#mostQueued;
    this.#horizon = Infinity;
    this.#queue.reset(estimate, 1 / grain);
    this.open(start, start + 1, 0, estimate);
  }

  costOf(cell: number): number {
    return this.#costs[cell];
  }

  improves(cell: number, cost: number): boolean {
    const state = this.#states[cell];
    return state < this.#stamp || (!(state & CLOSED) && cost < this.#costs[cell]);
  }

  open(cell: number, parent: number, cost: number, remaining: number): void {
    const step = parent - cell;
    const offsets = this.#offsets;
    this.#costs[cell] = cost;
    this.#states[cell] =
      this.#stamp | (step < -1 ? step - offsets[0] : step > 1 ? step - offsets[5] + 5 : (step + 7) >> 1);
    if (cost + remaining > this.#horizon) return;
    this.#queue.push(cell, cost + remaining);
    this.#room--;
  }

  next(): number {
    if (this.#room < 0) this.#refill();
    for (;;) {
      const cell = this.#queue.pop();
      if (cell < 0 && this.#horizon === Infinity) return cell;
      if (cell < 0) {
        this.#refill();
        continue;
      }
      this.#room++;
      if (this.#states[cell] & CLOSED) continue;
      this.#states[cell] |= CLOSED;
      this.work++;
      return cell;
    }
  }

  /** Fills the queue to about a third with the most promising open cells. */
  #refill(): void {
    const every = Math.ceil(this.#mostQueued / SAMPLE_SHARE);
    const sample: number[] = [];
    let [count, least] = [0, Infinity];
    this.#eachOpen((_, priority) => {
      least = Math.min(least, priority);
      if (count++ % every === 0) sample.push(priority);
    });
    const wanted = Math.ceil(this.#mostQueued / 3);
    this.#horizon = count <= wanted ? Infinity : sample.sort((a, b) => a - b)[Math.floor((wanted - 1) / every)];
    this.#queue.reset(count > 0 ? least : 0, 1 / this.#grain);
    let queued = 0;
    this.#eachOpen((cell, priority) => {
      // Millions may tie with the horizon, and any of those will do.
      if (priority > this.#horizon || (priority === this.#horizon && queued >= wanted)) return;
      this.#queue.push(cell, priority);
      queued++;
    });
    this.#room = this.#mostQueued - Math.min(queued, 2 * wanted);
  }

  #eachOpen(visit: (cell: number, priority: number) => void): void {
    const states = this.#states;
    const stamp = this.#stamp;
    for (let cell = 0; cell < states.length; cell++)
      if ((states[cell] & ~PARENT) === stamp) visit(cell, this.#costs[cell] + this.#remainingOf(cell));
  }

  chainTo(end: number): Int32Array {
    const parentOf = (cell: number): number => cell + this.#offsets[this.#states[cell] & PARENT];
    let length = 1;
    for (let cell = end; cell !== this.#start; cell = parentOf(cell)) length++;
    const chain = ints(length);
    for (let i = length - 1, cell = end; i >= 0; i--, cell = parentOf(cell)) chain[i] = cell;
    return chain;
  }
}
