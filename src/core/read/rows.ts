// From the lines of a file to the rows of a drawing, one character a cell.

import { replaced } from '../long-text.ts';
import { invalid } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { quote } from '../wording.ts';
import { isBlank, isExact, type Line, type Lines, placeOf, type Source } from './lines.ts';
import { cellCount, findSeparator, joinCells } from './separators.ts';
import { type FloorRules, spaceFloorRows } from './space-floor.ts';
import { isRemark, withoutSurroundings } from './surroundings.ts';
import { withoutTableHeader } from './table-header.ts';

export interface RowRules extends FloorRules {
  /** Every character that could be a cell. */
  alphabet: string;
  /** The characters that the caller named as walls or terrain. */
  named: string;
  /** With `wallChars`, anything at all could be a cell. */
  anyCharacter: boolean;
  /** The floor characters that can be seen. A drawing with none of them has a floor of spaces. */
  visibleFloor: string;
}

export interface Rows {
  lines: Lines;
  spaceFloor: boolean;
}

const SAMPLE_ROWS = 3;

export function findRows(source: Source, rules: RowRules): Rows {
  const isText = !isExact(source);
  const lines = isText ? withoutRemarks(source.lines, rules) : source.lines;
  const filled = lines.filter(({ text }) => !isBlank(text) || (rules.anyCharacter && /[,;"]/.test(text) && !isText));
  const drawn = isText ? withoutTableHeader(filled) : filled;
  if (drawn.length === 0 && isText) throw invalid('there are no rows of cells here, only words or blank lines');
  const rows = isText ? drawn : lines;

  const sample = [...drawn.slice(0, SAMPLE_ROWS)].map(({ text }) => text);
  const found = findSeparator(sample, rules.named);
  const separator = found !== undefined && rules.anyCharacter && isCell(found, drawn) ? undefined : found;
  if (separator === undefined && hasSpaceFloor(drawn, rules)) {
    return { lines: isText ? spaceFloorRows(lines, rules) : lines, spaceFloor: true };
  }
  if (isText && rules.lowestPoint >= 0) refuseTwoDrawings(drawn, rules.lowestPoint);
  if (separator !== undefined) {
    return { lines: rows.map((line) => separatedRow(source, line, separator)), spaceFloor: false };
  }
  const trimmed = rows.map(({ text, number }) => ({ text: text.trim(), number }));
  return { lines: withoutSpaces(trimmed), spaceFloor: false };
}

/** With `wallChars`, a comma that doesn't part every cell of rows that are all as long is a cell itself. */
function isCell(separator: string, rows: Lines): boolean {
  const isJoined = ({ text }: Line): boolean => {
    const cells = joinCells(text, separator);
    return typeof cells !== 'string' && /^[^\d\s]{2}/.test(cells.piece);
  };
  return separator > ' ' && isRectangle(rows) && rows.some(isJoined);
}

function separatedRow(source: Source, line: Line, separator: string): Line {
  const cells = joinCells(line.text, separator);
  if (typeof cells === 'string') return { text: cells, number: line.number };
  const found = cells.piece === '' ? 'is empty' : `is ${quote(cells.piece)}`;
  throw invalid(
    `cell ${cells.column} of this row ${found}, but each cell must be one character`,
    placeOf(source, line),
  );
}

function withoutRemarks(lines: Lines, rules: RowRules): Lines {
  const readsAsWords = (line: Line): boolean => isRemark(line.text, rules.alphabet);
  const rest = withoutSurroundings(lines, readsAsWords).filter(({ text }) => !isBlank(text));
  // With wallChars, a drawing may be letters throughout.
  if (rest.length === 0) return rules.anyCharacter ? withoutSurroundings(lines, () => false) : rest;
  const width = rest.get(0).text.trim().length;
  let drawn: Set<string> | undefined;
  const couldBeCell = (char: string): boolean => {
    drawn ??= charactersOf(rest);
    return drawn.has(char);
  };

  return withoutSurroundings(lines, (line) => {
    if (!readsAsWords(line)) return false;
    const text = line.text.trim();
    if (text.length !== width) return true;
    if (!rules.anyCharacter) return !(couldBeCell(text[0]) && couldBeCell(text[width - 1]));
    // A title may hold a wall's character, as "Maze 1:" does.
    const beginsWithWord = /^\p{L}{3,20}[ :]/u.test(text) && !couldBeCell(text[0]);
    if (([...text].some(rules.isWall) && !beginsWithWord) || [...text].every(couldBeCell)) return false;
    const doubt = say`${quote(text)} reads like a title, but it is as wide as the rows, so with ${option('wallChars')} it could be one`;
    throw invalid(say`${doubt}; remove it, or send the rows as a JSON grid`, { line: line.number });
  });
}

function charactersOf(lines: Lines): Set<string> {
  const chars = new Set<string>();
  for (const { text } of lines) for (const char of text) chars.add(char);
  return chars;
}

function hasSpaceFloor(drawn: Lines, rules: RowRules): boolean {
  if (!rules.anyCharacter)
    return ![...rules.visibleFloor].some((char) => drawn.some(({ text }) => text.includes(char)));
  const visibleFloor = drawn.some(({ text }) => {
    for (const char of text) if (!rules.isWall(char) && !/[\sSEFGAB]/i.test(char)) return true;
    return false;
  });
  if (!visibleFloor) return true;
  if (drawn.every(({ text }) => !/\S\S/u.test(text))) return false;
  const indent = drawn.get(0).text.search(/\S/);
  return drawn.some(({ text }) => text.trim().includes(' ') || text.search(/\S/) !== indent);
}

/** Beside a visible floor, spaces only separate cells, unless the rows line up better with each space as a cell. */
function withoutSpaces(rows: Lines): Lines {
  if (!rows.some(({ text }) => text.includes(' '))) return rows;
  const packed = rows.map(({ text, number }) => ({ text: replaced(text, / /g, ''), number }));
  const evenlySpaced = rows.count(({ text }) => !/\S\S/u.test(text)) * 2 > rows.length;
  return evenlySpaced || (isRectangle(packed) && !isRectangle(rows)) ? packed : rows;
}

function isRectangle(rows: Lines): boolean {
  const cols = cellCount(rows.get(0).text);
  return rows.every(({ text }) => cellCount(text) === cols);
}

/** Two drawings would show two starts, but where coordinates stand in for marks, only the gap gives them away. */
function refuseTwoDrawings(drawn: Lines, lowestPoint: number): void {
  const afterGap = drawn.filter((line, i) => i > 0 && line.number > drawn.get(i - 1).number + 1);
  if (afterGap.length === 0 || afterGap.length === drawn.length - 1) return;
  // A point below the first gap shows that the drawing goes on.
  if (lowestPoint >= drawn.findIndex(({ number }) => number === afterGap.get(0).number)) return;
  const doubt = 'this blank line could be part of one drawing or could part two';
  throw invalid(`${doubt}; remove it, or send each drawing by itself`, { line: afterGap.get(0).number - 1 });
}
