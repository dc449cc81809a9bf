// The start and the end as they are written beside a drawing: `start = (0, 1)`, "Exit: 4 3", or four bare numbers.
import type { Ends, Point } from '../../grid/grid.ts';
import { LONGEST_REMARK } from '../lines.ts';
import type { Region } from '../outline/regions.ts';

export interface WrittenPoints extends Partial<Ends> {
  /** They stand beside a program's array, with no sign that they count in any other way than its indexes do. */
  areIndexes: boolean;
  /** They stand beside an array, and something says that they count from 1, or give x first. */
  areDoubtful: boolean;
  /** Something says that x or the column comes first. */
  isColumnFirst?: boolean;
  /** The character that a legend gives for the start. */
  startMark?: string;
  /** The end is called a hole, which catches a ball. */
  isHole: boolean;
  /** Something speaks of a start or an end, or there are numbers that could, whether or not they could be read. */
  areMentioned: boolean;
}

const STARTS = 'start|source|src|entrance|entry|begin|ball';
const ENDS = 'end|dest|goal|finish|exit|target|hole';
const POINT = String.raw`\w{0,12}[^\d\n]{0,23}?[^\w\n-](\d{1,9})[^\d\n\])}]{1,12}(\d{1,9})`;
const NAMED_START = new RegExp(String.raw`\b(?:${STARTS})${POINT}`, 'gi');
const NAMED_END = new RegExp(String.raw`\b(?:${ENDS})${POINT}`, 'gi');
const MENTION = new RegExp(String.raw`\b(${STARTS}|${ENDS})(\w{0,12}[^\w\n]{0,3}[=:]|.*\d)`, 'i');
/** `start_row = 1` and then `start_col = 2`, which become one point. */
const AXIS_BY_AXIS = /\b([a-z]{3,9}?)_?((?:row|col|[xy]) *[=:] *\d{1,9})[\s,;]{1,9}(?:\w{3,5} )?\1_?/gi;
const COMMENTED_OUT = /^[ \t]{0,40}(#|\/\/).*/gm;
const COLUMN_FIRST =
  /\bx\W{1,3}y\b|(xy|_x|startx|endx|goalx)\b|\bx\W{1,4}\d|\b(Point|Vec|Vector)\w{0,8}\(|\bc(ol)?\W{1,4}\d{0,9}[^\w\n]{0,3}r(ow)?\b/i;
const LUA_OR_R = /\blocal |<- /;
/** Captures a character that is not the tail of a word: the "0" of "so 0 = wall", but not of "10 = wall". */
export const LONE_MARK = String.raw`(\b\w|\B[^\w\s])`;
/** "x = start" or "start: x", for a mark. */
const START_MARK = new RegExp(
  String.raw`${LONE_MARK} ?(?:=|:|is) (?:the )?(?:${STARTS})\b|\b(?:${STARTS}) ?[=:] ?(\S)(?!\w)`,
  'i',
);
const NONE: WrittenPoints = { areIndexes: false, areDoubtful: false, isHole: false, areMentioned: false };

/** `numbers` are the bare ones that are no size. */
export function writtenPoints({ above, below, outside = [[], []], array }: Region, numbers: number[]): WrittenPoints {
  const notes = [...outside[0], ...above, ...below, ...outside[1]];
  if (notes.length === 0) return NONE;
  const all = notes.map(({ text }) => text.slice(0, LONGEST_REMARK)).join('\n');
  const text = (array ? all.replace(COMMENTED_OUT, '') : all).replace(AXIS_BY_AXIS, '$1 $2 ');
  const [start, end] = [NAMED_START, NAMED_END].map((pattern) => {
    const [first, second] = text.matchAll(pattern);
    const isListed =
      first && /^[)\]], ?[([]\d/.test(text.slice(first.index + first[0].length)) && /[[(]{2}/.test(first[0]);
    return second || isListed ? undefined : first;
  });
  const areMentioned = numbers.length > 1 || MENTION.test(text);
  if (!start && !end) {
    const [a, b, c, d] = numbers;
    const startMark = START_MARK.exec(text)?.slice(1).join('');
    const first: Partial<Ends> = numbers.length > 1 ? { start: [a, b] } : {};
    return { ...NONE, ...first, ...(numbers.length === 4 && { end: [c, d] }), areMentioned, startMark };
  }
  const pointOf = (match?: RegExpMatchArray): Point | undefined => match && [Number(match[1]), Number(match[2])];
  const isColumnFirst = COLUMN_FIRST.test(text);
  const areDoubtful = array !== undefined && (array.countsFromOne || isColumnFirst || LUA_OR_R.test(text));
  return {
    start: pointOf(start),
    end: pointOf(end),
    areIndexes: array !== undefined && !areDoubtful,
    areDoubtful,
    isColumnFirst,
    isHole: /^hole/i.test(end?.[0] ?? ''),
    areMentioned,
  };
}
