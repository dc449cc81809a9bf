// Flood fill, and the boxes around what it finds.
import { type Grid, OPEN, type Point, type Size } from '../grid/grid.ts';
import { IntList } from '../grid/int-list.ts';

/** Its first and last row and column. */
export interface Box {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** Pixels that hang together. */
export interface Part extends Box {
  seed: number;
  count: number;
  /** The unbroken stretches of its rows. A disc has one in each row, a ring two, and the walls of a maze many. */
  stretches: number;
}

const REACHED = 1;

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

export function lengthOf({ top, bottom, left, right }: Box): number {
  return Math.max(bottom - top, right - left) + 1;
}

export function breadthOf({ top, bottom, left, right }: Box): number {
  return Math.min(bottom - top, right - left) + 1;
}

export function centreOf({ top, bottom, left, right }: Box): Point {
  return [(top + bottom) >> 1, (left + right) >> 1];
}

export function boxAround(a: Box, b: Box): Box {
  return {
    top: Math.min(a.top, b.top),
    bottom: Math.max(a.bottom, b.bottom),
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
  };
}

/** With room on all four sides. */
export function isSurrounded(part: Box, box: Box): boolean {
  return part.top > box.top && part.bottom < box.bottom && part.left > box.left && part.right < box.right;
}

/** How far a part reaches out of a box. */
export function overhangOf(part: Box, box: Box): number {
  return Math.max(box.top - part.top, part.bottom - box.bottom, box.left - part.left, part.right - box.right, 0);
}

/** How far a point is from the picture's edge. */
export function depthOf({ rows, cols }: Size, [row, col]: Point): number {
  return Math.min(row, col, rows - 1 - row, cols - 1 - col);
}

export function isInBox({ top, bottom, left, right }: Box, [row, col]: Point, slack = 0): boolean {
  return row >= top - slack && row <= bottom + slack && col >= left - slack && col <= right + slack;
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
