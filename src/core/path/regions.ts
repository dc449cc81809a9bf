import { type Grid, OPEN } from '../grid/grid.ts';
import { IntList, ints } from '../grid/int-list.ts';

/**
 * Numbers the connected regions from 1; walls get 0. A diagonal step needs an open cell beside it, so the regions
 * are the same with diagonals as without.
 */
export function labelRegions({ cells, width }: Grid): Int32Array {
  const labels = ints(cells.length);
  const seeds = new IntList();
  let region = 0;
  for (let first = 0; first < cells.length; first++) {
    if (cells[first] !== OPEN || labels[first] !== 0) continue;
    region++;
    seeds.push(first);
    // A whole stretch of a row at a time, with one seed for each stretch that touches it above or below.
    while (seeds.length > 0) {
      let cell = seeds.pop();
      if (labels[cell] !== 0) continue;
      while (cells[cell - 1] === OPEN) cell--;
      for (const left = cell; cells[cell] === OPEN; cell++) {
        labels[cell] = region;
        for (let near = cell - width; near <= cell + width; near += 2 * width) {
          if (cells[near] === OPEN && labels[near] === 0 && (cell === left || cells[near - 1] !== OPEN))
            seeds.push(near);
        }
      }
    }
  }
  return labels;
}
