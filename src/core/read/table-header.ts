// The column names, and perhaps the row numbers, that pandas, R and spreadsheets write around a grid of 0 and 1.

import type { Line, Lines } from './lines.ts';

const FEWEST_COLUMNS = 3;
/** Enough for a million columns. */
const LONGEST_HEADER = 8_000_000;
const SEPARATOR = /[,;\t]/;

function piecesOf(text: string): string[] {
  return text.split(SEPARATOR).map((piece) => piece.trim().replace(/^"(.*)"$/, '$1'));
}

/** 0,1,2 or V1,V2,V3 or A,B,C: names that count up, as no row of cells does. */
export function isTableHeader(text: string): boolean {
  if (text.length > LONGEST_HEADER || !/[2C]/.test(text) || !SEPARATOR.test(text)) return false;
  const names = piecesOf(text).filter((name, i) => name !== '' || i > 0);
  const [, prefix, first] = /^(\p{L}{0,256}[_ ]?)([01])$/u.exec(names[0]) ?? [];
  const countsUp = (name: string, i: number): boolean =>
    first === undefined ? i >= 26 || name === String.fromCharCode(65 + i) : name === prefix + (Number(first) + i);
  // "1,2,3" alone could be the numbers of an assignment.
  return names.length >= FEWEST_COLUMNS && !/^1\W/.test(text) && names.every(countsUp);
}

export function withoutTableHeader(rows: Lines): Lines {
  if (rows.length < 2 || !isTableHeader(rows.get(0).text)) return rows;
  const body = rows.slice(1);
  const labelOf = ({ text }: Line): number => Number(piecesOf(text.slice(0, 20))[0]);
  const isNumbered =
    piecesOf(rows.get(0).text)[0] === '' && body.every((row, i) => labelOf(row) === labelOf(body.get(0)) + i);
  return isNumbered ? body.map(({ text, number }) => ({ text: text.slice(text.search(SEPARATOR) + 1), number })) : body;
}
