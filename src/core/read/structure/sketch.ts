// From lines to a picture of cells, before anything is known about what the characters mean.
import { type Budget, checkCells } from '../../limits.ts';
import { replaced } from '../../long-text.ts';
import { invalid, type Place } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { quote } from '../../wording.ts';
import { isMark } from '../dialect.ts';
import { checkWidths, paintRows, type SourcedPicture } from '../drawing.ts';
import { isBlank, isExact, type Line, type Lines, placeOf, type Source } from '../lines.ts';
import { cellCount } from '../separators.ts';
import { spaceFloorRows } from '../space-floor.ts';
import { isRemark, withoutSurroundings } from '../surroundings.ts';
import { isTableHeader, withoutTableHeader } from '../table-header.ts';
import { type CharOf, packedRows, separatorOf, standIns } from './cells.ts';
import { type Counts, countsOf } from './census.ts';
import { piecesOn } from './number-lines.ts';

export interface Sketch extends SourcedPicture {
  counts: Counts;
  /** Where a refusal about the whole drawing points. */
  place: Place;
  /** A cell as the caller wrote it, which may be longer than the character that stands for it. */
  nameOf(char: string): string;
}

export interface CutSketch extends Sketch {
  /** Refuses rows that can't be one drawing with this floor. */
  checkCut(floor: string | undefined): void;
  /** Refuses what may be two drawings. Two would show two pairs of marks. */
  checkWhole(): void;
  separator?: string;
}

export interface SketchRules {
  noun: string;
  /** The characters that the caller named. */
  named: string;
  openValues?: number[];
  marks?: string[];
  harmlessGaps: number;
  lowestPoint: number;
  /** The caller has said which lines are rows. */
  isCut: boolean;
}

const STEPS_PER_CHAR = 12;
const SAMPLED_ROWS = 5;
const SAMPLED_CHARS = 4096;
const MARKS_IN_A_ROW = 2;
/** Twice as wide as a space, on a screen. */
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\uff01-\uff60]/u;

export function sketchOf(sourced: SourcedPicture, values?: Map<string, string>): Sketch {
  const { picture, source, rows } = sourced;
  const place = source.pointer === undefined ? { line: rows.get(0).number } : { pointer: source.pointer };
  return { picture, source, rows, place, counts: countsOf(picture), nameOf: (char) => values?.get(char) ?? char };
}

/** Undefined if no line could be a row. */
export function drawSketch(source: Source, rules: SketchRules, budget: Budget): CutSketch | undefined {
  const lines = isExact(source) ? source.lines : withoutWords(source.lines, rules.named);
  const filled = isExact(source) ? lines : lines.filter(({ text }) => !isBlank(text));
  if (filled.length === 0) return undefined;
  budget.spend(filled.reduce((sum, { text }) => sum + text.length, 0) * STEPS_PER_CHAR);
  const drawn = isExact(source) ? filled : withoutColumnNames(filled, rules);
  const separator = separatorOf(
    drawn,
    rules.named,
    (cols) => checkCells(drawn.length * cols, `this ${rules.noun}`, budget),
    rules.openValues !== undefined,
  );
  const { charOf, values } = standIns(source);
  const onSpaces =
    separator === undefined &&
    (drawn.some(({ text }) => text.trim().includes(' ')) ||
      !isEvenlyIndented(drawn) ||
      (isExact(source) && drawn.some(({ text }) => text.includes(' '))));
  let rows = drawn;
  if (separator !== undefined)
    rows = packedRows(drawn, separator, rules.openValues ? tileChars(source, rules, charOf) : charOf);
  else if (rules.openValues) throw unevenTiles(source, drawn);
  else if (onSpaces) rows = rowsOnSpaces(source, lines, drawn, rules);
  else if (!isExact(source)) rows = drawn.map(({ text, number }) => ({ text: text.trim(), number }));
  const { picture, widths } = paintRows(source, rows, onSpaces, rules.noun, budget);
  return {
    ...sketchOf({ picture, source, rows }, values),
    separator,
    checkWhole() {
      if (!isExact(source) && !rules.isCut) refuseParted(drawn);
    },
    checkCut(floor) {
      if (!onSpaces || !(floor === ' ' || floor === undefined)) checkWidths(source, rows, widths);
    },
  };
}

function middleOf(lines: Lines): string[] {
  const filled = lines.filter(({ text }) => !isBlank(text));
  const from = Math.max((filled.length - SAMPLED_ROWS) >> 1, 0);
  return [...filled.slice(from, from + SAMPLED_ROWS)].map(({ text }) => text.trim());
}

/** Any letter could be a cell, so a line is words only if it is unlike the lines in the middle. */
function withoutWords(lines: Lines, named: string): Lines {
  const middle = middleOf(lines);
  const isTitle = (text: string): boolean => {
    const others = named + middle.filter((other) => other !== text).join('');
    const own = new Set(text.match(/\p{L}/gu)?.filter((letter) => !others.includes(letter)));
    return /[ :]/.test(text) && own.size > MARKS_IN_A_ROW;
  };
  const hasTwin = (text: string): boolean => middle.filter((other) => other.length === text.length).length > 1;
  const usual = middle.filter((text) => !isRemark(text, named) || (hasTwin(text) && !isTitle(text)));
  const alphabet = `${named}#.*01${usual.map((text) => text.slice(0, SAMPLED_CHARS)).join('')}`;
  const isRowLike = (text: string): boolean => !text.includes(' ') && usual.some((row) => row.length === text.length);
  return withoutSurroundings(lines, ({ text }) => isRemark(text, alphabet) && !isRowLike(text.trim()));
}

function withoutColumnNames(rows: Lines, { openValues, isCut }: SketchRules): Lines {
  if (!openValues || /[^\d\s,;]|^\s*[,;]/.test(rows.get(0).text.replaceAll('-', ''))) return withoutTableHeader(rows);
  if (isCut || !isTableHeader(rows.get(0).text)) return rows;
  throw invalid(
    say`this line could be the names of the columns or a row of tiles; say where the rows are with ${option('lines')}`,
    {
      line: rows.get(0).number,
    },
  );
}

function isEvenlyIndented(rows: Lines): boolean {
  const indent = rows.get(0).text.search(/\S/);
  return rows.every(({ text }) => text.search(/\S/) === indent);
}

function rowsOnSpaces(source: Source, lines: Lines, drawn: Lines, { harmlessGaps, lowestPoint }: SketchRules): Lines {
  // What repeats along a row is wall, as near as can be told yet.
  const rim = drawn.length > SAMPLED_ROWS + 1 ? [drawn.get(0).text, drawn.get(drawn.length - 1).text] : [];
  const sample = [...rim, ...middleOf(drawn)].map((text) => text.slice(0, SAMPLED_CHARS)).join('');
  const repeats = (char: string): boolean => sample.indexOf(char) < sample.lastIndexOf(char);
  const isWall = (char: string): boolean => char !== ' ' && (repeats(char) || char > '\x7f');
  const rows = isExact(source) ? lines : spaceFloorRows(lines, { isWall, harmlessGaps, lowestPoint });
  if (!WIDE.test(sample)) return rows;
  const narrowed = rows.map(({ text, number }) => ({ text: replaced(text, / {2}/g, ' '), number }));
  const widthOf = (all: Lines): number => all.reduce((most, { text }) => Math.max(most, cellCount(text)), 0);
  const isEven = (all: Lines): boolean => {
    const width = widthOf(all);
    return all.count(({ text }) => cellCount(text) !== width) <= 2 && cellCount(all.get(0).text) >= width - 1;
  };
  const even = [rows, narrowed].find(isEven);
  if (even) return even;
  throw invalid(
    'these characters are wider than a space, so the columns are in doubt; write open cells as "."',
    placeOf(source, rows.get(0)),
  );
}

/** A blank line may part two drawings, unless one stands after every row. */
function refuseParted(drawn: Lines): void {
  const afterGap = drawn.filter((line, i) => i > 0 && line.number > drawn.get(i - 1).number + 1);
  if (afterGap.length === 0 || afterGap.length === drawn.length - 1) return;
  const line = afterGap.get(0).number - 1;
  const first = [drawn.get(0).number, drawn.get(drawn.findIndex(({ number }) => number > line) - 1).number];
  throw invalid(
    say`this blank line could part two drawings; remove it, or say where one is, as in ${option('lines', first.join('-'))}`,
    { line },
  );
}

/** A tile map has more values than a picture has characters, so its walls all become "#". */
function tileChars(source: Source, { openValues = [], marks = [], named }: SketchRules, lend: CharOf): CharOf {
  const open = new Set(openValues.map(String));
  return (cell: string, line: Line) => {
    if (marks.includes(cell)) return lend(cell, line);
    if (open.has(cell)) return cell.length === 1 ? cell : '.';
    if (cell.length === 1 && (named.includes(cell) || isMark(cell))) return cell;
    if (/^-?\d/.test(cell)) return '#';
    throw invalid(
      say`with ${option('openValues')} the cells are numbers, but this row has ${quote(cell)}`,
      placeOf(source, line),
    );
  };
}

function unevenTiles(source: Source, rows: Lines): Error {
  const cols = Math.max(...[0, rows.length >> 1].map((row) => piecesOn(rows.get(row).text)));
  const odd = rows.find((line) => piecesOn(line.text) !== cols || /[^-+\d\s,;."]|[,;]\s*[,;]\s*\d/.test(line.text));
  return invalid(
    say`with ${option('openValues')}, every row must be as many numbers, with commas or spaces between them${odd ? `, but this one is ${quote(odd.text.trim())}` : ''}`,
    placeOf(source, odd ?? rows.get(0)),
  );
}
