// Rows that were pasted from a program, in whatever language: [0, 1], {'#', ' '}, (0 1) or "# #". An array is a run of
// such literals with nothing but punctuation, comments and the usual calls between them.
import { type Budget, checkItems } from '../../limits.ts';
import { replaced, TextBuilder } from '../../long-text.ts';
import { invalid, type Problem } from '../../problem.ts';
import { quote } from '../../wording.ts';
import { cellCount, type Line, type Lines, LONGEST_REMARK } from '../lines.ts';
import { NEAR_THE_TOP } from './labels.ts';
import { isSentence } from './prose.ts';

export interface ArrayLiteral {
  rows: Line[];
  /** The numbers of its first and its last line. */
  first: number;
  last: number;
  /** The code before and after it on those lines. */
  beside: Line[];
  /** Whether brackets enclose the rows. Without, each row has a line of its own. */
  isEnclosed: boolean;
  /** Its rows are pairs, as in a list of points or of directions. */
  isNarrow: boolean;
  /** It is written as in MATLAB, which counts from 1. */
  countsFromOne: boolean;
  fault?: Problem;
}

/** One row as the program writes it, and where that lies in the text. */
interface Literal extends Line {
  from: number;
  to: number;
  isString: boolean;
}

const STEPS_PER_CHAR = 10;
const MOST_ARRAYS = 1000;
const CHECKED_EVERY = 4096;
const TOO_MANY = 'rows or more in this array';
const LONGEST_PAIR = 30;
const SEEMS_CODE = /[[{(]\s*([[{("']|$)|[=\]]\s*[[{]|^\s*(- )?[[{("'].*[\]})"']/;
/** A list with no list inside it, a string, or a comment. */
const TOKEN = /[[{(][^[\]{}()]+[\]})]|"[^"\n]*"|'[^'\n]*'|(?:\/\/|#|%|--)[^\n]*|\/\*[^*]*\*\//g;
const COMMENT = /(?:\/\/|#|%|--)[^\n]*|\/\*[^*]*\*\//g;
const QUOTED = /"[^"\n]*"|'[^'\n]*'/g;
/** After a row: .toCharArray(), or the parenthesis that closes append(. */
const AFTER_ROW = String.raw`(?:\.\w+\((?:""|'')?\)|\))?`;
/** Before a row: g[2] =, and new int[], vec!, listOf or maze.append(. */
const BEFORE_ROW = String.raw`(?:\w+\[\d+\]\s*=\s*)?(?:new \w*\[\]\s*|[\w.]+[!(]?)?`;
const BETWEEN_ROWS = new RegExp(String.raw`^${AFTER_ROW}[\s,;+]*${BEFORE_ROW}$`);
const OPENS = new RegExp(String.raw`(?:[[{]|\((?=\s|\w))\s*${BEFORE_ROW}$|\($`);
const CLOSES = new RegExp(String.raw`^${AFTER_ROW}[\s,;]*[\]})]`);
const EDIT = /^\s*(?!vis|seen|dist)\w+\[\d+(\]\[|, ?)\d+\] *=[^=]/;
/** A key of JSON or of a dictionary, other than those for the ends. */
const FIELD = /[{,]\s*["']?(?!start|end|goal)(\w+)["']?\s*:/g;

/** A bracket or a quote that is `named` is a cell, so the text is then no program. */
export function arraysIn(lines: Lines, named: string, budget: Budget): ArrayLiteral[] {
  const seemsCode = ({ text }: Line): boolean =>
    SEEMS_CODE.test(text.length > LONGEST_REMARK ? text.slice(0, LONGEST_REMARK / 4) + text.slice(-8) : text);
  const ends = [...lines.slice(0, NEAR_THE_TOP), ...lines.slice(Math.max(lines.length - 4, NEAR_THE_TOP))];
  if (/[[\]{}()"']/.test(named) || !ends.some(seemsCode)) return [];
  const builder = new TextBuilder();
  for (const { text } of lines) builder.add(`${text}\n`);
  const text = builder.text();
  budget.spend(text.length * STEPS_PER_CHAR);

  const arrays: ArrayLiteral[] = [];
  let run: Literal[] = [];
  const endRun = (): void => {
    const rows = withoutTitles(run);
    const array = rows.length > 0 && arrayOf(rows, text);
    if (array) arrays.push(array);
    run = [];
  };
  for (const literal of literalsIn(text, lines.get(0).number)) {
    // One literal may hold all the rows, as in [0 1; 0 0].
    if (literal.text.length > budget.maxItems)
      checkItems(literal.text.split(/[;\n]/, budget.maxItems + 1).length, TOO_MANY, budget);
    const last = run.at(-1);
    if (last && !follows(last, literal, text)) endRun();
    if (arrays.length === MOST_ARRAYS) break;
    if (run.push(literal) % CHECKED_EVERY === 0) checkItems(run.length, TOO_MANY, budget);
  }
  endRun();
  return arrays;
}

/** Among rows in quotes, a title such as "Maze one" may have its quotes too. */
function withoutTitles(run: Literal[]): Literal[] {
  const isRow = ({ text, isString }: Literal): boolean =>
    !isString || !isSentence(text) || run.slice(0, NEAR_THE_TOP).some((row) => isLike(row.text, text));
  const isLike = (row: string, text: string): boolean =>
    !isSentence(row) && row[0] === text[0] && row.length === text.length;
  return run.slice(run.findIndex(isRow), run.findLastIndex(isRow) + 1);
}

function follows(last: Literal, next: Literal, text: string): boolean {
  if (last.isString !== next.isString || next.from - last.to > LONGEST_REMARK) return false;
  // One statement for each row, as in `maze.append(list("#.#"))`, or an item of a list in YAML.
  const leadOf = ({ from }: Literal): string => text.slice(text.lastIndexOf('\n', from) + 1, from);
  const lead = next.number === last.number + 1 && leadOf(next);
  if (lead && /^\s*(- |[\w.]+\([\w(]*)$/.test(lead) && lead === leadOf(last)) return true;
  return BETWEEN_ROWS.test(text.slice(last.to, next.from).replace(COMMENT, ''));
}

function* literalsIn(text: string, firstLine: number): Generator<Literal, void> {
  const tokens = new RegExp(TOKEN);
  let [number, nextBreak] = [firstLine, text.indexOf('\n')];
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { 0: token, index: from } = match;
    for (; nextBreak >= 0 && nextBreak < from; nextBreak = text.indexOf('\n', nextBreak + 1)) number++;
    const inside = token.slice(1, -1);
    const place = { number, from, to: from + token.length };
    if (/^["']/.test(token)) {
      const row = inside.replace(/\\n$/, '');
      if (cellCount(row) > 1) yield { text: row, isString: true, ...place };
    } else if (/^[[{(]/.test(token)) {
      const isIndex = /^\[\w+\]$/.test(token) && /[\w\]]/.test(text.charAt(from - 1));
      const row = rowOfList(inside);
      // A list of longer strings is no row, but each of those is.
      if (row === undefined) tokens.lastIndex = from + 1;
      else if (!isIndex) yield { text: row, isString: false, ...place };
    }
  }
}

/** Cells with commas between them, as a spreadsheet would write them. */
function rowOfList(list: string): string | undefined {
  const inside = list.trimEnd().endsWith(',') ? list.trimEnd().slice(0, -1) : list;
  if (!/["']/.test(inside)) return inside;
  let hasLongString = false;
  const row = replaced(inside, QUOTED, (cell) => {
    hasLongString ||= cellCount(cell) > 3 || cell[1] === ',';
    return cell.slice(1, -1) || ' ';
  });
  return hasLongString ? undefined : row;
}

function arrayOf(run: Literal[], text: string): ArrayLiteral | undefined {
  const [head, tail] = [run[0], run[run.length - 1]];
  const before = text.slice(Math.max(head.from - LONGEST_REMARK, 0), head.from);
  const after = text.slice(tail.to, tail.to + LONGEST_REMARK);
  const opens = OPENS.test(before.replace(COMMENT, ''));
  const closes = CLOSES.test(after.replace(COMMENT, ''));
  const isFlat = run.length === 1 && !head.isString && /[;\n]/.test(head.text.trim());
  const rows = isFlat ? rowsOfFlatList(head) : run.map(rowOf);
  const haveOwnLines = rows.every(({ number }, i) => i === 0 || number > rows[i - 1].number);
  const isNested = opens && !head.isString && /[[{]\s*$/.test(before);
  if (rows.length > 1 ? !(opens || haveOwnLines || isFlat) : !isNested) return undefined;
  const areWords = rows.every(({ text }) => /^[\w ]+$/.test(text) && /[a-z]{2}/.test(text));
  if (areWords && rows.some((row) => row.text.length !== rows[0].text.length)) return undefined;

  const last = tail.number + text.slice(tail.from, tail.to).split('\n').length - 1;
  const beside = [
    { text: before.slice(before.lastIndexOf('\n') + 1), number: head.number },
    { text: after.slice(0, after.indexOf('\n')), number: last },
  ];
  const isPair = (row: string): boolean => (head.isString ? cellCount(row) : row.trim().split(/[\s,]+/).length) < 3;
  return {
    rows,
    first: head.number,
    last,
    beside,
    isEnclosed: opens || isFlat,
    isNarrow: rows[0].text.length < LONGEST_PAIR && isPair(rows[0].text),
    countsFromOne: isFlat && head.text.includes(';'),
    fault: isFlat
      ? undefined
      : (unclosed(opens, closes, after, run) ?? lostFields(before, after, head) ?? edited(after, last)),
  };
}

/** numpy breaks a long row over several lines. */
function rowOf({ text, number }: Literal): Line {
  return { text: text.includes('\n') ? replaced(text, /\s+/g, ' ') : text, number };
}

/** One list for the whole drawing, with a semicolon or a line break after each row, as in [0 1; 0 0]. */
function rowsOfFlatList({ text, number }: Literal): Line[] {
  return text
    .split('\n')
    .flatMap((line, i) => line.split(';').map((row) => ({ text: row.trim(), number: number + i })))
    .filter((row) => row.text !== '');
}

/** A row that can't be made out ends the run early, or begins it late. */
function unclosed(opens: boolean, closes: boolean, after: string, run: Literal[]): Problem | undefined {
  if (closes && !opens && /^[\s,]*[\]}]/.test(after))
    return invalid('before this row of the array, expected another row or an opening bracket', { line: run[0].number });
  if (closes || !opens) return undefined;
  const [next] = after.replace(/^[\s,]+/, '').split('\n');
  const found = next === '' ? 'the text ends there' : `${quote(next)} follows`;
  return invalid(`after this row of the array, expected another row or a closing bracket, but ${found}`, {
    line: run[run.length - 1].number,
  });
}

/** After `maze[1][1] = 1`, the rows are no longer the maze. */
function edited(after: string, last: number): Problem | undefined {
  const at = after.split('\n').findIndex((line) => EDIT.test(line));
  if (at < 0) return undefined;
  return invalid('this line changes a cell of the array; make the change in its rows', { line: last + at });
}

/** In `{"grid": [...], "agentSize": 2}`, reading the rows alone would drop the option in silence. */
function lostFields(before: string, after: string, head: Literal): Problem | undefined {
  const [, key] = /["']?(\w+)["']?\s*:\s*\[\s*$/.exec(before) ?? [];
  const lost = key && [...(before + after).matchAll(FIELD)].find(([, name]) => name !== key);
  if (!lost) return undefined;
  const advice = 'send the object alone, as JSON, or the rows alone';
  return invalid(`these rows are one field of an object, whose ${quote(lost[1])} would be lost; ${advice}`, {
    line: head.number,
  });
}
