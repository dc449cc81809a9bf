// Checks what a program hands to a MazeMap. The schemas would do it, but would weigh more than all the rest.

import { gridOfBits } from '../grid/bits.ts';
import { cellAt, type Grid, openGrid, type Point, type Shape, type Size, solidGrid } from '../grid/grid.ts';
import { isInside, offTheBoard, showPoint } from '../grid/points.ts';
import { MOST_CELLS } from '../limits.ts';
import { invalid, Problem } from '../problem.ts';
import { listed, numeral, quote, shown } from '../wording.ts';

/** `[row, col]`, counted from 0, with row 0 at the top. */
export type PointLike = readonly [row: number, col: number] | { readonly row: number; readonly col: number };

/** With neither `cost` nor `cells`, the map is open ground. */
export interface MazeMapOptions {
  rows: number;
  cols: number;
  /** What entering a cell costs: any number above 0, or Infinity for a wall. It is asked once for each cell. */
  cost?: (row: number, col: number) => number;
  /** The fast way in, in place of `cost`: row after row, 0 for open and 1 for a wall. The map keeps a copy. */
  cells?: Uint8Array;
  /** Allow diagonal steps, at √2 times the cost, where both cells beside the step are open. */
  diagonal?: boolean;
  /** A diagonal step needs only one of the two cells beside it open. */
  cutCorners?: boolean;
  /** The walker is a square of this side. A point is its top left cell, whose cost it pays. */
  agentSize?: number;
}

type Points = PointLike | readonly PointLike[];

/** With `to`, costs are of getting to the nearest point; with `from`, of getting from it. */
export type FieldOptions = ({ to: Points; from?: undefined } | { from: Points; to?: undefined }) & {
  /** Cells that cost more are not reached. */
  maxCost?: number;
};

function wrongValue(name: string, rule: string, value: unknown, pointer = `/${name}`): Problem {
  return invalid(`${name} must be ${rule}, but it is ${shown(value)}`, { pointer });
}

/** Refuses an option that isn't known, and a switch that isn't true or false. */
export function checkOptions(options: object, switches: readonly string[], others: readonly string[] = []): void {
  if (typeof options !== 'object' || options === null) throw wrongValue('the options', 'an object', options, '');
  for (const name in options) {
    if (others.includes(name)) continue;
    if (!switches.includes(name)) {
      const known = listed([...others, ...switches], 'and');
      throw invalid(`${quote(name)} is not a known option; known here are ${known}`, { pointer: `/${name}` });
    }
    const value: unknown = Reflect.get(options, name);
    if (value !== undefined && typeof value !== 'boolean') throw wrongValue(name, 'true or false', value);
  }
}

export function isCost(cost: unknown): cost is number {
  return typeof cost === 'number' && cost > 0;
}

export function wrongCost(name: string, cost: unknown): Problem {
  return wrongValue(name, 'a number above 0, or Infinity for a wall', cost, '/cost');
}

export function checkedCell(shape: Shape, given: PointLike, name: string, pointer?: string): number {
  const pair: unknown[] = Array.isArray(given) ? given : [Object(given).row, Object(given).col];
  if (pair.length !== 2 || !Number.isInteger(pair[0]) || !Number.isInteger(pair[1]))
    throw wrongValue(name, '[row, col] in whole numbers', given, pointer);
  const point = pair as Point;
  if (!isInside(shape, point)) throw offTheBoard(shape, point, name, pointer ?? `/${name}`);
  return cellAt(shape, point[0], point[1]);
}

/** One point, or a list of them. */
export function checkedCells(shape: Shape, given: Points | undefined, name: string): number[] {
  if (!Array.isArray(given) || typeof given[0] === 'number') return [checkedCell(shape, given as PointLike, name)];
  if (given.length === 0) throw wrongValue(name, 'one point or more', given);
  return Array.from(given, (point, i) => checkedCell(shape, point, `${name}[${i}]`, `/${name}/${i}`));
}

/** Returns which of `to` and `from` it has. */
export function checkFieldOptions(options: FieldOptions): 'to' | 'from' {
  checkOptions(options, [], ['to', 'from', 'maxCost']);
  const { to, from, maxCost = 0 } = options;
  if ((to === undefined) === (from === undefined)) throw invalid('a field takes either to or from', { pointer: '/to' });
  if (typeof maxCost !== 'number' || !(maxCost >= 0)) throw wrongValue('maxCost', 'a number, 0 or more', maxCost);
  return to === undefined ? 'from' : 'to';
}

/** All walls if there is a `cost`, which has yet to be asked. */
export function gridOf({ rows, cols, cost, cells, agentSize = 1 }: MazeMapOptions): Grid {
  for (const [name, value] of Object.entries({ rows, cols, agentSize }))
    if (!Number.isInteger(value) || value < 1) throw wrongValue(name, 'a whole number, 1 or more', value);
  const size = { rows, cols };
  if (rows * cols > MOST_CELLS)
    throw new Problem('too_large', `a map can have ${numeral(MOST_CELLS)} cells, but this one is ${rows} × ${cols}`);
  if (cost !== undefined && typeof cost !== 'function') throw wrongValue('cost', 'a function of row and col', cost);
  if (cells === undefined) return cost ? solidGrid(size) : openGrid(size);
  if (cost) throw invalid('give either cost or cells, not both', { pointer: '/cells' });
  return gridOfCells(cells, size);
}

function gridOfCells(cells: Uint8Array, size: Size): Grid {
  const { rows, cols } = size;
  // Unlike `instanceof`, this knows the arrays of another frame or context.
  if (!ArrayBuffer.isView(cells) || cells.BYTES_PER_ELEMENT !== 1) throw wrongValue('cells', 'a Uint8Array', cells);
  if (cells.length !== rows * cols) {
    const needed = `${rows} × ${cols} is ${numeral(rows * cols)}`;
    throw invalid(`cells has a length of ${numeral(cells.length)}, but ${needed}`, { pointer: '/cells' });
  }
  const grid = gridOfBits(cells, size);
  if (grid) return grid;
  const at = cells.findIndex((cell) => cell !== 0 && cell !== 1);
  const name = `the cell at ${showPoint([Math.floor(at / cols), at % cols])}`;
  throw wrongValue(name, '0 (open) or 1 (wall)', cells[at], `/cells/${at}`);
}
