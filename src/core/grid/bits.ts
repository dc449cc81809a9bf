// The fast way into a map. It takes eight cells at a time, which makes checking and converting them as quick as a copy.
import { zeroed } from './bytes.ts';
import { cellAt, type Grid, type Size, solidGrid, WALL } from './grid.ts';

/** On a narrower map, the wide border that words need would be most of it. */
const LEAST_COLS_FOR_WORDS = 16;
/** Every bit that the cells had. In a variable, each new value would be an object. */
const seen = new BigInt64Array(1);

/** From unpadded rows of 0 (open) and 1 (wall), laid end to end. Undefined if a byte is neither. */
export function gridOfBits(bits: Uint8Array, size: Size): Grid | undefined {
  if (size.cols >= LEAST_COLS_FOR_WORDS) return gridByWords(bits, size);
  const grid = solidGrid(size);
  for (let row = 0, at = 0; row < size.rows; row++) {
    for (let cell = cellAt(grid, row, 0); at < (row + 1) * size.cols; at++, cell++) {
      if (bits[at] >>> 1) return undefined;
      grid.cells[cell] = bits[at] * WALL;
    }
  }
  return grid;
}

function gridByWords(bits: Uint8Array, { rows, cols }: Size): Grid | undefined {
  // With a border of eight between rows, and some spare bytes in front, each word of the bits lands on a word.
  const width = cols + 8;
  const spare = 7 - (cols & 7);
  const words = (spare + (rows + 2) * width + 7) >> 3;
  const to = zeroed<BigInt64Array>(BigInt64Array, words, 8 * words);
  const cells = new Uint8Array(to.buffer, to.byteOffset + spare, (rows + 2) * width);
  const aligned = bits.byteOffset & 7 ? new Uint8Array(bits) : bits;
  const from = new BigInt64Array(aligned.buffer, aligned.byteOffset, bits.length >> 3);
  seen[0] = 0n;
  for (let row = 0, shift = (spare + width + 1) >> 3; row < rows; row++, shift++)
    copyWalls(from, (row * cols) >> 3, Math.min(((row + 1) * cols + 7) >> 3, from.length), to, shift);
  for (let at = 8 * from.length; at < bits.length; at++) {
    if (bits[at] >>> 1) return undefined;
    cells[at + width + 1 + 8 * Math.floor(at / cols)] = bits[at] * WALL;
  }
  // Last, because the words at each end of a row spill into the border.
  const border = new DataView(cells.buffer, cells.byteOffset, cells.length);
  for (let at = 2 * width - 7; at < cells.length - width; at += width) border.setBigInt64(at, -1n);
  cells.fill(WALL, 0, width + 1).fill(WALL, cells.length - width);
  return seen[0] & ~0x0101010101010101n ? undefined : { rows, cols, width, cells };
}

/** Multiplying turns each 1 of a word into WALL. */
function copyWalls(from: BigInt64Array, first: number, end: number, to: BigInt64Array, shift: number): void {
  let at = first;
  for (; at + 4 <= end; at += 4) {
    const a = from[at];
    const b = from[at + 1];
    const c = from[at + 2];
    const d = from[at + 3];
    const into = (at + shift) | 0;
    seen[0] |= a | b | c | d;
    to[into] = a * 255n;
    to[into + 1] = b * 255n;
    to[into + 2] = c * 255n;
    to[into + 3] = d * 255n;
  }
  for (; at < end; at++) {
    seen[0] |= from[at];
    to[at + shift] = from[at] * 255n;
  }
}
