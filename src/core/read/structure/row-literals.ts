// Finds rows that follow one another in a program's text, whatever the language: [0, 1], {'#', ' '}, (0 1) or "# #".
import { replaced } from '../../long-text.ts';
import type { Line } from '../lines.ts';
import { cellCount } from '../separators.ts';

export interface Run {
  rows: Line[];
  /** Where it lies in the text. */
  from: number;
  to: number;
  /** Whether a bracket stands before the first row, and one after the last. */
  opened: boolean;
  closed: boolean;
  /** Its rows are pairs, or shorter. */
  isNarrow: boolean;
  /** It is written as in MATLAB, which counts from 1. */
  isMatrix?: boolean;
}

interface Literal {
  text: string;
  to: number;
}

const LIST = /[[{(]([^[\]{}()]+)[\]})]/y;
const STRING = /"([^"\n]+)"|'([^'\n]+)'/y;
/** What makes a row in Java, Rust, Kotlin and the like. A call with its own parenthesis closes it after the row. */
const CALL_BEFORE =
  /new ?\w{0,8}\[\] ?(?=\{)|vec!(?=\[)|\w{0,12}(?:Of|Array|List|Seq)(?=\()|(?:list|[\w.]{1,24}\.(?:append|push|add))\((?=[[{"'])/y;
const MATRIX = /\[[-\d\s,;]+\]/y;
const LONGEST_PAIR = 30;
const CALL_AFTER = /\.toCharArray\(\)|\.split\(["']{2}\)/y;
const BETWEEN = /[\s,;+]+|(?:\/\/|#|%|--)[^\n]*|\/\*[^*]*\*\//y;
const QUOTED_CELL = /"[^"\n]*"|'[^'\n]*'|[\s,]+/g;
const OPENER = /[[{("']|\b(?:list\(|new |vec!|\w{0,12}(?:Of|Array|List|Seq)\(|[\w.]{1,24}\.(?:append|push|add)\()/g;
const MOST_RUNS = 1000;
const CHECKED_EVERY = 4096;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function literalAt(text: string, from: number): Literal | undefined {
  const call = matchAt(CALL_BEFORE, text, from)?.[0] ?? '';
  const at = from + call.length;
  const closing = call.endsWith('(') ? 1 : 0;
  const string = matchAt(STRING, text, at);
  if (string) {
    const row = (string[1] ?? string[2]).replace(/\\n$/, '');
    const to = at + string[0].length + closing;
    return cellCount(row) < 2 ? undefined : { text: row, to: to + (matchAt(CALL_AFTER, text, to)?.[0].length ?? 0) };
  }
  const list = matchAt(LIST, text, at);
  const row = list ? cellsOfList(list[1]) : undefined;
  return list && row !== undefined ? { text: row, to: at + list[0].length + closing } : undefined;
}

/** Undefined for a list of longer strings, which are rows themselves. */
function cellsOfList(inside: string): string | undefined {
  if (!/["']/.test(inside)) return inside.includes('\n') ? replaced(inside, /\s+/g, ' ') : inside;
  let isRow = true;
  const cells = replaced(inside, QUOTED_CELL, (piece) => {
    if (!/^["']/.test(piece)) return '';
    isRow &&= cellCount(piece) === 3;
    return piece.slice(1, -1);
  });
  return isRow ? cells : undefined;
}

function pastCommas(text: string, from: number): number {
  let at = from;
  for (let between = matchAt(BETWEEN, text, at); between; between = matchAt(BETWEEN, text, at)) at += between[0].length;
  return at;
}

/** Runs of two rows or more, and any run that is all of a list. Without a list around them, rows need a line each. */
export function* runsOfRows(text: string, firstLine: number, checkRows: (rows: number) => void): Generator<Run, void> {
  let [line, nextBreak] = [firstLine, text.indexOf('\n')];
  const lineAt = (at: number): number => {
    for (; nextBreak >= 0 && nextBreak < at; nextBreak = text.indexOf('\n', nextBreak + 1)) line++;
    return line;
  };
  let afterBracket = -1;
  for (let at = 0, tries = 0; tries < MOST_RUNS; tries++) {
    const from = matchAt(OPENER, text, at)?.index;
    if (from === undefined) return;
    const matrix = matrixAt(text, from, lineAt, checkRows);
    if (matrix) {
      yield matrix;
      at = matrix.to;
      continue;
    }
    const rows: Line[] = [];
    let to = from;
    at = from;
    for (let row = literalAt(text, at); row; row = literalAt(text, at)) {
      if (rows.push({ text: row.text, number: lineAt(at) }) % CHECKED_EVERY === 0) checkRows(rows.length);
      to = row.to;
      at = pastCommas(text, to);
    }
    const opened = from === afterBracket;
    if (rows.length === 0) {
      at = from + 1;
      afterBracket = '[{('.includes(text[from]) ? pastCommas(text, at) : -1;
      at = Math.max(at, afterBracket);
      continue;
    }
    const closed = /[\]})]/.test(text.charAt(at));
    const isNested = opened && text[from] !== '"' && text[from] !== "'";
    const haveLines = rows.every(({ number }, i) => i === 0 || number > rows[i - 1].number);
    if (rows.length > 1 ? opened || haveLines : isNested)
      yield { rows, from, to, opened, closed, isNarrow: isPair(rows[0].text) };
  }
}

function isPair(row: string): boolean {
  return (
    row.length < LONGEST_PAIR && (/^\s*-?\d+\s*,\s*-?\d+\s*$/.test(row) || row.replace(/[\s,]|-(?=\d)/g, '').length < 3)
  );
}

/** MATLAB's [0 1; 0 0]. */
function matrixAt(
  text: string,
  from: number,
  lineAt: (at: number) => number,
  checkRows: (rows: number) => void,
): Run | undefined {
  const [whole] = matchAt(MATRIX, text, from) ?? [''];
  if (!whole.includes(';')) return undefined;
  const rows: Line[] = [];
  for (const { 0: row, index } of whole.matchAll(/[-\d][^;\]\n]*/g))
    if (rows.push({ text: row, number: lineAt(from + index) }) % CHECKED_EVERY === 0) checkRows(rows.length);
  return rows.length > 1
    ? { rows, from, to: from + whole.length, opened: true, closed: true, isNarrow: false, isMatrix: true }
    : undefined;
}
