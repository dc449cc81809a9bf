import type { z } from 'zod';
import { invalid } from '../../core/problem.ts';
import { option, say } from '../../core/sentence.ts';
import { shown } from '../../core/wording.ts';
import type { Fields } from './form.ts';

export const BESIDE_A_FILE = ['beside the file', 'in it'] as const;

/** A body's fields and the options beside it, as one object. A null is a field left out. `places` says where each of the two is. */
export function mergeFields(
  schema: z.ZodObject,
  body: Fields,
  options: Fields | undefined,
  places: readonly [options: string, body: string],
): Fields {
  for (const name in body) if (body[name] === null && Object.hasOwn(schema.shape, name)) delete body[name];
  if (options === undefined) return body;
  const merged = { ...options, ...body };
  for (const name in options) {
    if (!Object.hasOwn(body, name) || !Object.hasOwn(schema.shape, name)) continue;
    const field: z.ZodType = schema.shape[name];
    const fromOptions = field.safeParse(options[name]);
    const fromBody = field.safeParse(body[name]);
    if (fromOptions.error) merged[name] = options[name];
    else if (fromBody.success && !isSame(fromOptions.data, fromBody.data)) {
      const values = `${shown(options[name])} ${places[0]}, but ${shown(body[name])} ${places[1]}`;
      throw invalid(say`${option(name)} is ${values}; give it once`, { pointer: `/${name}` });
    }
  }
  return merged;
}

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const names = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    names.length === Object.keys(b).length &&
    names.every((name) => isSame(Reflect.get(a, name), Reflect.get(b, name)))
  );
}
