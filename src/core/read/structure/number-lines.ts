// Short lines of numbers above or below a drawing: its size, its ends, or a count.
import { List } from '../../grid/list.ts';
import { isMark } from '../dialect.ts';
import { isBlank, type Line, type Lines } from '../lines.ts';
import { cellCount } from '../separators.ts';
import { isRemark, isShellNoise } from '../surroundings.ts';
import { isTableHeader } from '../table-header.ts';
import { meaningOf } from './sizes.ts';

export interface NumberLine extends Line {
  values: number[];
  /** Its place among the lines. */
  index: number;
}

export interface NumberLines {
  /** The lines between the numbers. */
  lines: Lines;
  above: NumberLine[];
  below: NumberLine[];
  /** The numbers in remarks that speak of a start or an end. */
  labelled: number[];
}

const LONGEST_LINE = 80;
const MOST_LINES = 8;
const MOST_SKIPPED = 200;
const NUMBERS =
  /^[\s"([]*(?:(?:[a-z]{1,2}(?:\s*[=:]|\s)[\s([]*)?(?:0|[1-9]\d{0,5})(?:(?:\s*[x×*]|[\s,;:"()[\]])[\s([]*|$)){1,7}$/i;
const ABOUT_ENDS = /\b(start|entr(y|ance)|begin|source|end|finish|goal|exit|dest|target)/i;
const POINT = /^\d{1,2} \d{1,2}$/;
const PIECES = /[\s,;]+/;
const SAMPLED_ROWS = 20;

/** A line of letters that is as long as its neighbour is a row. */
function isAside(lines: Lines, index: number): boolean {
  const { text } = lines.get(index);
  if (isShellNoise(text) || isTableHeader(text) || (index > 0 && /^\s*={3,}\s*$/.test(text))) return true;
  const isRow = [index - 1, index + 1].some(
    (near) => lines.get(near)?.text.length === text.length && !/^=+$/.test(lines.get(near).text),
  );
  return isRemark(text, '.*#01') && !(isRow && !/[a-z]{2} |\d/.test(text));
}

/** "11 1" could be walls, but it is a point if another, which is no row, lies between it and the drawing. */
function leadsToPoint(text: string, next: string, isRow: (text: string) => boolean): boolean {
  return POINT.test(text) && POINT.test(next) && !isRow(next);
}

function numberLinesFrom(
  lines: Lines,
  first: number,
  step: number,
  labelled: number[],
  isRow: (text: string) => boolean,
): NumberLine[] {
  const found: NumberLine[] = [];
  const said: number[][] = [];
  for (
    let index = first, n = 0;
    lines.get(index) && found.length < MOST_LINES && n < MOST_SKIPPED;
    index += step, n++
  ) {
    const { text, number } = lines.get(index);
    if (isBlank(text)) continue;
    if (isRow(text) && !leadsToPoint(text, lines.get(index + step)?.text ?? '', isRow)) break;
    const valuesOn = (): number[] => (text.match(/\d+/g) ?? []).map(Number);
    const isShort = text.length <= LONGEST_LINE;
    if (isShort && NUMBERS.test(text) && !isTableHeader(text)) found.push({ text, number, index, values: valuesOn() });
    else if (!isAside(lines, index)) break;
    else if (ABOUT_ENDS.test(text)) said.push(valuesOn());
  }
  labelled.push(...(step > 0 ? said : said.reverse()).flat());
  return found;
}

/** How the rows look, going by those in the middle. */
interface Look {
  text: string;
  /** Each way to count the cells of a row. */
  widths: number[];
  /** Its cells stand apart, and none has two digits. */
  isSpacedOut: boolean;
  isLike(line: Line): boolean;
}

function lookOf(rows: Lines): Look {
  const middle = rows.length >> 1;
  const sample = [...rows.slice(Math.max(middle - SAMPLED_ROWS, 0), middle + SAMPLED_ROWS)].map(({ text }) =>
    text.trim(),
  );
  const [longest, pieces] = [Math.max(...sample.map(cellCount)), piecesOn(rows.get(middle).text)];
  const isCell = (piece: string): boolean => cellCount(piece) < 2 || /^(?!(\d)\1+$)[-"]?\d/.test(piece);
  const isParted = (text: string): boolean =>
    piecesOn(text) === pieces && text.slice(0, LONGEST_LINE).split(PIECES).every(isCell);
  const isSplit = pieces > 1 && sample.filter(isParted).length * 3 > sample.length * 2;
  return {
    text: sample.join(''),
    widths: isSplit ? [pieces, longest] : [longest, (longest + 1) / 2],
    isSpacedOut: isSplit && !sample.some((text) => /\d\d/.test(text)),
    isLike: ({ text }) =>
      (isSplit && piecesOn(text) === pieces) ||
      (cellCount(text.trim()) === longest &&
        !(/\dx\d/.test(text) && !sample.join('').includes('x')) &&
        (piecesOn(text) === 1 || sample.some((row) => PIECES.test(row)))),
  };
}

/** Undefined where every line is a row, or none is. A line that could be a row is one, unless a size says otherwise. */
export function splitOffNumbers(lines: Lines, walls: string): NumberLines | undefined {
  // Walls of a digit on spaces. Only a short number that stands alone could be a count.
  const isOnSpaces =
    /\d/.test(walls) &&
    ![...lines.slice(0, SAMPLED_ROWS)].some(({ text }) =>
      /[01.,]{3}/.test(text.replaceAll(walls, ' ').replaceAll(' ', '')),
    );
  const isRow = (text: string): boolean =>
    isOnSpaces &&
    text.length * 2 > lines.get(lines.length >> 1).text.length &&
    text.length <= LONGEST_LINE &&
    [...text].every((char) => char === ' ' || walls.includes(char) || isMark(char));
  const labelled: number[] = [];
  const top = numberLinesFrom(lines, 0, 1, labelled, isRow);
  const bottom = numberLinesFrom(lines, lines.length - 1, -1, labelled, isRow);
  if (top.length + bottom.length === 0)
    return labelled.length > 0 ? { lines, above: [], below: [], labelled } : undefined;
  const rowsOf = (within: Lines): Lines =>
    within.filter(({ text }, index) => !isBlank(text) && !isAside(within, index));
  const between = (a: number, b: number): Lines =>
    lines.slice(a > 0 ? top[a - 1].index + 1 : 0, b > 0 ? bottom[b - 1].index : lines.length);
  const inner = rowsOf(between(top.length, bottom.length));
  const wide = [...top, ...bottom].filter(({ values }) => values.length > 2);
  const isMostlyNumbers =
    wide.length > 2 * inner.length && wide.every(({ values }) => values.length === wide[0].values.length);
  // In a narrow grid of digits, every line is one of numbers. The longest lines are then taken for rows.
  const look = lookOf(
    inner.length > 0 && !isMostlyNumbers ? withWallRows(inner, [...top, ...bottom]) : commonest(top, bottom),
  );
  const known = look.text + walls;
  const isDigits = /\d/.test(known);
  const depth = (side: NumberLine[], isOdd: (line: Line) => boolean): number =>
    side.reduce((deepest, line, i) => (isOdd(line) && (i === deepest || inner.length > 0) ? i + 1 : deepest), 0);
  const isUnlike = (line: Line): boolean => !look.isLike(line) || (!isDigits && /[2-9]/.test(line.text));
  const [leastAbove, leastBelow] = [depth(top, isUnlike), depth(bottom, isUnlike)];
  const split = (a: number, b: number): NumberLines => ({
    lines: between(a, b),
    above: top.slice(0, a),
    below: bottom.slice(0, b).reverse(),
    labelled,
  });
  if (leastAbove + leastBelow === 0) return labelled.length > 0 ? split(0, 0) : undefined;

  const allRows = rowsOf(lines).length;
  const fitting = [0, 1, 2].flatMap((more) => {
    const splits = [
      [leastAbove + more, leastBelow],
      [leastAbove, leastBelow + more],
    ];
    const fits = ([a, b]: number[]): boolean =>
      a <= top.length &&
      b <= bottom.length &&
      a + b < allRows &&
      look.widths.some((cols) => meaningOf(split(a, b), { rows: allRows - a - b, cols }, more > 0));
    const found = splits.slice(more > 0 ? 0 : 1).filter(fits);
    const telling = found.filter(([a, b]) => hasOwnDigit(a > leastAbove ? top[a - 1] : bottom[b - 1], lines));
    return found.length === 1 ? found : telling.length === 1 ? telling : [];
  });
  if (fitting.length > 0) return split(fitting[0][0], fitting[0][1]);
  // A row that is too short is a fault in the drawing, and no header.
  const isNoRow = ({ text }: Line): boolean =>
    (text.match(/\d/g) ?? []).some((digit) => !known.includes(digit)) ||
    (PIECES.test(text.trim()) && !PIECES.test(look.text)) ||
    (look.isSpacedOut && /^\s*\d+[\s,;]+\d+\s*$/.test(text) && /\d\d/.test(text)) ||
    (look.text.includes(' ') &&
      text.length < 3 &&
      text.trim().length * 2 < look.widths[0] &&
      look.text.includes(text.trim().charAt(0).repeat(2)));
  const [a, b] = [
    top.slice(0, leastAbove).some(isNoRow) ? leastAbove : 0,
    bottom.slice(0, leastBelow).some(isNoRow) ? leastBelow : 0,
  ];
  return a + b > 0 && a + b < allRows ? split(a, b) : undefined;
}

function hasOwnDigit(line: Line | undefined, lines: Lines): boolean {
  const isOwn = (digit: string): boolean =>
    lines.count(({ text }) => text.length >= (line?.text.length ?? 0) && text.includes(digit)) === 1;
  return line?.text.match(/\d/g)?.some(isOwn) ?? false;
}

/** Where one digit draws walls on spaces, most rows read as numbers. */
function withWallRows(rows: Lines, numbers: Line[]): Lines {
  if (rows.length > SAMPLED_ROWS) return rows;
  const digits = new Set([...rows].flatMap(({ text }) => text.slice(0, LONGEST_LINE).match(/[01.]/g) ?? []));
  const isRow = ({ text }: Line): boolean =>
    text.length === rows.get(0).text.length && [...text].every((char) => char === ' ' || digits.has(char));
  return digits.size === 1 ? List.of([...rows, ...numbers.filter(isRow)]) : rows;
}

function commonest(top: NumberLine[], bottom: NumberLine[]): Lines {
  const all = [...top, ...bottom.filter(({ index }) => index > (top.at(-1)?.index ?? -1))];
  const weightOf = ({ text }: Line): number => {
    const { length } = text.trim();
    return all.filter((line) => line.text.trim().length === length).length * length;
  };
  const model = all.reduce((best, next) => (weightOf(next) > weightOf(best) ? next : best));
  return List.of<Line>(all.filter(({ text }) => text.trim().length === model.text.trim().length));
}

/** How many things spaces, commas or semicolons part it into. */
export function piecesOn(text: string): number {
  return text
    .slice(0, 1 << 20)
    .split(PIECES)
    .filter(Boolean).length;
}
