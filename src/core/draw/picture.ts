import { copyOfBytes, FEW_BYTES, filledBytes, textOfAscii, textOfCodes, writeAscii } from '../grid/bytes.ts';
import { cellAt, type Grid, OPEN, paddedLength, type Shape, type Size } from '../grid/grid.ts';
import { replaced } from '../long-text.ts';
import { invalid } from '../problem.ts';

/** The characters of a drawing, one byte a cell, so that answers can keep the caller's own. */
export interface Picture extends Shape {
  /** ASCII stands for itself; FIRST_GLYPH and up index `glyphs`. */
  codes: Uint8Array;
  glyphs: string[];
}

const FIRST_GLYPH = 128;
/** The border, and the cells that a short row leaves out. */
export const NOTHING = 255;
const SPACE = 32;
const BEYOND_ASCII = /[\x80-\xfe]/g;

export function blankPicture({ rows, cols }: Size): Picture {
  return { rows, cols, width: cols + 2, codes: filledBytes(paddedLength({ rows, cols }), NOTHING), glyphs: [] };
}

export function copyOfPicture({ rows, cols, width, codes, glyphs }: Picture): Picture {
  return { rows, cols, width, codes: copyOfBytes(codes), glyphs };
}

export function pictureOfGrid(grid: Grid, look: { wall: string; floor: string }): Picture {
  const picture = blankPicture(grid);
  const wall = codeFor(picture, look.wall);
  const floor = codeFor(picture, look.floor);
  for (let cell = 0; cell < grid.cells.length; cell++) picture.codes[cell] = grid.cells[cell] === OPEN ? floor : wall;
  return picture;
}

/** The byte that stands for a character, which is added to the picture's glyphs if it is new. */
export function codeFor(picture: Picture, char: string): number {
  if (char.charCodeAt(0) < FIRST_GLYPH) return char.charCodeAt(0);
  const known = picture.glyphs.indexOf(char);
  if (known >= 0) return FIRST_GLYPH + known;
  if (FIRST_GLYPH + picture.glyphs.length === NOTHING) {
    throw invalid(`a drawing can use at most ${NOTHING - FIRST_GLYPH} different characters outside ASCII`);
  }
  return FIRST_GLYPH + picture.glyphs.push(char) - 1;
}

/** The byte that stands for a character, if the picture could hold it as it is. */
export function knownCode(picture: Picture, char: string): number | undefined {
  return char.charCodeAt(0) < FIRST_GLYPH || picture.glyphs.includes(char) ? codeFor(picture, char) : undefined;
}

export function charFor(picture: Picture, code: number): string {
  return code < FIRST_GLYPH ? String.fromCharCode(code) : picture.glyphs[code - FIRST_GLYPH];
}

export function paintRow(picture: Picture, row: number, text: string): void {
  const { codes } = picture;
  let cell = cellAt(picture, row, 0);
  if (text.length > FEW_BYTES) {
    const cells = codes.subarray(cell, cell + picture.cols);
    if (writeAscii(text, cells)) return;
    cells.fill(NOTHING);
  }
  for (let i = 0; i < text.length; i++) {
    const point = text.codePointAt(i) ?? 0;
    codes[cell++] = point < FIRST_GLYPH ? point : codeFor(picture, String.fromCodePoint(point));
    if (point > 0xffff) i++;
  }
}

/** The rows from `from` up to, but not including, `to`. */
export function pictureRows(picture: Picture, from = 0, to = picture.rows): string[] {
  const { cols, width, glyphs } = picture;
  const isSmall = picture.codes.length <= 4 * FEW_BYTES;
  const skipped = isSmall ? 0 : (from + 1) * width;
  const text = isSmall ? textOfCodes(picture.codes) : textBetween(picture, skipped, (to + 1) * width);
  const rows: string[] = [];
  for (let row = from; row < to; row++) {
    const first = cellAt(picture, row, 0) - skipped;
    rows.push(text.slice(first, first + cols));
  }
  if (glyphs.length === 0) return rows;
  return rows.map((row) => replaced(row, BEYOND_ASCII, (char) => charFor(picture, char.charCodeAt(0))));
}

/** Whole rows with their border, a character for each code. */
function textBetween({ codes, width, glyphs }: Picture, from: number, to: number): string {
  if (glyphs.length > 0) return textOfCodes(codes.subarray(from, to));
  // Without the border's code the rows are ASCII, which decodes many times faster.
  const ascii = codes.slice(from, to);
  for (let first = 0; first < ascii.length; first += width) ascii[first] = ascii[first + width - 1] = SPACE;
  return textOfAscii(ascii);
}
