// What a request can say about how its file is written, and what an answer says was inferred.
import * as z from 'zod';
import { ENDS_BY } from '../src/core/read/reading.ts';
import { type Field, isDecoded, LONGEST_TEXT, NOT_DECODED, numberFromText, reading } from './fields.ts';
import { Point } from './point.ts';

const MOST_VALUES = 4096;
const LINES_ERROR = 'must be the first and the last line, counted from 1, such as 3-12';
const MARKS_ERROR = 'must be the characters of the start and the end, such as SE, or two numbers, such as 200,201';
const VALUES_ERROR = 'must be one or more numbers, such as -1,0';

export function characters(): z.ZodOptional<Field<string>> {
  return z
    .string({ error: 'must be text' })
    .max(LONGEST_TEXT, { error: `must have at most ${LONGEST_TEXT} characters` })
    .refine((text) => text !== '' && !/[\s\p{C}]/u.test(text), { error: 'must be one or more characters and no space' })
    .refine(isDecoded, NOT_DECODED)
    .optional();
}

function lines(): Field<[number, number], string | readonly [number, number]> {
  const fromText = (value: unknown): unknown => {
    const [, first, dash, last] =
      (typeof value !== 'object' && /^ *(\d{1,9})(?: *([-,:]) *(\d{0,9}))? *$/.exec(String(value))) || [];
    return first === undefined ? value : [Number(first), Number(dash ? last || Number.MAX_SAFE_INTEGER : first)];
  };
  const isRange = (value: unknown): boolean =>
    Array.isArray(value) &&
    value.length === 2 &&
    value.every(Number.isSafeInteger) &&
    value[0] > 0 &&
    value[0] <= value[1];
  const range = z
    .unknown()
    .refine(isRange, { error: LINES_ERROR })
    .meta({ type: 'string', examples: ['3-12'] });
  return reading(fromText, range as z.ZodType<[number, number]>);
}

function marks(): Field<[string, string], string> {
  const fromText = (value: unknown): unknown => {
    if ((typeof value !== 'string' && typeof value !== 'number') || String(value).length > LONGEST_TEXT) return value;
    const chars = [...String(value).replace(/[\ufe0e\ufe0f]/g, '')];
    return chars.length === 2 ? chars : chars.join('').split(',');
  };
  const isPair = (value: unknown): boolean =>
    Array.isArray(value) &&
    value.length === 2 &&
    value.every((mark) => typeof mark === 'string' && /^([^\s\p{C}\ufffd]|-?\d{1,15})$/u.test(mark));
  const pair = z
    .unknown()
    .refine(isPair, { error: MARKS_ERROR })
    .meta({ type: 'string', examples: ['23'] });
  return reading(fromText, pair as z.ZodType<[string, string]>);
}

function openValues(): Field<number[], string | number | readonly number[]> {
  const fromText = (value: unknown): unknown =>
    (Array.isArray(value) ? value : [value])
      .slice(0, MOST_VALUES + 1)
      .flatMap((item) => (typeof item === 'string' ? item.split(',', MOST_VALUES + 1) : [item]))
      .map(numberFromText);
  const areNumbers = (value: unknown): boolean =>
    Array.isArray(value) && value.length > 0 && value.length <= MOST_VALUES && value.every(Number.isFinite);
  const values = z
    .unknown()
    .refine(areNumbers, { error: VALUES_ERROR })
    .meta({ type: 'array', items: { type: 'number' } });
  return reading(fromText, values as z.ZodType<number[]>);
}

export const readingOptions = {
  wallChars: characters().describe('The wall characters of a drawing. All others are then open.'),
  marks: marks().optional().describe('The characters that mark the start and the end, in that order.'),
  openValues: openValues()
    .optional()
    .describe('For a tile map, whose cells are numbers: the open ones. All others are walls.'),
  lines: lines().optional().describe('The lines of the file that hold the drawing, counted from 1.'),
};

export const read = z
  .object({
    walls: z.string().describe('The wall characters; or for a picture, `dark` or `light`.'),
    lines: z.array(z.int().min(1)).length(2).optional().describe('The first and the last line of the drawing.'),
    start: Point.optional(),
    end: Point.optional(),
    endsBy: z.enum(ENDS_BY),
    unit: z.literal('rooms').optional().describe('Points, paths and steps count rooms, and not characters.'),
    toCentre: z.literal(true).optional().describe('The picture has one gap, and its centre was taken for the end.'),
  })
  .meta({ id: 'Reading' })
  .optional()
  .describe("How the file was read, if anything had to be inferred. Points count from the drawing's first cell.");
