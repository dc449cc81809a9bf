// The assignment format: a count, then for each case "rows cols", "sx sy fx fy" counted from 1, and the rows.

import { List, MOST_HELD } from '../../grid/list.ts';
import { type Budget, checkItems } from '../../limits.ts';
import { invalid, Problem } from '../../problem.ts';
import { isBlank, type Line, type Lines } from '../../read/lines.ts';
import { numbersOn } from '../../read/numbers.ts';
import { isRemark, isRule, withoutSurroundings } from '../../read/surroundings.ts';
import { option, say } from '../../sentence.ts';
import { counted } from '../../wording.ts';
import { type Maze, mazeOf } from '../maze.ts';
import { MazeStack } from '../maze-stack.ts';
import { type Cursor, HEADER, readHeader } from './assignment-header.ts';
import { type Legend, legendOf, planOfRows, readRow, wrongRowCount } from './declared-rows.ts';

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
const STEPS_PER_CASE = 200;

interface Reader extends Cursor {
  legend: Legend;
}

export function readAssignment(all: Lines, options: AssignmentOptions, budget: Budget): List<Maze> {
  try {
    return readCases(all, options, budget);
  } catch (error) {
    if (!(error instanceof Problem && error.fix?.options)) throw error;
    // One maze with its points swapped may be a typo. Only a whole file that reads so shows a habit.
    if (isReadable(all, { ...options, ...error.fix.options }, budget)) throw error;
    throw invalid(error.refusal.sentence, { line: error.line });
  }
}

function isReadable(all: Lines, options: AssignmentOptions, budget: Budget): boolean {
  try {
    readCases(all, options, budget);
    return true;
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

function readCases(all: Lines, options: AssignmentOptions, budget: Budget): List<Maze> {
  const legend = legendOf(LEGEND, '.', options);
  if (all.length > Math.max(2 * budget.maxItems, MOST_HELD) && !legend.named)
    checkItems(countCases(all), 'mazes or more', budget);
  const isWords = ({ text }: Line): boolean =>
    (isRemark(text, `.*${legend.named}`) && !numbersOn(text)) || (!legend.named && isRule(text));
  const lines = withoutSurroundings(all, isWords).filter(({ text }) => !isBlank(text));
  const reader: Reader = { lines, at: 0, legend, colFirst: options.coords === 'colrow', budget, cells: 0 };
  const count = readCount(reader);
  if (count) checkItems(count.value, 'mazes', budget, { line: count.line });

  const mazes = new MazeStack();
  for (;;) {
    while (reader.at < lines.length && isWords(lines.get(reader.at))) reader.at++;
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
  return mazes.list();
}

/** A quick count, to refuse too many before they are read: a maze has a row that comes right after its numbers. */
function countCases(lines: Lines): number {
  let [count, afterNumbers] = [0, false];
  lines.forEach(({ text }) => {
    const first = text.trimStart().charAt(0);
    if (afterNumbers && (first === '.' || first === '*')) count++;
    if (first !== '') afterNumbers = first >= '0' && first <= '9';
  });
  return count;
}

/** A number alone on the first line is the count, unless it is the first of exactly six that each have a line. */
function readCount(reader: Reader): { value: number; line: number } | undefined {
  const { lines } = reader;
  const numbers = numbersOn(lines.get(0).text) ?? [];
  const line = lines.get(0).number;
  if (numbers.length === 7 || (numbers.length === 3 && numbersOn(lines.get(1)?.text ?? '')?.length === 4)) {
    reader.lines = lines.map((each, i) => (i === 0 ? { text: numbers.slice(1).join(' '), number: line } : each));
    return { value: numbers[0], line };
  }
  if (numbers.length !== 1) return undefined;
  let singles = 1;
  while (singles < 7 && numbersOn(lines.get(singles)?.text ?? '')?.length === 1) singles++;
  if (singles === 6 && !numbersOn(lines.get(6)?.text ?? '')) return undefined;
  reader.at = 1;
  return { value: numbers[0], line };
}

function readCase(reader: Reader, name: string, isWords: (line: Line) => boolean): Maze {
  const { lines, legend, budget } = reader;
  const { declared, trip } = readHeader(reader, name);
  const first = reader.at;
  const kept: string[] | undefined = declared.rows <= MOST_HELD ? [] : undefined;
  let found = 0;
  for (; reader.at < lines.length; reader.at++) {
    const line = lines.get(reader.at);
    const complete = found === declared.rows;
    const numeric = numbersOn(line.text) !== undefined;
    if (complete && (numeric || isWords(line) || /^\s*\d/.test(line.text))) break;
    // Digits can be cells too, where the caller named them.
    if (numeric && !/\d/.test(legend.named) && /\d[\s,;]+\d/.test(line.text)) break;
    if (complete) throw wrongRowCount(found + 1, declared, line.number);
    const row = readRow(line, declared, legend);
    kept?.push(row);
    found++;
  }
  if (found < declared.rows) throw wrongRowCount(found, declared, lines.get(reader.at - 1).number);
  budget.spend(STEPS_PER_CASE + declared.rows * declared.cols);
  const rows = kept ? List.of(kept) : lines.slice(first, reader.at).map((line) => readRow(line, declared, legend));
  return mazeOf(planOfRows(rows, declared, legend.walls), [trip], false);
}
