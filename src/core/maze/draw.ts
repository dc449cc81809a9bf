import { copyOfPicture, type Picture } from '../draw/picture.ts';
import { ints } from '../grid/int-list.ts';

export const NO_PATH = 'NO PATH EXISTS';
export const LETTER_A = 97;
export const LETTERS = 26;
/** Where the corners of a short path are gathered. */
const SHORT = new Int32Array(8192);

/** The maze with its path as a, b, c and so on, starting again after z. */
export function letteredPicture(picture: Picture, path: Int32Array): Picture {
  const lettered = copyOfPicture(picture);
  for (let i = 0; i < path.length; i++) lettered.codes[path[i]] = LETTER_A + (i % LETTERS);
  return lettered;
}

/** The start, each turn and the end. */
export function cornersOf(path: Int32Array): Int32Array {
  const last = path.length - 1;
  if (last === 0) return path;
  // Turns are unpredictable, so each cell is written, and only a turn moves on.
  const corners = last < SHORT.length ? SHORT : ints(last + 1);
  let count = 1;
  corners[0] = path[0];
  for (let i = 1; i < last; i++) {
    corners[count] = path[i];
    count += +(2 * path[i] !== path[i - 1] + path[i + 1]);
  }
  corners[count++] = path[last];
  if (corners !== SHORT) return corners.subarray(0, count);
  const own = ints(count);
  for (let i = 0; i < count; i++) own[i] = corners[i];
  return own;
}
