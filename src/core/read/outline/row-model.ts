// What the rows of a text look like, going by a bounded sample of its lines: their shape and their alphabet.
import { cellCount, isBlank, type Line, type Lines, LONGEST_REMARK, sampleOf } from '../lines.ts';
import { isLetterMark, isUsualWall } from '../meaning/dialects.ts';
import { isColumnNames } from './labels.ts';
import { isNote, isSentence, isShellNoise, isUnderline, isWord } from './prose.ts';
import { numbersIn } from './sizes.ts';

export interface Shape {
  length: number;
  /** How many cells separators part it into, or 0 if they don't. */
  pieces: number;
  /** Whether it has commas, semicolons or tabs. */
  hasCommas: boolean;
}

export interface RowModel {
  /** The shape that most of the text has. */
  shape: Shape;
  /** The sampled lines that seem to be rows. */
  rows: Line[];
  /** Digits that such rows could hold, though the sample may lack them. */
  implied: string;
  /** Some spaces are cells. */
  isOnBlanks: boolean;
}

interface Sampled extends Line {
  shape: Shape;
  /** It is neither numbers nor a word. */
  isDrawn: boolean;
}

const SAMPLED_LINES = 24;
const SAMPLED_CHARS = 100;
const BLANK_CELL = /[,;\t] ?[,;\t].*[^\s,;]/;
const HEX_DIGITS = '0123456789abcdefABCDEF';

export function cellsOf(text: string): string[] {
  return [...text.slice(0, SAMPLED_CHARS).replace(/[\s,;"]/g, '')];
}

/** One kind of cell throughout, as in "1,1,1" or "# # #". */
export function isUniform(text: string): boolean {
  return cellsOf(text).every((cell, _, [first]) => cell === first);
}

/** One character throughout, as in "#####" or "-----". */
export function isRun(text: string): boolean {
  return /^\s*([^\s,;"])\1*\s*$/u.test(text.slice(0, SAMPLED_CHARS));
}

export function mayBeRule(text: string): boolean {
  return isRun(text) || /^[-=]+$/.test(text);
}

/** Walls of one digit on a floor of blanks, as in "111 1" and "1   1", which are no numbers. */
export function isDigitWall(text: string): boolean {
  return /\d{3}.* \d|\d .*\d{3}|\d {3,}\d/.test(text.slice(0, SAMPLED_CHARS)) && isUniform(text);
}

export function shapeOf(text: string): Shape {
  const row = text.trim();
  const [length, hasCommas] = [cellCount(row), /[,;\t]/.test(row)];
  if (length > LONGEST_REMARK || isDigitWall(text)) return { length, pieces: 0, hasCommas };
  const pieces = BLANK_CELL.test(row) ? text.split(/[,;\t]/) : row.split(/[\s,;]+/).filter(Boolean);
  const isParted = pieces.length > 1 && pieces.every((piece) => /^\s*(.|".*"|[-+\d.e]*)\s*$/iu.test(piece));
  return { length, pieces: isParted ? pieces.length : 0, hasCommas };
}

export function areAlike(a: Shape, b: Shape): boolean {
  return a.hasCommas === b.hasCommas && (a.length === b.length || (a.pieces > 0 && a.pieces === b.pieces));
}

export function rowModelOf(lines: Lines): RowModel {
  const sample = sampled(lines);
  const shape = commonestShape(sample);
  const [twins, drawn] = [twinsIn(sample, shape), sample.filter(({ isDrawn }) => isDrawn)];
  // In "3 3 / 1 1 / S.. / ..E" the numbers are as long as the rows, but the rows have no digits.
  const hasDigits = twins.some(({ text, isDrawn }) => isDrawn && /\d/.test(text)) || drawn.length * 2 < twins.length;
  // "2 6" has two pieces, as "#     #" has, but is far shorter.
  const mayBeRow = (text: string): boolean => !numbersIn(text) || (hasDigits && text.length * 3 > shape.length * 2);
  const rows = sample.filter((line) => line.isDrawn || (twins.includes(line) && mayBeRow(line.text)));

  // Above "010" the space in "5 1" parts two numbers.
  const surest = drawn.some(({ text }) => /01|10/.test(text)) ? drawn : rows;
  const isOnBlanks = !isSpacedOut(rows, twins, shape) && surest.some(({ text }) => text.trim().includes(' '));
  // "~~~~~" is as long as "- # -", but only the row shows that the cells stand apart.
  const alike = twinsIn(surest, shape);
  const usual = (alike.find(({ text }) => isOnBlanks || !isRun(text)) ?? alike[0] ?? rows[0])?.shape ?? shape;
  const implied = isOnBlanks ? '' : impliedBy(rows.flatMap(({ text }) => cellsOf(text)));
  return { shape: usual, rows, implied, isOnBlanks };
}

/** Some of the lines that could be rows. */
function sampled(lines: Lines): Sampled[] {
  const isAside = ({ text, number }: Line): boolean =>
    [isBlank, isShellNoise, isNote, isSentence, isColumnNames].some((passes) => passes(text)) ||
    isUnderline(lines, number - lines.get(0).number);
  const isDrawn = (text: string): boolean => isDigitWall(text) || !(numbersIn(text) || isWord(text));
  return sampleOf(lines, SAMPLED_LINES)
    .filter((line) => !isAside(line))
    .map((line) => ({ ...line, shape: shapeOf(line.text), isDrawn: isDrawn(line.text) }));
}

function twinsIn(sample: Sampled[], shape: Shape): Sampled[] {
  return sample.filter((other) => areAlike(shape, other.shape));
}

/**
 * The shape with the most characters. A word or numbers need a twin, so that a long title can't win. Pairs of numbers
 * count for little, since they may be a size and two points.
 */
function commonestShape(sample: Sampled[]): Shape {
  const weights = sample.map(({ shape, isDrawn }) => {
    const isPair = !isDrawn && shape.pieces === 2;
    return (twinsIn(sample, shape).length - (isDrawn ? 0.5 : 0.99)) * (isPair ? 1 : shape.length);
  });
  return sample[weights.indexOf(Math.max(...weights))]?.shape ?? shapeOf('');
}

/**
 * In "# . #" the spaces part the cells. They are cells in "1 1 / 1 1", where nothing else could be the floor, and under a
 * frame such as "1111", which has none.
 */
function isSpacedOut(rows: Sampled[], twins: Sampled[], { length }: Shape): boolean {
  const isFramed = twins.filter(({ text }) => isRun(text) && isUsualWall(text.trim()[0])).length > 1;
  const counts = rows
    .filter(({ text, shape }) => !isRun(text) && shape.length * 2 > length)
    .map(({ shape }) => shape.pieces);
  const kinds = new Set(rows.flatMap(({ text }) => cellsOf(text)));
  return !isFramed && kinds.size > 1 && counts.every((pieces) => pieces > 0 && pieces === counts[0]);
}

/** A small drawing of 0 and 1, or of wall codes, may show only some of its digits on the other lines. */
function impliedBy(cells: string[]): string {
  const bits = cells.filter((char) => char === '0' || char === '1');
  if (cells.every((char) => HEX_DIGITS.includes(char)) && bits.length * 2 < cells.length && new Set(cells).size > 3)
    return HEX_DIGITS;
  return cells.every((char) => /\d/.test(char) || isLetterMark(char)) ? '01' : '';
}
