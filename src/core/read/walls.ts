// Which characters of a table are its walls and its floor. It never asks which choice gives a path.
import { cellAt, type Grid, type Point, WALL } from '../grid/grid.ts';
import { isInside } from '../grid/points.ts';
import { gapsIn, isCorner } from '../grid/rim.ts';
import { invalid, type Problem } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { quote } from '../wording.ts';
import { type Certainty, DECLARED, GUESS, INFERRED, KNOWN, type ReadRequest } from './candidate.ts';
import type { Cells } from './cells.ts';
import type { Dialect } from './dialects.ts';
import {
  DIALECTS,
  HOLE_CHAR,
  isBoxDrawing,
  isLetterMark,
  isLineWork,
  isUsualWall,
  SAND_CHAR,
  wallRank,
} from './dialects.ts';

import { pairsAmong } from './marks.ts';

export interface Legend {
  /** Empty where the table seems to be no drawing at all. */
  walls: string;
  /** The first is the floor proper. */
  floor: string;
  /** Sand and holes. */
  ground?: string;
  certainty: Certainty;
  /** Every character is accounted for by a dialect, in which a letter that isn't an end is open. */
  isDialect?: boolean;
  /** Its walls are only a rival to the usual ones, and lose if they bury an end or put one in a corner. */
  isRival?: boolean;
  doubt?: Problem;
}

/** Past this share of the cells, letters such as A and B draw the maze, and don't mark it. */
const MOST_LETTERS = 0.15;
const LEAST_WALL_AND_FLOOR = 0.5;
/** 1 is the floor in many files, so it is inferred as the wall only where it holds nearly all the rim. */
const RIM_OF_ONES = 0.85;
const RIM_OF_SURE_WALLS = 0.25;
/** Walls are thick if this share of the cells begins a solid square of four. */
const THICK = 0.15;
/** The first so many of the usual walls are never anything else. */
const SUREST_WALLS = wallRank('%');

const isUsualFloor = (char: string): boolean => '-. 0'.includes(char);
export const isPlainFloor = (floor: string): boolean => floor[0] === ' ' || floor[0] === '.';

/** `hasPoints` says that the ends are given, or written beside the drawing, or not needed. */
export function legendsOf(cells: Cells, request: ReadRequest, hasPoints: boolean): Legend[] {
  const chars = unnamedIn(cells, request);
  const declared = declaredWalls(cells, request);
  if (declared !== undefined) {
    const open = chars.filter((char) => !declared.includes(char) && (!isLetterMark(char) || isPlentiful(cells, char)));
    const repeated = open.filter((char) => !cells.isLone(char)).sort((a, b) => cells.count(b) - cells.count(a));
    // A trail of "*" may outnumber the floor that it was drawn on.
    const floor = repeated.find(isUsualFloor) ?? repeated[0] ?? open.find(isUsualFloor) ?? '.';
    return [{ walls: declared, floor, certainty: DECLARED }];
  }
  const dialects = dialectsOf(cells, chars, request.subject);
  if (dialects.length === 0) return inferred(cells, chars, request);
  // As many files have 1 for the floor. Its dialect has letters or points for ends, and other marks only if 0 makes no frame.
  const hasOwnEnds = (): boolean =>
    request.marks ? request.marks.every(isLetterMark) || !isMazeOfOnes(cells) : hasPoints || chars.some(isLetterMark);
  if (dialects[0].walls === '1' && !hasOwnEnds()) return inferred(cells, chars, request);

  const known = dialects.map(({ walls, floor, ground }): Legend => {
    return { walls: without(walls, request.terrain), floor, ground, certainty: KNOWN, isDialect: true };
  });
  if (known.length > 1) return known.map((legend) => ({ ...legend, doubt: inDoubt(cells, known) }));
  // In "0 0 0 / 0 S 0 / 0 1 E" the zeros make a frame, so they may be the walls, although 1 usually is.
  if (known[0].walls !== '1' || !isMazeOfOnes(cells)) return known;
  const isOnOne = (point?: Point): boolean =>
    point !== undefined && isInside(cells.picture, point) && cells.charAt(cellAt(cells.picture, ...point)) === '1';
  if (isOnOne(request.start) && isOnOne(request.end)) return inferred(cells, chars, request);
  const rival: Legend = { walls: '0', floor: '1', certainty: KNOWN, isDialect: true, isRival: true };
  return [...known, { ...rival, doubt: inDoubt(cells, [...known, rival], '1 is the usual wall, but 0 makes a frame') }];
}

/** The characters that the caller has not named as terrain or as marks. */
export function unnamedIn(cells: Cells, { terrain, marks }: ReadRequest): string[] {
  const named = terrain + (marks?.map((mark) => cells.standIns.find(mark)).join('') ?? '');
  return named === '' ? cells.chars : cells.chars.filter((char) => !named.includes(char));
}

function without(chars: string, others: string): string {
  return others === '' ? chars : [...chars].filter((char) => !others.includes(char)).join('');
}

function declaredWalls(cells: Cells, request: ReadRequest): string | undefined {
  const { wallChars, openValues, terrain } = request;
  if (openValues) {
    const isClosed = (char: string): boolean => /^\d$/.test(char) && !openValues.includes(Number(char));
    return `#${unnamedIn(cells, request).filter(isClosed).join('')}`;
  }
  if (wallChars === undefined) return undefined;
  // "-1" names that value where the drawing has it, and not "-" and "1".
  const values = wallChars.split(',');
  const chars = values.map((value) => cells.standIns.find(value));
  const isList = /^(-\d+|-?\d+(,-?\d+){1,999})$/.test(wallChars) && !cells.has('-') && !cells.has(',');
  const areValues = isList || chars.some((char, i) => char !== values[i]);
  return without(areValues ? chars.filter((char) => cells.has(char)).join('') : wallChars, terrain);
}

function isPlentiful(cells: Cells, letter: string): boolean {
  const { rows, cols } = cells.picture;
  return !cells.isLone(letter) && cells.count(letter) > Math.max(4, MOST_LETTERS * rows * cols);
}

/** The dialects that account for every character, but only one for each kind of wall that they find. */
export function dialectsOf(cells: Cells, chars: string[], subject: ReadRequest['subject']): Dialect[] {
  const letters = chars.filter(isLetterMark);
  const drawn = chars.filter((char) => !isLetterMark(char));
  if (letters.some((letter) => isPlentiful(cells, letter))) return [];

  const fits = (dialect: Dialect): boolean => {
    const { walls, floor, ground = '' } = dialect;
    const isOwn = (char: string): boolean => walls.includes(char) || floor.includes(char) || ground.includes(char);
    if (dialect.subject !== subject || !drawn.every(isOwn)) return false;
    if (!letters.every((letter) => dialect.letters.includes(letter.toUpperCase()))) return false;
    if (dialect.needsFrame && !isFrame(cells, walls)) return false;
    // Without a "#", a frame of sand or holes is more likely the wall.
    if (!cells.has(walls) && drawn.some((char) => ground.includes(char) && isFrame(cells, char))) return false;
    if (drawn.includes(floor[0])) return true;
    // With no floor in sight, "-" is a board's floor, "*" a maze's wall, and "0" a rock only beside S and F.
    if (walls === '0') return letters.length > 0 || !drawn.includes('0');
    return !drawn.some((char) => floor.includes(char)) && drawn.join('') !== '-';
  };
  const fitting: Dialect[] = [];
  for (const dialect of DIALECTS) {
    const hasSameWalls = ({ walls }: Dialect): boolean =>
      drawn.every((char) => walls.includes(char) === dialect.walls.includes(char));
    if (!fitting.some(hasSameWalls) && fits(dialect)) fitting.push(dialect);
  }
  return fitting;
}

/** Whether these characters make a frame with at most two openings. */
export function isFrame(cells: Cells, chars: string): boolean {
  if (cells.shareOfRim(chars) <= 0.5) return false;
  const grid = cells.grid(chars);
  const isRoundedCorner = ([cell, more]: number[]): boolean =>
    more === undefined && isCorner(grid, cell) && cells.charAt(cell) === ' ';
  const openings = gapsIn(grid)?.filter((gap) => !isRoundedCorner(gap.cells));
  return openings !== undefined && openings.length <= 2;
}

/** A few ones within a frame of zeros are obstacles in a field. Many may be corridors. */
function isMazeOfOnes(cells: Cells): boolean {
  const { rows, cols } = cells.picture;
  return Math.min(rows, cols) > 3 && isFrame(cells, '0') && cells.count('1') * 5 >= rows * cols;
}

function inDoubt(cells: Cells, legends: Legend[], sign = 'nothing shows which cells are the walls'): Problem {
  const [first, second] = legends.map(({ walls }) => option('wallChars', cells.named(walls)));
  return invalid(say`${sign}; say which is meant with ${first}${second ? say` or ${second}` : ''}`, cells.place);
}

/** The walls that the structure shows, if it shows any, and then the commonest characters as guesses. */
function inferred(cells: Cells, chars: string[], request: ReadRequest): Legend[] {
  const common = chars.filter((char) => !cells.isLone(char)).sort((a, b) => cells.count(b) - cells.count(a));
  const legendOf = (walls: string, certainty: Certainty): Legend => {
    return { walls, floor: floorBeside(cells, walls, chars, common), certainty };
  };
  const shown = wallsShown(cells, chars, common, request);
  // Among zeros, even a single 1 is likely to be a wall.
  const kinds = common.join('') === '0' && cells.has('1') ? ['0', '1'] : common;
  const others = kinds.filter((char) => char !== ' ' && !shown?.includes(char));
  if (shown === undefined) {
    const likeliest = others.slice(0, 2).sort((a, b) => wallRank(a) - wallRank(b) || 0);
    const guesses = likeliest.map((char) => legendOf(char, GUESS));
    // In a drawing, walls and floor take most of the cells.
    const isDrawing = cells.count(common.slice(0, 2).join('')) > LEAST_WALL_AND_FLOOR * cells.count(chars.join(''));
    if (guesses.length === 0 || !(isDrawing || isTileMap(cells)))
      return [{ ...legendOf('', GUESS), doubt: noWalls(cells) }];
    return guesses.map((legend) => ({ ...legend, doubt: isTileMap(cells) ? noWalls(cells) : inDoubt(cells, guesses) }));
  }

  const sure = legendOf(shown, INFERRED);
  const isGround = [SAND_CHAR, HOLE_CHAR].some((char) => (sure.walls + sure.floor).includes(char));
  if (isGround && request.subject === 'board') return [{ ...sure, certainty: GUESS, doubt: groundInDoubt(cells) }];
  if (isKnown(sure, request)) return [{ ...sure, certainty: KNOWN }];
  const all = [sure, ...others.slice(0, 1).map((char) => legendOf(char, GUESS))];
  if (!isTooSlight(cells, sure)) return all;
  const doubt = inDoubt(cells, all, `${quote(cells.named(shown))} makes a frame, but wall and floor may be swapped`);
  return all.map((legend) => ({ ...legend, certainty: GUESS, doubt }));
}

/** The commonest character that is no wall. Blanks or dots are the floor even where game pieces outnumber them. */
function floorBeside(cells: Cells, walls: string, chars: string[], common: string[]): string {
  const commonest = common.find((char) => !walls.includes(char));
  const isEnough = (char: string): boolean => !commonest || cells.count(char) * 4 >= cells.count(commonest);
  const plain = [...' .'].filter((char) => chars.includes(char) && !walls.includes(char));
  if (plain.some(isEnough)) return plain.join('');
  return commonest ?? '.';
}

function wallsShown(cells: Cells, chars: string[], common: string[], { subject }: ReadRequest): string | undefined {
  const floorOf = (walls: string): string => floorBeside(cells, walls, chars, common);
  const isGround = (char: string): boolean => isPlainFloor(char) || (subject === 'board' && char === '-');
  const lines = lineWorkOf(cells, chars);
  if (lines && isFrame(cells, lines)) return lines;

  // Open ground around a few walls makes a frame too, so a likelier wall inside it is a veto. 1 is too often a floor for that.
  const frame = common.find((char) => char !== ' ' && isFrame(cells, char));
  if (frame !== undefined) {
    const inside = floorOf(frame);
    const isField = isGround(frame) ? inside[0] !== ' ' : inside !== '1' && wallRank(inside) < wallRank(frame);
    if (!isField) return frame;
  }
  const isMostlyLines = (strokes: string): boolean =>
    common.every((char) => isPlainFloor(char) || cells.count(char) <= cells.count(strokes));
  if (lines && isPlainFloor(floorOf(lines)) && isMostlyLines(lines)) return lines;

  const mayBeWall = (char: string): boolean => !cells.isLone(char) || '#█x'.includes(char);
  const isTrail = (char: string): boolean => subject === 'board' && char === '*';
  const [usual] = chars
    .filter((char) => isUsualWall(char) && mayBeWall(char) && !isTrail(char))
    .sort((a, b) => Number(cells.isLone(a)) - Number(cells.isLone(b)) || wallRank(a) - wallRank(b));
  if (usual === undefined && subject === 'board' && cells.has('0') && floorOf('0') === '.') return '0';
  if (usual === undefined) return onlyWall(cells, common, isGround);
  const floor = floorOf(usual);
  if (usual === '1' && floor === '0' && pairsAmong(chars).length > 0) return usual;
  if (usual === '1')
    return (isPlainFloor(floor) && cells.has(floor[0])) || cells.shareOfRim(usual) >= RIM_OF_ONES ? usual : undefined;
  if (isGround(floor)) return usual;
  if (wallRank(floor) <= SUREST_WALLS) return undefined;
  // A "#" is the floor only where a route is drawn on a background, and then it hardly touches the rim.
  if (wallRank(usual) <= SUREST_WALLS) return cells.shareOfRim(usual) >= RIM_OF_SURE_WALLS ? usual : undefined;
  return !isUsualWall(floor) && cells.shareOfRim(usual) > cells.shareOfRim(floor) ? usual : undefined;
}

/** Whatever alone is drawn on blanks is the wall. Where nothing is drawn on dots or blanks, there are no walls. */
function onlyWall(cells: Cells, common: string[], isGround: (char: string) => boolean): string | undefined {
  const drawn = common.filter((char) => char !== ' ');
  if (cells.has(' ') && drawn.length === 1 && cells.count(drawn[0]) > 3) return drawn[0];
  const isOpenGround = (common.length > 0 || cells.has('.')) && common.every(isGround);
  return isOpenGround ? '#' : undefined;
}

/** Box drawing, or bars with dashes, and the posts at the drawing's corners, as in "o--o". */
export function lineWorkOf(cells: Cells, chars = cells.chars): string | undefined {
  const lines = chars.filter(isLineWork);
  if (!lines.some(isBoxDrawing) && !(lines.includes('|') && lines.length > 1)) return undefined;
  const { picture } = cells;
  const [post, other] = [0, picture.cols - 1].map((col) => cells.charAt(cellAt(picture, 0, col)));
  const isPost =
    post === other && post !== ' ' && !lines.includes(post) && lines.includes(cells.charAt(cellAt(picture, 0, 1)));
  return lines.sort().join('') + (isPost && chars.includes(post) ? post : '');
}

/** A dialect's walls and floor are as sure with game pieces among them, and so is any line drawing on blanks. */
function isKnown({ walls, floor }: Legend, { subject }: ReadRequest): boolean {
  if (!isPlainFloor(floor)) return false;
  const isOwn = (dialect: Dialect): boolean =>
    dialect.subject === subject && dialect.walls.includes(walls) && walls !== '-' && !/\d/.test(walls);
  return ([...walls].length > 1 && [...walls].some(isLineWork)) || DIALECTS.some(isOwn);
}

/** Whether a frame of an unusual wall, around a floor that could be a wall, may be the outer corridor of a maze that has none. */
function isTooSlight(cells: Cells, { walls, floor }: Legend): boolean {
  if (isPlainFloor(floor) || !isOddPair(walls, floor) || cells.shareOfRim(walls) <= 0.5) return false;
  const { rows, cols } = cells.picture;
  if (Math.min(rows, cols) < 4) return true;
  const hasMarks = cells.chars.some((char) => cells.isLone(char));
  if (!hasMarks || !isUsualWall(floor) || isUsualWall(walls) || cells.shareOfRim(floor) === 0) return false;
  // Corridors are seldom wider than a cell, so thick walls are none.
  return cells.count(floor) < Math.min(rows, cols) || solidSquares(cells.grid(walls)) < THICK * rows * cols;
}

/** Whether the characters alone give no reason to think that these are not the other way round. */
export function isOddPair(walls: string, floor: string): boolean {
  return !isUsualWall([...walls][0]) || walls === '1' || wallRank(floor) < wallRank('*');
}

function solidSquares(grid: Grid): number {
  const { cells, rows, cols, width } = grid;
  let squares = 0;
  for (let row = 1; row < rows; row++) {
    for (let cell = cellAt(grid, row, 1), end = cell + cols - 1; cell < end; cell++)
      if ((cells[cell] & cells[cell - 1] & cells[cell - width] & cells[cell - width - 1]) === WALL) squares++;
  }
  return squares;
}

function groundInDoubt(cells: Cells): Problem {
  const names = say`${option('sandChars')}, ${option('holeChars')} or ${option('wallChars')}`;
  const char = cells.has(SAND_CHAR) ? SAND_CHAR : HOLE_CHAR;
  return cells.problemAt(
    char,
    (what) => say`${what} is sand or a hole only on a board of # with A and B; say what it is with ${names}`,
  );
}

function isTileMap(cells: Cells): boolean {
  return cells.chars.length > 3 && !cells.standIns.isEmpty;
}

function noWalls(cells: Cells): Problem {
  const areNumbers = cells.chars.every((char) => /^-?\d/.test(cells.standIns.valueOf(char)));
  const advice = areNumbers
    ? say`if this is a tile map, list the open ones with ${option('openValues')}`
    : say`if this is a drawing, name them with ${option('wallChars')}`;
  return invalid(say`nothing shows which cells are the walls; ${advice}`, cells.place);
}
