import { CalendarQueue } from '../../grid/calendar-queue.ts';
import { scratch } from '../../grid/scratch.ts';

/** With diagonals, estimates differ by sums of 1 and √2, which can be small. */
export const DIAGONAL_GRAIN = 1 / 64;

const LAST_STAMP = 2 ** 30;

/** The open and closed lists of an A* search. */
export interface OpenList {
  /** Cells closed by the latest search. */
  work: number;
  /** `grain` is about the least difference between two estimates. It affects only the speed. */
  begin(start: number, estimate: number, grain: number, remainingOf: (cell: number) => number): void;
  costOf(cell: number): number;
  improves(cell: number, cost: number): boolean;
  open(cell: number, parent: number, cost: number, remaining: number): void;
  /** Closes and returns the most promising cell, or -1 if none is left. */
  next(): number;
  /** The cells from the start to `end`, by their parent links. */
  chainTo(end: number): Int32Array;
}

/** Each cell carries a search number, so nothing is cleared between searches. */
export class Frontier implements OpenList {
  work = 0;
  // Two views of one record for each cell, so that a visit costs one cache miss: its cost, its parent and its stamp.
  readonly #costs: Float64Array;
  readonly #links: Int32Array;
  /** A cell has `stamp` while it is open, and `stamp + 1` once it is closed. */
  #stamp = 0;
  readonly #queue = new CalendarQueue();

  constructor(cells: number) {
    this.#costs = new Float64Array(2 * cells);
    this.#links = new Int32Array(this.#costs.buffer);
  }

  begin(start: number, estimate: number, grain: number): void {
    if (this.#stamp === LAST_STAMP) this.#links.fill(0);
    this.#stamp = (this.#stamp % LAST_STAMP) + 2;
    this.work = 0;
    this.#queue.reset(estimate, 1 / grain);
    this.open(start, start, 0, estimate);
  }

  costOf(cell: number): number {
    return this.#costs[2 * cell];
  }

  improves(cell: number, cost: number): boolean {
    const stamp = this.#links[4 * cell + 3];
    return stamp < this.#stamp || (stamp === this.#stamp && cost < this.#costs[2 * cell]);
  }

  open(cell: number, parent: number, cost: number, remaining: number): void {
    this.#costs[2 * cell] = cost;
    this.#links[4 * cell + 2] = parent;
    this.#links[4 * cell + 3] = this.#stamp;
    this.#queue.push(cell, cost + remaining);
  }

  next(): number {
    for (;;) {
      const cell = this.#queue.pop();
      if (cell < 0) return cell;
      if (this.#links[4 * cell + 3] !== this.#stamp) continue;
      this.#links[4 * cell + 3]++;
      this.work++;
      return cell;
    }
  }

  chainTo(end: number): Int32Array {
    const links = this.#links;
    let length = 1;
    for (let cell = end; links[4 * cell + 2] !== cell; cell = links[4 * cell + 2]) length++;
    const chain = new Int32Array(length);
    for (let i = length - 1, cell = end; i >= 0; i--, cell = links[4 * cell + 2]) chain[i] = cell;
    return chain;
  }
}

export const frontierFor = scratch((cells) => new Frontier(cells));
