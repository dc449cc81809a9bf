import { copyOfPicture, type Picture } from '../draw/picture.ts';
import { IntList } from '../grid/int-list.ts';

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
  // `filter` would gather them as objects first.
  const corners = new IntList(path.length);
  for (let i = 0; i < path.length; i++)
    if (i === 0 || i === path.length - 1 || path[i] - path[i - 1] !== path[i + 1] - path[i]) corners.push(path[i]);
  return corners.view();
}
