import { IntList } from '../../grid/int-list.ts';

export interface Flooded {
  seed: number;
  count: number;
  top: number;
  bottom: number;
  left: number;
  right: number;
}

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
): Flooded {
  const value = cells[seed];
  const seeds = new IntList();
  const reach = byCorners ? 1 : 0;
  let [count, top, bottom, left, right] = [0, Infinity, 0, Infinity, 0];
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
    top = Math.min(top, row - 1);
    bottom = Math.max(bottom, row - 1);
    left = Math.min(left, from - row * width - 1);
    right = Math.max(right, end - row * width - 2);
    onStretch?.(from, end);
  }
  return { seed, count, top, bottom, left, right };
}

export function lengthOf({ top, bottom, left, right }: Flooded): number {
  return Math.max(bottom - top, right - left) + 1;
}
