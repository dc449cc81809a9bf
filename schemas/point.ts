import * as z from 'zod';
import type { Point as RowCol } from '../src/core/grid/grid.ts';
import type { PointLike } from '../src/core/path/map-types.ts';
import { type Field, longList, numberFromText, reading } from './fields.ts';

const error = 'must be a point: [row, col] in whole numbers from 0, or as text row,col';
const LONGEST_LIST = 1 << 16;
const NOT_XY = 'must be [row, col] or {"row": 1, "col": 2}, since x and y could mean either';

// zod describes a wrong list better than a wrong tuple, so this is a list that the reference shows as a pair.
export const Point = z
  .array(z.int({ error: 'must be a whole number, 0 or more' }).min(0, { error: 'must be 0 or more' }), { error })
  .length(2, { error })
  .meta({
    id: 'Point',
    prefixItems: ['The row.', 'The column.'].map((description) => ({ type: 'integer', minimum: 0, description })),
    description:
      '`[row, col]`, counted from 0, with row 0 at the top. Requests also take `{"row": 1, "col": 2}` and `"1,2"`.',
    examples: [[1, 2]],
  }) as unknown as z.ZodType<RowCol>;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isIndex(value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

export function isPlainPoint(value: unknown): value is RowCol {
  return Array.isArray(value) && value.length === 2 && isIndex(value[0]) && isIndex(value[1]);
}

/** Whether a value is an object of exactly these two points. */
export function isPlainPair<Name extends string>(
  value: unknown,
  first: Name,
  second: Name,
): value is Record<Name, RowCol> {
  return (
    isObject(value) && isPlainPoint(value[first]) && isPlainPoint(value[second]) && Object.keys(value).length === 2
  );
}

/** Brings the other ways of writing a point to `[row, col]`. */
export function asPoint(value: unknown, context: z.core.ParsePayload): unknown {
  if (typeof value === 'string') {
    const numbers = /^\s*[[(]?([^,]{1,20}),([^,\])]{1,20})[\])]?\s*$/.exec(value)?.slice(1).map(numberFromText);
    return numbers?.every((number) => Number.isInteger(number) && Number(number) >= 0) ? numbers : value;
  }
  if (Array.isArray(value) && value.length === 2) return value.map(numberFromText);
  // zod would describe each bad item of a long list.
  if (Array.isArray(value)) return value.slice(0, 3);
  if (!isObject(value)) return value;
  if ('x' in value || 'y' in value) context.issues.push({ code: 'custom', message: NOT_XY, input: value });
  return Object.keys(value).length === 2 && 'row' in value && 'col' in value
    ? [value.row, value.col].map(numberFromText)
    : value;
}

export function point(): Field<RowCol, PointLike> {
  return reading(asPoint, Point);
}

/** One point or a list of them. As text, the field is repeated, or has all the numbers in a row: 1,2,3,4. */
export function points(): Field<RowCol[], PointLike | readonly PointLike[]> {
  const inText = (text: string): unknown[] => {
    const pairs = text.length < LONGEST_LIST ? text.replace(/[[\]()\s]/g, '').match(/\d+,\d+/g) : undefined;
    return pairs && pairs.join('').length + pairs.length - 1 === text.replace(/[[\]()\s]/g, '').length ? pairs : [text];
  };
  const asList = (value: unknown): unknown => {
    if (typeof value === 'string') return value === '' ? [] : inText(value);
    if (!Array.isArray(value) || typeof value[0] === 'number') return [value];
    return typeof value[0] === 'string'
      ? value.flatMap((item) => (typeof item === 'string' ? inText(item) : [item]))
      : value;
  };
  return reading(asList, longList(point(), 'Point', '[[0,3], [1,1]]', isPlainPoint)).meta({
    type: 'array',
    items: { $ref: '#/components/schemas/Point' },
  }) as Field<RowCol[], PointLike | readonly PointLike[]>;
}

/** Reads `1,1:2,4`, the text form of two points, into the two fields named. */
export function asPair(value: unknown, first: string, second: string): unknown {
  const halves = typeof value === 'string' ? value.split(':', 3) : [];
  return halves.length === 2 ? { [first]: halves[0], [second]: halves[1] } : value;
}
