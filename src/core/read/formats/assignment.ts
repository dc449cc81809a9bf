// The assignment format: a count, then for each maze its size, its start and finish, and its rows of "." and "*".
import { IntList } from '../../grid/int-list.ts';
import { List, MOST_HELD } from '../../grid/list.ts';
import { type Budget, checkItems } from '../../limits.ts';
import { once } from '../../once.ts';
import { invalid, orFault, Problem } from '../../problem.ts';
import { operation, option, say } from '../../sentence.ts';
import { counted } from '../../wording.ts';
import { type Cursor, HEADER, numbersOn, readHeader } from '../assignment-header.ts';
import { certain, DECLARED, type Drawing, explanation, faulty, type ReadRequest } from '../candidate.ts';
import { type Alphabet, alphabetOf, checkRow, paintRows, wrongRowCount } from '../declared-rows.ts';
import type { Format } from '../input.ts';
import { isBlank, type Line, type Lines, LONGEST_REMARK } from '../lines.ts';
import { OPERATION_OF } from '../meaning/dialects.ts';
import { isColumnNames } from '../outline/labels.ts';
import { isRemark, isRule, isShellNoise, withoutSurroundings } from '../outline/prose.ts';

type AssignmentRequest = Pick<ReadRequest, 'coords' | 'wallChars' | 'budget'> & { terrain?: string };

const ALPHABET: Alphabet = {
  walls: '*',
  named: '',
  stray: /[^.*]/u,
  summary: say`write "." for open and "*" for a wall, or name other walls with ${option('wallChars')}`,
};
const STEPS_PER_MAZE = 200;
const SAMPLED_LINES = 40;
/** A count and six numbers, and one too many by mistake. */
const MOST_NUMBERS = 8;
/** A maze's arrays take a kilobyte however small it is, so with more mazes than this they are made anew for each use. */
const MOST_KEPT = MOST_HELD / 10;
/** For each maze: the index of its first row, its size, its start and its finish. */
const RECORD = 7;

export const assignment: Format = ({ text, request }) => {
  const header = text && firstNumbers(text);
  if (!text || !header) return [];
  const drawings = orFault(() => readAssignment(text, request));
  const isClean = !(drawings instanceof Problem) && request.wallChars === undefined;
  const likeness = isClean ? 'sure' : likenessOf(text, request.terrain);
  if (likeness === 'none') return [];
  if (likeness === 'some')
    return drawings instanceof Problem && request.subject === 'maze' ? explanation(drawings) : [];

  if (request.subject === 'board') {
    const sentence = say`these numbers and rows look like a maze assignment; if it is one, use ${operation(OPERATION_OF.maze)}`;
    return faulty(DECLARED, invalid(sentence, { line: header.number }), [{ subject: 'maze' }]);
  }
  if (request.start || request.end || request.lowestRow >= 0 || request.marks || request.openValues) {
    const own = 'this file begins with numbers, as the assignment format does, and that has its own start and finish';
    const advice = 'leave out start, end, targets, marks, openValues, queries and scenario';
    return faulty(DECLARED, invalid(`${own}; ${advice}, or if it is a drawing, remove the numbers above it`));
  }
  if (drawings instanceof Problem) return faulty(DECLARED, drawings);
  const reading = { walls: drawings.get(0).walls, ...drawings.get(0).ends, endsBy: 'numbers' } as const;
  return certain({ format: 'assignment', drawings, reading, isInferred: false });
};

function isAside(text: string): boolean {
  return isBlank(text) || isShellNoise(text) || isRule(text) || isRemark(text, '.*01');
}

/** The first line that is more than a title, if it is one of numbers. */
function firstNumbers(lines: Lines): Line | undefined {
  const first = lines.find(({ text }) => /^\s*\d/.test(text) || !isAside(text));
  return first && numbersOn(first.text) && !isColumnNames(first.text) ? first : undefined;
}

export function beginsWithNumbers(lines: Lines): boolean {
  return firstNumbers(lines) !== undefined;
}

export function looksLikeAssignment(lines: Lines): boolean {
  return beginsWithNumbers(lines) && likenessOf(lines) !== 'none';
}

/**
 * For a text that begins with numbers: "sure" with points above rows of "." and "*", give or take a typo, and "some" with
 * only such rows, or only a few numbers.
 */
function likenessOf(lines: Lines, terrain = ''): 'sure' | 'some' | 'none' {
  const sample = [...lines.slice(0, SAMPLED_LINES)]
    .map(({ text }) => text.slice(0, LONGEST_REMARK).replace(/(\d) +(#|\/\/) *\p{L}{2}.*/u, '$1'))
    .filter((text) => !isAside(text));
  // A mistyped number leaves its line one of numbers.
  const isNumbers = (text: string): boolean => /\d/.test(text) && !/[.*]/.test(text.replace(/\d\.\d/, ''));
  const firstRow = sample.findIndex((text) => !isNumbers(text));
  // A few numbers with no rows after them are a header that was cut short, unless they line up as a grid.
  const isGrid =
    sample.length > 1 &&
    (sample.every((text) => text.length === sample[0].length || /^\d{5,}$/.test(text)) ||
      numbersOn(sample[0])?.length === 3);
  if (firstRow < 0) return sample.length < 4 && !isGrid && /[2-9]/.test(sample.join()) ? 'some' : 'none';

  const cells = sample.flatMap((text) => (isNumbers(text) ? [] : (text.match(/[^\s,;"]/gu) ?? [])));
  const others = cells.filter((char) => !`.*${terrain}`.includes(char)).join('');
  const isOnBlanks = !cells.includes('.') && sample.some((text) => /\* {2,}\*|\*\* \*/.test(text));
  if (others.length > Math.max(cells.length / 50, 1) || /[SA#]/i.test(others) || isOnBlanks) return 'none';
  if (others.length === cells.length) return 'none';
  const header = sample.slice(0, firstRow);
  const numbers = header.join(' ').match(/\d+/g)?.length ?? 0;
  // Rows of digits above a rule of stars are no header.
  if (numbers > MOST_NUMBERS || header.filter((text) => /^\W*([01]{3,}|\d{5,})\W*$/.test(text)).length > 2)
    return 'none';
  return numbers > 3 ? 'sure' : 'some';
}

/** Throws at the first fault. */
export function readAssignment(lines: Lines, request: AssignmentRequest): List<Drawing> {
  const mazes = orFault(() => readMazes(lines, request));
  if (!(mazes instanceof Problem)) return mazes;
  // One maze with its points swapped may be a typo. Only a whole file that reads so shows a habit.
  const cure = mazes.fix?.options;
  const isCured = !cure || !(orFault(() => readMazes(lines, { ...request, ...cure })) instanceof Problem);
  throw isCured ? mazes : invalid(mazes.refusal.sentence, { line: mazes.line });
}

function readMazes(all: Lines, request: AssignmentRequest): List<Drawing> {
  const { budget } = request;
  const alphabet = alphabetOf(ALPHABET, '.', request);
  const isWords = ({ text }: Line): boolean =>
    (isRemark(text, `.*${alphabet.named}`) && !numbersOn(text)) ||
    (isRule(text) && !alphabet.named.includes(text.trim()[0]));
  const lines = withoutSurroundings(all, isWords).filter(({ text }) => !isBlank(text));
  refuseTooMany(lines, budget);
  const cursor: Cursor = { lines, at: 0, colFirst: request.coords === 'colrow', budget, cells: 0 };
  const count = readCount(cursor);
  if (count) checkItems(count.value, 'mazes', budget, { line: count.line });

  const records = new IntList();
  let found = 0;
  for (;;) {
    while (cursor.at < lines.length && isWords(lines.get(cursor.at))) cursor.at++;
    if (cursor.at === lines.length) break;
    checkItems(++found, 'mazes or more', budget);
    for (const value of readMaze(cursor, `maze ${found}`, alphabet, isWords)) records.push(value);
  }
  if (count && (count.value !== found || found === 0)) {
    const holds = found === 0 ? `none follows; ${HEADER}` : `it holds ${found}; correct the count`;
    const claim = `the count says that the file holds ${counted(count.value, 'maze')}`;
    throw invalid(`${claim}, but ${holds}`, { line: count.line });
  }

  return List.made(found, (index): Drawing => {
    const at = (field: number): number => records.items[RECORD * index + field];
    const [rows, cols] = [at(1), at(2)];
    const paint: Drawing['cells'] = () => paintRows(lines, at(0), { rows, cols }, alphabet);
    const ends: Drawing['ends'] = { start: [at(3), at(4)], end: [at(5), at(6)] };
    return { rows, cols, walls: alphabet.walls, floor: '.', ends, cells: found > MOST_KEPT ? paint : once(paint) };
  });
}

/** A quick count, so that too many are refused before they are read: a maze has a row that comes right after its numbers. */
function refuseTooMany(lines: Lines, budget: Budget): void {
  if (lines.length <= Math.max(2 * budget.maxItems, MOST_HELD)) return;
  let [count, afterNumbers] = [0, false];
  lines.forEach(({ text }) => {
    const first = text.trimStart().charAt(0);
    if (afterNumbers && (first === '.' || first === '*')) count++;
    afterNumbers = first >= '0' && first <= '9';
  });
  checkItems(count, 'mazes or more', budget);
}

/** A number alone on the first line is the count, unless it is the first of exactly six that each have a line. */
function readCount(cursor: Cursor): { value: number; line: number } | undefined {
  const { lines } = cursor;
  const numbersAt = (index: number): number[] => numbersOn(lines.get(index)?.text ?? '') ?? [];
  const numbers = numbersAt(0);
  const line = lines.get(0).number;
  if (numbers.length === 7 || (numbers.length === 3 && numbersAt(1).length === 4)) {
    cursor.lines = lines.map((each, i) => (i === 0 ? { text: numbers.slice(1).join(' '), number: line } : each));
    return { value: numbers[0], line };
  }
  if (numbers.length !== 1) return undefined;
  let singles = 1;
  while (singles < 7 && numbersAt(singles).length === 1) singles++;
  if (singles === 6 && numbersAt(6).length === 0) return undefined;
  cursor.at = 1;
  return { value: numbers[0], line };
}

/** Checks one maze, and returns its record. */
function readMaze(cursor: Cursor, name: string, alphabet: Alphabet, isWords: (line: Line) => boolean): number[] {
  const { lines } = cursor;
  const { declared, trip } = readHeader(cursor, name);
  const first = cursor.at;
  for (; cursor.at < lines.length; cursor.at++) {
    const line = lines.get(cursor.at);
    const isNumbers = numbersOn(line.text) !== undefined;
    if (cursor.at - first === declared.rows) {
      if (isNumbers || isWords(line) || /^\s*\d/.test(line.text)) break;
      throw wrongRowCount(declared.rows + 1, declared, line.number);
    }
    // Digits can be cells too, where the caller named them.
    if (isNumbers && !/\d/.test(alphabet.named) && /\d[\s,;]+\d/.test(line.text)) break;
    checkRow(line, declared, alphabet);
  }
  const found = cursor.at - first;
  if (found < declared.rows) throw wrongRowCount(found, declared, lines.get(cursor.at - 1).number);
  cursor.budget.spend(STEPS_PER_MAZE + declared.rows * declared.cols);
  return [first, declared.rows, declared.cols, ...trip.start, ...trip.end];
}
