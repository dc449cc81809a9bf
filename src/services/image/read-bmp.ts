import { decode } from 'bmp-ts';
import { Buffer } from 'buffer/index.js';
import type { Bitmap } from '../../core/draw/bitmap.ts';
import type { Budget } from '../../core/limits.ts';
import { invalid } from '../../core/problem.ts';
import { viewOf } from './png-chunks.ts';
import { admitPixels, damaged } from './refusals.ts';

/** Where the headers keep each of their 32-bit numbers. */
const AT = { pixels: 10, headerSize: 14, width: 18, height: 22, compression: 30, pixelBytes: 34, colours: 46 };
const [FILE_HEADER, PLAIN_HEADER, OS2_HEADER] = [14, 40, 12];
const DEPTH_AT = 28;
const [UNCOMPRESSED, RLE8, RLE4] = [0, 1, 2];
const MOST_COLOURS = 256;

export function readBmp(file: Uint8Array, budget: Budget): { bitmap: Bitmap } {
  if (file.length < FILE_HEADER + PLAIN_HEADER) throw damaged('BMP', 'it is cut off');
  const header = (name: keyof typeof AT): number => viewOf(file).getInt32(AT[name], true);
  if (header('headerSize') === OS2_HEADER) throw invalid('this BMP picture is of a rare kind (OS/2); save it as PNG');
  // A height below zero says that the rows run from the top down.
  const [rows, cols] = [Math.abs(header('height')), header('width')];
  if (rows * cols <= 0 || header('colours') >>> 0 > MOST_COLOURS)
    throw damaged('BMP', 'its header describes no kind of BMP');
  admitPixels({ rows, cols }, budget);
  // The decoder would fill in the runs that are missing.
  if ([RLE8, RLE4].includes(header('compression')) && header('pixels') + header('pixelBytes') > file.length)
    throw damaged('BMP', 'it is cut off');

  const copy = Buffer.from(file);
  // The colour masks of a longer header mean nothing in an uncompressed file, but the decoder would apply them.
  if (header('compression') === UNCOMPRESSED && file[DEPTH_AT] > 8) copy.writeInt32LE(PLAIN_HEADER, AT.headerSize);
  const rgba = decoded(copy, rows * cols);
  // Most kinds have no alpha, and the decoder then leaves it at zero.
  let shown = 3;
  while (shown < rgba.length && rgba[shown] === 0) shown += 4;
  if (shown >= rgba.length) for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
  return { bitmap: { rows, cols, rgba } };
}

/** The decoder looks for a global Buffer, so a browser is lent one for the length of the call. */
function decoded(file: Uint8Array, pixels: number): Uint8Array {
  const isLent = !('Buffer' in globalThis) && Reflect.set(globalThis, 'Buffer', Buffer);
  try {
    const { data } = decode(file, { toRGBA: true, maxResolutionInMP: (pixels + 1) / 1e6 });
    return new Uint8Array(data.buffer, data.byteOffset, data.length);
  } catch {
    throw damaged('BMP', "it is cut off, or its data doesn't decode");
  } finally {
    if (isLent) Reflect.deleteProperty(globalThis, 'Buffer');
  }
}
