// The cells of a connected region that lie nearest, in a straight line, to a point outside it.
import { cellAt, type Grid, pointOf, rowOf } from '../grid/grid.ts';
import { countBelow, ints } from '../grid/int-list.ts';

type Consider = (row: number, col: number) => void;

/** Every stretch of a row that is open, by region and then in order. */
interface Stretches {
  /** By region, and one more: where its stretches begin in the other two. */
  from: Int32Array;
  firsts: Int32Array;
  lasts: Int32Array;
}

export class ClosestCells {
  readonly #grid: Grid;
  readonly #labels: Int32Array;
  /** Cells looked at so far. */
  #scanned = 0;
  #stretches?: Stretches;
  /** The square of the least distance that the latest search has found. */
  #least = Infinity;

  /** `labels` has each cell's region. */
  constructor(grid: Grid, labels: Int32Array) {
    this.#grid = grid;
    this.#labels = labels;
  }

  /** Those of the region that holds `member`, in order. */
  within(member: number, target: number): number[] {
    const [targetRow, targetCol] = pointOf(this.#grid, target);
    let nearest: number[] = [];
    this.#least = Infinity;
    const consider: Consider = (row, col) => {
      const squared = (row - targetRow) ** 2 + (col - targetCol) ** 2;
      if (squared > this.#least) return;
      if (squared < this.#least) nearest = [];
      this.#least = squared;
      nearest.push(cellAt(this.#grid, row, col));
    };
    // Once the rings have covered the whole map's worth, an index pays.
    if (this.#scanned > this.#labels.length) this.#stretches ??= stretchesOf(this.#labels);
    if (this.#stretches) this.#searchRows(this.#stretches, this.#labels[member], target, consider);
    else this.#searchRings(this.#labels[member], target, consider);
    return nearest.sort((a, b) => a - b);
  }

  /** In ever larger squares around the target. */
  #searchRings(region: number, target: number, consider: Consider): void {
    const grid = this.#grid;
    const labels = this.#labels;
    const [targetRow, targetCol] = pointOf(grid, target);
    const look: Consider = (row, col) => {
      this.#scanned++;
      if (col >= 0 && col < grid.cols && labels[cellAt(grid, row, col)] === region) consider(row, col);
    };
    for (let radius = 1; radius * radius <= this.#least; radius++) {
      const [left, right] = [targetCol - radius, targetCol + radius];
      for (const row of [targetRow - radius, targetRow + radius]) {
        if (row < 0 || row >= grid.rows) continue;
        for (let col = Math.max(left, 0); col <= Math.min(right, grid.cols - 1); col++) look(row, col);
      }
      if (left < 0 && right >= grid.cols) continue;
      for (let row = Math.max(targetRow - radius + 1, 0); row < Math.min(targetRow + radius, grid.rows); row++) {
        look(row, left);
        look(row, right);
      }
    }
  }

  /** In each row, only the stretch before the target's column and the one after it can hold the nearest cell. */
  #searchRows(all: Stretches, region: number, target: number, consider: Consider): void {
    const grid = this.#grid;
    const [targetRow, targetCol] = pointOf(grid, target);
    const [firsts, lasts] = [all.firsts, all.lasts].map((cells) =>
      cells.subarray(all.from[region], all.from[region + 1]),
    );
    const [top, bottom] = [rowOf(grid, firsts[0]), rowOf(grid, lasts[lasts.length - 1])];
    const searchRow = (row: number): void => {
      const level = cellAt(grid, row, targetCol);
      const after = countBelow(lasts, level);
      if (after < lasts.length && rowOf(grid, firsts[after]) === row)
        consider(row, targetCol + Math.max(firsts[after] - level, 0));
      if (after > 0 && rowOf(grid, lasts[after - 1]) === row) consider(row, targetCol + lasts[after - 1] - level);
    };
    const middle = Math.min(Math.max(targetRow, top), bottom);
    for (let row = middle; row <= bottom && (row - targetRow) ** 2 <= this.#least; row++) searchRow(row);
    for (let row = middle - 1; row >= top && (row - targetRow) ** 2 <= this.#least; row--) searchRow(row);
  }
}

function stretchesOf(labels: Int32Array): Stretches {
  const from = ints(labels.reduce((most, label) => Math.max(most, label), 0) + 2);
  for (let cell = 1; cell < labels.length; cell++)
    if (labels[cell] !== 0 && labels[cell - 1] === 0) from[labels[cell]]++;
  for (let region = 1; region < from.length; region++) from[region] += from[region - 1];
  const [firsts, lasts] = [ints(from[from.length - 1]), ints(from[from.length - 1])];
  // Each region's share is filled from its end, which leaves `from` at its beginning.
  for (let cell = labels.length - 2; cell > 0; cell--) {
    const region = labels[cell];
    if (region === 0) continue;
    if (labels[cell + 1] === 0) lasts[--from[region]] = cell;
    firsts[from[region]] = cell;
  }
  return { from, firsts, lasts };
}
