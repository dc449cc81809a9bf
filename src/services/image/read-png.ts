// PNG decoders at hand either need Node, or inflate without a bound, or fail on some interlaced files. So only the
// inflating is a library's.
import { Unzlib } from 'fflate/browser';
import { type Bitmap, blankBitmap, pixelsOf } from '../../core/draw/bitmap.ts';
import type { Size } from '../../core/grid/grid.ts';
import type { Budget } from '../../core/limits.ts';
import { Problem } from '../../core/problem.ts';
import { type Chunk, chunksOf, viewOf } from './png-chunks.ts';
import { type PngKind, rowReader, unfilter } from './png-rows.ts';
import { admitPixels, damaged } from './refusals.ts';

/** By colour type: the samples of a pixel, and the bits that a sample may have. */
const KINDS: Record<number, [channels: number, depths: number[]] | undefined> = {
  0: [1, [1, 2, 4, 8, 16]],
  2: [3, [8, 16]],
  3: [1, [1, 2, 4, 8]],
  4: [2, [8, 16]],
  6: [4, [8, 16]],
};
/** The first row and column of each pass over an interlaced picture, and the strides between its pixels. */
const ADAM7 = ['0088', '0488', '4084', '0244', '2042', '0122', '1021'].map((pass) => [...pass].map(Number));
const ONE_PASS = [[0, 0, 1, 1]];
/** Deflate packs no tighter than this. So it also bounds what one piece can inflate to. */
const MOST_INFLATION = 1032;
const PIECE = 1 << 13;
const MOST_CHUNKS = 200_000;

export function readPng(file: Uint8Array, budget: Budget): { bitmap: Bitmap; exif?: Uint8Array } {
  const chunks = chunksOf(file);
  const { size, kind, isInterlaced } = headerOf(chunks.next().value ?? undefined);
  admitPixels(size, budget);
  const packed: Uint8Array[] = [];
  let [exif, count]: [Uint8Array | undefined, number] = [undefined, 0];
  for (const { name, data } of chunks) {
    if (++count > MOST_CHUNKS) throw damaged('PNG', 'it is in too many pieces');
    if (name === 'IDAT') packed.push(data);
    else if (name === 'PLTE') kind.palette = data;
    else if (name === 'tRNS') kind.transparent = data.subarray(0, 256);
    else if (name === 'eXIf') exif = data;
  }

  const bits = kind.channels * kind.depth;
  const passes = (isInterlaced ? ADAM7 : ONE_PASS)
    .map(([top, left, down, across]) => {
      const [rows, cols] = [Math.ceil((size.rows - top) / down), Math.ceil((size.cols - left) / across)];
      return { top, left, down, across, rows, cols, rowBytes: Math.ceil((cols * bits) / 8) };
    })
    .filter(({ rows, cols }) => rows > 0 && cols > 0);
  const raw = inflated(
    packed,
    passes.reduce((sum, { rows, rowBytes }) => sum + rows * (rowBytes + 1), 0),
  );
  const bitmap = blankBitmap(size);
  const readRow = rowReader(kind, bitmap.rgba, pixelsOf(bitmap));
  let at = 0;
  for (const { top, left, down, across, rows, cols, rowBytes } of passes) {
    for (let row = 0; row < rows; row++, at += rowBytes + 1) {
      unfilter(raw, at, rowBytes, Math.ceil(bits / 8), row > 0);
      readRow(raw, at + 1, cols, (top + row * down) * size.cols + left, across);
    }
  }
  return { bitmap, exif };
}

function headerOf(chunk: Chunk | undefined): {
  size: Size;
  kind: PngKind;
  isInterlaced: boolean;
} {
  if (chunk?.name !== 'IHDR' || chunk.data.length !== 13) throw damaged('PNG', 'it has no header');
  const size = { cols: viewOf(chunk.data).getUint32(0), rows: viewOf(chunk.data).getUint32(4) };
  const [depth, type, packing, filtering, interlacing] = chunk.data.subarray(8);
  const [channels, depths] = KINDS[type] ?? [0, []];
  if (
    size.rows * size.cols === 0 ||
    !depths.some((each) => each === depth) ||
    packing + filtering > 0 ||
    interlacing > 1
  )
    throw damaged('PNG', 'its header describes no kind of PNG');
  return { size, kind: { channels, depth, isIndexed: type === 3 }, isInterlaced: interlacing === 1 };
}

/** It stops as soon as there is more than the header declared. */
function inflated(packed: Uint8Array[], length: number): Uint8Array {
  const tooShort = (): Problem => damaged('PNG', 'it has fewer pixels than its header says');
  if (packed.reduce((sum, data) => sum + data.length, 0) * MOST_INFLATION < length) throw tooShort();
  const raw = new Uint8Array(length);
  let filled = 0;
  const stream = new Unzlib((piece) => {
    if (filled + piece.length > length) throw damaged('PNG', 'its data inflates past the size in its header');
    raw.set(piece, filled);
    filled += piece.length;
  });
  try {
    // The stream copies what is left over at each push, so it gets no pieces after the last pixel but one to check.
    let spare = 2;
    for (const data of packed)
      for (let at = 0; at < data.length && (filled < length || spare-- > 0); at += PIECE)
        stream.push(data.subarray(at, at + PIECE));
  } catch (error) {
    throw error instanceof Problem ? error : damaged('PNG', "its data doesn't inflate");
  }
  if (filled < length) throw tooShort();
  return raw;
}
