import decode from 'jpeg-js/lib/decoder.js';
import type { Bitmap } from '../../core/draw/bitmap.ts';
import { textOfCodes } from '../../core/grid/bytes.ts';
import type { Size } from '../../core/grid/grid.ts';
import type { Budget } from '../../core/limits.ts';
import { invalid, Problem } from '../../core/problem.ts';
import { numeral } from '../../core/wording.ts';
import { admitPixels, damaged } from './refusals.ts';

interface Survey extends Size {
  /** The blocks of 8 × 8 samples in all its components. */
  blocks: number;
  exif?: Uint8Array;
}

const [END, SCAN, EXIF] = [0xd9, 0xda, 0xe1];
const [BASELINE, PROGRESSIVE] = [0xc0, 0xc2];
/** The markers from c0 to cf begin a frame, but for these tables. */
const TABLES = [0xc4, 0xc8, 0xcc];
/** Each scan is a pass over the whole picture. Encoders make about ten. */
const MOST_SCANS = 40;
/** The decoder takes 700 bytes for each. These are 17 million pixels as a camera saves them. */
const MOST_BLOCKS = 400_000;

export function readJpeg(file: Uint8Array, budget: Budget): { bitmap: Bitmap; exif?: Uint8Array } {
  const { rows, cols, blocks, exif } = survey(file, budget);
  if (blocks > MOST_BLOCKS)
    throw new Problem(
      'too_large',
      `a JPEG picture of ${numeral(cols)} × ${numeral(rows)} pixels takes too much memory to decode; shrink it, or save it as PNG`,
    );
  if (file.length * 8 < blocks) throw damaged('JPEG', 'it has fewer pixels than its header says');
  try {
    const { data } = decode(file, {
      useTArray: true,
      tolerantDecoding: false,
      maxResolutionInMP: (rows * cols + 1) / 1e6,
    });
    return { bitmap: { rows, cols, rgba: data }, exif };
  } catch {
    throw damaged('JPEG', "its data doesn't decode");
  }
}

/** Walks the markers to the end, which shows a file that is cut off before any of it is decoded. */
function survey(file: Uint8Array, budget: Budget): Survey {
  let found: Survey | undefined;
  let [exif, scans]: [Uint8Array | undefined, number] = [undefined, 0];
  for (let at = file.indexOf(0xff, 2); at >= 0 && at < file.length - 1; at = file.indexOf(0xff, at)) {
    const marker = file[++at];
    if (marker === END && found && scans > 0) return { ...found, exif };
    // Within a scan: a byte that stands for itself, padding or a restart.
    if (marker === 0 || marker === 0xff || (marker >= 0xd0 && marker <= END)) continue;
    const data = file.subarray(at + 3, at + 1 + (file[at + 1] << 8) + file[at + 2]);
    at += 3 + data.length;
    if (marker === SCAN && ++scans > MOST_SCANS) throw damaged('JPEG', 'it has too many scans');
    if (marker === EXIF && textOfCodes(data.subarray(0, 4)) === 'Exif') exif ??= data.subarray(6);
    if (marker >> 4 !== 0xc || TABLES.includes(marker) || at >= file.length) continue;
    if (found) throw damaged('JPEG', 'it has two frames');
    if (marker < BASELINE || marker > PROGRESSIVE || data[0] !== 8)
      throw invalid('this JPEG picture is of a rare kind (lossless, arithmetic or 12-bit); save it as PNG');
    found = frameOf(data);
    admitPixels(found, budget);
  }
  throw damaged('JPEG', 'it is cut off');
}

function frameOf(data: Uint8Array): Survey {
  const [rows, cols] = [(data[1] << 8) + data[2], (data[3] << 8) + data[4]];
  const samplings = Array.from({ length: data[5] ?? 0 }, (_, i) => [data[7 + 3 * i] >> 4, data[7 + 3 * i] & 15]);
  if (
    !(rows * cols > 0) ||
    samplings.length === 0 ||
    samplings.length > 4 ||
    samplings.flat().some((factor) => factor < 1 || factor > 4)
  )
    throw damaged('JPEG', 'its header describes no kind of JPEG');
  const [wide, high] = [0, 1].map((side) => 8 * Math.max(...samplings.map((factors) => factors[side])));
  const perUnit = samplings.reduce((sum, [across, down]) => sum + across * down, 0);
  return { rows, cols, blocks: Math.ceil(cols / wide) * Math.ceil(rows / high) * perUnit };
}
