// Where a program's call enters the pass: from its arguments to a checked request.
import type { z } from 'zod';
import { fields, whole } from '../../schemas/fields.ts';
import { isObject } from '../../schemas/point.ts';
import { FILE_FIELDS } from '../../schemas/text-forms.ts';
import { DEFAULT_LIMITS, MOST_CELLS, unmetered } from '../core/limits.ts';
import { invalid, type Problem } from '../core/problem.ts';
import { PROGRAM_TERMS, type Terms } from '../core/sentence.ts';
import { printable } from '../core/wording.ts';
import { fieldsOfJson, kindOf, textOfField, withoutSeparatorHint } from '../services/input/content.ts';
import type { Fields } from '../services/input/form.ts';
import { BESIDE_A_FILE, mergeFields } from '../services/input/merge.ts';
import { shown, validate } from '../services/input/validate.ts';
import type { Context } from '../services/service.ts';

/** The defaults are a server's. */
export interface Limits {
  /** Cells read, drawn or generated in one call. */
  maxCells?: number;
  /** Walls, mazes or queries in one call. */
  maxItems?: number;
  /** The size of the answer, as text. */
  maxAnswerBytes?: number;
}

const LimitsSchema = fields({
  maxCells: whole(1, MOST_CELLS).default(DEFAULT_LIMITS.maxCells),
  maxItems: whole(1).default(DEFAULT_LIMITS.maxItems),
  maxAnswerBytes: whole(1).default(DEFAULT_LIMITS.maxAnswerBytes),
});

/** A text answer is the same as a server's, to the byte. Refusals have the terms of a program. */
const ANSWER_TERMS: Terms = { ...PROGRAM_TERMS, option: (name, value) => `${name}=${value}` };

export function contextOf(limits?: Limits): Context {
  // `requests.map(solveMaze)` passes an index.
  const chosen = isObject(limits) ? validate(LimitsSchema, limits) : undefined;
  return { budget: unmetered({ ...DEFAULT_LIMITS, ...chosen }), terms: ANSWER_TERMS };
}

/** A copy of the caller's fields, with bytes decoded and with those that are null or undefined left out. */
export function fieldsOf(request: unknown): Fields {
  if (!isObject(request) || bytesOf(request)) {
    const advice = typeof request === 'string' || bytesOf(request) ? '; a file goes in as { file }' : '';
    throw invalid(`the request must be an object of fields, but it is ${shown(request)}${advice}`);
  }
  const given = Object.entries(request).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(
    given.map(([name, value]) => {
      const bytes = FILE_FIELDS.includes(name) && bytesOf(value);
      return [name, bytes ? textOfField(name, bytes) : value];
    }),
  );
}

/** A `file` may hold JSON, as an uploaded one may. */
export function requestOf<Schema extends z.ZodObject>(
  schema: Schema,
  given: Fields,
  { budget }: Context,
): z.output<Schema> {
  const { file, ...beside } = given;
  if (typeof file !== 'string' || !('file' in schema.shape)) return validate(schema, given);
  const text = withoutSeparatorHint(file.replace(/^\ufeff/, ''));
  // With walls of its own, a drawing may begin with a brace.
  const isJson = kindOf(text) === 'json' && !String(beside.wallChars).includes(text.trimStart()[0]);
  if (!isJson) return validate(schema, { ...beside, file: text });
  return validate(schema, mergeFields(schema, fieldsOfJson(text, budget, brokenJson), beside, BESIDE_A_FILE));
}

function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}

function brokenJson(_text: string, error: unknown): Problem {
  return invalid(`the JSON is broken: ${printable(error instanceof Error ? error.message : '')}`, { pointer: '/file' });
}
