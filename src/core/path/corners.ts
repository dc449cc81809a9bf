import { ints } from '../grid/int-list.ts';

/** Where the corners of a short path are gathered. */
const SHORT = new Int32Array(8192);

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
