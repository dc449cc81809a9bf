import { newBytes, textOfAscii } from '../grid/bytes.ts';
import { List } from '../grid/list.ts';
import { type Budget, checkCells } from '../limits.ts';
import { TextBuilder } from '../long-text.ts';
import { invalid } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { quote, showValue } from '../wording.ts';
import { plainText, type Source, STEPS_PER_LINE, splitLines } from './lines.ts';
import { cellCount } from './separators.ts';

const NOT_PLAIN = /[\r\x80-\uffff]/;

/** The `grid` field: rows as strings, or as lists of 0 and 1. One string that holds line breaks is read as text. */
export function sourceOfGrid(grid: readonly unknown[], pointer: string, budget: Budget, areTiles = false): Source {
  const [first] = grid;
  if (grid.length === 1 && typeof first === 'string' && /[\r\n]/.test(first))
    return { lines: splitLines(first, budget) };
  const listedCells = grid.reduce<number>((sum, row) => sum + (Array.isArray(row) ? row.length : 0), 0);
  checkCells(listedCells, 'this grid', budget, { pointer });
  budget.spend(grid.length * STEPS_PER_LINE);
  const textOf = (row: unknown, i: number): string =>
    areTiles && Array.isArray(row) ? tilesText(row, `${pointer}/${i}`) : rowText(row, pointer, i);
  return { pointer, lines: List.made(grid.length, (i) => ({ text: textOf(grid[i], i), number: i + 1 })) };
}

function tilesText(row: unknown[], pointer: string): string {
  const builder = new TextBuilder();
  row.forEach((cell, col) => {
    builder.add(`${typeof cell === 'number' ? cell : cellText(cell, pointer, col)},`);
  });
  return builder.text();
}

function rowText(row: unknown, grid: string, index: number): string {
  if (typeof row === 'string')
    return (NOT_PLAIN.test(row) ? plainText(row) : row).slice(0, row.endsWith('\n') ? -1 : undefined);
  const pointer = `${grid}/${index}`;
  if (!Array.isArray(row)) {
    throw invalid('a row of the grid must be a string such as "..#." or a list such as [0,0,1,0]', { pointer });
  }
  const digits = newBytes(row.length);
  for (let col = 0; col < row.length; col++) {
    const cell: unknown = row[col];
    if (cell !== 0 && cell !== 1) return textOfCells(row, pointer);
    digits[col] = 48 + cell;
  }
  return textOfAscii(digits);
}

function textOfCells(row: unknown[], pointer: string): string {
  const builder = new TextBuilder();
  for (let col = 0; col < row.length; col++) builder.add(cellText(row[col], pointer, col));
  return builder.text();
}

function cellText(cell: unknown, row: string, col: number): string {
  const text = typeof cell === 'string' ? cell : showValue(cell);
  if (cellCount(text) === 1) return text;
  const advice =
    typeof cell === 'number' ? say`; if this is a tile map, list the open tiles with ${option('openValues')}` : '';
  throw invalid(say`a cell must be 0 (open), 1 (wall) or one character, not ${quote(text)}${advice}`, {
    pointer: `${row}/${col}`,
  });
}
