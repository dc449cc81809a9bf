// Flags are made from the request schemas, so the two can't drift apart. The services check the values.
import { type Command, Option } from 'commander';
import { z } from 'zod';
import { BODY_ONLY_FIELDS } from '../../schemas/fields.ts';

const PLACEHOLDERS: Record<string, string> = {
  start: 'row,col',
  end: 'row,col',
  walls: 'row,col[:row,col]',
  queries: 'row,col:row,col',
  costs: 'char:cost,...',
};
const REPEATABLE = ['walls', 'queries'];

function flagOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function innermost(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return innermost(schema.unwrap());
  return schema instanceof z.ZodPipe ? innermost(schema.out) : schema;
}

/** Without the sentences about URLs, forms and headers. */
function helpFor(field: string, schema: z.ZodType): string {
  if (field === 'format') return 'The format of the answer. (default: text)';
  const sentences = (schema.description ?? '').replaceAll('`', '').split(/(?<=\.) /);
  const help = sentences.filter((sentence) => !/^In a (form|URL)/.test(sentence)).join(' ');
  if (REPEATABLE.includes(field)) return `${help} Repeat the flag for each.`;
  return schema instanceof z.ZodDefault && schema.def.defaultValue
    ? `${help} (default: ${schema.def.defaultValue})`
    : help;
}

/** Adds a flag for each field, and returns the query that parsing fills with the flags that were set. */
export function addFlags(command: Command, schema: z.ZodObject, without: string[] = []): URLSearchParams {
  const fields = Object.entries<z.ZodType>(schema.shape).filter(
    ([field]) => ![...BODY_ONLY_FIELDS, ...without].includes(field),
  );
  const query = new URLSearchParams();
  for (const [field, type] of fields) {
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
    const placeholder =
      inner instanceof z.ZodEnum ? inner.options.join('|') : inner instanceof z.ZodNumber ? 'n' : 'text';
    command.option(`--${flag} <${PLACEHOLDERS[field] ?? placeholder}>`, help);
    command.on(`option:${flag}`, (value: string) => query.append(field, value));
  }
  return query;
}

/** Messages are written for HTTP; this puts the options that they name into the command's own words. */
export function inFlagTerms(message: string): string {
  return message
    .replace(
      /(?:add )?-F scenario=@(\S+)|curl -F file=\S+ -F scenario=@(\S+)/g,
      (_, one, other) => `--scenario ${one ?? other}`,
    )
    .replace(
      /\b(coords|arrival|algorithm|wallChars|start|end|path|drawing)=([\w%*,]*[\w*])/g,
      (_, field: string, value: string) => {
        if (value === 'true' || value === 'false') return `--${value === 'true' ? '' : 'no-'}${field}`;
        return `--${flagOf(field)} ${/^[\w,]+$/.test(value) ? value : `'${value.replace('%23', '#')}'`}`;
      },
    )
    .replace(
      /\b(wallChars|minRolls|loopPercent|treasurePercent|maxSolutions|maxStuck)\b/g,
      (field) => `--${flagOf(field)}`,
    )
    .replace(/send it to \/roll/g, 'use mazeway roll')
    .replace(/send it to \/maze\/solve/g, 'use mazeway solve');
}
