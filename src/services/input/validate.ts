import type { z } from 'zod';
import { mostHelpful } from '../../../schemas/fields.ts';
import { invalid, type Problem } from '../../core/problem.ts';
import { option, say } from '../../core/sentence.ts';
import { LONGEST_SHOWN, printable, shown } from '../../core/wording.ts';
import { foreignJson } from './foreign-json.ts';
import type { Fields } from './form.ts';

/** How a refusal speaks of a field, for those who wrote it in a way of their own. */
export interface Naming {
  /** Whether it was given as an option, as opposed to within JSON. */
  isOption(field: string): boolean;
  /** Advice on writing it. */
  noteOn(field: string): string | undefined;
}

export function validate<Schema extends z.ZodType>(schema: Schema, fields: unknown, naming?: Naming): z.output<Schema> {
  const result = schema.safeParse(fields);
  if (result.success) return result.data;
  throw (
    foreignTo(schema, fields as Fields, result.error.issues, naming) ??
    problemOf(mostHelpful(result.error.issues), fields, naming)
  );
}

/** Only a request that can hold a drawing is mistaken for another program's file. */
function foreignTo(
  schema: z.ZodType,
  fields: Fields,
  issues: z.core.$ZodIssue[],
  naming?: Naming,
): Problem | undefined {
  const known = 'shape' in schema ? Object.keys(schema.shape as object) : [];
  const unknown = issues
    .flatMap((issue) => (issue.code === 'unrecognized_keys' && issue.path.length === 0 ? issue.keys : []))
    .filter((name) => !naming?.isOption(name));
  return known.includes('grid') && unknown.length > 0 ? foreignJson(fields, unknown, known) : undefined;
}

function problemOf(issue: z.core.$ZodIssue, fields: unknown, naming?: Naming): Problem {
  const steps = issue.path.map((key) => String(key).slice(0, LONGEST_SHOWN));
  const pointer = steps.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
  if (issue.code === 'unrecognized_keys' || (issue.code === 'custom' && issue.params?.unknownField)) {
    return invalid(issue.message, { pointer });
  }
  const within = printable(
    issue.path.map((key, i) => (i === 0 ? '' : typeof key === 'number' ? `[${key}]` : `.${steps[i]}`)).join(''),
  );
  const [field] = steps;
  const isOption = naming?.isOption(field);
  const name = say`${isOption ? option(field) : field}${isOption && within ? ' at ' : ''}${isOption ? within.replace(/^\./, '') : within}`;
  const note = naming?.noteOn(field);
  // Text forms are taken apart before they are checked, so the path can run deeper than what was sent.
  const value = issue.path.reduce<unknown>(
    (at, key) => (typeof at === 'object' && at ? (at as Fields)[String(key)] : at),
    fields,
  );
  if (value === undefined) return invalid(say`${name} is missing; it ${issue.message}`, { pointer });
  const repeated = issue.path.length === 1 && Array.isArray(value) && value.length > 1 && issue.code === 'invalid_type';
  return invalid(
    say`${name} ${issue.message}, but it is ${repeated ? 'a list, or given more than once: ' : ''}${shown(value)}${note ? `; ${note}` : ''}`,
    { pointer },
  );
}
