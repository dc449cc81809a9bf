// The kinds of field that requests are made of. A form or a query has only text, so each kind reads its own text form
// before it is checked. Messages complete a sentence that begins with the field's name.

import * as z from 'zod';
import { UNDECODED } from '../src/core/read/lines.ts';
import { listed, numeral } from '../src/core/wording.ts';
import { type Format, TEXT_FORMATS, type TextFormat } from './formats.ts';
import { unknownNames } from './wrong-names.ts';

const DECIMAL = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i;
export const LONGEST_TEXT = 64;

/** A field's type as a program writes it. The text forms are left out, so that the compiler catches more. */
export type Field<Value, Written = Value> = z.ZodType<Value, Written>;

/** Checks a value with `schema` once `read` has brought its other forms to the usual one. */
export function reading<Value, Written = Value>(
  read: (value: unknown, context: z.core.ParsePayload) => unknown,
  schema: z.ZodType<Value>,
): Field<Value, Written> {
  return z.preprocess(read, schema) as z.ZodType as Field<Value, Written>;
}

export function numberFromText(value: unknown): unknown {
  return typeof value === 'string' && value.length < LONGEST_TEXT && DECIMAL.test(value) ? Number(value) : value;
}

export function whole(least: number, most?: number): Field<number> {
  const error = `must be a whole number, ${most ? `from ${least} to ${numeral(most)}` : `${least} or more`}`;
  const atLeast = z.int({ error }).min(least, { error });
  return reading(numberFromText, most ? atLeast.max(most, { error }) : atLeast);
}

export function percent(): Field<number> {
  const error = 'must be a number from 0 to 100';
  return reading(numberFromText, z.number({ error }).min(0, { error }).max(100, { error }));
}

export function flag(): Field<boolean> {
  const fromText = (value: unknown): unknown =>
    typeof value === 'string' && /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value;
  return reading(fromText, z.boolean({ error: 'must be true or false' }));
}

/** `rightFor` knows other names for the values, which are refused with the right one. */
export function choice<const Values extends readonly [string, ...string[]]>(
  values: Values,
  rightFor?: (sent: unknown) => string | undefined,
): Field<Values[number]> {
  const lowerCase = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value);
  const error = ({ input }: { input: unknown }): string => {
    const right = rightFor?.(input);
    return right ? `must be ${right}, which is the name here for that search` : `must be ${listed(values)}`;
  };
  return reading(lowerCase, z.enum(values, { error }));
}

/** A byte that is not UTF-8 has become U+FFFD by now. In a name or a cell, that would change it in silence. */
export const isDecoded = (text: string): boolean => !text.includes(UNDECODED);
export const NOT_DECODED = { error: 'must be sent as UTF-8' };

/** Text that is shown again later, so it may hold nothing that a terminal or a page would obey. */
export function label(what: string): Field<string> {
  return z
    .string({ error: `must be ${what}` })
    .min(1, { error: 'must have at least one character' })
    .refine((text) => text.length <= 2 * LONGEST_TEXT && [...text].length <= LONGEST_TEXT, {
      error: `must have at most ${LONGEST_TEXT} characters`,
    })
    .refine((text) => !/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/u.test(text), {
      error: 'must have no control characters',
    })
    .refine(isDecoded, NOT_DECODED)
    .meta({ maxLength: LONGEST_TEXT });
}

export function seed(): Field<string, string | number> {
  const asText = (value: unknown): unknown => (Number.isSafeInteger(value) ? String(value) : value);
  return reading(asText, label('text, or a whole number below 2^53 (put a larger one in quotes)'));
}

export function file(): Field<string, string | Uint8Array | ArrayBuffer> {
  // Bytes are decoded before they get here.
  return z.string({ error: 'must be the content of one file' });
}

/** The bytes of a picture are kept as they are. */
export function fileOrImage(): Field<string | Uint8Array, string | Uint8Array | ArrayBuffer> {
  const isFile = (value: unknown): boolean => typeof value === 'string' || value instanceof Uint8Array;
  const checked = z.unknown().refine(isFile, { error: 'must be the content of one file' }).meta({ type: 'string' });
  return checked as z.ZodType as Field<string | Uint8Array, string | Uint8Array | ArrayBuffer>;
}

/** Rows are checked by the reader, which can name the cell and is many times faster than zod on millions of them. */
export function gridRows(): Field<unknown[], string | readonly (string | readonly (number | string)[])[]> {
  const isRows = (value: unknown): boolean => Array.isArray(value) && value.length > 0;
  const rows = z.unknown().refine(isRows, { error: 'must be a list of rows, such as ["S.#", "..E"]' });
  const cells = { type: 'array', items: { type: 'integer', enum: [0, 1] } };
  return reading(
    (value) => (typeof value === 'string' ? [value] : value),
    rows.meta({ type: 'array', minItems: 1, items: { anyOf: [{ type: 'string' }, cells] } }) as z.ZodType<unknown[]>,
  );
}

/**
 * A list that may be very long. It stops at the first bad item, where zod would describe them all. If `isPlain` passes
 * every item as it stands, zod isn't asked to copy them.
 */
export function longList<Item, Written>(
  item: Field<Item, Written>,
  component: string,
  example: string,
  isPlain?: (value: unknown) => value is Item,
): Field<Item[], readonly Written[]> {
  return z
    .unknown()
    .meta({ type: 'array', items: { $ref: `#/components/schemas/${component}` } })
    .transform((value, context) => {
      const items = typeof value === 'string' ? [value].filter(Boolean) : value;
      if (!Array.isArray(items)) {
        context.issues.push({ code: 'custom', message: `must be a list, such as ${example}`, input: value });
        return z.NEVER;
      }
      if (isPlain && items.findIndex((each) => !isPlain(each)) < 0) return items;
      const checked: Item[] = [];
      for (let index = 0; index < items.length; index++) {
        const result = item.safeParse(items[index]);
        if (result.error) {
          const { path, message, code } = mostHelpful(result.error.issues);
          const params = { unknownField: code === 'unrecognized_keys' };
          context.issues.push({ code: 'custom', message, input: value, params, path: [index, ...path] });
          return z.NEVER;
        }
        checked.push(result.data);
      }
      return checked;
    }) as z.ZodType as Field<Item[], readonly Written[]>;
}

/** A misspelt field explains why another is missing, so it is reported first. */
export function mostHelpful(issues: z.core.$ZodIssue[]): z.core.$ZodIssue {
  const [first] = issues;
  const unknown = issues.find(
    ({ code, path }) => code === 'unrecognized_keys' && path.every((key, i) => key === first.path[i]),
  );
  return unknown?.code === 'unrecognized_keys' ? { ...unknown, path: [...unknown.path, unknown.keys[0]] } : first;
}

/** An object that refuses unknown fields, and gives the right name for each. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
  example = 'an object',
): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? unknownNames(issue.keys, issue.input ?? {}, known) : `must be ${example}`,
  });
}

export function formatOr<const More extends Format>(...more: More[]): z.ZodOptional<Field<TextFormat | More>> {
  const booklet = more.some((each) => each === 'html') ? ' `html` is a booklet to print.' : '';
  return choice([...TEXT_FORMATS, ...more])
    .optional()
    .describe(`The format of the answer.${booklet}`);
}

export const format = formatOr<never>();

/** A generator's answer has these beside its puzzles, and can be sent to a solver as it is. */
export const ignoredFields = {
  seed: seed().optional().describe("Ignored, so that a generator's answer can be sent as it is."),
  results: z.unknown().optional().describe('Ignored, as `seed` is.'),
};
