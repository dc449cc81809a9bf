// From a picture's file to the pixels that a person sees.
import { type Bitmap, blankBitmap, pixelsOf } from '../../core/draw/bitmap.ts';
import type { Budget } from '../../core/limits.ts';
import { type ImageKind, imageKindOf } from '../input/binary.ts';
import { viewOf } from './png-chunks.ts';
import { readBmp } from './read-bmp.ts';
import { readGif } from './read-gif.ts';
import { readJpeg } from './read-jpeg.ts';
import { readPng } from './read-png.ts';

type Decoder = (file: Uint8Array, budget: Budget) => { bitmap: Bitmap; exif?: Uint8Array };

/** Each checks the size that a file declares before it decodes any of it. */
const DECODERS: Record<ImageKind, Decoder> = { PNG: readPng, JPEG: readJpeg, GIF: readGif, BMP: readBmp };
const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;
const NEARLY_WHITE = 3 * 235;

/** Opaque, and the right way up. */
export function readImage(file: Uint8Array, budget: Budget): Bitmap {
  const { bitmap, exif } = DECODERS[imageKindOf(file) ?? 'PNG'](file, budget);
  flatten(bitmap.rgba);
  return turned(bitmap, orientationIn(exif));
}

/** Over white; or over black, if what shows is mostly white, and nothing dark. */
function flatten(rgba: Uint8Array): void {
  let first = 3;
  while (first < rgba.length && rgba[first] === 255) first += 4;
  if (first >= rgba.length) return;
  let [shown, white, dark] = [0, 0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] < 128) continue;
    shown++;
    if (rgba[at] + rgba[at + 1] + rgba[at + 2] >= NEARLY_WHITE) white++;
    else if (Math.max(rgba[at], rgba[at + 1], rgba[at + 2]) < 128) dark++;
  }
  const backdrop = white > 0.5 * shown && dark < 0.01 * shown ? 0 : 255;
  for (let at = first; at < rgba.length; at += 4) {
    const alpha = rgba[at];
    if (alpha === 255) continue;
    for (let i = at - 3; i < at; i++) rgba[i] = (rgba[i] * alpha + backdrop * (255 - alpha) + 127) / 255;
    rgba[at] = 255;
  }
}

/** From 1, which is upright, to 8. */
function orientationIn(exif: Uint8Array | undefined): number {
  if (!exif || exif.length < 8) return 1;
  const [view, littleEndian] = [viewOf(exif), exif[0] === 0x49];
  const first = view.getUint32(4, littleEndian) + 2;
  const end =
    first <= exif.length ? Math.min(first + ENTRY_BYTES * view.getUint16(first - 2, littleEndian), exif.length) : 0;
  for (let at = first; at + ENTRY_BYTES <= end; at += ENTRY_BYTES)
    if (view.getUint16(at, littleEndian) === ORIENTATION_TAG) return view.getUint16(at + 8, littleEndian);
  return 1;
}

function turned(stored: Bitmap, orientation: number): Bitmap {
  if (orientation < 2 || orientation > 8) return stored;
  const { rows, cols } = stored;
  const isSideways = orientation > 4;
  const [flipsRows, flipsCols] = [[3, 4, 6, 7].includes(orientation), [2, 3, 7, 8].includes(orientation)];
  const bitmap = blankBitmap(isSideways ? { rows: cols, cols: rows } : stored);
  const [from, to] = [pixelsOf(stored), pixelsOf(bitmap)];
  for (let row = 0; row < rows; row++) {
    const y = flipsRows ? rows - 1 - row : row;
    for (let col = 0; col < cols; col++) {
      const x = flipsCols ? cols - 1 - col : col;
      to[isSideways ? x * rows + y : y * cols + x] = from[row * cols + col];
    }
  }
  return bitmap;
}
