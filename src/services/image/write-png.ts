import { zlibSync } from 'fflate/browser';
import { type Bitmap, pixelsOf } from '../../core/draw/bitmap.ts';
import { type Chunk, fileOfChunks, viewOf } from './png-chunks.ts';

const [RGB, INDEXED] = [2, 3];
const SUB = 1;
const MOST_COLOURS = 256;

/** The bitmap must be opaque. */
export function writePng(bitmap: Bitmap): Uint8Array {
  const indexed = indexedRows(bitmap);
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, indexed ? INDEXED : RGB, 0, 0, 0);
  viewOf(header).setUint32(0, bitmap.cols);
  viewOf(header).setUint32(4, bitmap.rows);
  const palette: Chunk[] = indexed ? [{ name: 'PLTE', data: indexed.palette }] : [];
  const data = zlibSync(indexed?.raw ?? rgbRows(bitmap), { level: 2 });
  return fileOfChunks([
    { name: 'IHDR', data: header },
    ...palette,
    { name: 'IDAT', data },
    { name: 'IEND', data: new Uint8Array() },
  ]);
}

/** A third of the bytes to pack, where there are few colours. */
function indexedRows(bitmap: Bitmap): { raw: Uint8Array; palette: Uint8Array } | undefined {
  const { rows, cols } = bitmap;
  const pixels = pixelsOf(bitmap);
  const raw = new Uint8Array(rows * (cols + 1));
  const indexes = new Map<number, number>();
  // The last two colours, which in a maze are nearly always the next.
  let [pixel, index, otherPixel, otherIndex] = [0, 0, 0, 0];
  for (let row = 0, from = 0; row < rows; row++) {
    for (let to = row * (cols + 1) + 1, end = to + cols; to < end; to++, from++) {
      const next = pixels[from];
      if (next !== pixel && next !== otherPixel) {
        if (!indexes.has(next) && indexes.set(next, indexes.size).size > MOST_COLOURS) return undefined;
        otherPixel = pixel;
        otherIndex = index;
        pixel = next;
        index = indexes.get(next) ?? 0;
      }
      raw[to] = next === pixel ? index : otherIndex;
    }
  }
  return { raw, palette: new Uint8Array(Int32Array.from(indexes.keys()).buffer).filter((_, i) => i % 4 < 3) };
}

function rgbRows({ rows, cols, rgba }: Bitmap): Uint8Array {
  const raw = new Uint8Array(rows * (3 * cols + 1));
  for (let row = 0, from = 0, to = 0; row < rows; row++) {
    raw[to++] = SUB;
    for (let col = 0; col < cols; col++, from += 4)
      for (let at = from; at < from + 3; at++) raw[to++] = rgba[at] - (col > 0 ? rgba[at - 4] : 0);
  }
  return raw;
}
