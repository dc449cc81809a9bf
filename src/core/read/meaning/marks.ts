// Which of two characters marks the start, and which the end.
import { LETTER_PAIRS } from './dialects.ts';

export interface Pair {
  start: string;
  end: string;
  /** False where nothing but their places in the drawing says which is which. */
  isOrdered: boolean;
}

/** Source and destination or target, start and exit, player and goal or exit, in and out. */
export const OTHER_PAIRS = ['SD', 'ST', 'SX', 'PG', 'PE', 'IO', 'IF', 'IX'];
const STARTS = [...'SAP@IMRO🐭🐁🚶🏃🙂😀🤖🟢🟩'];
const ENDS = [...'.*$?XTDCBGFE🧀🏁🚩🚪🎯🏆⭐🔴🟥'];

export const [START, END] = [-1, 1];

/** START for what usually marks a start, END for an end, and 0 for anything else. */
export function leaningOf(mark: string): number {
  const upper = mark.toUpperCase();
  return Number(ENDS.includes(upper)) - Number(STARTS.includes(upper));
}

/** Each of these pairs that is among the marks, in either case. */
export function pairsAmong(marks: string[], pairs = LETTER_PAIRS): Pair[] {
  const found: Pair[] = [];
  for (const start of marks) {
    for (const end of marks)
      if (start !== end && pairs.includes((start + end).toUpperCase())) found.push({ start, end, isOrdered: true });
  }
  return found;
}

/** `first` and `second` are in reading order. `written` gives a mark as it was written, which may be a longer number. */
export function pairOf(first: string, second: string, written: (mark: string) => string = String): Pair {
  const [known] = pairsAmong([first, second], [...LETTER_PAIRS, ...OTHER_PAIRS]);
  if (known) return known;
  const [a, b] = [written(first), written(second)];
  const order = Number(a) - Number(b) || alphabetOrder(a, b) || leaningOf(a) - leaningOf(b);
  return order > 0
    ? { start: second, end: first, isOrdered: true }
    : { start: first, end: second, isOrdered: order < 0 };
}

/** -1 for "x" and "Y", 1 for "Y" and "x", and 0 for any that are not neighbours in the alphabet. */
function alphabetOrder(a: string, b: string): number {
  if (!/^[a-z]{2}$/i.test(a + b)) return 0;
  const distance = a.toUpperCase().charCodeAt(0) - b.toUpperCase().charCodeAt(0);
  return Math.abs(distance) === 1 ? distance : 0;
}
