import { type Budget, checkItems } from '../../core/limits.ts';
import { invalid } from '../../core/problem.ts';
import { quote } from '../../core/wording.ts';

/** The compiler is shown no runtime's types, and every runtime has this. */
declare const URLSearchParams: new (text: string) => Iterable<[name: string, value: string]>;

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

/** Reads a form or a query string. */
export function parseForm(text: string, budget?: Budget): Fields {
  if (budget) admitPairs(text, budget);
  const fields: Fields = Object.create(null);
  let names = 0;
  for (const [name, value] of new URLSearchParams(text)) {
    if (fields[name] === undefined && ++names > MOST_FIELDS)
      throw invalid(`the form has over ${MOST_FIELDS} different fields, such as ${quote(name)}`);
    addField(fields, name, value);
  }
  return fields;
}

function admitPairs(text: string, budget: Budget): void {
  let pairs = 1;
  for (let at = text.indexOf('&'); at >= 0; at = text.indexOf('&', at + 1)) pairs++;
  if (pairs > budget.maxItems + SPARE_PAIRS) checkItems(pairs, 'fields in the form', budget);
  budget.spend(pairs * STEPS_PER_ITEM);
}
