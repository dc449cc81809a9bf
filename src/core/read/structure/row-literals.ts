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
}

interface Literal {
  text: string;
  to: number;
}

const LIST = /[[{(]([^[\]{}()]+)[\]})]/y;
const STRING = /"([^"\n]+)"|'([^'\n]+)'/y;
/** Java and Python turn a string into a row so. */
const CALL_BEFORE = /list\((?=["'])|new ?\w{0,8}\[\] ?(?=\{)/y;
const CALL_AFTER = /\.toCharArray\(\)|\.split\(["']{2}\)/y;
const BETWEEN = /[\s,;+]+|(?:\/\/|#|%|--)[^\n]*|\/\*[^*]*\*\//y;
const QUOTED_CELL = /"[^"\n]*"|'[^'\n]*'|[\s,]+/g;
const OPENER = /[[{("']|list\(|new /g;
const MOST_RUNS = 1000;
const CHECKED_EVERY = 4096;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function literalAt(text: string, from: number): Literal | undefined {
  const call = matchAt(CALL_BEFORE, text, from)?.[0] ?? '';
  const at = from + call.length;
  const string = matchAt(STRING, text, at);
  if (string) {
    const row = (string[1] ?? string[2]).replace(/\\n$/, '');
    const to = at + string[0].length + (call ? 1 : 0);
    return cellCount(row) < 2 ? undefined : { text: row, to: to + (matchAt(CALL_AFTER, text, to)?.[0].length ?? 0) };
  }
  const list = matchAt(LIST, text, at);
  const row = list ? cellsOfList(list[1]) : undefined;
  return list && row !== undefined ? { text: row, to: at + list[0].length } : undefined;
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
      continue;
    }
    const closed = /[\]})]/.test(text.charAt(at));
    const isNested = opened && text[from] !== '"' && text[from] !== "'";
    const haveLines = rows.every(({ number }, i) => i === 0 || number > rows[i - 1].number);
    if (rows.length > 1 ? opened || haveLines : isNested)
      yield {
        rows,
        from,
        to,
        opened,
        closed,
        isNarrow: !/\S[\s,]*[^\s,][\s,]*[^\s,]/.test(rows[0].text.replaceAll('-', '')),
      };
  }
}
