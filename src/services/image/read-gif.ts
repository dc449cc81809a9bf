import { type Frame, GifReader } from 'omggif';
import { type Bitmap, blankBitmap } from '../../core/draw/bitmap.ts';
import type { Budget } from '../../core/limits.ts';
import { admitPixels, damaged } from './refusals.ts';

const [WIDEST_CODE, MOST_CODES] = [12, 4096];

/** The first frame. */
export function readGif(file: Uint8Array, budget: Budget): { bitmap: Bitmap } {
  const { gif, frame } = opened(file);
  const size = { rows: gif.height, cols: gif.width };
  admitPixels(size, budget);
  if (frame.x + frame.width > size.cols || frame.y + frame.height > size.rows || frame.palette_offset === null)
    throw damaged('GIF', 'its header describes no kind of GIF');
  const data = file.subarray(frame.data_offset, frame.data_offset + frame.data_length);
  if (pixelsIn(data) !== frame.width * frame.height) throw damaged('GIF', "its data doesn't decode");
  const bitmap = blankBitmap(size);
  gif.decodeAndBlitFrameRGBA(0, bitmap.rgba);
  return { bitmap };
}

function opened(file: Uint8Array): { gif: GifReader; frame: Frame } {
  try {
    const gif = new GifReader(file);
    return { gif, frame: gif.frameInfo(0) };
  } catch {
    throw damaged('GIF', 'it is cut off, or its blocks are out of order');
  }
}

/**
 * How many pixels a frame's LZW codes stand for, or NaN if one is undefined. The decoder doesn't check: with a wrong
 * count it prints a warning and gives part of a picture, and with a wrong code it can loop for ever.
 */
function pixelsIn(data: Uint8Array): number {
  const colourBits = data[0];
  if (colourBits < 1 || colourBits > 8) return Number.NaN;
  const clear = 1 << colourBits;
  const lengths = new Uint16Array(MOST_CODES).fill(1, 0, clear);
  let [next, width, previous] = [clear + 2, colourBits + 1, 0];
  let [bits, bitCount, pixels] = [0, 0, 0];
  // The bytes come in blocks, each led by its length.
  for (let block = 1; data[block] > 0; block += data[block] + 1) {
    for (let at = block + 1; at <= block + data[block]; at++) {
      bits |= data[at] << bitCount;
      for (bitCount += 8; bitCount >= width; ) {
        const code = bits & ((1 << width) - 1);
        bits >>= width;
        bitCount -= width;
        if (code === clear + 1) return pixels;
        if (code === clear) {
          [next, width, previous] = [clear + 2, colourBits + 1, 0];
          continue;
        }
        // Each code but the first defines another, which is one pixel longer than the code before it.
        if (previous > 0 && next < MOST_CODES) {
          lengths[next++] = previous + 1;
          if (next >= 1 << width && width < WIDEST_CODE) width++;
        }
        if (code >= next) return Number.NaN;
        previous = lengths[code];
        pixels += previous;
      }
    }
  }
  return pixels;
}
