// Finds where in a text the drawing is. Rows that follow one another are a block, and so is a program's array. A region is
// one way to make a single drawing of the blocks.
import { newBytes } from '../../grid/bytes.ts';
import { IntList } from '../../grid/int-list.ts';
import { List } from '../../grid/list.ts';
import { invalid, type Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { numeral, quote } from '../../wording.ts';
import { namedIn, type ReadRequest } from '../candidate.ts';
import { isBlank, type Line, type Lines, type Source } from '../lines.ts';
import { type ArrayLiteral, arraysIn } from './arrays.ts';
import { withoutLabels } from './labels.ts';
import { type Role, rolesOf } from './roles.ts';
import { mayBeRule } from './row-model.ts';
import { numbersIn } from './sizes.ts';

/** Indexes among the lines. `to` is past its last row. */
export interface Block {
  from: number;
  to: number;
}

export interface Region {
  source: Source;
  /** With any blank lines among them, and one on either side, since a blank line can be a row of floor. */
  rows: Lines;
  above: Line[];
  below: Line[];
  /** The notes above and below that the `lines` option leaves out. They may still name the ends. */
  outside?: [above: Line[], below: Line[]];
  /** Set where the rows are the items of a list, and so have no margins. */
  isExact?: boolean;
  array?: ArrayLiteral;
  /** It is an array, or a line that could be a row was left out. */
  isUnwrapped?: boolean;
  /** It takes some rows of digits for a size or its points, so it stands only if that size fits. */
  needsSize?: boolean;
  /** Set where a line at its edge could be a row or not, and each way has a region. */
  hasRivals?: boolean;
  /** It takes in such a line, which has letters. */
  readsWord?: boolean;
  /** Names that line, where this region takes it in. */
  doubt?: Problem;
}

export interface Outline {
  lines: Lines;
  blocks: List<Block>;
  /** There are none if anything but blank lines parts the blocks. */
  regions: Region[];
}

/** On either side of a drawing. */
const MOST_NOTES = 200;
const MOST_NOTES_IN_ALL = 60_000;
/** A letter beside another character, as in "maze" or "v2". */
const HAS_WORD = /(\p{L})(?!\1)[\p{L}\d]/u;
/** Beside an array, a line with any of these is more of the program. */
const CODE = /[(){}[\]]|\w ?[=+] ?[\w"'+]|^\s*(\/[/*]|(\*|#|%|--) +\p{L}{2})/u;

export function outlineOf(source: Source, within: Lines, request: ReadRequest): Outline {
  const whole = { source, rows: within, above: [], below: [], isExact: true };
  if (source.pointer !== undefined) return { lines: within, blocks: List.of([]), regions: [whole] };

  const text = withoutLabels(within, namedIn(request));
  const all = arraysIn(text, namedIn(request), request.budget);
  const rowsOf = (isProgram: boolean): Rows => rowsBeside(all, text, request, isProgram);
  // A program may also list its directions or its points. Such a narrow array is the drawing only if nothing else is,
  // and its numbers are no ends.
  const wide = all.filter(({ isNarrow }) => !isNarrow);
  const arrays = wide.length === 0 && all.length > 0 && rowsOf(true).blocks.length === 0 ? all : wide;
  const lists = all.filter((array) => array.isEnclosed && array.first < array.last && !arrays.includes(array));
  const lines = blanked(text, lists);
  const rows = rowsOf(arrays.length > 0);
  const base = { source, outside: request.lines && notesOutside(source, request) };
  if (arrays.length === 0) {
    const regions = regionsOfRows(lines, rows, request).map((region) => ({ ...base, ...region }));
    return { lines, blocks: rows.blocks, regions };
  }

  const [array] = arrays;
  const top = lines.get(0).number;
  const isCaption = ({ from, to }: Block, { text } = lines.get(from), { length } = array.rows[0].text): boolean =>
    to - from === 1 && (text.trim().length * 2 < length || (mayBeRule(text) && text.length !== length));
  const blocks = arrays
    .map(({ first, last }) => ({ from: first - top, to: last - top + 1 }))
    .concat([...rows.blocks.slice(0, MOST_NOTES)].filter((block) => !isCaption(block)))
    .sort((a, b) => a.from - b.from);
  const { above, below } = notesAround(lines, blocks[0]);
  const notes = { above: [...above, array.beside[0]], below: [array.beside[1], ...below] };
  const region = { ...base, ...notes, rows: List.of(array.rows), array, isExact: true, isUnwrapped: true };
  return { lines, blocks: List.of(blocks), regions: blocks.length > 1 ? [] : [region] };
}

function blanked(lines: Lines, arrays: ArrayLiteral[]): Lines {
  if (arrays.length === 0) return lines;
  const isInArray = newBytes(lines.get(lines.length - 1).number + 1);
  for (const { first, last } of arrays) isInArray.fill(1, first, last + 1);
  return lines.map((line) => (isInArray[line.number] ? { ...line, text: '' } : line));
}

interface Rows {
  blocks: List<Block>;
  roleAt(index: number): Role;
}

/** The blocks of rows that lie outside the arrays. */
function rowsBeside(arrays: ArrayLiteral[], lines: Lines, request: ReadRequest, isProgram: boolean): Rows {
  const isEnclosed = isProgram && arrays.some((array) => array.isEnclosed);
  const beside = blanked(lines, arrays);
  const others = isEnclosed ? beside.map((line) => (CODE.test(line.text) ? { ...line, text: '' } : line)) : beside;
  const roleOf = rolesOf(others, request);
  const roleAt = (index: number): Role => {
    const role = roleOf(index);
    return role === 'either' && request.lines ? 'row' : role;
  };

  const bounds = new IntList();
  let [from, hasRow, notes] = [0, false, 0];
  for (let index = 0; index <= lines.length; index++) {
    const role = index < lines.length ? roleAt(index) : 'blank';
    hasRow ||= role === 'row';
    if (role === 'note' && ++notes > MOST_NOTES_IN_ALL) throw tooManyNotes(lines.get(index));
    if (role === 'row' || role === 'either') continue;
    if (hasRow) for (const bound of [from, index]) bounds.push(bound);
    [from, hasRow] = [index + 1, false];
  }
  const blockAt = (i: number): Block => ({ from: bounds.items[2 * i], to: bounds.items[2 * i + 1] });
  return { blocks: List.made(bounds.length / 2, blockAt), roleAt };
}

function tooManyNotes({ number }: Line): Problem {
  const found = `by here, over ${numeral(MOST_NOTES_IN_ALL)} lines are words or numbers, and no rows of cells`;
  return invalid(say`${found}; if there is a drawing, say where with ${option('lines')}`, { line: number });
}

function notesAround(lines: Lines, { from, to }: Block): Pick<Region, 'above' | 'below'> {
  const notesIn = (some: Lines): Line[] => [...some].filter(({ text }) => !isBlank(text));
  return {
    above: notesIn(lines.slice(Math.max(from - MOST_NOTES, 0), from)),
    below: notesIn(lines.slice(to, to + MOST_NOTES)),
  };
}

/** What `lines` leaves out, if that is only notes. Between two drawings, they might be the other one's. */
function notesOutside(source: Source, request: ReadRequest): Region['outside'] {
  const [first, last] = request.lines ?? [1, 0];
  if (first > MOST_NOTES || source.lines.length - last > MOST_NOTES) return undefined;
  const { above, below } = notesAround(source.lines, { from: first - 1, to: last });
  const roleOf = rolesOf(source.lines, request);
  return [...above, ...below].some(({ text, number }) => !numbersIn(text) && roleOf(number - 1) === 'row')
    ? undefined
    : [above, below];
}

type Cut = Omit<Region, 'source'>;

function regionsOfRows(lines: Lines, { blocks, roleAt }: Rows, request: ReadRequest): Cut[] {
  if (blocks.length === 0) return [];
  const whole = { from: blocks.get(0).from, to: blocks.get(blocks.length - 1).to };
  const isParted = (block: Block, i: number): boolean =>
    i > 0 && lines.slice(blocks.get(i - 1).to, block.from).some(({ text }) => !isBlank(text));
  if (blocks.some(isParted)) return [];

  const cut = (from: number, to: number, more?: Partial<Cut>): Cut => {
    const isMargin = (index: number): number =>
      Number(lines.get(index) !== undefined && isBlank(lines.get(index).text));
    const rows = lines.slice(from - isMargin(from - 1), to + isMargin(to));
    return { rows, ...notesAround(lines, { from, to }), ...more };
  };
  const sure = { ...whole };
  while (roleAt(sure.from) === 'either') sure.from++;
  while (roleAt(sure.to - 1) === 'either') sure.to--;
  const hasRivals = sure.from !== whole.from || sure.to !== whole.to;
  const cuts: Cut[] = [];
  for (const from of new Set([sure.from, whole.from])) {
    for (const to of new Set([sure.to, whole.to])) {
      const isUnwrapped = from !== whole.from || to !== whole.to;
      const taken = [
        ...lines.slice(from, sure.from).slice(0, MOST_NOTES),
        ...lines.slice(sure.to, to).slice(0, MOST_NOTES),
      ];
      const readsWord = taken.some(({ text }) => HAS_WORD.test(text));
      cuts.push(cut(from, to, { hasRivals, isUnwrapped, readsWord, doubt: taken[0] && rowOrNot(taken[0]) }));
    }
  }

  // "11 5" may have the shape of a row of digits and be the size, and under "3 4", "1 1 1 4" may be the two points.
  const areNumbers = (from: number, to: number): boolean =>
    lines.slice(from, to).every(({ text }) => (numbersIn(text)?.length ?? Infinity) <= 4);
  for (let count = 1; !request.lines && count <= 2 && count < sure.to - sure.from; count++) {
    const [from, to] = [sure.from + count, sure.to - count];
    if (areNumbers(sure.from, from)) cuts.push(cut(from, sure.to, { needsSize: true }));
    if (areNumbers(to, sure.to)) cuts.push(cut(sure.from, to, { needsSize: true }));
  }
  return cuts;
}

function rowOrNot({ text, number }: Line): Problem {
  const doubt = `${quote(text.trim())} could be a row, or a rule or a title beside the drawing, and the answers differ`;
  const sentence = say`${doubt}; say where the drawing is with ${option('lines')}`;
  return invalid(sentence, { line: number });
}
