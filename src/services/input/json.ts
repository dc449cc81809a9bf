import type { Limits } from '../../core/limits.ts';
import { invalid, Problem } from '../../core/problem.ts';
import { raisedBy, say } from '../../core/sentence.ts';
import { numeral, quote } from '../../core/wording.ts';

/** The deepest real request, a point in a query in a list of mazes, needs 6. */
const DEEPEST = 16;
/** A maze with its rows and points, or a query with its two points, takes this many lists and objects or fewer. */
const CONTAINERS_PER_ITEM = 4;
const SPARE_CONTAINERS = 100_000;
const MOST_KEYS = 512;
const [QUOTE, BACKSLASH, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 92, 58, 91, 93, 123, 125];

/** Says what is wrong with JSON that JSON.parse has refused. */
export type ExplainJson = (text: string, error: unknown) => Problem;

export function parseJson(text: string, limits: Limits, explain: ExplainJson): unknown {
  const repeated = survey(text, limits);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw explain(text, error);
  }
  if (repeated)
    throw invalid(`the field ${quote(repeated.key)} is given twice; keep one`, { line: lineAt(text, repeated.at) });
  return value;
}

/** Refuses JSON that would take far more memory than its size, and finds a repeated key, which JSON.parse drops. */
function survey(text: string, limits: Limits): { key: string; at: number } | undefined {
  const most = limits.maxItems * CONTAINERS_PER_ITEM + SPARE_CONTAINERS;
  const keys: (string[] | undefined)[] = [];
  let repeated: { key: string; at: number } | undefined;
  let depth = 0;
  let containers = 0;
  let stringFrom = 0;
  let stringTo = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      stringFrom = at + 1;
      at = stringTo = endOfString(text, stringFrom);
    } else if (code < COLON) {
      // Digits, commas and blanks: most of a large body.
    } else if (code === COLON && depth >= 0) {
      const key = text.slice(stringFrom, stringTo);
      const known = keys[depth] ?? [];
      if (known.includes(key)) repeated ??= { key, at };
      if (known.push(key) > MOST_KEYS)
        throw invalid(`an object has over ${MOST_KEYS} fields`, { line: lineAt(text, at) });
      keys[depth] = known;
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > DEEPEST)
        throw invalid(`the JSON is nested over ${DEEPEST} deep; no request needs that`, { line: lineAt(text, at) });
      if (depth >= 0) keys[depth] = undefined;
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
