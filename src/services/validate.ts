import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { mostHelpful } from '../../schemas/fields.ts';
import { invalid, type Problem } from '../core/problem.ts';
import { printable, quote } from '../core/wording.ts';
import type { Fields } from '../wire/call.ts';

const LONGEST_SHOWN = 60;

/** The fields of the body and the options of the query, as one object. A null is a field left out. */
export function mergeFields(
  schema: z.ZodObject,
  body: Fields,
  query?: Fields,
  places = ['in the URL', 'in the body'],
): Fields {
  for (const name in body) if (body[name] === null && Object.hasOwn(schema.shape, name)) delete body[name];
  if (query === undefined) return body;
  const merged = { ...query, ...body };
  for (const name in query) {
    if (!Object.hasOwn(body, name) || !Object.hasOwn(schema.shape, name)) continue;
    const field: z.ZodType = schema.shape[name];
    const fromQuery = field.safeParse(query[name]);
    const fromBody = field.safeParse(body[name]);
    if (fromQuery.error) merged[name] = query[name];
    else if (fromBody.success && !isDeepStrictEqual(fromQuery.data, fromBody.data)) {
      const values = `${shown(query[name])} ${places[0]}, but ${shown(body[name])} ${places[1]}`;
      throw invalid(`${name} is ${values}; give it once`, { pointer: `/${name}` });
    }
  }
  return merged;
}

export function validate<Schema extends z.ZodType>(schema: Schema, fields: unknown): z.output<Schema> {
  const result = schema.safeParse(fields);
  if (result.success) return result.data;
  throw problemOf(mostHelpful(result.error.issues), fields);
}

function problemOf(issue: z.core.$ZodIssue, fields: unknown): Problem {
  const steps = issue.path.map((key) => String(key).slice(0, LONGEST_SHOWN));
  const pointer = steps.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
  if (issue.code === 'unrecognized_keys' || (issue.code === 'custom' && issue.params?.unknownField)) {
    return invalid(issue.message, { pointer });
  }
  const name = printable(
    issue.path.map((key, i) => (typeof key === 'number' ? `[${key}]` : `${i ? '.' : ''}${steps[i]}`)).join(''),
  );
  // Text forms are taken apart before they are checked, so the path can run deeper than what was sent.
  const value = issue.path.reduce<unknown>(
    (at, key) => (typeof at === 'object' && at ? (at as Fields)[String(key)] : at),
    fields,
  );
  if (value === undefined) return invalid(`${name} is missing; it ${issue.message}`, { pointer });
  const repeated = issue.path.length === 1 && Array.isArray(value) && value.length > 1 && issue.code === 'invalid_type';
  return invalid(
    `${name} ${issue.message}, but it is ${repeated ? 'a list, or given more than once: ' : ''}${shown(value)}`,
    { pointer },
  );
}

function shown(value: unknown): string {
  if (typeof value === 'string') return value === '' ? 'empty' : quote(value);
  const json = JSON.stringify(Array.isArray(value) ? value.slice(0, LONGEST_SHOWN) : value);
  return printable(json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN)}…` : json);
}
