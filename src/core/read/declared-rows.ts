// The rows of a format that declares its size and its characters: the assignment's, and MovingAI's.
import { blankPicture, paintRow } from '../draw/picture.ts';
import { gridOfPicture } from '../draw/picture-scan.ts';
import type { Size } from '../grid/grid.ts';
import { replaced } from '../long-text.ts';
import { invalid, type Problem } from '../problem.ts';
import { type Sentence, say } from '../sentence.ts';
import { counted, quote } from '../wording.ts';
import type { Drawing, Options } from './candidate.ts';
import { cellCount, type Line, type Lines, UNDECODED } from './lines.ts';
import { NOT_UTF8 } from './table/cells.ts';
import { packRow } from './table/separators.ts';

export interface Alphabet {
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

/** A format's own alphabet, with the walls and the terrain that the caller names. */
export function alphabetOf(usual: Alphabet, floor: string, { wallChars, terrain = '' }: Options): Alphabet {
  if (wallChars === undefined && terrain === '') return usual;
  const walls = [...(wallChars ?? usual.walls)].filter((char) => !terrain.includes(char)).join('');
  const allowed = [...(usual.walls + floor + terrain)].map((char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
  const stray = wallChars === undefined ? new RegExp(`[^${allowed.join('')}]`, 'u') : /[\p{C}\s\ufffd]/u;
  return { walls, named: (wallChars ?? '') + terrain, stray, summary: usual.summary };
}

/** A row without its indent and separators. */
export function packedRow(text: string, named: string): string {
  const row = text.trim();
  const separator = [...',;\t'].find((char) => !named.includes(char) && (row.includes(char) || /^"."$/.test(row)));
  const cells = separator && packRow(row, separator, (cell) => (cellCount(cell) === 1 ? cell : ' ?'));
  if (cells && typeof cells === 'string' && !cells.trimEnd().includes(' ')) return cells.trimEnd();
  return replaced(row, /\s+/g, '').replace(/([^,;])[,;]+$/, named ? '$&' : '$1');
}

export function checkRow(line: Line, declared: Declaration, alphabet: Alphabet): void {
  if (line.text.length === declared.cols && !alphabet.stray.test(line.text) && !alphabet.named) return;
  const row = packedRow(line.text, alphabet.named);
  const stray = alphabet.stray.exec(row);
  if (stray) {
    const what = `${quote(stray[0])} in column ${cellCount(row.slice(0, stray.index)) + 1}`;
    const why =
      stray[0] === UNDECODED ? `a byte ${NOT_UTF8}` : say`not a cell of ${declared.name}: ${alphabet.summary}`;
    throw invalid(say`${what} is ${why}`, { line: line.number });
  }
  const cells = cellCount(row);
  if (cells === declared.cols) return;
  const claim = `line ${declared.colsLine} says that ${declared.name} has ${counted(declared.cols, 'column')}`;
  const advice = cells === declared.rows ? '; are its rows and columns swapped there?' : '';
  throw invalid(`this row has ${counted(cells, 'cell')}, but ${claim}${advice}`, { line: line.number });
}

export function wrongRowCount(found: number, declared: Declaration, line: number): Problem {
  const claim = `line ${declared.rowsLine} says that ${declared.name} has ${counted(declared.rows, 'row')}`;
  if (found > declared.rows) return invalid(`this row is one too many: ${claim}`, { line });
  return invalid(`${claim}, but it ends here after ${found}`, { line });
}

/** From the lines that begin at `first`, which `checkRow` has passed. */
export function paintRows(lines: Lines, first: number, size: Size, alphabet: Alphabet): ReturnType<Drawing['cells']> {
  const picture = blankPicture(size);
  for (let row = 0; row < size.rows; row++) {
    const { text } = lines.get(first + row);
    paintRow(picture, row, text.length === size.cols ? text : packedRow(text, alphabet.named));
  }
  return { picture, grid: gridOfPicture(picture, alphabet.walls) };
}
