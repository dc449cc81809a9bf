import { copyOfPicture, type Picture } from '../draw/picture.ts';

export const NO_PATH = 'NO PATH EXISTS';
export const LETTER_A = 97;
export const LETTERS = 26;

/** The letter of a path's cell, counted from 0 at the start. */
export function letterOfStep(step: number): string {
  return String.fromCharCode(LETTER_A + (step % LETTERS));
}

/** The maze with its path as a, b, c and so on, starting again after z. */
export function letteredPicture(picture: Picture, path: Int32Array): Picture {
  const lettered = copyOfPicture(picture);
  for (let i = 0; i < path.length; i++) lettered.codes[path[i]] = LETTER_A + (i % LETTERS);
  return lettered;
}
