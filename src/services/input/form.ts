import { type Budget, checkItems } from '../../core/limits.ts';
import { replaced } from '../../core/long-text.ts';
import { invalid } from '../../core/problem.ts';
import { quote } from '../../core/wording.ts';

/** A request's fields, before they are checked. */
export type Fields = Record<string, unknown>;

/** No request has nearly so many, and each takes far more memory than its text. */
export const MOST_FIELDS = 512;
/** For checking an item of a list that is written as text, such as 1,1. */
export const STEPS_PER_ITEM = 80;
/** A form may have this many beside the items of its list. Its own limit is checked once it is read. */
const SPARE_PAIRS = 10_000;

/** A field that repeats becomes a list. */
export function addField(fields: Fields, name: string, value: string): void {
  const earlier = fields[name];
  if (earlier === undefined) fields[name] = value;
  else if (Array.isArray(earlier)) earlier.push(value);
  else fields[name] = [earlier, value];
}

/** Reads a form or a query string. URLSearchParams would turn bytes that aren't UTF-8 into U+FFFD without a word. */
export function parseForm(text: string, budget?: Budget): Fields {
  const fields: Fields = Object.create(null);
  const mostPairs = (budget?.maxItems ?? Infinity) + SPARE_PAIRS;
  for (let from = 0, pairs = 0, names = 0; from < text.length; ) {
    const to = text.indexOf('&', from) + 1 || text.length + 1;
    const pair = text.slice(from, to - 1);
    from = to;
    if (pair === '') continue;
    budget?.spend(STEPS_PER_ITEM);
    const equals = pair.includes('=') ? pair.indexOf('=') : pair.length;
    const name = decoded(pair.slice(0, equals));
    if (fields[name] === undefined && ++names > MOST_FIELDS)
      throw invalid(`the form has over ${MOST_FIELDS} different fields, such as ${quote(name)}`);
    if (budget && ++pairs > mostPairs)
      checkItems(pairs, 'fields or more in the form', budget, { pointer: `/${name.slice(0, 20).replace(/\W/g, '')}` });
    addField(fields, name, decoded(pair.slice(equals + 1)));
  }
  return fields;
}

function decoded(text: string): string {
  if (!/[%+]/.test(text)) return text;
  try {
    // A percent sign that starts no escape can only be itself.
    return decodeURIComponent(replaced(replaced(text, /\+/g, ' '), /%(?![\da-f]{2})/gi, '%25'));
  } catch {
    throw invalid(`${quote(text)} is not percent-encoded UTF-8; write % as %25, or use curl --data-urlencode`);
  }
}
