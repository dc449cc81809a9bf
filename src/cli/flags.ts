// Flags are made from an operation's request schema, so the two can't drift apart. The services check the values.
import { type Command, Option } from 'commander';
import * as z from 'zod';
import type { Operation } from '../../routes/operation.ts';
import { BODY_ONLY_FIELDS, TEXT_FORMS } from '../../schemas/text-forms.ts';
import { offeredBy } from '../services/service.ts';
import { flagOf } from '../wire/terms.ts';

function innermost(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return innermost(schema.unwrap());
  return schema instanceof z.ZodPipe ? innermost(schema.out) : schema;
}

function helpFor(field: string, schema: z.ZodType): string {
  const help = (schema.description ?? '').replaceAll('`', '');
  if (TEXT_FORMS[field]?.repeats) return `${help} Repeat the flag for each.`;
  const usual = field === 'format' ? 'text' : schema instanceof z.ZodDefault && schema.def.defaultValue;
  return usual ? `${help} (default: ${usual})` : help;
}

function placeholderFor(field: string, inner: z.core.$ZodType, { service: { formats } }: Operation): string {
  if (field === 'format' && formats) return offeredBy(formats).join('|');
  if (inner instanceof z.ZodEnum) return inner.options.join('|');
  if (inner instanceof z.ZodLiteral) return [...inner.values].join('|');
  return TEXT_FORMS[field]?.shape ?? (inner instanceof z.ZodNumber ? 'n' : 'text');
}

/** Adds a flag for each field, and returns the query that parsing fills with the flags that were set. */
export function addFlags(command: Command, operation: Operation): URLSearchParams {
  const without = [...BODY_ONLY_FIELDS, ...(operation.command?.without ?? [])];
  const query = new URLSearchParams();
  for (const [field, type] of Object.entries<z.ZodType>(operation.request.shape)) {
    if (without.includes(field)) continue;
    const flag = flagOf(field);
    const inner = innermost(type);
    const help = helpFor(field, type);
    if (inner instanceof z.ZodBoolean) {
      command
        .option(`--${flag}`, `${help} --no-${flag} turns it off.`)
        .addOption(new Option(`--no-${flag}`).hideHelp());
      command
        .on(`option:no-${flag}`, () => query.set(field, 'false'))
        .on(`option:${flag}`, () => query.set(field, 'true'));
      continue;
    }
    command.option(`--${flag} <${placeholderFor(field, inner, operation)}>`, help);
    command.on(`option:${flag}`, (value: string) => query.append(field, value));
  }
  return query;
}
