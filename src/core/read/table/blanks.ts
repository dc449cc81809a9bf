// Drawings whose floor is blank. Here a space can be a cell, so tidying one away can change the answer.
import { cellAt, type Grid, OPEN } from '../../grid/grid.ts';
import { replaced } from '../../long-text.ts';
import { invalid, type Problem } from '../../problem.ts';
import type { ReadRequest } from '../candidate.ts';
import { cellCount, type Line, type Lines, sampleOf } from '../lines.ts';
import { hasVisibleFloor } from './separators.ts';

export type Side = 'left' | 'right' | 'top' | 'bottom';

/** The sides that have blanks beyond them, each with a line that shows it. */
export type Margins = Partial<Record<Side, Line>>;

export interface Trimmed {
  rows: Lines;
  margins: Margins;
  /** Names the blank line that this leaves out, and another way takes for a row. */
  doubt?: Problem;
}

const WHERE: Partial<Record<Side, string>> = { left: 'before every row', right: 'after the last column' };
const SAMPLED_ROWS = 40;
const WAY_OUT = 'write open cells as "." or send the rows as a JSON grid';
/** Twice as wide as a space, on a screen. */
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\uff01-\uff60]/u;
/** In cells. A maze of this size in which every second column is open is none that anyone drew. */
const PLAINLY_SPACED = 5;

const isEmpty = ({ text }: Line): boolean => text.trim() === '';

/** Whether blanks are the floor of these rows, each of which has one character for a cell. */
export function isOnBlanks(sample: string[], subject: ReadRequest['subject']): boolean {
  if (sample.some((row) => row.includes('.')) && !sample.some((row) => row.includes(' '))) return false;
  const chars = sample.map((row) => row.trim()).join('');
  const countOf = (char: string): number => chars.split(char).length - 1;
  // In "P%% /   % / %.%" the rows line up only with their blanks, so the one dot is a mark.
  const areEven = (rows: string[]): boolean => rows.every(({ length }) => length === rows[0].length);
  if (countOf('.') === 1 && areEven(sample) && !areEven(sample.map((row) => row.trim()))) return true;
  if (chars.includes(' ')) return !chars.includes('.') || /[|+]/.test(chars) || countOf(' ') * 4 > countOf('.');
  const isDashed = chars.includes('-') && (subject === 'board' || !/[|+]/.test(chars));
  return !(hasVisibleFloor(chars) || chars.includes('0') || isDashed);
}

/** Takes the margins off. An empty line among the rows may be a row of floor or nothing, so both are proposed. */
export function trimBlanks(lines: Lines, keepsEdges: boolean): Trimmed[] {
  const filled = lines.filter((line) => !isEmpty(line));
  let [indent, edge] = [Infinity, 0];
  for (const { text } of filled) {
    indent = Math.min(indent, text.search(/\S/));
    edge = Math.max(edge, text.trimEnd().length);
  }
  const isWide = (line: Line): boolean => line.text.length >= edge;
  const [first, last] = [lines.get(0), lines.get(lines.length - 1)];
  const isMargin = (line: Line): boolean => isEmpty(line) && !(keepsEdges && isWide(line));
  const body = lines.slice(Number(isMargin(first)), lines.length - Number(isMargin(last)));
  const margins: Margins = {
    left: indent > 0 ? filled.get(0) : undefined,
    right: filled.find(({ text }) => text.length > edge),
    top: isMargin(first) && isWide(first) ? first : undefined,
    bottom: isMargin(last) && isWide(last) ? last : undefined,
  };
  const trim = (rows: Lines): Lines => rows.map(({ text, number }) => ({ text: text.slice(indent).trimEnd(), number }));

  const isDoubtful = (line: Line): boolean => isEmpty(line) && !isWide(line);
  const doubtful = body.find(isDoubtful);
  if (!doubtful) return [{ rows: trim(body), margins }];
  const without = { rows: trim(body.filter((line) => !isDoubtful(line))), margins };
  const isDoubleSpaced = body.every((line, index) => isEmpty(line) === (index % 2 === 1));
  const isWalledIn = filled.length > 2 && filled.count(({ text }) => text[indent] === ' ') * 3 <= filled.length;
  if (isDoubleSpaced && isWalledIn) return [without];
  const doubt = 'this blank line could be a row of floor or no row at all, and the answers differ';
  return [
    { rows: trim(body), margins },
    { ...without, doubt: invalid(`${doubt}; remove it, ${WAY_OUT}`, { line: doubtful.number }) },
  ];
}

/** Closes up rows in which a cell takes two columns: "#   # #", or emoji with two spaces for an open cell. */
export function narrowed(rows: Lines): Lines {
  const sample = sampleOf(rows, SAMPLED_ROWS);
  if (sample.some(({ text }) => WIDE.test(text.slice(0, 200)))) return withNarrowBlanks(rows);
  const isSpaced = ({ text }: Line): boolean => {
    for (let col = 1; col < text.length; col += 2) if (text[col] !== ' ') return false;
    return true;
  };
  if (rows.length < 2 || !rows.every(isSpaced)) return rows;
  const isFull = sample.every(({ text }) => text.length === 3 && text[0] !== ' ');
  const spaced = sample.find(({ text }) => isFull || /\S \S \S/.test(text));
  if (!spaced) return rows;

  const packed = rows.map(({ text, number }) => ({ text: replaced(text, /. /g, (pair) => pair[0]), number }));
  const cols = widthOf(packed);
  if (Math.min(rows.length, cols) >= PLAINLY_SPACED || (rows.length > 2 && cols > 3 && blanksInRim(packed, cols) <= 2))
    return packed;
  const doubt = 'every second column is blank: those spaces could be floor or could only separate the cells';
  throw invalid(`${doubt}; ${WAY_OUT}`, { line: spaced.number });
}

function widthOf(rows: Lines): number {
  return rows.reduce((most, { text }) => Math.max(most, cellCount(text)), 0);
}

function blanksInRim(rows: Lines, cols: number): number {
  const rimOf = ({ text }: Line, row: number): string =>
    row === 0 || row === rows.length - 1 ? text.padEnd(cols) : (text[0] ?? ' ') + (text[cols - 1] ?? ' ');
  return rows.map(rimOf).reduce((sum, rim) => sum + rim.length - replaced(rim, / /g, '').length, 0);
}

function withNarrowBlanks(rows: Lines): Lines {
  const halved = rows.map(({ text, number }) => ({ text: replaced(text, / {2}/g, ' '), number }));
  const isEven = (all: Lines): boolean => {
    const width = widthOf(all);
    return all.count(({ text }) => cellCount(text) !== width) <= 2 && cellCount(all.get(0).text) >= width - 1;
  };
  const even = [rows, halved].find(isEven);
  if (even) return even;
  throw invalid('these characters are wider than a space, so the columns are in doubt; write open cells as "."', {
    line: rows.get(0).number,
  });
}

/** A margin matters if it would open a way round as floor, or would shift the caller's points. */
export function marginFault(
  margins: Margins,
  grid: () => Grid,
  isBoard: boolean,
  hasPoints: boolean,
): Problem | undefined {
  // A ball leaves by any gap in the rim, where a walker needs two to gain anything by going outside.
  const harmlessGaps = isBoard ? 0 : 1;
  // Margins that meet at a corner let a way leave by one side and come back by another.
  const areJoined = Boolean(margins.top ?? margins.bottom);
  let gaps = 0;
  for (const side of ['left', 'right', 'top', 'bottom'] as const) {
    const line = margins[side];
    if (!line) continue;
    const along = surveySide(grid(), side);
    gaps = along.gaps + (areJoined ? gaps : 0);
    const shiftsPoints = hasPoints && along.openShare > 0.5 && (side === 'left' || side === 'top');
    if (gaps <= harmlessGaps && !shiftsPoints) continue;
    const doubt = `the blanks ${WHERE[side] ?? 'on this line'} could be floor or just a margin, and the answer could differ`;
    return invalid(`${doubt}; remove the margin, ${WAY_OUT}`, { line: line.number });
  }
  return undefined;
}

export function surveySide(grid: Grid, side: Side): { gaps: number; openShare: number } {
  const isUpright = side === 'left' || side === 'right';
  const first = cellAt(grid, side === 'bottom' ? grid.rows - 1 : 0, side === 'right' ? grid.cols - 1 : 0);
  const [length, step] = isUpright ? [grid.rows, grid.width] : [grid.cols, 1];
  let [gaps, open] = [0, 0];
  for (let i = 0, cell = first; i < length; i++, cell += step) {
    if (grid.cells[cell] !== OPEN) continue;
    open++;
    if (grid.cells[cell - step] !== OPEN) gaps++;
  }
  return { gaps, openShare: open / length };
}
