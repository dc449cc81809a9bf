// What the numbers around a drawing mean. They are a size only if they fit it.
import type { Size } from '../../grid/grid.ts';
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { counted, quote } from '../../wording.ts';
import type { NumberLines } from './number-lines.ts';

export interface Meaning {
  /** The numbers that are no size and no count: none, one point or two. */
  points: number[];
  sized?: boolean;
  /** They are laid out as in the assignment format, count and all. */
  counted: boolean;
}

function isSize(numbers: number[], { rows, cols }: Size): boolean {
  const [a, b] = numbers;
  const sizes = [
    [rows, cols],
    [(rows - 1) / 2, (cols - 1) / 2],
    // Rooms of +--+ drawings.
    ...[3, 4].map((wide) => [(rows - 1) / 2, (cols - 1) / wide]),
  ];
  return sizes.some(([high, wide]) => {
    const hasRooms = Number.isInteger(high) && Number.isInteger(wide);
    return (
      hasRooms &&
      (b === undefined ? a === high || a === wide : (a === high && b === wide) || (a === wide && b === high))
    );
  });
}

/** Whether a line ends after so many numbers, or one line has them all. */
function isWhole(lines: number[][], count: number): boolean {
  return (
    (lines.length === 1 && lines[0].length !== 3) ||
    count === 0 ||
    lines.some((_, i) => lines.slice(0, i + 1).flat().length === count)
  );
}

/** Undefined unless the numbers are all accounted for, as a size that fits and as points. */
export function meaningOf({ above, below }: NumberLines, size: Size, needsSize = false): Meaning | undefined {
  const lines = [...above, ...below].map(({ values }) => values);
  const all = lines.flat();
  const isWithin = (value: number): boolean => value <= Math.max(size.rows, size.cols);
  const hasCount = above[0]?.text.trim() === '1' && all.length > 2 && all.length % 2 === 1;
  for (const numbers of hasCount ? [all.slice(1), all] : [all]) {
    const sides = 2 - (numbers.length % 2);
    const isCounted = numbers !== all;
    if (numbers.length - sides > 4 || numbers.length === 0) continue;
    // Rows of digits are taken for numbers only if they could be points.
    if (needsSize && !numbers.every(isWithin)) continue;
    if (isWhole(lines, all.length - numbers.length + sides) && isSize(numbers.slice(0, sides), size))
      return { points: numbers.slice(sides), sized: true, counted: isCounted };
    if (numbers.length !== 4 && isWhole(lines, all.length - sides) && isSize(numbers.slice(-sides), size))
      return { points: numbers.slice(0, -sides), counted: isCounted };
  }
  const arePoints = all.length === 4 && all.every(isWithin);
  return !needsSize && (all.length === 0 || arePoints) ? { points: all, counted: false } : undefined;
}

/** With the walls named, a count or a footer is only skipped. A size that doesn't fit may mean that rows are missing. */
export function meaningOrRefusal(numbers: NumberLines, size: Size, namesWalls: boolean): Meaning {
  const meaning = meaningOf(numbers, size);
  if (meaning) return meaning.points.length > 0 ? meaning : { points: numbers.labelled, counted: false };
  const all = [...numbers.above, ...numbers.below];
  if (namesWalls && numbers.above.flatMap(({ values }) => values).length < 2)
    return { points: all.flatMap(({ values }) => values).slice(1), counted: false };
  const found = `${counted(size.rows, 'row')} and ${counted(size.cols, 'column')}`;
  throw invalid(
    say`${quote(all.map(({ text }) => text.trim()).join(' / '))} is not the size or the ends of the drawing, which has ${found}; correct the numbers, or if no row is missing, say where the drawing is with ${option('lines')}`,
    { line: all[0].number },
  );
}
