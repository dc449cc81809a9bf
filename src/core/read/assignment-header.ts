// The numbers above each maze of an assignment: "rows cols", then "sx sy fx fy" counted from 1.
import type { Ends, Point, Size } from '../grid/grid.ts';
import { isInside } from '../grid/points.ts';
import { type Budget, checkCells } from '../limits.ts';
import { invalid } from '../problem.ts';
import type { Fix } from '../sentence.ts';
import { counted, quote } from '../wording.ts';
import type { Declaration } from './declared-rows.ts';
import type { Lines } from './lines.ts';

const LONGEST_HEADER = 20_000;
export const HEADER = 'a maze begins with "rows cols", then "startRow startCol finishRow finishCol"';

/** The whole numbers on a line that holds nothing else but separators, and perhaps a comment after them. */
export function numbersOn(text: string): number[] | undefined {
  const numbers: number[] = [];
  let value = -1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 48 && code <= 57) {
      value = Math.max(value, 0) * 10 + code - 48;
      continue;
    }
    const ended = value >= 0;
    if (ended) numbers.push(value);
    value = -1;
    if (i > LONGEST_HEADER) return undefined;
    if (code === 32 || '\t,;"()'.includes(text[i])) continue;
    return numbers.length > 0 && !ended && /^(#|\/\/) *\p{L}{2}/u.test(text.slice(i)) ? numbers : undefined;
  }
  if (value >= 0) numbers.push(value);
  return numbers.length > 0 ? numbers : undefined;
}

/** Where the reading of a file has got to. */
export interface Cursor {
  lines: Lines;
  at: number;
  /** The cells of all its mazes so far. */
  cells: number;
  colFirst: boolean;
  budget: Budget;
}

export function readHeader(reader: Cursor, name: string): { declared: Declaration; trip: Ends } {
  const { lines, budget } = reader;
  const values: number[] = [];
  const lineOf: number[] = [];
  while (values.length < 6) {
    const line = lines.get(reader.at);
    const wanted =
      values.length < 2 ? `the size of ${name}, as in "9 9"` : `the start and finish of ${name}, as in "1 1 9 9"`;
    if (!line) throw invalid(`the file ends here, without ${wanted}`, { line: lines.get(reader.at - 1).number });
    const numbers = numbersOn(line.text);
    if (!numbers) throw invalid(`expected ${wanted}, but found ${quote(line.text.trim())}`, { line: line.number });
    const alone = numbers.length === 1 && new Set(lineOf).size === lineOf.length;
    if (values.length + numbers.length > 6 || (!alone && (numbers.length % 2 === 1 || values.length % 2 === 1))) {
      const culprit = values.length % 2 === 1 ? lines.get(reader.at - 1) : line;
      const found = counted(numbersOn(culprit.text)?.length ?? 0, 'number');
      throw invalid(`this line has ${found}, but ${HEADER}`, { line: culprit.number });
    }
    for (const number of numbers) {
      values.push(number);
      lineOf.push(line.number);
    }
    reader.at++;
    if (values.length >= 2 && values.length - numbers.length < 2) {
      reader.cells += values[0] * values[1];
      checkCells(reader.cells, name === 'maze 1' ? name : `the mazes up to ${name}`, budget, { line: lineOf[0] });
    }
  }
  const [rows, cols] = values;
  if (rows === 0 || cols === 0) throw invalid(`${name} needs at least one row and one column`, { line: lineOf[0] });
  const declared = { rows, cols, name, rowsLine: lineOf[0], colsLine: lineOf[1] };
  return { declared, trip: readTrip(values, declared, reader.colFirst, lineOf) };
}

function readTrip(values: number[], declared: Declaration, colFirst: boolean, lineOf: number[]): Ends {
  const point = (at: number, swap: boolean): Point =>
    swap ? [values[at + 1] - 1, values[at] - 1] : [values[at] - 1, values[at + 1] - 1];
  const trip = { start: point(2, colFirst), end: point(4, colFirst) };
  const at = isInside(declared, trip.start) ? 4 : 2;
  if (at === 4 && isInside(declared, trip.end)) return trip;

  const what = `the ${at === 2 ? 'start' : 'finish'} (${values[at]}, ${values[at + 1]}) is outside ${declared.name}`;
  let advice = '';
  let fix: Fix | undefined;
  if (values.slice(2).includes(0)) {
    advice = '; this format counts from 1, not from 0, so add 1 to all four numbers';
  } else if (isInside(declared, point(2, !colFirst)) && isInside(declared, point(4, !colFirst))) {
    advice = `; the points fit swapped, as if the ${colFirst ? 'row' : 'column'} came first`;
    fix = { options: { coords: colFirst ? 'rowcol' : 'colrow' } };
  }
  throw invalid(`${what}, which has ${extentOf(declared)}${advice}`, { line: lineOf[at], fix });
}

function extentOf({ rows, cols }: Size): string {
  return `${counted(rows, 'row')} and ${counted(cols, 'column')}`;
}

/** The two lines that stand above a maze's rows. */
export function headerOf({ rows, cols }: Size, { start, end }: Ends, colFirst = false): string[] {
  const points = [start, end].flatMap(([row, col]) => (colFirst ? [col + 1, row + 1] : [row + 1, col + 1]));
  return [`${rows} ${cols}`, points.join(' ')];
}
