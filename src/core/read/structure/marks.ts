// Which characters of a drawing mark its start and its end.
import { ALL_MARKS } from '../dialect.ts';

export interface Marks {
  start: string;
  end: string;
  /** False where nothing but their places says which is which. */
  isOrdered: boolean;
}

const OTHER_PAIRS = ['SD', 'ST', 'SX', 'PG', 'IO', 'IF'];
const STARTS = [...'SAP@IMRO🐭🐁🚶🏃🙂😀🤖🟢🟩'];
const ENDS = [...'.*$XTDCBGFE🧀🏁🚩🚪🎯🏆⭐🔴🟥'];

/** -1 for a start, 1 for an end, and 0 for a character that could be either. */
export function leaningOf(char: string): number {
  const upper = char.toUpperCase();
  return STARTS.includes(upper) ? -1 : ENDS.includes(upper) ? 1 : 0;
}

/** Each well-known pair among characters that occur once. */
export function knownPairs(single: string[]): Marks[] {
  const usual = pairsAmong(single, ALL_MARKS);
  return usual.length > 0 ? usual : pairsAmong(single, OTHER_PAIRS);
}

function pairsAmong(single: string[], pairs: string[]): Marks[] {
  const like = (letter: string): string[] => single.filter((char) => char.toUpperCase() === letter);
  return pairs.flatMap(([from, to]) =>
    like(from).flatMap((start) => like(to).map((end) => ({ start, end, isOrdered: true }))),
  );
}

/** `first` and `second` are in reading order. `numberOf` gives the number that a cell holds, or NaN. */
export function inOrder(first: string, second: string, numberOf: (char: string) => number): Marks {
  const order = numberOf(first) - numberOf(second) || leaningOf(first) - leaningOf(second);
  return order > 0
    ? { start: second, end: first, isOrdered: true }
    : { start: first, end: second, isOrdered: order < 0 };
}
