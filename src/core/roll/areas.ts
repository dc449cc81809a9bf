import { cellAt, type Point, type Shape, type Size } from '../grid/grid.ts';
import { isInside, offTheBoard } from '../grid/points.ts';
import type { Areas } from './board.ts';

export type Wall = Point | { from: Point; to: Point };

export function areasOf(walls: Wall[], size: Size): Areas {
  const areas = new Int32Array(4 * walls.length);
  for (let i = 0; i < walls.length; i++) {
    const wall = walls[i];
    const from = Array.isArray(wall) ? wall : wall.from;
    const to = Array.isArray(wall) ? wall : wall.to;
    if (!isInside(size, from) || !isInside(size, to)) {
      const name = Array.isArray(wall) ? 'the wall' : "the wall's corner";
      throw offTheBoard(size, isInside(size, from) ? to : from, name, `/walls/${i}`);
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
  const changes = new Map<number, number[]>();
  const note = (row: number, left: number, right: number, change: number): void => {
    if (!changes.has(row)) changes.set(row, []);
    changes.get(row)?.push(left, change, right + 1, -change);
  };
  for (let at = 0; at < areas.length; at += 4) {
    if (areas[at] === areas[at + 2] && areas[at + 1] === areas[at + 3]) {
      cells[cellAt(shape, areas[at], areas[at + 1])] = value;
    } else {
      note(areas[at], areas[at + 1], areas[at + 3], 1);
      note(areas[at + 2] + 1, areas[at + 1], areas[at + 3], -1);
    }
  }
  if (changes.size === 0) return;

  // Sweeping down, `steps` holds by how much the number of covering areas changes at each column.
  const steps = new Int32Array(shape.cols + 1);
  for (let row = 0; row < shape.rows; row++) {
    const pairs = changes.get(row) ?? [];
    for (let i = 0; i < pairs.length; i += 2) steps[pairs[i]] += pairs[i + 1];
    const first = cellAt(shape, row, 0);
    for (let col = 0, covering = 0; col < shape.cols; col++) {
      covering += steps[col];
      if (covering > 0) cells[first + col] = value;
    }
  }
}
