import { cellAt, type Point, type Shape, type Size } from '../grid/grid.ts';
import { ints } from '../grid/int-list.ts';
import { isInside, offTheBoard } from '../grid/points.ts';
import type { Areas, Features } from './board.ts';

export type Wall = Point | { from: Point; to: Point };

const NOUNS = { walls: 'the wall', sand: 'the sand', holes: 'the hole' };
const NONE = new Int32Array(0);

export function areasOf(walls: Wall[], size: Size, field: keyof Features = 'walls'): Areas {
  if (walls.length === 0) return NONE;
  const areas = new Int32Array(4 * walls.length);
  for (let i = 0; i < walls.length; i++) {
    const wall = walls[i];
    const from = Array.isArray(wall) ? wall : wall.from;
    const to = Array.isArray(wall) ? wall : wall.to;
    if (!isInside(size, from) || !isInside(size, to)) {
      const name = Array.isArray(wall) ? NOUNS[field] : `${NOUNS[field]}'s corner`;
      throw offTheBoard(size, isInside(size, from) ? to : from, name, `/${field}/${i}`);
    }
    areas[4 * i] = Math.min(from[0], to[0]);
    areas[4 * i + 1] = Math.min(from[1], to[1]);
    areas[4 * i + 2] = Math.max(from[0], to[0]);
    areas[4 * i + 3] = Math.max(from[1], to[1]);
  }
  return areas;
}

/** Sets every cell that an area covers to `value`, in time that doesn't depend on how much the areas overlap. */
export function paintAreas(areas: Areas, shape: Shape, cells: Uint8Array, value: number): void {
  if (areas.length === 0) return;
  // An area begins at its top row and ends below its bottom one. Those changes are linked lists, one for each row, of
  // area × 2, plus 1 for an end; each counted from 1.
  let firstChange: Int32Array | undefined;
  const nextChange = ints(areas.length / 2 + 1);
  for (let at = 0; at < areas.length; at += 4) {
    if (areas[at] === areas[at + 2] && areas[at + 1] === areas[at + 3]) {
      cells[cellAt(shape, areas[at], areas[at + 1])] = value;
      continue;
    }
    firstChange ??= ints(shape.rows + 1);
    for (let ends = 0; ends < 2; ends++) {
      const [change, row] = [at / 2 + ends + 1, ends ? areas[at + 2] + 1 : areas[at]];
      nextChange[change] = firstChange[row];
      firstChange[row] = change;
    }
  }
  if (!firstChange) return;

  // Sweeping down, `steps` holds by how much the number of covering areas changes at each column.
  const steps = ints(shape.cols + 1);
  for (let row = 0; row < shape.rows; row++) {
    for (let change = firstChange[row]; change !== 0; change = nextChange[change]) {
      const [at, by] = [4 * ((change - 1) >> 1), change % 2 === 1 ? 1 : -1];
      steps[areas[at + 1]] += by;
      steps[areas[at + 3] + 1] -= by;
    }
    const first = cellAt(shape, row, 0);
    for (let col = 0, covering = 0; col < shape.cols; col++) {
      covering += steps[col];
      if (covering > 0) cells[first + col] = value;
    }
  }
}
