// Tables that the dialects would misread, by taking what parts the cells for cells: those ruled with "|", and
// spreadsheets whose floor is left blank.
import type { Budget } from '../../limits.ts';
import { isBlank, type Line, type Lines } from '../lines.ts';
import { numbersOn } from '../numbers.ts';
import { cellCount } from '../separators.ts';
import { isProse } from '../surroundings.ts';

const LONGEST_ROW = 20_000;
const STEPS_PER_CHAR = 12;
/** With nothing else between them, the bars are the walls of a dialect. */
const NO_LINE_WORK = /[^-| .SEFGAB]/i;

/** One character a cell, and a space for a blank one. Lines that are no such table come back as they are. */
export function withoutTableRules(lines: Lines, named: string, budget: Budget): Lines {
  const half = lines.length >> 1;
  const middle = [half, half - 1].map((at) => lines.get(at)?.text ?? '').find((text) => text.trim() !== '') ?? '';
  const separator = [...'|,;\t'].find((char) => middle.includes(char) && !named.includes(char));
  const cols = separator && cellsOn(middle, separator)?.length;
  if (!cols) return lines;
  const isParted = (text: string): boolean => text.includes(separator) && !isProse(text, named);
  const rows = lines.filter(({ text }) => isParted(text));
  if (rows.length < 2 || !(separator === '|' ? isRuled(rows, named) : hasBlankCells(rows, separator))) return lines;

  budget.spend(rows.length * middle.length * STEPS_PER_CHAR);
  const isBeside = (text: string): boolean => isBlank(text) || isProse(text, named) || numbersOn(text) !== undefined;
  // A ragged table with bars is refused later for its widths, which is the true cause.
  const isRow = (cells: string[] | undefined): boolean =>
    cells !== undefined && (separator === '|' || cells.length === cols);
  if (!lines.every(({ text }) => (isParted(text) ? isRow(cellsOn(text, separator)) : isBeside(text)))) return lines;
  const packed = lines.map(({ text, number }) => ({
    text: (isParted(text) && cellsOn(text, separator)?.join('')) || text,
    number,
  }));
  const isSure = separator === '|' || hasOnlyWalls(packed.filter((_, i) => isParted(lines.get(i).text)));
  return isSure ? packed : lines;
}

function cellsOn(text: string, separator: string): string[] | undefined {
  if (text.length > LONGEST_ROW) return undefined;
  const inner = separator === '|' ? text.trim().replace(/^\||\|$/g, '') : text;
  const cells = inner.split(separator).map((piece) => piece.trim().replace(/^"(.?)"$/u, '$1') || ' ');
  return cells.length > 1 && cells.every((cell) => cellCount(cell) === 1) ? cells : undefined;
}

function isRuled(rows: Lines, named: string): boolean {
  const hasCells = ({ text }: Line): boolean =>
    NO_LINE_WORK.test(text) || [...named].some((char) => text.includes(char));
  return rows.some(hasCells) && !rows.some(({ text }) => text.includes('_|'));
}

/** Where the rows line up with no space in them, the commas may be the floor. */
function hasBlankCells(rows: Lines, separator: string): boolean {
  const has = (between: string): boolean => rows.some(({ text }) => text.includes(separator + between + separator));
  return has(' ') || has('""') || (has('') && rows.some(({ text }) => text.length !== rows.get(0).text.length));
}

/** Beside a floor that can be seen, a blank is a missing value. */
function hasOnlyWalls(rows: Lines): boolean {
  const counts = new Map<string, number>();
  for (const { text } of rows)
    for (const char of text.replaceAll(' ', '')) counts.set(char, (counts.get(char) ?? 0) + 1);
  const repeated = [...counts.values()].filter((count) => count > 1);
  return repeated.length === 1 && counts.size <= 3 && !counts.has('.') && !counts.has('0');
}
