// Rows whose cells stand apart, as a spreadsheet or a print loop writes them.
import { LONG_TEXT, TextBuilder } from '../../long-text.ts';
import { cellCount } from '../lines.ts';
import { isLetterMark, isLineWork } from '../meaning/dialects.ts';

/** A piece of a row that is no cell, and its column from 1. */
export interface BadPiece {
  piece: string;
  column: number;
}

const SAMPLED_CHARS = 200;
/** A letter such as B that appears more often is a wall or a floor. */
const MOST_MARKS = 2;
/** With a decimal point or a decimal comma, as in 1.0, 0,0 and 1.000e+00. */
const NUMBER = /^[-+]?(0|[1-9]\d{0,17})(\.\d{0,20}|,0{1,20})?(e[-+]?\d{1,3})?$/i;
/** Walls that touch, as in "###" and "1111". No table has such a piece. */
const WALL_RUN = /([^\s\d,;|."])\1\1|(?:^|[^.\d])\d*?(\d)\2\2\2/;
const UNDERSCORED = /[|.]_|_[|.]/;

/** The cell that a piece holds: one character, a space if it is blank, or a longer value such as "-1" or "true". */
function cellOf(piece: string): string | undefined {
  const trimmed = piece.trim();
  const cell = /^(".*"|'.*')$/.test(trimmed) ? trimmed.slice(1, -1) : trimmed;
  if (cell.length <= 2 && cellCount(cell) <= 1) return cell || ' ';
  if (NUMBER.test(cell)) return String(Number(cell.replace(',', '.')));
  return /^(true|false)$/i.test(cell) ? cell.toLowerCase() : undefined;
}

/** A row with one character for each cell. `charOf` may put another in a cell's place, and must for a longer value. */
export function packRow(text: string, separator: string, charOf: (cell: string) => string): string | BadPiece {
  const builder = new TextBuilder();
  let column = 0;
  // A very long row is split a stretch at a time.
  for (let from = 0; from <= text.length; ) {
    const cut = text.indexOf(separator, from + LONG_TEXT);
    const to = cut < 0 ? text.length : cut;
    let stretch = '';
    for (const piece of text.slice(from, to).split(separator)) {
      if (separator === ' ' && piece.trim() === '') continue;
      const cell = piece.length === 1 && piece > ' ' ? piece : cellOf(piece);
      column++;
      if (cell === undefined) return { piece: piece.trim(), column };
      stretch += charOf(cell);
    }
    builder.add(stretch);
    from = to + 1;
  }
  return builder.text();
}

/**
 * The separator that most of these rows obey, even if some are ragged or hold a typo. Read by characters, such rows
 * would have a corridor along every separator. One that is `named` is a cell.
 */
export function separatorOf(rows: string[], named: string, areNumbers = false): string | undefined {
  if (!rows.some((row) => /[\s,;|]/.test(row.slice(0, SAMPLED_CHARS)))) return undefined;
  const sample = rows.map((row) =>
    row.length > SAMPLED_CHARS ? row.slice(0, SAMPLED_CHARS).replace(/\w*$/, '') : row,
  );
  const isObeyed = (separator: string): boolean => {
    const parted = sample.filter((row) => row.includes(separator));
    if (parted.length * 2 <= sample.length || named.includes(separator)) return false;
    const isIndent = separator === ' ' || new Set(parted.map((row) => row[0] === separator)).size === 1;
    if (isIndent && !parted.some((row) => row.trim().includes(separator))) return false;
    if (separator === ' ') return areSpacedOut(sample, named, areNumbers);
    const pieces = sample.flatMap((row) => row.split(separator)).filter((piece) => piece.trim() !== '');
    const areCells = (some: string[]): boolean[] => some.map((piece) => cellOf(piece) !== undefined);
    const obeying = parted.filter((row) => !areCells(row.split(separator)).includes(false));
    const isMostlyCells = areCells(pieces).filter(Boolean).length * 3 > pieces.length * 2;
    if (obeying.length * 2 <= sample.length && !isMostlyCells) return false;
    if (separator === '|') return isRuledTable(sample, named);
    // In "#,#,# / #,,,# / #####" the commas are the floor.
    return !(sample.some((row) => WALL_RUN.test(row.replace(/\d/g, ''))) && haveOneLength(rows));
  };
  return [';', '\t', ',', '|', ' '].find(isObeyed);
}

function haveOneLength(rows: string[]): boolean {
  return rows.every((row) => row.length === rows[0].length);
}

/** With nothing but lines, floor and marks between them, bars are the walls. */
function isRuledTable(sample: string[], named: string): boolean {
  const hasCells = (row: string): boolean =>
    /[^-+|_ .SEFGAB]/i.test(row) ||
    (row.includes('+') && !sample.join('').includes('-')) ||
    [...named].some((char) => char !== '-' && char !== '+' && row.includes(char));
  const inner = (row: string): string[] => row.split('|').slice(1, -1);
  const isEven = (row: string): boolean => haveOneLength(inner(row).filter((cell) => cellCount(cell) === cell.length));
  const isTable = (row: string): boolean => row.includes('|') && (isEven(row) || /^\s*\|? *(\S+ +\| +)+/.test(row));
  return sample.some(hasCells) && sample.filter(isTable).length * 3 > sample.length * 2;
}

/** Spaces part the cells only where something else is the floor, as in "# . #". In "# # #" they may be the floor. */
function areSpacedOut(sample: string[], named: string, areNumbers: boolean): boolean {
  // "#######" above "# . . #" shows that the spaces are cells. A shorter run, such as a title's underline, doesn't.
  const { length } = sample[sample.length >> 1].trim();
  const isPacked = (row: string): boolean =>
    UNDERSCORED.test(row) || (WALL_RUN.test(row) && row.length * 3 > length * 2);
  if (!areNumbers && sample.some(isPacked)) return false;
  const rows = sample.map((row) => row.trim().split(/\s+/).map(cellOf));
  const obeying = rows.filter((cells) => cells.length > 1 && !cells.includes(undefined));
  if (obeying.length * 2 <= rows.length) return false;
  if (areNumbers) return true;
  const isEven = obeying.length === rows.length && rows.every((cells) => cells.length === rows[0].length);
  const chars = obeying.flat().join('');
  if (!isEven) return hasVisibleFloor(chars.replace('.', ''));
  // In "o X o o" with walls of "X", the walls need not repeat to leave "o" the floor.
  const walls = sample.some((row) => /\S {2,}\S/.test(row)) ? '' : named.slice(0, 1).repeat(2);
  return hasVisibleFloor(chars + walls) || (/[-0_]/.test(chars) && !/[|+]/.test(chars));
}

/** Whether there is a floor among these characters: dots, or a second kind beside the walls. */
export function hasVisibleFloor(chars: string): boolean {
  if (chars.includes('.')) return true;
  const isRepeated = (char: string): boolean => chars.indexOf(char) < chars.lastIndexOf(char);
  const isMark = (char: string): boolean => isLetterMark(char) && chars.split(char).length <= MOST_MARKS + 1;
  const kinds = [...new Set(chars)].filter((char) => char !== ' ' && isRepeated(char) && !isMark(char));
  const lineWork = kinds.filter(isLineWork);
  return kinds.length - Math.max(lineWork.length - 1, 0) > 1;
}
