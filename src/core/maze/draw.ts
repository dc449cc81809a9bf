import { copyOfPicture, type Picture } from '../draw/picture.ts';
import { ints } from '../grid/int-list.ts';

export const NO_PATH = 'NO PATH EXISTS';
export const LETTER_A = 97;
export const LETTERS = 26;

/** The maze with its path as a, b, c and so on, starting again after z. */
export function letteredPicture(picture: Picture, path: Int32Array): Picture {
  const lettered = copyOfPicture(picture);
  for (let i = 0; i < path.length; i++) lettered.codes[path[i]] = LETTER_A + (i % LETTERS);
  return lettered;
}

/** The start, each turn and the end. */
export function cornersOf(path: Int32Array): Int32Array {
  const isCorner = (i: number): boolean =>
    i === 0 || i === path.length - 1 || path[i] - path[i - 1] !== path[i + 1] - path[i];
  let count = 0;
  for (let i = 0; i < path.length; i++) if (isCorner(i)) count++;
  // `filter` would gather them as objects first.
  const corners = ints(count);
  for (let i = 0, at = 0; at < count; i++) if (isCorner(i)) corners[at++] = path[i];
  return corners;
}
