import { blankPicture, charFor, type Picture, paintRow } from '../draw/picture.ts';
import { cellAt, colOf, type Grid, rowOf } from '../grid/grid.ts';
import { ints } from '../grid/int-list.ts';
import { type Budget, checkCells } from '../limits.ts';
import { invalid, type Problem } from '../problem.ts';
import { type Fix, option, type Sentence, say } from '../sentence.ts';
import { counted, quote } from '../wording.ts';
import { ALL_MARKS, alphabetOf, charactersOf, type Dialect, type Dialects, isMark } from './dialect.ts';
import { type Lines, nameOf, placeOf, type Source } from './lines.ts';
import { charactersIn, gridOfPicture } from './picture-scan.ts';
import { findRows } from './rows.ts';
import { cellCount } from './separators.ts';

export interface DrawingOptions {
  wallChars?: string;
  /** Characters that are open in any dialect. */
  terrain?: string;
  /** See FloorRules. */
  lowestPoint: number;
}

/** A picture, with the line that each of its rows came from. */
export interface SourcedPicture {
  picture: Picture;
  source: Source;
  rows: Lines;
}

export interface Drawing extends SourcedPicture {
  grid: Grid;
  dialect: Dialect;
  /** Each character that appears, and its code in the picture. */
  present: Map<string, number>;
}

const SPACE = 32;

/** Reads a drawn maze or board, in whichever of the dialects its characters fit. */
export function readDrawing(source: Source, dialects: Dialects, options: DrawingOptions, budget: Budget): Drawing {
  const { wallChars, terrain = '' } = options;
  if (!source.lines.held) checkCells(plainCells(source.lines), `this ${dialects.noun}, at the least,`, budget);
  const named = (wallChars ?? '') + terrain;
  const anyWall = wallChars ?? dialects.list.reduce((all, { walls }) => all + walls, '');
  const { lines: rows, spaceFloor } = findRows(source, {
    alphabet: alphabetOf(dialects) + named,
    named,
    anyCharacter: wallChars !== undefined,
    visibleFloor: dialects.visibleFloor,
    isWall: (char) => anyWall.includes(char) && !terrain.includes(char),
    harmlessGaps: dialects.harmlessGaps,
    lowestPoint: options.lowestPoint,
  });

  const { picture, widths } = paintRows(source, rows, spaceFloor, dialects.noun, budget);
  const sourced = { picture, source, rows };
  const present = charactersIn(picture);
  const dialect = chooseDialect(sourced, present, dialects, options);
  if (!spaceFloor) checkWidths(source, rows, widths);
  const walls = terrain ? [...dialect.walls].filter((char) => !terrain.includes(char)).join('') : dialect.walls;
  return { picture, source, rows, present, dialect, grid: gridOfPicture(picture, walls) };
}

/** With `spaceFloor`, a short row is spaces to its end. */
export function paintRows(
  source: Source,
  rows: Lines,
  spaceFloor: boolean,
  noun: string,
  budget: Budget,
): { picture: Picture; widths: Int32Array } {
  const widths = ints(rows.length);
  let cols = 0;
  rows.forEach(({ text }, row) => {
    widths[row] = cellCount(text);
    cols = Math.max(cols, widths[row]);
  });
  if (cols === 0) throw invalid(`the ${noun} has no cells`, { pointer: source.pointer });
  // Only a modest drawing is painted before its widths are checked, since a stray character is the better clue.
  if (!spaceFloor && rows.length * cols > budget.maxCells) checkWidths(source, rows, widths);
  checkCells(rows.length * cols, `this ${noun}`, budget);
  budget.spend(rows.length * cols);

  const picture = blankPicture({ rows: rows.length, cols });
  rows.forEach(({ text }, row) => {
    paintRow(picture, row, text);
    if (spaceFloor) picture.codes.fill(SPACE, cellAt(picture, row, widths[row]), cellAt(picture, row, cols));
  });
  return { picture, widths };
}

/** The cells in the rows that are sure to be rows, so that a tall drawing past the limit is refused in one pass. */
function plainCells(lines: Lines): number {
  return lines.reduce((sum, { text }) => sum + (/[^-.#*01]/.test(text) ? 0 : text.length), 0);
}

/** A problem with one cell, placed at its line. `describe` gets the cell as in `"x" in column 3`. */
export function problemAt(
  { picture, source, rows }: SourcedPicture,
  cell: number,
  describe: (what: string) => Sentence,
  fix?: Fix,
): Problem {
  const char = charFor(picture, picture.codes[cell]);
  const column = colOf(picture, cell) + (source.pointer === undefined ? 1 : 0);
  const what = `${char === ' ' ? 'the space' : quote(char)} in column ${column}`;
  return invalid(describe(what), { ...placeOf(source, rows.get(rowOf(picture, cell))), fix });
}

function firstCell({ picture }: SourcedPicture, present: Map<string, number>, chars: string[]): number {
  return Math.min(...chars.map((char) => picture.codes.indexOf(present.get(char) ?? 0)));
}

export function refuseControls(sourced: SourcedPicture, present: Map<string, number>): void {
  const controls = [...present.keys()].filter((char) => /\p{C}/u.test(char));
  if (controls.length > 0) {
    const advice = controls.includes('\t') ? 'a tab has no fixed width, so write spaces instead' : 'remove it';
    throw problemAt(
      sourced,
      firstCell(sourced, present, controls),
      (what) => `${what} is a control character, not a cell; ${advice}`,
    );
  }
}

function chooseDialect(
  sourced: SourcedPicture,
  present: Map<string, number>,
  dialects: Dialects,
  options: DrawingOptions,
): Dialect {
  const { codes } = sourced.picture;
  const firstOf = (chars: string[]): number => firstCell(sourced, present, chars);
  refuseControls(sourced, present);
  if (options.wallChars !== undefined) {
    const floor = [...'-. 0', ...present.keys()].find(
      (char) =>
        present.has(char) && !options.wallChars?.includes(char) && !options.terrain?.includes(char) && !isMark(char),
    );
    return { walls: options.wallChars, floor: floor ?? '.', marks: ALL_MARKS };
  }

  const chars = [...present.keys()].filter((char) => !options.terrain?.includes(char));
  const misfits = (dialect: Dialect): string[] => chars.filter((char) => !charactersOf(dialect).includes(char));
  const fitting = dialects.list.find((dialect) => misfits(dialect).length === 0);
  if (fitting) {
    const doubt = dialects.doubt([...present.keys()].join(''));
    if (doubt && chars.includes(doubt.char))
      throw problemAt(sourced, firstOf([doubt.char]), (what) => say`${what} ${doubt.why}`, doubt.fix);
    return fitting;
  }

  // The dialect that leaves the fewest cells unexplained is the one that was meant.
  const counts = new Uint32Array(256);
  for (let cell = 0; cell < codes.length; cell++) counts[codes[cell]]++;
  const weight = (strays: string[]): number => strays.reduce((sum, char) => sum + counts[present.get(char) ?? 0], 0);
  const strays = dialects.list.map(misfits).reduce((best, next) => (weight(next) < weight(best) ? next : best));
  const { why, fix } = dialects.advise(chars.join('')) ?? {
    why: say`${dialects.summary}; for other characters, name the walls with ${option('wallChars')}`,
  };
  throw problemAt(
    sourced,
    firstOf(strays),
    (what) => say`${what} doesn't fit the rest of this ${dialects.noun}: ${why}`,
    fix,
  );
}

export function checkWidths(source: Source, rows: Lines, widths: Int32Array): void {
  if (widths.every((width) => width === widths[0])) return;
  const votes = new Map<number, number>();
  for (const width of widths) votes.set(width, (votes.get(width) ?? 0) + 1);
  const [usual] = [...votes].reduce((best, next) => (next[1] > best[1] ? next : best));
  const odd = widths.findIndex((width) => width !== usual);
  const model = nameOf(source, rows.get(widths.indexOf(usual)));
  const detail = `this row has ${counted(widths[odd], 'cell')}, but ${model} has ${usual}; all rows must be as long`;
  throw invalid(detail, placeOf(source, rows.get(odd)));
}
