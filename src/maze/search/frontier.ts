import { MinHeap } from '../../grid/min-heap.ts';

/**
 * √2 cut to 36 binary places. Sums of it are then exact, so routes that are equally long tie exactly, and the search
 * follows one of them instead of wavering between all.
 */
export const DIAGONAL = Math.round(Math.SQRT2 * 2 ** 36) / 2 ** 36;

/** The length of the shortest way across open ground. */
export function openDistance(rows: number, cols: number, diagonal: boolean): number {
  const down = Math.abs(rows);
  const across = Math.abs(cols);
  return diagonal ? down + across + (DIAGONAL - 2) * Math.min(down, across) : down + across;
}

/** The open and closed lists of an A* search. Each cell carries a search number, so nothing is ever cleared. */
export class Frontier {
  readonly costs: Float64Array;
  readonly parents: Int32Array;
  work = 0;
  /** `stamp` if the cell is open in this search, `stamp + 1` if it is closed. */
  private readonly stamps: Int32Array;
  private stamp = 0;
  private readonly heap = new MinHeap();

  constructor(cells: number) {
    this.costs = new Float64Array(cells);
    this.parents = new Int32Array(cells);
    this.stamps = new Int32Array(cells);
  }

  begin(start: number): void {
    this.stamp += 2;
    this.heap.size = 0;
    this.open(start, start, 0, 0);
  }

  improves(cell: number, cost: number): boolean {
    const stamp = this.stamps[cell];
    return stamp < this.stamp || (stamp === this.stamp && cost < this.costs[cell]);
  }

  open(cell: number, parent: number, cost: number, remaining: number): void {
    this.stamps[cell] = this.stamp;
    this.costs[cell] = cost;
    this.parents[cell] = parent;
    this.heap.push(cell, cost + remaining);
  }

  /** Closes and returns the most promising cell, or -1 if none is left. */
  next(): number {
    while (this.heap.size > 0) {
      const cell = this.heap.pop();
      if (this.stamps[cell] !== this.stamp) continue;
      this.stamps[cell]++;
      this.work++;
      return cell;
    }
    return -1;
  }

  /** The cells from the start to `end`, by their parent links. */
  chainTo(end: number): Int32Array {
    const { parents } = this;
    let length = 1;
    for (let cell = end; parents[cell] !== cell; cell = parents[cell]) length++;
    const chain = new Int32Array(length);
    for (let i = length - 1, cell = end; i >= 0; i--, cell = parents[cell]) chain[i] = cell;
    return chain;
  }
}
