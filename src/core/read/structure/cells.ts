// Rows whose cells stand apart and may be longer than a character, as in "1, 200, -1".
import { LONG_TEXT, TextBuilder } from '../../long-text.ts';
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { type Line, type Lines, placeOf, type Source } from '../lines.ts';
import { cellCount } from '../separators.ts';

/** The character that stands for a cell in a drawing. */
export type CharOf = (cell: string, line: Line) => string;

const SEPARATORS = [',', ';', '\t', ' '];
const NUMBER = /^[-+]?(0|[1-9]\d{0,17})(\.\d{0,20})?(e[-+]?\d{1,3})?$/i;
const FIRST_STAND_IN = 0x2460;
const MOST_STAND_INS = 60;

/** Gives each cell of the row to `visit`, and returns their count; or 0 if a piece is no cell. */
function eachCell(text: string, separator: string, visit?: (cell: string) => void): number {
  let end = text.length;
  while (end > 0 && (text[end - 1] === separator || text[end - 1] <= ' ')) end--;
  let count = 0;
  for (let from = 0; from < end; ) {
    const cut = text.indexOf(separator, from + LONG_TEXT);
    const to = cut < 0 || cut > end ? end : cut;
    for (const piece of text.slice(from, to).split(separator)) {
      if (piece === '' && separator === ' ') continue;
      const cell = piece.length === 1 ? piece : cellOf(piece);
      if (cell === undefined) return 0;
      visit?.(cell);
      count++;
    }
    from = to + 1;
  }
  return count;
}

function cellOf(piece: string): string | undefined {
  const trimmed = piece.trim();
  const cell = trimmed.length > 2 && /^(".*"|'.*')$/.test(trimmed) ? trimmed.slice(1, -1) : trimmed;
  if (cell.length <= 2 && cellCount(cell) === 1) return cell;
  if (NUMBER.test(cell)) return String(Number(cell));
  return /^(true|false)$/i.test(cell) ? cell.toLowerCase() : undefined;
}

/** The separator that parts every cell of every row, each row into as many. One that is `named` is a cell. */
export function separatorOf(
  rows: Lines,
  named: string,
  checkSize?: (cols: number) => void,
  areTiles = false,
): string | undefined {
  return SEPARATORS.find((separator) => {
    const first = rows.get(0).text;
    // Walls of one digit on spaces, as in "111 111", are no numbers.
    if (separator === ' ' && /\d\d/.test(first) && new Set(first.slice(0, LONG_TEXT).trim()).size === 2 && !areTiles)
      return false;
    const cols = named.includes(separator) || !first.includes(separator) ? 0 : eachCell(first, separator);
    if (cols < (first.trimEnd().endsWith(separator) ? 1 : 2)) return false;
    if (rows.length > 1 && eachCell(rows.get(rows.length - 1).text, separator) === cols) checkSize?.(cols);
    return rows.every(({ text }) => eachCell(text, separator) === cols);
  });
}

/** One character a cell. */
export function packedRows(rows: Lines, separator: string, charOf: CharOf): Lines {
  return rows.map((line) => {
    const builder = new TextBuilder();
    eachCell(line.text, separator, (cell) => builder.add(charOf(cell, line)));
    return { text: builder.text(), number: line.number };
  });
}

/** Lends a character to each longer value. `values` has the value that each such character stands for. */
export function standIns(source: Source): { charOf: CharOf; values: Map<string, string> } {
  const [chars, values] = [new Map<string, string>(), new Map<string, string>()];
  function charOf(cell: string, line: Line): string {
    const code = cell.codePointAt(0) ?? 0;
    const isLent = code >= FIRST_STAND_IN && code < FIRST_STAND_IN + MOST_STAND_INS;
    if (cell.length === (code > 0xffff ? 2 : 1) && !isLent) return cell;
    let char = chars.get(cell);
    if (char !== undefined) return char;
    if (chars.size === MOST_STAND_INS) {
      throw invalid(
        say`the cells have over ${MOST_STAND_INS} different values; if this is a tile map, list the open ones with ${option('openValues')}`,
        placeOf(source, line),
      );
    }
    char = String.fromCharCode(FIRST_STAND_IN + chars.size);
    chars.set(cell, char);
    values.set(char, cell);
    return char;
  }
  return { charOf, values };
}

const LONG_CELL = /(^|[\s,;])(-\d|\d\d\s{0,8}([,;\t]|$| \d)|\d{3,18}[\s,;])|true|false/i;

/** Whether the rows are values with separators between them, of which some take more than a character. */
export function hasLongCells(lines: Lines, named: string): boolean {
  if (!lines.some(({ text }) => /[\s,;]/.test(text) && LONG_CELL.test(text))) return false;
  const rows = lines.filter(({ text }) => /\d[\s,;]{1,20}-?\d|(true|false)\W/i.test(text));
  // Walls of one digit on spaces.
  if (new Set([...rows.slice(0, 20)].flatMap(({ text }) => text.slice(0, 200).match(/[\d,;\t]/g) ?? [])).size < 2)
    return false;
  return rows.length * 2 >= lines.count(({ text }) => /\S/.test(text)) && separatorOf(rows, named) !== undefined;
}
