import { cellAt, pointOf, rowOf } from '../../grid/grid.ts';
import { countBelow, ints } from '../../grid/int-list.ts';
import { type Consider, Regions } from './nearest.ts';

/** Every stretch of a row that is open, by region and then in order. */
interface Stretches {
  /** By region, and one more: where its stretches begin in the other two. */
  from: Int32Array;
  firsts: Int32Array;
  lasts: Int32Array;
}

/** Once the searches for nearest cells have looked at the whole map's worth, an index pays. */
export class IndexedRegions extends Regions {
  #stretches?: Stretches;

  protected override search(region: number, target: number, consider: Consider): void {
    if (this.scanned > this.labels.length) this.#stretches ??= stretchesOf(this.labels);
    if (this.#stretches) this.#searchRows(this.#stretches, region, target, consider);
    else super.search(region, target, consider);
  }

  /** In each row, only the stretch before the target's column and the one after it can hold the nearest cell. */
  #searchRows(all: Stretches, region: number, target: number, consider: Consider): void {
    const grid = this.grid;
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
    for (let row = middle; row <= bottom && (row - targetRow) ** 2 <= this.least; row++) searchRow(row);
    for (let row = middle - 1; row >= top && (row - targetRow) ** 2 <= this.least; row--) searchRow(row);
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
