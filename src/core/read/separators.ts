// Rows whose cells stand apart, as a spreadsheet or a print loop writes them.
import { LONG_TEXT, replaced } from '../long-text.ts';

const SEPARATORS = [',', ';', '\t'];
const SURROGATE = /[\ud800-\udfff]/;
/** 0 and 1 as numerical libraries print them: 1.0, 0.000e+00. */
const LONG_BIT = /^[01]([.,]0*)?(e[+-]?0+)?$/i;

export function cellCount(text: string): number {
  if (!SURROGATE.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}

/** The row's cells with nothing between them, or the first piece that is not one cell. */
export function joinCells(text: string, separator: string): string | { piece: string; column: number } {
  const row = separator === ' ' ? replaced(text.trim(), /\s+/g, ' ') : text.trim();
  // Empty cells at the end don't count.
  let end = row.length;
  while (end > 0 && (row[end - 1] === separator || row[end - 1].trim() === '')) end--;
  let cells = '';
  // A very long row is split a stretch at a time.
  for (let from = 0, before = 0; from <= end; ) {
    const cut = row.indexOf(separator, from + LONG_TEXT);
    const to = cut < 0 || cut > end ? end : cut;
    const pieces = row.slice(from, to).split(separator);
    for (let i = 0; i < pieces.length; i++) {
      if (pieces[i].length === 1 && pieces[i] !== ' ') continue;
      const piece = pieces[i].trim().replace(/^"(.*)"$/, '$1');
      if (LONG_BIT.test(piece)) pieces[i] = piece[0];
      else if (cellCount(piece) === 1) pieces[i] = piece;
      else return { piece, column: before + i + 1 };
    }
    cells += pieces.join('');
    before += pieces.length;
    from = to + 1;
  }
  return cells;
}

/** The separator that splits one of these rows into single cells. A character named as a cell is never one. */
export function findSeparator(sample: string[], named: string): string | undefined {
  const splits = (text: string, separator: string): boolean =>
    (text.trim().includes(separator) || /^"."$/.test(text)) && typeof joinCells(text, separator) === 'string';
  const found = SEPARATORS.find((char) => !named.includes(char) && sample.some((text) => splits(text, char)));
  return found ?? (sample.some((text) => /^\s*[01]\.0+(e[+-]0+)? [01]\.0/.test(text)) ? ' ' : undefined);
}
