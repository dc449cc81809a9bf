import { type Place, Problem } from './problem.ts';
import { numeral } from './wording.ts';

export const MEGABYTE = 1024 * 1024;

export interface Limits {
  maxBodyBytes: number;
  maxCells: number;
  maxItems: number;
  maxAnswerBytes: number;
}

export interface Budget extends Limits {
  /**
   * Announces work before it is done; a step is roughly one cell searched. It throws where the work is too much
   * for the thread that it is on, and the job then starts again on a worker.
   */
  spend(steps: number): void;
}

/** For work that never moves to a worker: it is on one already, or under the command, or always small. */
export function unmetered(limits: Limits): Budget {
  return { ...limits, spend: () => {} };
}

export function checkCells(cells: number, what: string, limits: Limits, place?: Place): void {
  if (cells <= limits.maxCells) return;
  const limit = `the limit is ${numeral(limits.maxCells)} (MAX_CELLS raises it)`;
  throw new Problem('too_large', `${what} would take ${numeral(cells)} cells, but ${limit}`, place);
}

export function checkItems(count: number, what: string, limits: Limits, place?: Place): void {
  if (count <= limits.maxItems) return;
  const limit = `the limit is ${numeral(limits.maxItems)} (MAX_ITEMS raises it)`;
  throw new Problem('too_large', `there are ${numeral(count)} ${what}, but ${limit}`, place);
}

export function answerTooLarge(limits: Limits): Problem {
  const limit = `${limits.maxAnswerBytes / MEGABYTE} MB (MAX_ANSWER_MB raises it)`;
  return new Problem(
    'too_large',
    `the answer would be over the limit of ${limit}; ask for less, such as JSON with path=false and drawing=false`,
  );
}
