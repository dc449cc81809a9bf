// Checks what a program hands to a MazeMap. The schemas would do it, but would weigh more than all the rest.

import { cellAt, type Point, type Shape } from '../grid/grid.ts';
import { isInside, offTheBoard } from '../grid/points.ts';
import { invalid, type Problem } from '../problem.ts';
import { listed, quote, shown } from '../wording.ts';
import type { FieldOptions, PointLike, Points } from './map-types.ts';

export function wrongValue(name: string, rule: string, value: unknown, pointer = `/${name}`): Problem {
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

export function wrongCost(name: string, cost: unknown, pointer = '/cost'): Problem {
  return wrongValue(name, 'a number above 0, or Infinity for a wall', cost, pointer);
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

/** It may be empty. */
export function checkedBlock(shape: Shape, given: readonly PointLike[]): number[] {
  if (!Array.isArray(given) || typeof given[0] === 'number')
    throw wrongValue('block', 'a list of points, such as [[1, 2]]', given);
  return given.length === 0 ? [] : checkedCells(shape, given, 'block');
}

/** Returns which of `to` and `from` it has. */
export function checkFieldOptions(options: FieldOptions): 'to' | 'from' {
  checkOptions(options, [], ['to', 'from', 'maxCost', 'block']);
  const { to, from, maxCost = 0 } = options;
  if ((to === undefined) === (from === undefined)) throw invalid('a field takes either to or from', { pointer: '/to' });
  if (typeof maxCost !== 'number' || !(maxCost >= 0)) throw wrongValue('maxCost', 'a number, 0 or more', maxCost);
  return to === undefined ? 'from' : 'to';
}
