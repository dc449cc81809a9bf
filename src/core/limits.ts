import { type Place, Problem } from './problem.ts';
import { option, raisedBy, say } from './sentence.ts';
import { counted, numeral } from './wording.ts';

export const MEGABYTE = 1024 * 1024;

export interface Limits {
  maxBodyBytes: number;
  maxCells: number;
  maxItems: number;
  maxAnswerBytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxBodyBytes: 32 * MEGABYTE,
  maxCells: 25_000_000,
  maxItems: 1_000_000,
  maxAnswerBytes: 128 * MEGABYTE,
};

/** Cells are indexed by 32-bit numbers with two bits to spare, and a border can make three of each. */
export const MOST_CELLS = 150_000_000;

export interface Budget extends Limits {
  /**
   * Announces work before it is done; a step is roughly one cell searched. It throws where the work is too much
   * for the thread that it is on, and the job then starts again on a worker.
   */
  spend(steps: number): void;
}

/** For work that never moves to a worker: it is on one already, or in the caller's own process, or always small. */
export function unmetered(limits: Limits): Budget {
  return budgetOf(limits, () => {});
}

/** Field by field, because spreading takes a real share of a small request's time. */
export function budgetOf({ maxBodyBytes, maxCells, maxItems, maxAnswerBytes }: Limits, spend: Budget['spend']): Budget {
  return { maxBodyBytes, maxCells, maxItems, maxAnswerBytes, spend };
}

export function checkCells(cells: number, what: string, limits: Limits, place?: Place): void {
  if (cells <= limits.maxCells) return;
  const limit = say`the limit is ${numeral(limits.maxCells)} ${raisedBy('maxCells')}`;
  throw new Problem('too_large', say`${what} would take ${numeral(cells)} cells, but ${limit}`, place);
}

export function checkItems(count: number, what: string, limits: Limits, place?: Place): void {
  if (count <= limits.maxItems) return;
  const limit = say`the limit is ${numeral(limits.maxItems)} ${raisedBy('maxItems')}`;
  throw new Problem('too_large', say`there are ${numeral(count)} ${what}, but ${limit}`, place);
}

export function answerTooLarge(limits: Limits): Problem {
  const limit = say`${showBytes(limits.maxAnswerBytes)} ${raisedBy('maxAnswerBytes')}`;
  const less = say`JSON with ${option('path', false)} and ${option('drawing', false)}, or of a field, a low ${option('maxCost')}`;
  return new Problem('too_large', say`the answer would be over the limit of ${limit}; ask for less, such as ${less}`);
}

export function showBytes(bytes: number): string {
  return bytes < MEGABYTE / 1000 ? counted(bytes, 'byte') : `${Number((bytes / MEGABYTE).toFixed(3))} MB`;
}
