import { invalid } from '../../core/problem.ts';
import { quote } from '../../core/wording.ts';

/** A request's fields, before they are checked. */
export type Fields = Record<string, unknown>;

/** A field that repeats becomes a list. */
export function addField(fields: Fields, name: string, value: string): void {
  const earlier = fields[name];
  if (earlier === undefined) fields[name] = value;
  else if (Array.isArray(earlier)) earlier.push(value);
  else fields[name] = [earlier, value];
}

/** Reads a form or a query string. URLSearchParams would turn bytes that aren't UTF-8 into U+FFFD without a word. */
export function parseForm(text: string): Fields {
  const fields: Fields = Object.create(null);
  for (const pair of text.match(/[^&]+/g) ?? []) {
    const equals = pair.includes('=') ? pair.indexOf('=') : pair.length;
    addField(fields, decoded(pair.slice(0, equals)), decoded(pair.slice(equals + 1)));
  }
  return fields;
}

function decoded(text: string): string {
  if (!/[%+]/.test(text)) return text;
  try {
    // A percent sign that starts no escape can only be itself.
    return decodeURIComponent(text.replaceAll('+', ' ').replace(/%(?![\da-f]{2})/gi, '%25'));
  } catch {
    throw invalid(`${quote(text)} is not percent-encoded UTF-8; write % as %25, or use curl --data-urlencode`);
  }
}
