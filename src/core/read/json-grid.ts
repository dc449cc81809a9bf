import { newBytes, textOfAscii } from '../grid/bytes.ts';
import { List } from '../grid/list.ts';
import { type Budget, checkCells } from '../limits.ts';
import { TextBuilder } from '../long-text.ts';
import { invalid } from '../problem.ts';
import { quote, showValue } from '../wording.ts';
import { cellCount, type Line, plainText, type Source, STEPS_PER_LINE, splitLines } from './lines.ts';

const OBJECTS = `another program's JSON, with an object for each cell or level; put the rows in "grid", as in {"grid": ["S.#", "..E"]}`;
const NOT_PLAIN = /[\r\x80-\uffff]/;

/** The `grid` field: rows as strings, or as lists of cells. One string that holds line breaks is read as text. */
export function sourceOfGrid(grid: readonly unknown[], pointer: string, budget: Budget): Source {
  const [first] = grid;
  if (grid.length === 1 && typeof first === 'string' && /[\r\n]/.test(first))
    return { lines: splitLines(first, budget) };
  const listedCells = grid.reduce<number>((sum, row) => sum + (Array.isArray(row) ? row.length : 0), 0);
  checkCells(listedCells, 'this grid', budget, { pointer });
  budget.spend(grid.length * STEPS_PER_LINE);
  // Where a number takes more than one character, as in a tile map, the rows are written as a spreadsheet would.
  const separator = listedCells > 0 && grid.some(hasLongNumber) ? ',' : '';
  const lineAt = (i: number): Line => ({ text: rowText(grid[i], pointer, i, separator), number: i + 1 });
  return {
    pointer,
    lines: List.made(grid.length, lineAt),
    separator: grid.every(Array.isArray) ? separator : undefined,
  };
}

function hasLongNumber(row: unknown): boolean {
  return Array.isArray(row) && row.some((cell) => typeof cell === 'number' && !isDigit(cell));
}

function isDigit(cell: unknown): cell is number {
  return cell === 0 || cell === 1 || (Number.isInteger(cell) && Number(cell) > 1 && Number(cell) < 10);
}

function rowText(row: unknown, grid: string, index: number, separator: string): string {
  if (typeof row === 'string')
    return (NOT_PLAIN.test(row) ? plainText(row) : row).slice(0, row.endsWith('\n') ? -1 : undefined);
  const pointer = `${grid}/${index}`;
  if (typeof row === 'object' && row !== null && !Array.isArray(row)) {
    const what = 'walls' in row && 'start' in row ? 'a list of puzzles; send one at a time' : OBJECTS;
    throw invalid(`this looks like ${what}`, { pointer });
  }
  if (!Array.isArray(row))
    throw invalid('a row of the grid must be a string such as "..#." or a list such as [0,0,1,0]', { pointer });
  return (separator === '' && digitsOf(row)) || textOfCells(row, pointer, separator);
}

/** The fast way, for the usual row. */
function digitsOf(row: unknown[]): string | undefined {
  const digits = newBytes(row.length);
  for (let col = 0; col < row.length; col++) {
    const cell = row[col];
    if (!isDigit(cell)) return undefined;
    digits[col] = 48 + cell;
  }
  return textOfAscii(digits);
}

function textOfCells(row: unknown[], pointer: string, separator: string): string {
  const builder = new TextBuilder();
  for (let col = 0; col < row.length; col++) {
    const cell = row[col];
    const text = typeof cell === 'string' ? cell : showValue(cell);
    if (!Number.isFinite(cell) && cellCount(text) !== 1) {
      const found = `a cell must be 0 (open), 1 (wall), another number or one character, not ${quote(text)}`;
      throw invalid(found, { pointer: `${pointer}/${col}` });
    }
    builder.add(col === 0 ? text : separator + text);
  }
  return builder.text();
}
