// How often each character occurs in a drawing, and which lie along its rim.
import { charFor, NOTHING, type Picture } from '../../draw/picture.ts';
import { cellAt, type Shape } from '../../grid/grid.ts';
import { ints } from '../../grid/int-list.ts';

/** Each character's count, commonest first. */
export type Counts = Map<string, number>;

export function countsOf(picture: Picture): Counts {
  const { codes } = picture;
  const counts = new Uint32Array(256);
  for (let cell = 0; cell < codes.length; cell++) counts[codes[cell]]++;
  const found: [string, number][] = [];
  for (let code = 0; code < NOTHING; code++) if (counts[code] > 0) found.push([charFor(picture, code), counts[code]]);
  return new Map(found.sort((a, b) => b[1] - a[1]));
}

/** The outermost cells, clockwise from the top left. A drawing too thin to have an inside has none. */
export function rimOf(shape: Shape): Int32Array {
  const { rows, cols, width } = shape;
  if (rows < 3 || cols < 3) return ints(0);
  const rim = ints(2 * (rows + cols) - 4);
  let [cell, at] = [cellAt(shape, 0, 0), 0];
  for (const step of [1, width, -1, -width])
    for (let left = (Math.abs(step) === 1 ? cols : rows) - 1; left > 0; left--, cell += step) rim[at++] = cell;
  return rim;
}
