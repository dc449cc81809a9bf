import type { Size } from '../grid/grid.ts';
import { makeRoom } from '../grid/memory.ts';

/** Pixels in rows from the top, each as red, green, blue and alpha. */
export interface Bitmap extends Size {
  rgba: Uint8Array;
}

export type Colour = readonly [red: number, green: number, blue: number];

/** Each pixel as one number, to copy or compare. Which byte is which depends on the machine. */
export function pixelsOf({ rgba }: Bitmap): Int32Array {
  return new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length >> 2);
}

export function pixelOf(colour: Colour): number {
  return new Int32Array(Uint8Array.of(...colour, 255).buffer)[0];
}

export function blankBitmap({ rows, cols }: Size): Bitmap {
  makeRoom(4 * rows * cols);
  return { rows, cols, rgba: new Uint8Array(4 * rows * cols) };
}

/** Paints the part of a rectangle that lies within the bitmap. */
export function painterOf(
  bitmap: Bitmap,
): (top: number, left: number, height: number, width: number, pixel: number) => void {
  const { rows, cols } = bitmap;
  const pixels = pixelsOf(bitmap);
  return (top, left, height, width, pixel) => {
    const [from, to] = [Math.max(left, 0), Math.min(left + width, cols)];
    for (let row = Math.max(top, 0); row < Math.min(top + height, rows); row++)
      for (let col = from; col < to; col++) pixels[row * cols + col] = pixel;
  };
}
