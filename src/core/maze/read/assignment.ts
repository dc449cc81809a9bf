// The assignment format: a count, then for each case "rows cols", "sx sy fx fy" counted from 1, and the rows.

import type { Ends, Point, Size } from '../../grid/grid.ts';
import { isInside } from '../../grid/points.ts';
import { type Budget, checkCells, checkItems } from '../../limits.ts';
import { invalid, Problem } from '../../problem.ts';
import { isBlank, type Line } from '../../read/lines.ts';
import { numbersOn } from '../../read/numbers.ts';
import { isRemark, isRule, withoutSurroundings } from '../../read/surroundings.ts';
import { type Fix, option, say } from '../../sentence.ts';
import { counted, quote } from '../../wording.ts';
import type { Maze, Plan } from '../maze.ts';
import { type Declaration, type Legend, legendOf, planOfRows, readRow, wrongRowCount } from './declared-rows.ts';

export interface AssignmentOptions {
  coords?: 'rowcol' | 'colrow';
  wallChars?: string;
  terrain?: string;
}

const LEGEND: Legend = {
  walls: '*',
  named: '',
  stray: /[^.*]/u,
  summary: say`write "." for open and "*" for a wall, or name other walls with ${option('wallChars')}`,
};
const HEADER = 'a maze begins with "rows cols", then "startRow startCol finishRow finishCol"';
const STEPS_PER_CASE = 200;

interface Reader {
  lines: Line[];
  at: number;
  legend: Legend;
  options: AssignmentOptions;
  budget: Budget;
  cells: number;
}

export function readAssignment(all: Line[], options: AssignmentOptions, budget: Budget): Maze[] {
  try {
    return readCases(all, options, budget);
  } catch (error) {
    if (!(error instanceof Problem && error.fix?.options)) throw error;
    // One maze with its points swapped may be a typo. Only a whole file that reads so shows a habit.
    if (isReadable(all, { ...options, ...error.fix.options }, budget)) throw error;
    throw invalid(error.refusal.sentence, { line: error.line });
  }
}

function isReadable(all: Line[], options: AssignmentOptions, budget: Budget): boolean {
  try {
    readCases(all, options, budget);
    return true;
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

function readCases(all: Line[], options: AssignmentOptions, budget: Budget): Maze[] {
  const legend = legendOf(LEGEND, '.', options);
  const isWords = ({ text }: Line): boolean =>
    (isRemark(text, `.*${legend.named}`) && !numbersOn(text)) || (!legend.named && isRule(text));
  const lines = withoutSurroundings(all, isWords).filter(({ text }) => !isBlank(text));
  const reader: Reader = { lines, at: 0, legend, options, budget, cells: 0 };
  const count = readCount(reader);
  if (count) checkItems(count.value, 'mazes', budget, { line: count.line });

  const mazes: Maze[] = [];
  for (;;) {
    while (reader.at < lines.length && isWords(lines[reader.at])) reader.at++;
    if (reader.at === lines.length) break;
    mazes.push(readCase(reader, `maze ${mazes.length + 1}`, isWords));
    checkItems(mazes.length, 'mazes or more', budget);
  }
  if (count && count.value !== mazes.length) {
    const found = mazes.length === 0 ? `none follows; ${HEADER}` : `it holds ${mazes.length}; correct the count`;
    throw invalid(`the count says that the file holds ${counted(count.value, 'maze')}, but ${found}`, {
      line: count.line,
    });
  }
  return mazes;
}

/** A number alone on the first line is the count, unless it is the first of exactly six that each have a line. */
function readCount(reader: Reader): { value: number; line: number } | undefined {
  const { lines } = reader;
  const numbers = numbersOn(lines[0].text) ?? [];
  const line = lines[0].number;
  if (numbers.length === 7 || (numbers.length === 3 && numbersOn(lines[1]?.text ?? '')?.length === 4)) {
    lines[0] = { text: numbers.slice(1).join(' '), number: line };
    return { value: numbers[0], line };
  }
  if (numbers.length !== 1) return undefined;
  let singles = 1;
  while (singles < 7 && numbersOn(lines[singles]?.text ?? '')?.length === 1) singles++;
  if (singles === 6 && !numbersOn(lines[6]?.text ?? '')) return undefined;
  reader.at = 1;
  return { value: numbers[0], line };
}

function readCase(reader: Reader, name: string, isWords: (line: Line) => boolean): Maze {
  const { lines, legend, budget } = reader;
  const { declared, trip } = readHeader(reader, name);
  const rows: string[] = [];
  for (; reader.at < lines.length; reader.at++) {
    const line = lines[reader.at];
    const complete = rows.length === declared.rows;
    const numeric = numbersOn(line.text) !== undefined;
    if (complete && (numeric || isWords(line) || /^\s*\d/.test(line.text))) break;
    // Digits can be cells too, where the caller named them.
    if (numeric && !/\d/.test(legend.named) && /\d[\s,;]+\d/.test(line.text)) break;
    if (complete) throw wrongRowCount(rows.length + 1, declared, line.number);
    rows.push(readRow(line, declared, legend));
  }
  if (rows.length < declared.rows) throw wrongRowCount(rows.length, declared, lines[reader.at - 1].number);
  budget.spend(STEPS_PER_CASE + declared.rows * declared.cols);
  const plan = (): Plan => planOfRows(rows, declared, legend.walls);
  return { rows: declared.rows, cols: declared.cols, trips: [trip], queried: false, plan };
}

function readHeader(reader: Reader, name: string): { declared: Declaration; trip: Ends } {
  const { lines, budget } = reader;
  const values: number[] = [];
  const lineOf: number[] = [];
  while (values.length < 6) {
    const line = lines[reader.at];
    const wanted =
      values.length < 2 ? `the size of ${name}, as in "9 9"` : `the start and finish of ${name}, as in "1 1 9 9"`;
    if (!line) throw invalid(`the file ends here, without ${wanted}`, { line: lines[reader.at - 1].number });
    const numbers = numbersOn(line.text);
    const advice =
      !numbers && /[#SA]/.test(line.text) ? '; a drawn maze needs no numbers above it, so remove them' : '';
    if (!numbers)
      throw invalid(`expected ${wanted}, but found ${quote(line.text.trim())}${advice}`, { line: line.number });
    const alone = numbers.length === 1 && new Set(lineOf).size === lineOf.length;
    if (values.length + numbers.length > 6 || (!alone && (numbers.length % 2 === 1 || values.length % 2 === 1))) {
      const culprit = values.length % 2 === 1 ? lines[reader.at - 1] : line;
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
  return { declared, trip: readTrip(values, declared, reader.options.coords === 'colrow', lineOf) };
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
