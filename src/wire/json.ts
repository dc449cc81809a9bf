import { createRequire } from 'node:module';
import type { Limits } from '../core/limits.ts';
import { invalid, Problem } from '../core/problem.ts';
import { numeral, quote } from '../core/wording.ts';

/** The deepest real request, a point in a query in a list of mazes, needs 6. */
const DEEPEST = 16;
/** A maze with its rows and points, or a query with its two points, takes this many lists and objects or fewer. */
const CONTAINERS_PER_ITEM = 4;
const SPARE_CONTAINERS = 100_000;
const MOST_KEYS = 512;
const [QUOTE, BACKSLASH, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 92, 58, 91, 93, 123, 125];

export function parseJson(text: string, limits: Limits): unknown {
  const repeated = survey(text, limits);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw brokenJson(text);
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
          `the JSON has over ${numeral(most)} lists and objects, the limit (MAX_ITEMS raises it)`,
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

/** JSON.parse doesn't always say where it stopped, so a second parser finds the place. It loads only when needed. */
function brokenJson(text: string): Problem {
  const { visit, printParseErrorCode }: typeof import('jsonc-parser') = createRequire(import.meta.url)('jsonc-parser');
  try {
    const onError = (code: number, offset: number, _length: number, line: number, column: number): never => {
      const rest = text.slice(offset, offset + 20).split(/[\r\n]/)[0];
      const where = offset >= text.length ? 'it ends too soon' : `at column ${column + 1}, ${quote(rest)}`;
      const why =
        adviceAt(text, offset) ??
        printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
      throw invalid(`the JSON is broken: ${where}: ${why}`, { line: line + 1 });
    };
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error instanceof Problem) return error;
  }
  return invalid('the JSON is broken; look for an invisible character between its values');
}

function adviceAt(text: string, offset: number): string | undefined {
  const char = text.charAt(offset);
  const before =
    text
      .slice(Math.max(offset - 200, 0), offset)
      .trimEnd()
      .at(-1) ?? '';
  if (char === '') return 'a closing bracket, brace or quote is missing';
  if (/['“”‘’]/.test(char)) return 'JSON takes only straight double quotes';
  if (/[\]}]/.test(char) && before === ',') return 'JSON allows no comma before a closing bracket';
  if (char === '/') return 'JSON allows no comments';
  if (char === '&') return 'curl joins each -d with &; put options inside the JSON, or in the URL';
  if (char === '(') return 'write a point with square brackets, as in [1, 2]';
  if (/^(True|False|None)/.test(text.slice(offset, offset + 5)))
    return 'JSON writes true, false and null in lower case';
  if (/[a-z]/i.test(char))
    return 'names and text need double quotes; if your shell removes them, use --data-binary @file.json';
  return undefined;
}
