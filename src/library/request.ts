// From the arguments of a library call to a checked request.
import type { z } from 'zod';
import { fields, whole } from '../../schemas/fields.ts';
import { isObject } from '../../schemas/point.ts';
import { DEFAULT_LIMITS, MOST_CELLS, unmetered } from '../core/limits.ts';
import { invalid } from '../core/problem.ts';
import { PROGRAM_TERMS, type Terms } from '../core/sentence.ts';
import { shown } from '../core/wording.ts';
import type { Fields } from '../services/input/form.ts';
import { validate } from '../services/input/validate.ts';
import { type Context, SAVE_PICTURE } from '../services/service.ts';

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
const ANSWER_TERMS: Terms = {
  ...PROGRAM_TERMS,
  picture: SAVE_PICTURE,
  option: (name, value) => (value === undefined ? name : `${name}=${value}`),
};

export function contextOf(limits?: Limits): Context {
  // `requests.map(solveMaze)` passes an index.
  const chosen = isObject(limits) ? validate(LimitsSchema, limits) : undefined;
  return { budget: unmetered({ ...DEFAULT_LIMITS, ...chosen }), terms: ANSWER_TERMS };
}

/** A copy of the caller's fields, without those that are null or undefined. */
export function fieldsOf(request: unknown, takesFile = false): Fields {
  if (!isObject(request) || bytesOf(request)) {
    const advice = takesFile && (typeof request === 'string' || bytesOf(request)) ? '; a file goes in as { file }' : '';
    throw invalid(`expected an object of fields, but got ${shown(request)}${advice}`);
  }
  return Object.fromEntries(Object.entries(request).filter(([, value]) => value !== undefined && value !== null));
}

/** For a call that takes no file. */
export function settingsOf<Schema extends z.ZodObject>(schema: Schema, request: unknown): z.output<Schema> {
  return validate(schema, fieldsOf(request));
}

export function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}
