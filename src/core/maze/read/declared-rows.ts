// The rows of a format that declares its size and its characters: the assignment's, and MovingAI's.

import { blankPicture, paintRow } from '../../draw/picture.ts';
import type { Size } from '../../grid/grid.ts';
import type { List } from '../../grid/list.ts';
import { replaced } from '../../long-text.ts';
import { invalid } from '../../problem.ts';
import type { Line } from '../../read/lines.ts';
import { gridOfPicture } from '../../read/picture-scan.ts';
import { cellCount, findSeparator, joinCells } from '../../read/separators.ts';
import { type Sentence, say } from '../../sentence.ts';
import { counted, quote } from '../../wording.ts';
import type { Plan } from '../maze.ts';

export interface Legend {
  walls: string;
  /** The characters that the caller named. */
  named: string;
  /** Finds a character that is not a cell. */
  stray: RegExp;
  /** What a row may hold, for messages. */
  summary: Sentence;
}

export interface Declaration extends Size {
  /** As in "maze 2". */
  name: string;
  rowsLine: number;
  colsLine: number;
}

export function legendOf(usual: Legend, floor: string, options: { wallChars?: string; terrain?: string }): Legend {
  const { wallChars, terrain = '' } = options;
  if (wallChars === undefined && terrain === '') return usual;
  const walls = [...(wallChars ?? usual.walls)].filter((char) => !terrain.includes(char)).join('');
  const allowed = [...(usual.walls + floor + terrain)].map((char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
  const stray = wallChars === undefined ? new RegExp(`[^${allowed.join('')}]`, 'u') : /[\p{C}\s]/u;
  return { walls, named: (wallChars ?? '') + terrain, stray, summary: usual.summary };
}

/** A row without its indent and separators. */
export function packedRow(text: string, named: string): string {
  const separator = findSeparator([text], named);
  const cells = separator === undefined ? undefined : joinCells(text, separator);
  return typeof cells === 'string' ? cells : replaced(text, /\s+/g, '').replace(/(?<=[^,;])[,;]+$/, named ? '$&' : '');
}

export function readRow(line: Line, declared: Declaration, legend: Legend): string {
  if (line.text.length === declared.cols && !legend.stray.test(line.text) && !legend.named) return line.text;
  const row = packedRow(line.text, legend.named);
  const stray = legend.stray.exec(row);
  if (stray) {
    const what = `${quote(stray[0])} in column ${cellCount(row.slice(0, stray.index)) + 1}`;
    throw invalid(say`${what} is not a cell of ${declared.name}: ${legend.summary}`, { line: line.number });
  }
  const cells = cellCount(row);
  if (cells === declared.cols) return row;
  const claim = `line ${declared.colsLine} says that ${declared.name} has ${counted(declared.cols, 'column')}`;
  const advice = cells === declared.rows ? '; are its rows and columns swapped there?' : '';
  throw invalid(`this row has ${counted(cells, 'cell')}, but ${claim}${advice}`, { line: line.number });
}

export function wrongRowCount(found: number, declared: Declaration, line: number): Error {
  const claim = `line ${declared.rowsLine} says that ${declared.name} has ${counted(declared.rows, 'row')}`;
  return invalid(
    found > declared.rows ? `this row is one too many: ${claim}` : `${claim}, but it ends here after ${found}`,
    {
      line,
    },
  );
}

export function planOfRows(rows: List<string>, size: Size, walls: string): Plan {
  const picture = blankPicture(size);
  for (let row = 0; row < rows.length; row++) paintRow(picture, row, rows.get(row));
  return { picture, grid: gridOfPicture(picture, walls) };
}
