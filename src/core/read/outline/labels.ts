// What is written on a drawing's lines and is no part of it: the marks of a quotation, the quotes of a program's string,
// the numbers of rows and the names of columns. Each is taken off, and every line keeps its number.
import { isBlank, type Line, type Lines, LONGEST_REMARK, sampleOf } from '../lines.ts';
import { isRemark } from './prose.ts';

/** A drawing begins within so many lines. */
export const NEAR_THE_TOP = 60;
const PREFIX = /^(>>?|#|\/\/) /;
const OPENS_STRING = /^[^"'`]{0,80}[=(]\s{0,8}[rf]?("""|'''|`)\\?|^\s*"""/;
const CLOSES_STRING = /("""|'''|`)[^"'`]{0,80}$/;
const ROW_NUMBER = /^ {0,6}"?(\d{1,7})"?(?:[,;\t:|]| {1}|$)/;
const NAME_SEPARATOR = /\s*[,;\t]\s*| +/;
const NAMES_COMPARED = 26;
const FEWEST_COLUMNS = 3;
const FEWEST_ROWS_UNNAMED = 4;

export function withoutLabels(lines: Lines, named: string): Lines {
  return withoutRowNumbers(withoutStringQuotes(withoutPrefix(lines, named), named));
}

function changed(lines: Lines, change: (text: string, index: number) => string): Lines {
  return lines.map(({ text, number }, index) => ({ text: change(text, index), number }));
}

/** The "> " of a quotation, or the "# " or "// " of a comment, before every line. */
function withoutPrefix(lines: Lines, named: string): Lines {
  const [prefix] = PREFIX.exec(lines.get(lines.length >> 1)?.text ?? '') ?? [];
  if (prefix === undefined) return lines;
  const hasPrefix = ({ text }: Line): boolean => text.startsWith(prefix) || text === prefix.trim();
  const isRow = ({ text }: Line): boolean => !isBlank(text) && !isRemark(text, named);
  const quoted = lines.slice(lines.findIndex(hasPrefix), lines.findLastIndex(hasPrefix) + 1);
  const beside = lines.count(isRow) - quoted.count(isRow);
  if (quoted.some((line) => !hasPrefix(line) && isRow(line)) || beside > (prefix === '# ' ? 0 : 2)) return lines;
  // In "# S# / # ## / # E#" it is a wall with a corridor beside it. It can't be where the floor is no space.
  const rests = sampleOf(prefix[0] === '>' ? quoted : quoted.filter(isRow), NEAR_THE_TOP).map(({ text }) =>
    text.slice(prefix.length).trimEnd(),
  );
  const hasOwnFloor =
    rests.every((rest) => /^\S{2}/.test(rest) && !rest.includes(' ')) && /[-._0]/.test(rests.join(''));
  const mayBeWall = prefix === '# ' || named.includes(prefix[0]);
  if (rests.length < (prefix[0] === '>' ? 1 : 2) + beside || (mayBeWall && !hasOwnFloor)) return lines;
  return changed(lines, (text) => (text.startsWith(prefix.trim()) ? text.slice(prefix.length) : text));
}

/** The `maze = """` before the first row, and the `"""` after the last. */
function withoutStringQuotes(lines: Lines, named: string): Lines {
  if (/["'`]/.test(named)) return lines;
  const first = lines.slice(0, NEAR_THE_TOP).findIndex(({ text }) => OPENS_STRING.test(text.slice(0, LONGEST_REMARK)));
  if (first < 0) return lines;
  const last = lines.findIndex(({ text }, index) => index > first && CLOSES_STRING.test(text.slice(-LONGEST_REMARK)));
  if (last < 0) return lines;
  return changed(lines, (text, index) => {
    if (index === first) return text.replace(OPENS_STRING, '');
    return index === last ? text.replace(CLOSES_STRING, '') : text;
  });
}

function namesOn(text: string): string[] {
  const names = text.slice(0, LONGEST_REMARK).split(NAME_SEPARATOR, NAMES_COMPARED);
  return names.map((name) => name.replaceAll('"', '')).filter(Boolean);
}

/** 0,1,2 or V1,V2,V3 or A,B,C: names that count up, as a row of cells seldom does. */
export function isColumnNames(text: string): boolean {
  // "1,2,3" could as well be the numbers of an assignment.
  if (!/[2C]/.test(text.slice(0, LONGEST_REMARK)) || /^1\W/.test(text)) return false;
  const names = namesOn(text).slice(0, text.length > LONGEST_REMARK ? -1 : undefined);
  const [, prefix, first] = /^(\p{L}*_?)([01])$/u.exec(names[0] ?? '') ?? [];
  const nameAt = (i: number): string => (first ? prefix + (Number(first) + i) : String.fromCharCode(65 + i));
  return names.length >= FEWEST_COLUMNS && names.every((name, i) => name === nameAt(i));
}

/** Rows that begin with 0, 1, 2 and so on lose those numbers, and the lines that number their columns. */
function withoutRowNumbers(lines: Lines): Lines {
  const labelAt = (index: number): RegExpExecArray | null => ROW_NUMBER.exec(lines.get(index)?.text ?? '');
  const numberAt = (index: number): number => Number(labelAt(index)?.[1]);
  const top = lines.slice(0, NEAR_THE_TOP);
  const first = top.findIndex((_, index) => numberAt(index) <= 1 && numberAt(index + 1) === numberAt(index) + 1);
  if (first < 0) return lines;
  let end = first + 1;
  while (numberAt(end) === numberAt(first) + end - first) end++;
  if (labelAt(end)) return lines;

  // A grid of digits can begin its rows so by chance. Names with an empty corner show that this one doesn't.
  const [above, { text: row }] = [lines.get(first - 1)?.text ?? '', lines.get(first)];
  const hasEmptyCorner = /^(\s|""|[,;])/.test(above) || namesOn(above).length === namesOn(row).length - 1;
  const isNamed = isColumnNames(above) && hasEmptyCorner;
  const isDrawn = end - first >= FEWEST_ROWS_UNNAMED && /[^-\d\s,;SEFGAB]/i.test(row) && !isRemark(row, '');
  if (!isNamed && !isDrawn) return lines;
  const width = labelAt(end - 1)?.[0].length ?? 0;
  const isAligned =
    !/[,;\t]/.test(row) && lines.slice(first, end).every(({ text }) => /^[\s:|]?$/.test(text.charAt(width - 1)));
  return changed(lines, (text, index) => {
    const isNumbered = index >= first && index < end;
    if (isNumbered) return text.slice(isAligned ? width : labelAt(index)?.[0].length);
    if (isColumnNames(text) || /^\s[\d\s]*$/.test(text)) return '';
    return isBlank(text.slice(0, width)) ? text.slice(width) : text;
  });
}
