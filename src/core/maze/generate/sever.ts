import { newBytes } from '../../grid/bytes.ts';
import { colOf, type Grid, OPEN, offsetsOf, rowOf, stepsApart, WALL } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';

const [NEAR_START, NEAR_END] = [1, 2];

/**
 * Walls off every way from the start to the end at its midpoint, so that a search from either has to go far before
 * it fails. False if that leaves an end with no room to move.
 */
export function sever(grid: Grid, start: number, end: number): boolean {
  if (start === end) return false;
  const { cells } = grid;
  const offsets = offsetsOf(grid);
  const side = newBytes(cells.length);
  const queue = new IntList(grid.rows * grid.cols);
  side[start] = NEAR_START;
  side[end] = NEAR_END;
  queue.push(start);
  queue.push(end);
  for (let head = 0; head < queue.length; head++) {
    const cell = queue.items[head];
    for (const offset of offsets) {
      if (cells[cell + offset] !== OPEN || side[cell + offset] !== 0) continue;
      side[cell + offset] = side[cell];
      queue.push(cell + offset);
    }
  }
  // A shut door looks like any other wall, where a filled room would give the place away.
  const isDoor = (cell: number): boolean =>
    (rowOf(grid, cell) + colOf(grid, cell)) % 2 === 1 && stepsApart(grid, cell, end) > 1;
  for (const cell of queue.view()) {
    if (side[cell] !== NEAR_START) continue;
    for (const offset of offsets)
      if (side[cell + offset] === NEAR_END) cells[isDoor(cell + offset) ? cell + offset : cell] = WALL;
  }
  return [start, end].every((cell) => cells[cell] === OPEN && offsets.some((offset) => cells[cell + offset] === OPEN));
}
