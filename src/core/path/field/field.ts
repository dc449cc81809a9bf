// The least cost between every cell and the nearest of some points, and the step to take from each.
import { colOf, type Grid, rowOf, type Shape } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import type { Rules } from '../ways.ts';
import { REACHED, type Reach, type Spread, WAY } from './spread.ts';
import { ownedSpread, type Spreader } from './spreader.ts';

export interface Box {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

/** It is its own copy, which later edits and searches leave as it is. */
export interface FieldCells {
  /** Infinity if the cell wasn't reached. */
  costOf(cell: number): number;
  /** The way towards the nearest point; SOURCE on a point, and -1 if the cell wasn't reached. */
  wayOf(cell: number): number;
  /** The smallest that holds every cell reached. */
  box(): Box;
}

/** Up to this many cells of its box for each that was reached, a field is a copy of the box. */
const DENSE = 8;

export function fieldOf(grid: Grid, spreader: Spreader, rules: Rules, reach: Reach): FieldCells {
  if (reach.maxCost === Infinity) {
    const { ways, costs } = ownedSpread(grid, rules, reach);
    return indexed(
      ways,
      costs,
      (cell) => cell,
      () => boxOfWays(grid, ways),
    );
  }
  const found = spreader.borrowed(rules, reach);
  const box = boxOfTouched(grid, found);
  const { touched, count } = found;
  const isDense = box.rows * box.cols <= DENSE * count;
  const indexes = new Map<number, number>();
  const indexOf = isDense ? indexInBox(grid, box) : (cell: number): number => indexes.get(cell) ?? -1;
  const length = isDense ? box.rows * box.cols : count;
  const [ways, costs] = [
    new Uint8Array(length),
    found.costs instanceof Int32Array ? new Int32Array(length) : new Float64Array(length),
  ];
  for (let i = 0; i < count; i++) {
    const cell = touched[i];
    if (!isDense) indexes.set(cell, i);
    const index = isDense ? indexOf(cell) : i;
    ways[index] = found.ways[cell];
    costs[index] = found.costs[cell];
  }
  return indexed(ways, costs, indexOf, () => box);
}

function indexed(
  ways: Uint8Array,
  costs: Spread['costs'],
  indexOf: (cell: number) => number,
  box: () => Box,
): FieldCells {
  return {
    costOf(cell) {
      const index = indexOf(cell);
      return index >= 0 && ways[index] & REACHED ? costs[index] : Infinity;
    },
    wayOf(cell) {
      const index = indexOf(cell);
      return index >= 0 && ways[index] & REACHED ? ways[index] & WAY : -1;
    },
    box,
  };
}

function indexInBox({ width }: Shape, { top, left, rows, cols }: Box): (cell: number) => number {
  return (cell) => {
    const line = (cell / width) | 0;
    const [row, col] = [line - 1 - top, cell - line * width - 1 - left];
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
  };
}

function boxOfTouched(shape: Shape, { touched, count }: Pick<Spread, 'touched' | 'count'>): Box {
  let [first, last, left, right] = [Infinity, 0, Infinity, 0];
  for (let i = 0; i < count; i++) {
    const col = colOf(shape, touched[i]);
    first = Math.min(first, touched[i]);
    last = Math.max(last, touched[i]);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  return count === 0
    ? EMPTY
    : { top: rowOf(shape, first), left, rows: rowOf(shape, last) - rowOf(shape, first) + 1, cols: right - left + 1 };
}

const EMPTY: Box = { top: 0, left: 0, rows: 0, cols: 0 };

function boxOfWays(shape: Shape, ways: Uint8Array): Box {
  const touched = new IntList();
  // The first and the last of each stretch are enough.
  for (let cell = 1; cell < ways.length - 1; cell++)
    if (ways[cell] !== 0 && (ways[cell - 1] === 0 || ways[cell + 1] === 0)) touched.push(cell);
  return boxOfTouched(shape, { touched: touched.items, count: touched.length });
}
