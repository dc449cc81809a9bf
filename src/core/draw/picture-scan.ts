// The two passes over every cell of a picture. They take four cells at a time, which is about three times as fast.

import { newBytes } from '../grid/bytes.ts';
import { type Grid, OPEN, WALL } from '../grid/grid.ts';
import { charFor, knownCode, NOTHING, type Picture } from './picture.ts';

/** On fewer cells than this, making the view costs more than it saves. */
const LEAST_FOR_WORDS = 512;
const NO_WORDS = new Int32Array(0);
const table = new Uint8Array(256);

function wordsOf(bytes: Uint8Array): Int32Array {
  return bytes.length < LEAST_FOR_WORDS ? NO_WORDS : new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}

/** Each character that appears, and its code. */
export function charactersIn(picture: Picture): Map<string, number> {
  const { codes } = picture;
  const words = wordsOf(codes);
  const seen = table.fill(0);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    seen[word & 255] = seen[(word >> 8) & 255] = seen[(word >> 16) & 255] = seen[word >>> 24] = 1;
  }
  for (let cell = 4 * words.length; cell < codes.length; cell++) seen[codes[cell]] = 1;
  const present = new Map<string, number>();
  for (let code = 0; code < NOTHING; code++) if (seen[code]) present.set(charFor(picture, code), code);
  return present;
}

export function gridOfPicture(picture: Picture, walls: string): Grid {
  const { rows, cols, width, codes } = picture;
  const meaning = table.fill(OPEN);
  meaning[NOTHING] = WALL;
  for (const char of walls) meaning[knownCode(picture, char) ?? NOTHING] = WALL;
  const cells = newBytes(codes.length);
  const from = wordsOf(codes);
  const to = wordsOf(cells);
  for (let i = 0; i < from.length; i++) {
    const word = from[i];
    to[i] =
      meaning[word & 255] |
      (meaning[(word >> 8) & 255] << 8) |
      (meaning[(word >> 16) & 255] << 16) |
      (meaning[word >>> 24] << 24);
  }
  for (let cell = 4 * from.length; cell < codes.length; cell++) cells[cell] = meaning[codes[cell]];
  return { rows, cols, width, cells };
}
