// Flood fill.
import { type Grid, OPEN } from '../grid/grid.ts';
import { IntList } from '../grid/int-list.ts';
import type { Box } from './box.ts';

/** Pixels that hang together. */
export interface Part extends Box {
  seed: number;
  count: number;
  /** The unbroken stretches of its rows. A disc has one in each row, a ring two, and the walls of a maze many. */
  stretches: number;
}

const REACHED = 1;
/** A ring has two stretches in each row, and a few more if it is ragged. */
const MOST_PLAIN = 2.5;

/**
 * Gives the value `to` to every cell that is joined to `seed` and has its value, which the border must not have. With
 * `byCorners`, cells that touch at a corner are joined. `onStretch` sees each stretch of a row, with its end left out.
 */
export function flood(
  cells: Uint8Array,
  width: number,
  seed: number,
  to: number,
  byCorners: boolean,
  onStretch?: (from: number, to: number) => void,
): Part {
  const value = cells[seed];
  const seeds = new IntList();
  const reach = byCorners ? 1 : 0;
  let [count, stretches, top, bottom, left, right] = [0, 0, Infinity, 0, Infinity, 0];
  for (seeds.push(seed); seeds.length > 0; ) {
    let from = seeds.pop();
    if (cells[from] !== value) continue;
    while (cells[from - 1] === value) from--;
    let end = from;
    for (; cells[end] === value; end++) cells[end] = to;
    for (let shift = -width; shift <= width; shift += 2 * width) {
      for (let near = from + shift - reach, first = near; near < end + shift + reach; near++)
        if (cells[near] === value && (near === first || cells[near - 1] !== value)) seeds.push(near);
    }
    const row = (from / width) | 0;
    count += end - from;
    stretches++;
    top = Math.min(top, row - 1);
    bottom = Math.max(bottom, row - 1);
    left = Math.min(left, from - row * width - 1);
    right = Math.max(right, end - row * width - 2);
    onStretch?.(from, end);
  }
  return { seed, count, stretches, top, bottom, left, right };
}

export function stretchesPerRow({ stretches, top, bottom }: Part): number {
  return stretches / (bottom - top + 1);
}

/** Whether it is no more intricate than a ring, as a mark or a border is. */
export function isPlain(part: Part): boolean {
  return stretchesPerRow(part) <= MOST_PLAIN;
}

/** The share of the open cells that can be reached from each of these. It writes to the cells, so give it a copy. */
export function sharesFrom({ cells, width }: Grid, from: number[]): number[] {
  let open = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === OPEN) open++;
  const shares = from.map(() => 0);
  for (const cell of from) {
    if (cells[cell] !== OPEN) continue;
    const { count } = flood(cells, width, cell, REACHED, false);
    from.forEach((other, i) => {
      if (cells[other] === REACHED) shares[i] ||= count / open;
    });
  }
  return shares;
}
