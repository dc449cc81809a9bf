// From a region to a table: a picture with one character for each cell, before anything is known of what they mean. How
// the rows are split is told from a sample. They are then all painted in one pass, which checks them.
import { blankPicture, type Picture, paintRow } from '../../draw/picture.ts';
import { cellAt } from '../../grid/grid.ts';
import { ints } from '../../grid/int-list.ts';
import { checkCells } from '../../limits.ts';
import { invalid, orFault, Problem } from '../../problem.ts';
import { counted, quote } from '../../wording.ts';
import { namedIn, type ReadRequest } from '../candidate.ts';
import { cellCount, isBlank, type Line, type Lines, nameOf, placeOf, sampleOf, UNDECODED } from '../lines.ts';
import type { Outline, Region } from '../outline/regions.ts';
import { meaningOf, type Numbers } from '../outline/sizes.ts';
import { isOnBlanks, type Margins, narrowed, type Trimmed, trimBlanks } from './blanks.ts';
import { Cells, NOT_UTF8 } from './cells.ts';
import { packRow, separatorOf } from './separators.ts';
import { StandIns } from './stand-ins.ts';

export interface Table {
  cells: Cells;
  region: Region;
  numbers: Numbers;
  margins: Margins;
  /** It leaves out empty lines, which another table takes for rows of floor. */
  skipsLines?: boolean;
  /** Names the line that another table takes in another way. */
  doubt?: Problem;
}

type Cutting = { region: Region; request: ReadRequest; standIns: StandIns };

const SAMPLED_ROWS = 20;
const SAMPLED_CHARS = 200;
const STEPS_PER_SPLIT_CHAR = 12;
const SPACE = 32;

/** A size that fits one table settles which lines are its rows. */
export function tablesOf({ regions }: Outline, request: ReadRequest): (Table | Problem)[] {
  const made: (Table | Problem)[] = [];
  for (const region of regions) {
    const tables = region.array?.fault ?? orFault(() => cut(region, request));
    if (!(tables instanceof Problem)) made.push(...tables);
    else if (!region.needsSize) made.push(tables);
  }
  const sized = made.filter((each) => !(each instanceof Problem) && fitsItsSize(each));
  return sized.length > 0 ? sized : made.filter((each) => each instanceof Problem || !each.region.needsSize);
}

/** In "2 4 / 1 1 2 4 / 0 0 1 0 / 1 0 0 0" the second line is no row, since the size fits and it leaves two points. */
function fitsItsSize({ cells, numbers, region }: Table): boolean {
  const [a, b, c, d] = numbers.rest;
  const isPointLike =
    a === undefined ||
    ((a !== c || b !== d) && Math.max(a, b, c, d) <= Math.max(cells.picture.rows, cells.picture.cols));
  return numbers.size === 'cells' && (!region.needsSize || (numbers.rest.length % 4 === 0 && isPointLike));
}

function cut(region: Region, request: ReadRequest): Table[] {
  const standIns = new StandIns(request);
  const cutting = { region, request, standIns };
  const tableOf = ({ rows, margins, doubt }: Trimmed, pads: boolean, needsValues: boolean): Table => {
    const cells = new Cells(paint(rows, pads, region, request), rows, region.source, standIns);
    refuseStrangeCells(cells, needsValues);
    const numbers = numbersOf(region, cells.picture, request);
    return { cells, region, margins, numbers, skipsLines: doubt !== undefined, doubt: doubt ?? region.doubt };
  };
  const listed = region.source.separator;
  if (listed !== undefined) {
    const rows = listed === '' ? region.rows : split(region.rows, listed, cutting);
    return [tableOf({ rows, margins: {} }, false, false)];
  }

  const isFilled = ({ text }: Line): boolean => (region.isExact ? text.trim() !== '' : !isBlank(text));
  const sampleIn = (rows: Lines): string[] => sampleOf(rows, SAMPLED_ROWS, isFilled).map(({ text }) => text);
  const written = sampleIn(region.rows);
  const lines = withoutTerminators(region.rows, written, request);
  const texts = lines === region.rows ? written : sampleIn(lines);
  const separator = separatorOf(texts, namedIn(request), request.openValues !== undefined);
  const packed = separator === undefined ? lines : split(lines, separator, cutting);
  const sample = (packed === lines ? texts : sampleIn(packed)).map((text) => text.slice(0, SAMPLED_CHARS));

  const isSpacedOut = separator === ' ';
  const onBlanks = !isSpacedOut && isOnBlanks(sample, request.subject) && !(separator && lacksValues(sample));
  // A row of characters is floor to its end. One with separators has as many as the others, or is ragged.
  const pads = onBlanks && separator === undefined;
  if (onBlanks && !pads) refuseRagged(packed.filter(isFilled), region);
  const needsValues = separator !== undefined && !onBlanks;
  return tidied(packed, onBlanks, separator, cutting).map((way) => tableOf(way, onBlanks, needsValues));
}

/** A comma or a semicolon that ends every row, and stands nowhere else. */
function withoutTerminators(rows: Lines, sample: string[], request: ReadRequest): Lines {
  const mark = sample[0]?.trimEnd().at(-1) ?? '';
  if ((mark !== ',' && mark !== ';') || namedIn(request).includes(mark)) return rows;
  const bare = (text: string): string => (text.includes(mark) ? text.slice(0, text.indexOf(mark)) : text);
  const isTerminated = ({ text }: Line): boolean => isBlank(text.slice(bare(text).length));
  const areRows = sample.every((text) => text.includes(mark)) && sample.some((text) => text.indexOf(mark) > 1);
  if (!areRows || !rows.every(isTerminated)) return rows;
  return rows.map(({ text, number }) => ({ text: bare(text), number }));
}

function split(rows: Lines, separator: string, { region, request, standIns }: Cutting): Lines {
  request.budget.spend(rows.reduce((sum, { text }) => sum + text.length, 0) * STEPS_PER_SPLIT_CHAR);
  // "| a | b |" has bars around it, where " |a|b" begins with a blank cell.
  const isRuledAround = separator === '|' && rows.every(({ text }) => isBlank(text) || text.trim().startsWith('|'));
  const inner = (text: string): string => (isRuledAround ? text.replace(/^\||\|$/g, '') : text);
  return rows.map((line) => {
    const text = packRow(inner(line.text), separator, standIns.charOf);
    if (typeof text === 'string') return { text, number: line.number };
    const why = text.piece.includes(UNDECODED) ? NOT_UTF8 : 'but each cell must be one character or a number';
    throw invalid(`cell ${text.column} of this row is ${quote(text.piece)}, ${why}`, placeOf(region.source, line));
  });
}

/** Beside a floor that can be seen, a blank cell of a spreadsheet is a missing value. */
function lacksValues(sample: string[]): boolean {
  const chars = sample.map((row) => row.trim()).join('');
  const countOf = (char: string): number => chars.split(char).length - 1;
  return countOf('.') > Number(countOf(' ') > 2) || countOf('0') > 3 * countOf(' ');
}

function tidied(
  rows: Lines,
  onBlanks: boolean,
  separator: string | undefined,
  { region, request }: Cutting,
): Trimmed[] {
  if (region.isExact && (onBlanks || separator === undefined)) {
    const isPadded = !onBlanks && rows.some(({ text }) => text !== text.trim());
    return [{ rows: isPadded ? rows.map(trimmed) : rows, margins: {} }];
  }
  if (onBlanks) {
    const ways = trimBlanks(rows, request.lines !== undefined);
    return separator ? ways : ways.map((way) => ({ ...way, rows: narrowed(way.rows) }));
  }
  const filled = region.isExact ? rows : rows.filter(({ text }) => !isBlank(text));
  // A blank first cell is no indent, unless every row has one.
  const isIndented = separator === undefined || filled.every(({ text }) => text[0] === ' ');
  const trim = isIndented ? trimmed : ({ text, number }: Line): Line => ({ text: text.trimEnd(), number });
  return [{ rows: filled.some(({ text }) => text !== text.trim()) ? filled.map(trim) : filled, margins: {} }];
}

function trimmed(line: Line): Line {
  const text = line.text.trim();
  return text === line.text ? line : { text, number: line.number };
}

function paint(rows: Lines, pads: boolean, region: Region, { subject, budget }: ReadRequest): Picture {
  const widths = ints(rows.length);
  let [cols, total] = [0, 0];
  rows.forEach(({ text }, row) => {
    widths[row] = cellCount(text);
    cols = Math.max(cols, widths[row]);
    total += widths[row];
  });
  if (cols === 0) throw invalid(`the ${subject} has no cells`, { pointer: region.source.pointer });
  if (!pads && total !== rows.length * cols) refuseRagged(rows, region);
  checkCells(rows.length * cols, `this ${subject}`, budget);
  budget.spend(rows.length * cols);

  const picture = blankPicture({ rows: rows.length, cols });
  rows.forEach(({ text }, row) => {
    paintRow(picture, row, text);
    if (widths[row] < cols) picture.codes.fill(SPACE, cellAt(picture, row, widths[row]), cellAt(picture, row, cols));
  });
  return picture;
}

/** Blames the first row that is not as long as most are. */
function refuseRagged(rows: Lines, { source }: Region): void {
  const votes = new Map<number, number>();
  for (const { text } of rows) votes.set(cellCount(text), (votes.get(cellCount(text)) ?? 0) + 1);
  if (votes.size < 2) return;
  const [usual] = [...votes].reduce((best, next) => (next[1] > best[1] ? next : best));
  const odd = rows.get(rows.findIndex(({ text }) => cellCount(text) !== usual));
  const model = nameOf(source, rows.get(rows.findIndex(({ text }) => cellCount(text) === usual)));
  if (odd.text.includes(UNDECODED)) throw invalid(`this row has a byte ${NOT_UTF8}`, placeOf(source, odd));
  const found = `this row has ${counted(cellCount(odd.text), 'cell')}, but ${model} has ${usual}`;
  throw invalid(`${found}; all rows must be as long`, placeOf(source, odd));
}

function refuseStrangeCells(cells: Cells, needsValues: boolean): void {
  if (cells.has(UNDECODED)) throw cells.problemAt(UNDECODED, (what) => `${what} is a byte ${NOT_UTF8}`);
  if (needsValues && cells.has(' '))
    throw cells.problemAt(' ', (_, column) => `cell ${column} of this row is empty, but the floor here is not blank`);
  const control = cells.chars.find((char) => (char < ' ' || char > '~') && /\p{C}/u.test(char));
  if (control === undefined) return;
  const advice = control === '\t' ? 'a tab has no fixed width, so write spaces instead' : 'remove it';
  throw cells.problemAt(control, (what) => `${what} is a control character, not a cell; ${advice}`);
}

function numbersOf({ above, below, outside }: Region, size: Picture, request: ReadRequest): Numbers {
  const own = meaningOf(above, below, size, request.isCounted);
  if (!outside) return own;
  const all = meaningOf([...outside[0], ...above], [...below, ...outside[1]], size);
  return all.rest.length === 4 && !all.fault ? all : own;
}
