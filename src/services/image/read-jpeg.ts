import decode from 'jpeg-js/lib/decoder.js';
import type { Bitmap } from '../../core/draw/bitmap.ts';
import type { Budget } from '../../core/limits.ts';
import { invalid, Problem } from '../../core/problem.ts';
import { numeral } from '../../core/wording.ts';
import { surveyOf } from './jpeg-markers.ts';
import { damaged } from './refusals.ts';

/** What the decoder takes. That allows 12.6 million pixels with their colours at full size, and 21 as a phone saves them. */
const BYTES = { block: 620, pixel: 8, most: 475e6 };
const ONE_BLOCK_A_UNIT = 0x11;

export function readJpeg(file: Uint8Array, budget: Budget): { bitmap: Bitmap; exif?: Uint8Array } {
  const { rows, cols, blocks, isRgb, greySamplingAt, endsInHalfRow, exif } = surveyOf(file, budget);
  if (blocks * BYTES.block + rows * cols * BYTES.pixel > BYTES.most)
    throw new Problem(
      'too_large',
      `a JPEG picture of ${numeral(cols)} × ${numeral(rows)} pixels takes too much memory to decode; shrink it, or save it as PNG`,
    );
  if (file.length * 8 < blocks) throw damaged('JPEG', 'it has fewer pixels than its header says');
  // The decoder reads on to the end of the last restart interval. Being tolerant, it skips blocks below the picture, but
  // not those in the empty half of a last row of units. A grey file means the same with units of one block.
  const plain = greySamplingAt === undefined ? file : file.with(greySamplingAt, ONE_BLOCK_A_UNIT);
  try {
    const { data } = decode(plain, {
      useTArray: true,
      tolerantDecoding: true,
      colorTransform: isRgb ? false : undefined,
      maxResolutionInMP: (rows * cols + 1) / 1e6,
    });
    return { bitmap: { rows, cols, rgba: data }, exif };
  } catch {
    if (!endsInHalfRow) throw damaged('JPEG', "its data doesn't decode");
    throw invalid(
      'this JPEG picture is of a rare kind (progressive, with restart markers that end within its last rows); save it again, or as PNG',
    );
  }
}
