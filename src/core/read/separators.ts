// Rows whose cells stand apart, as a spreadsheet or a print loop writes them.

const SEPARATORS = [',', ';', '\t'];
const SURROGATE = /[\ud800-\udfff]/;
/** 0 and 1 as numerical libraries print them: 1.0, 0.000e+00. */
const LONG_BIT = /^[01]([.,]0*)?(e[+-]?0+)?$/i;

export function cellCount(text: string): number {
  return SURROGATE.test(text) ? [...text].length : text.length;
}

/** The row's cells with nothing between them, or the first piece that is not one cell. */
export function joinCells(text: string, separator: string): string | { piece: string; column: number } {
  const pieces = separator === ' ' ? text.trim().split(/\s+/) : text.trim().split(separator);
  while (pieces.length > 1 && pieces.at(-1)?.trim() === '') pieces.pop();
  for (let i = 0; i < pieces.length; i++) {
    if (pieces[i].length === 1 && pieces[i] !== ' ') continue;
    const piece = pieces[i].trim().replace(/^"(.*)"$/, '$1');
    if (LONG_BIT.test(piece)) pieces[i] = piece[0];
    else if (cellCount(piece) === 1) pieces[i] = piece;
    else return { piece, column: i + 1 };
  }
  return pieces.join('');
}

/** The separator that splits one of these rows into single cells. A character named as a cell is never one. */
export function findSeparator(sample: string[], named: string): string | undefined {
  const splits = (text: string, separator: string): boolean =>
    (text.trim().includes(separator) || /^"."$/.test(text)) && typeof joinCells(text, separator) === 'string';
  const found = SEPARATORS.find((char) => !named.includes(char) && sample.some((text) => splits(text, char)));
  return found ?? (sample.some((text) => /^\s*[01]\.0+(e[+-]0+)? [01]\.0/.test(text)) ? ' ' : undefined);
}
