// What the rows of a text look like, going by a bounded sample of its lines: their shape and their alphabet.
import { namedIn, type ReadRequest } from '../candidate.ts';
import { cellCount, isBlank, type Line, type Lines, LONGEST_REMARK, sampleOf } from '../lines.ts';
import { isLetterMark, LETTERS } from '../meaning/dialects.ts';
import { isColumnNames } from './labels.ts';
import { isRemark, isSentence, isShellNoise } from './prose.ts';
import { numbersIn } from './sizes.ts';

export interface Shape {
  length: number;
  /** How many cells separators part it into, or 0 if they don't. */
  pieces: number;
  /** Whether it has commas, semicolons or tabs. */
  hasCommas: boolean;
}

/** What the sample shows of the rows. */
export interface Model {
  shape: Shape;
  /** A row of that shape. */
  text: string;
  /** The sampled lines that show the alphabet. */
  body: Line[];
  joined: string;
  /** The characters that several rows have, and those that are assumed. */
  alphabet: string;
  /** Cells that are sure to be at home, though the sample may lack them. */
  assumed: string;
  /** Some spaces are cells. */
  isOnBlanks: boolean;
}

const SAMPLED_LINES = 24;
const SAMPLED_CHARS = 100;
export const SEPARATORS = /[\s,;]+/;
const BLANK_CELL = /[,;\t] ?[,;\t].*[^\s,;]/;
const UNIFORM = /^[\s,;"]*([^\s,;"])(?:[\s,;"]|\1)*$/u;
const RUN = /^\s*([^\s,;"])\1*\s*$/u;
const HEX_DIGITS = '0123456789abcdefABCDEF';

export function cellsOf(text: string): string[] {
  return [...text.slice(0, SAMPLED_CHARS).replace(/[\s,;"]/g, '')];
}

/** One kind of cell throughout, with or without separators. */
export function isUniform(text: string): boolean {
  return UNIFORM.test(text.slice(0, SAMPLED_CHARS));
}

/** One character throughout, as in a rule. */
export function isRun(text: string): boolean {
  return RUN.test(text.slice(0, SAMPLED_CHARS));
}

/** Walls of one digit on a floor of blanks, as in "111 1" and "1   1", which are no numbers. */
export function isDigitWall(text: string): boolean {
  return (
    isUniform(text) && /^[\d ]+$/.test(text) && /\d{3}.* \d|\d .*\d{3}|\d {3,}\d/.test(text.slice(0, SAMPLED_CHARS))
  );
}

export function shapeOf(text: string): Shape {
  const row = text.trim();
  const [length, hasCommas] = [cellCount(row), /[,;\t]/.test(row)];
  if (length > LONGEST_REMARK || isDigitWall(text)) return { length, pieces: 0, hasCommas };
  const pieces = BLANK_CELL.test(row)
    ? text.split(/[,;\t]/).map((piece) => piece.trim() || ' ')
    : row.split(SEPARATORS).filter(Boolean);
  const isParted =
    pieces.length > 1 && pieces.every((piece) => cellCount(piece) === 1 || /^(".*"|[-+\d.e]+)$/i.test(piece));
  return { length, pieces: isParted ? pieces.length : 0, hasCommas };
}

export function areAlike(a: Shape, b: Shape): boolean {
  const isPartedAlike = a.hasCommas === b.hasCommas || a.pieces + b.pieces === 0;
  return isPartedAlike && (a.length === b.length || (a.pieces > 0 && a.pieces === b.pieces));
}

/** Neither numbers nor a word. */
function isPlain(text: string): boolean {
  return isDigitWall(text) || !(numbersIn(text) || isRemark(text, LETTERS));
}

export function modelOf(lines: Lines, request: ReadRequest): Model {
  const sample = sampleOf(lines, SAMPLED_LINES)
    .filter(({ text }) => !isBlank(text) && !isShellNoise(text) && !isSentence(text) && !isColumnNames(text))
    .map((line) => ({ line, shape: shapeOf(line.text), isPlain: isPlain(line.text) }));
  // The shape with the most characters wins. A line that has no twin counts for little, so a long title can't win,
  // and so does a pair of numbers.
  const twinsOf = (shape: Shape): typeof sample => sample.filter((other) => areAlike(shape, other.shape));
  const weights = sample.map((each) => {
    const isPoint = !each.isPlain && each.shape.pieces === 2;
    return (twinsOf(each.shape).length - (each.isPlain ? 0.5 : 0.99)) * (isPoint ? 1 : each.shape.length);
  });
  const winner = sample[weights.indexOf(Math.max(...weights))];
  if (!winner)
    return { shape: shapeOf(''), text: '', body: [], joined: '', alphabet: '', assumed: '', isOnBlanks: false };

  // In "3 3 / 1 1 / S.. / ..E" the numbers are as long as the rows, but the rows have no digits.
  const twins = twinsOf(winner.shape);
  const plain = sample.filter((each) => each.isPlain);
  const hasDigitCells = plain.some(({ line }) => /\d/.test(line.text)) || plain.length * 2 < twins.length;
  const drawn = sample.filter(
    (each) => each.isPlain || (twins.includes(each) && (hasDigitCells || !numbersIn(each.line.text))),
  );
  const body = drawn.map(({ line }) => line);
  const { line, shape } = drawn.find((each) => twins.includes(each)) ?? drawn[0] ?? winner;

  const varied = drawn.filter((each) => !isRun(each.line.text));
  const isSpacedOut = varied.every((each) => each.shape.pieces > 0 && each.shape.pieces === varied[0].shape.pieces);
  const isOnBlanks = !isSpacedOut && body.some(({ text }) => text.trim().includes(' '));
  const assumed = namedIn(request) + impliedBy(body.flatMap(({ text }) => cellsOf(text)));
  const alphabet = sharedBy(varied.map((each) => each.line)) + assumed;
  return {
    shape,
    text: line.text.slice(0, LONGEST_REMARK),
    body,
    joined: joinedText(body),
    alphabet,
    assumed,
    isOnBlanks,
  };
}

/** A small drawing of 0 and 1, or of wall codes, may show only some of its digits on the other lines. */
function impliedBy(cells: string[]): string {
  const bits = cells.filter((char) => char === '0' || char === '1');
  if (cells.every((char) => HEX_DIGITS.includes(char)) && bits.length * 2 < cells.length && new Set(cells).size > 3)
    return HEX_DIGITS;
  return cells.every((char) => /\d/.test(char) || isLetterMark(char)) ? '01' : '';
}

/** The characters that two or more of these lines have. */
function sharedBy(lines: Line[]): string {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const { text } of lines) {
    for (const char of new Set(text.slice(0, SAMPLED_CHARS))) (seen.has(char) ? shared : seen).add(char);
  }
  return [...shared].join('');
}

/** The other lines of the body, joined. "-----" above a drawing doesn't make "-----" below it a row, so runs are left out. */
export function bodyBeside({ body, joined }: Model, line: Line): string {
  const mayBeRule = (text: string): boolean => isRun(text) || /^[-=]+$/.test(text);
  const isRule = mayBeRule(line.text);
  if (!isRule && !body.some(({ number }) => number === line.number)) return joined;
  return joinedText(body.filter(({ text, number }) => number !== line.number && !(isRule && mayBeRule(text))));
}

function joinedText(lines: Line[]): string {
  return lines.map(({ text }) => text.slice(0, LONGEST_REMARK)).join('');
}
