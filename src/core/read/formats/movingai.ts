// The maps of the MovingAI benchmarks: "type octile", "height H", "width W", "map", and the rows.
import { List } from '../../grid/list.ts';
import { checkCells } from '../../limits.ts';
import { once } from '../../once.ts';
import { invalid, orFault, Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { certain, DECLARED, type Drawing, faulty, type ReadRequest } from '../candidate.ts';
import { type Alphabet, alphabetOf, checkRow, paintRows, wrongRowCount } from '../declared-rows.ts';
import type { Format } from '../input.ts';
import { isBlank, type Line, type Lines } from '../lines.ts';
import { isRemark, withoutSurroundings } from '../outline/prose.ts';

const ALPHABET: Alphabet = {
  walls: '@OTW',
  named: '',
  stray: /[^.GS@OTW]/u,
  summary: 'a MovingAI map has ".", G and S for open ground, and @, O, T and W for walls',
};
const TYPE = /^\s*type[\s,;]+octile\b/i;
const MAP = /^\s*map[\s,;]*$/i;
const HEADER_WITHIN = 12;

export const movingAi: Format = ({ text, request }) => {
  if (!text || !isMovingAiMap(text)) return [];
  const drawing = orFault(() => parse(text, request));
  if (drawing instanceof Problem) return faulty(DECLARED, drawing);
  const { start, end } = request;
  const drawings = List.of([{ ...drawing, ends: start && end && { start, end } }]);
  const reading = { walls: drawing.walls, start, end, endsBy: 'options' } as const;
  return certain({ format: 'movingai', drawings, reading, isInferred: false });
};

export function isMovingAiMap(lines: Lines): boolean {
  return lines.slice(0, HEADER_WITHIN).some(({ text }) => TYPE.test(text));
}

/** The lines after the one that opens the file, without blank lines and what was pasted around them. */
export function linesAfter(all: Lines, opening: RegExp): Lines {
  const isWords = ({ text }: Line): boolean =>
    !/^\s*(height|width|\d)/i.test(text) && !MAP.test(text) && isRemark(text, '.GS@OTW');
  const lines = all.slice(all.findIndex(({ text }) => opening.test(text)) + 1);
  return withoutSurroundings(lines, isWords).filter(({ text }) => !isBlank(text));
}

function parse(all: Lines, request: ReadRequest): Drawing {
  const unused = (['marks', 'openValues'] as const).find((name) => request[name]);
  if (unused) throw invalid(say`a MovingAI map has no use for ${option(unused)}; leave it out`);
  const lines = linesAfter(all, TYPE);
  const [height, width] = [sideOf(lines, 'height'), sideOf(lines, 'width')];
  const size = { rows: height.value, cols: width.value };
  checkCells(size.rows * size.cols, 'this map', request.budget, { line: height.line });
  request.budget.spend(size.rows * size.cols);
  if (!MAP.test(lines.get(2)?.text ?? ''))
    throw invalid('expected the line "map" before the rows', { line: (lines.get(2) ?? lines.get(1)).number });

  const declared = { ...size, name: 'the map', rowsLine: height.line, colsLine: width.line };
  const alphabet = alphabetOf(ALPHABET, '.GS', request);
  // A faulty row is a better clue than a wrong count of rows.
  for (const line of lines.slice(3, 3 + size.rows)) checkRow(line, declared, alphabet);
  const found = lines.length - 3;
  if (found !== size.rows) throw wrongRowCount(found, declared, lines.get(Math.min(found + 2, size.rows + 3)).number);
  const water = alphabet.named.includes('W') || request.wallChars !== undefined ? undefined : 'W';
  return { ...size, walls: alphabet.walls, floor: '.', water, cells: once(() => paintRows(lines, 3, size, alphabet)) };
}

function sideOf(lines: Lines, name: string): { value: number; line: number } {
  for (const { text, number } of lines.slice(0, 2)) {
    const [word, value] = text.trim().split(/[\s,;]+/, 2);
    if (word.toLowerCase() === name && /^0*[1-9]\d*$/.test(value)) return { value: Number(value), line: number };
  }
  const line = lines.get(0)?.number;
  throw invalid(`after "type octile", a MovingAI map needs a line such as "${name} 512"`, { line });
}
