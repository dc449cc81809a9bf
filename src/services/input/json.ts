import { type Budget, checkItems } from '../../core/limits.ts';
import { invalid, orFault, Problem } from '../../core/problem.ts';
import { raisedBy, say } from '../../core/sentence.ts';
import { numeral, quote } from '../../core/wording.ts';
import { brokenJson } from './broken-json.ts';
import { MOST_FIELDS, STEPS_PER_ITEM } from './form.ts';

/** The deepest real request, a point in a query in a list of mazes, needs 6. */
const DEEPEST = 16;
/** A maze with its rows and points, or a query with its two points, takes this many lists and objects or fewer. */
const CONTAINERS_PER_ITEM = 4;
const SPARE_CONTAINERS = 100_000;
/** The lists whose items count toward the limit. */
const COUNTED = ['walls', 'mazes', 'queries'];
/** A shorter text is cheap to parse, and is then refused with a more exact place. */
const LEAST_COUNTED_TEXT = 1 << 20;
const COMMA = 44;
const [QUOTE, BACKSLASH, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 92, 58, 91, 93, 123, 125];

export function parseJson(text: string, budget: Budget, explain = brokenJson): unknown {
  const repeated = survey(text, budget);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw explain(text);
  }
  if (repeated)
    throw invalid(`the field ${quote(repeated.key)} is given twice; keep one`, { line: lineAt(text, repeated.at) });
  return value;
}

/** Undefined if the text is no JSON after all. */
export function parseList(text: string, budget: Budget): unknown {
  const list = orFault(() => parseJson(text, budget, () => invalid('no JSON')));
  if (list instanceof Problem && list.code !== 'invalid_input') throw list;
  return list instanceof Problem ? undefined : list;
}

/** Refuses JSON that would take far more memory than its size, and finds a repeated key, which JSON.parse drops. */
function survey(text: string, budget: Budget): { key: string; at: number } | undefined {
  const most = budget.maxItems * CONTAINERS_PER_ITEM + SPARE_CONTAINERS;
  const keys: (string[] | undefined)[] = [];
  let repeated: { key: string; at: number } | undefined;
  let depth = 0;
  let containers = 0;
  let strings = 0;
  /** By depth: which of COUNTED the list is, or -1. And by that, the commas in all such lists. */
  const counting = [-1];
  const commas = [0, 0, 0];
  let stringFrom = 0;
  let stringTo = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      strings++;
      stringFrom = at + 1;
      at = stringTo = endOfString(text, stringFrom);
    } else if (code < COLON) {
      // Digits, commas and blanks: most of a large body.
      if (code === COMMA && counting[depth] >= 0) commas[counting[depth]]++;
    } else if (code === COLON && depth >= 0) {
      const key = text.slice(stringFrom, stringTo);
      const known = keys[depth] ?? [];
      if (known.includes(key)) repeated ??= { key, at };
      if (known.push(key) > MOST_FIELDS)
        throw invalid(`an object has over ${MOST_FIELDS} fields`, { line: lineAt(text, at) });
      keys[depth] = known;
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > DEEPEST)
        throw invalid(`the JSON is nested over ${DEEPEST} deep; no request needs that`, { line: lineAt(text, at) });
      if (depth > 0) {
        keys[depth] = undefined;
        counting[depth] = code === OPEN_LIST ? COUNTED.indexOf(keys[depth - 1]?.at(-1) ?? '') : -1;
      }
      if (++containers > most) {
        throw new Problem(
          'too_large',
          say`the JSON has over ${numeral(most)} lists and objects, the limit ${raisedBy('maxItems')}`,
        );
      }
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      depth--;
    }
  }
  budget.spend((containers + strings) * STEPS_PER_ITEM);
  if (text.length >= LEAST_COUNTED_TEXT)
    for (const [i, name] of COUNTED.entries())
      checkItems(commas[i] + 1, `${name} or more`, budget, { pointer: `/${name}` });
  return repeated;
}

function endOfString(text: string, from: number): number {
  for (let at = text.indexOf('"', from); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
