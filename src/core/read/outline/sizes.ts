// What the numbers around a drawing mean: a count, a size, the two ends, or nothing that concerns it.
import type { Size } from '../../grid/grid.ts';
import { invalid, type Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { counted, quote } from '../../wording.ts';
import type { Line } from '../lines.ts';
import { isColumnNames } from './labels.ts';

export interface Numbers {
  /** Those that are no count and no size. Four may be the ends. */
  rest: number[];
  /** Set where both sides are given, and fit. They may leave out the walls, by counting rooms or what is inside the frame. */
  size?: 'cells' | 'without walls';
  /** They are laid out as in the assignment format: a count, a size and the points, above the rows. */
  isAssignment?: boolean;
  /** Set where they begin with what must be a size, and it doesn't fit. Rows may be missing. */
  fault?: Problem;
}

const LONGEST_LINE = 80;
const LABEL = String.raw`(?:[a-z]{1,2}(?:\s*[=:]|\s)[\s([]*)?`;
const SEPARATOR = String.raw`(?:\s*[x×*]|[\s,;:"()[\]])[\s([,;]*`;
const NUMBERS = new RegExp(String.raw`^[\s"([]*(?:${LABEL}(?:0|[1-9]\d{0,5})(?:${SEPARATOR}|$)){1,7}$`, 'i');
/** As in a row of a spreadsheet whose floor is left blank. */
const BLANK_CELL = /\d *[,;\t] *[,;\t][\s,;]*\d/;
/** From post to post, in drawings such as "+-+", "+--+" and "+---+". */
const ROOM_WIDTHS = [2, 3, 4, 5];

/** The numbers of a line such as "5 7", "5x7", "(0, 1)" or "r=5 c=7". */
export function numbersIn(text: string): number[] | undefined {
  if (text.length > LONGEST_LINE || !NUMBERS.test(text) || BLANK_CELL.test(text) || isColumnNames(text))
    return undefined;
  return text.match(/\d+/g)?.map(Number);
}

export function meaningOf(above: Line[], below: Line[], size: Size, isCounted = false): Numbers {
  const linesOf = (notes: Line[]): number[][] =>
    notes.map(({ text }) => numbersIn(text) ?? []).filter((line) => line.length > 0);
  const top = linesOf(above);
  const lines = [...top, ...linesOf(below)];
  if (lines.length === 0) return { rest: [] };
  const all = lines.flat();
  const longest = Math.max(size.rows, size.cols);
  const arePoints = (numbers: number[]): boolean =>
    numbers.length === 4 && numbers.every((number) => number <= longest);
  const isAlone = (index: number): boolean => lines.at(index)?.length === 1;
  // A number by itself above a pair is a count, or a year, or one side of a square.
  const firstPairAt = isAlone(0) && lines[1]?.length > 1 ? 1 : 0;

  for (const skipped of isAlone(0) ? [firstPairAt, 1] : [0]) {
    const numbers = all.slice(skipped);
    const leading = sizeKind(numbers.slice(0, 2), size);
    const isAssignment = (isCounted || all[0] === skipped) && numbers.length === 6 && top.length === lines.length;
    if (leading === 'cells' || (leading && !arePoints(numbers)))
      return { rest: numbers.slice(2), size: leading, isAssignment };
    // In "1 1 / 5 5" the last two are an end, even where they are the size too.
    const trailing = numbers.length !== 4 && sizeKind(numbers.slice(-2), size);
    if (trailing) return { rest: numbers.slice(0, -2), size: trailing };
  }
  if (arePoints(all)) return { rest: all };
  if (isAlone(0) && arePoints(all.slice(1))) return { rest: all.slice(1) };
  if (isAlone(-1) && arePoints(all.slice(0, -1))) return { rest: all.slice(0, -1) };

  const isSide = (number: number): boolean => sizesOf(size).some((sides) => sides.includes(number));
  const pair = top.flat().slice(firstPairAt, firstPairAt + 2);
  const isPlausible = pair.length === 2 && (pair.some(isSide) || pair.every((number) => number <= 3 * longest));
  // "1 / 7" is a count and one side.
  if (all.length === 2 && isAlone(0) && all[0] === 1 && isSide(all[1])) return { rest: [] };
  return { rest: all, fault: isPlausible ? misfit(above, size) : undefined };
}

/** The first is the size in cells. */
function sizesOf({ rows, cols }: Size): number[][] {
  const rooms = ROOM_WIDTHS.map((width) => [(rows - 1) / 2, (cols - 1) / width]);
  const underscored = [rows - 1, (cols - 1) / 2];
  return [[rows, cols], ...rooms, underscored, [rows - 2, cols - 2]].filter((sides) => sides.every(Number.isInteger));
}

function sizeKind([a, b]: number[], size: Size): Numbers['size'] {
  const at = sizesOf(size).findIndex(([high, wide]) => (a === high && b === wide) || (a === wide && b === high));
  if (at < 0) return undefined;
  return at === 0 ? 'cells' : 'without walls';
}

function misfit(above: Line[], { rows, cols }: Size): Problem {
  const lines = above.filter(({ text }) => numbersIn(text));
  const numbers = quote(lines.map(({ text }) => text.trim()).join(' / '));
  const found = `${counted(rows, 'row')} and ${counted(cols, 'column')}`;
  const advice = say`correct the numbers, or if no row is missing, say where the drawing is with ${option('lines')}`;
  return invalid(say`${numbers} is not the size or the ends of the drawing, which has ${found}; ${advice}`, {
    line: lines[0].number,
  });
}
