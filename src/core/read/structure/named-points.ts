// The start and the end that a program names beside its array.
import type { Point } from '../../grid/grid.ts';

export interface NamedPoints {
  start?: Point;
  end?: Point;
  /** The end is called a hole, which catches a ball. */
  isHole?: boolean;
  /** They may not be [row, col] from 0, as they would be to index the array. */
  areDoubtful?: boolean;
  /** It speaks of a start or an end, whether or not that could be read. */
  speaksOfEnds?: boolean;
}

const LONGEST_SEARCHED = 1 << 16;
const NUMBER = String.raw`\s{0,8}(?:["']?(?:row|r|col|c)["']?\s?[:=]\s?)?(\d{1,9})\s{0,8}`;
const POINT = String.raw`\w{0,12}["']?\s{0,8}[=:][^\d\n]{0,24}?[[({]${NUMBER},${NUMBER}[\])}]`;
const STARTS = 'start|source|src|entrance|entry|begin|ball';
const ENDS = 'end|dest|goal|finish|exit|target|hole';
const COMMENTED_OUT = /^[ \t]{0,40}(#|\/\/).*/gm;
/** x before y, a column before a row, or the marks of Lua, R and MATLAB. */
const OTHER_COUNTING =
  /\bx\W{1,3}y\b|xy\b|\b(Point|Vec|Vector)\w{0,8}\(|\bc(ol)?\W{1,4}\d{0,9}\W{0,3}r(ow)?\b|\blocal |<- /i;

export function pointsIn(around: string, countsFromOne = false): NamedPoints {
  const text = around.slice(0, LONGEST_SEARCHED).replace(COMMENTED_OUT, '');
  const only = (names: string): RegExpMatchArray | undefined => {
    const [first, second] = text.matchAll(new RegExp(String.raw`\b(?:${names})${POINT}`, 'gi'));
    return second ? undefined : first;
  };
  const [start, end] = [only(STARTS), only(ENDS)];
  const pointOf = (match?: RegExpMatchArray): Point | undefined => match && [Number(match[1]), Number(match[2])];
  return {
    start: pointOf(start),
    end: pointOf(end),
    isHole: end && /^hole/i.test(end[0]),
    areDoubtful: countsFromOne || OTHER_COUNTING.test(text),
    speaksOfEnds: new RegExp(String.raw`\b(${STARTS}|${ENDS})\w{0,12}\W{0,3}[=:]`, 'i').test(text),
  };
}
