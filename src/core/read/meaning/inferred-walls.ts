// The walls of a drawing in no dialect, as its structure shows them: a frame, lines, or a usual wall character.
import { cellAt, type Grid, WALL } from '../../grid/grid.ts';
import { gapsIn, isCorner } from '../../grid/rim.ts';
import { invalid, type Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { quote } from '../../wording.ts';
import { type Certainty, GUESS, INFERRED, KNOWN, type ReadRequest } from '../candidate.ts';
import type { Cells } from '../table/cells.ts';

import type { Dialect, Legend } from './dialects.ts';
import {
  DIALECTS,
  HOLE_CHAR,
  isBoxDrawing,
  isLineWork,
  isPlainFloor,
  isUsualWall,
  SAND_CHAR,
  wallRank,
} from './dialects.ts';
import { pairsAmong } from './marks.ts';

const LEAST_WALL_AND_FLOOR = 0.5;
const RIM_OF_ONES = 0.85;
const RIM_OF_SURE_WALLS = 0.25;
/** Walls are thick if this share of the cells begins a solid square of four. */
const THICK = 0.15;
/** The first so many of the usual walls are never anything else. */
const SUREST_WALLS = wallRank('%');

/** Whether these characters make a frame with at most two openings. */
export function isFrame(cells: Cells, chars: string): boolean {
  if (cells.shareOfRim(chars) <= 0.5) return false;
  const grid = cells.grid(chars);
  const isRoundedCorner = ([cell, more]: number[]): boolean =>
    more === undefined && isCorner(grid, cell) && cells.charAt(cell) === ' ';
  const openings = gapsIn(grid)?.filter((gap) => !isRoundedCorner(gap.cells));
  return openings !== undefined && openings.length <= 2;
}

export function inDoubt(cells: Cells, legends: Legend[], sign = 'nothing shows which cells are the walls'): Problem {
  const [first, second] = legends.map(({ walls }) => option('wallChars', cells.named(walls)));
  return invalid(say`${sign}; say which is meant with ${first}${second ? say` or ${second}` : ''}`, cells.place);
}

/** The walls that the structure shows, if it shows any, and then the commonest characters as guesses. */
export function inferred(cells: Cells, chars: string[], request: ReadRequest): Legend[] {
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
  if (!mayBeOuterCorridor(cells, sure)) return all;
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

/** Each rule is tried only where those before it find nothing. */
function wallsShown(cells: Cells, chars: string[], common: string[], { subject }: ReadRequest): string | undefined {
  const floorOf = (walls: string): string => floorBeside(cells, walls, chars, common);
  const isBareFloor = (char: string): boolean => isPlainFloor(char) || (subject === 'board' && char === '-');
  const lines = lineWorkOf(cells, chars);
  if (lines && isFrame(cells, lines)) return lines;

  // In "oooo / o##o / oooo" open ground makes the frame, so a likelier wall inside is a veto. 1 is too often a floor for that.
  const frame = common.find((char) => char !== ' ' && isFrame(cells, char));
  if (frame !== undefined) {
    const inside = floorOf(frame);
    const isField = isBareFloor(frame) ? inside[0] !== ' ' : inside !== '1' && wallRank(inside) < wallRank(frame);
    if (!isField) return frame;
  }
  const outnumbersLines = (char: string): boolean =>
    !isPlainFloor(char) && cells.count(char) > cells.count(lines ?? '');
  if (lines && isPlainFloor(floorOf(lines)) && !common.some(outnumbersLines)) return lines;

  // A single "@" or "%" is more likely a mark. On a board, "*" is a trail.
  const mayBeWall = (char: string): boolean =>
    isUsualWall(char) && (!cells.isLone(char) || '#█x'.includes(char)) && !(subject === 'board' && char === '*');
  const [usual] = chars
    .filter(mayBeWall)
    .sort((a, b) => Number(cells.isLone(a)) - Number(cells.isLone(b)) || wallRank(a) - wallRank(b));
  if (usual !== undefined) return isBelievable(cells, usual, floorOf(usual), isBareFloor) ? usual : undefined;
  if (subject === 'board' && cells.has('0') && floorOf('0') === '.') return '0';
  return onlyWall(cells, common, isBareFloor);
}

/** Whether a usual wall character is the wall here, with no frame to show it. */
function isBelievable(cells: Cells, wall: string, floor: string, isBareFloor: (char: string) => boolean): boolean {
  // 1 is the floor in many files. It needs a pair of letters such as S and E, a floor of dots or blanks, or the rim.
  if (wall === '1') {
    const hasLetters = floor === '0' && pairsAmong(cells.chars).length > 0;
    return hasLetters || (isPlainFloor(floor) && cells.has(floor[0])) || cells.shareOfRim(wall) >= RIM_OF_ONES;
  }
  if (isBareFloor(floor)) return true;
  if (wallRank(floor) <= SUREST_WALLS) return false;
  // A "#" is the floor only where a route is drawn on a background, and then it hardly touches the rim.
  if (wallRank(wall) <= SUREST_WALLS) return cells.shareOfRim(wall) >= RIM_OF_SURE_WALLS;
  return !isUsualWall(floor) && cells.shareOfRim(wall) > cells.shareOfRim(floor);
}

/** Whatever alone is drawn on blanks is the wall. Where nothing is drawn on dots or blanks, there are no walls. */
function onlyWall(cells: Cells, common: string[], isBareFloor: (char: string) => boolean): string | undefined {
  const drawn = common.filter((char) => char !== ' ');
  if (cells.has(' ') && drawn.length === 1 && cells.count(drawn[0]) > 3) return drawn[0];
  const isOpenGround = (common.length > 0 || cells.has('.')) && common.every(isBareFloor);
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
    dialect.subject === subject && dialect.walls.includes(walls) && !/^[-\d]$/.test(walls);
  return ([...walls].length > 1 && [...walls].some(isLineWork)) || DIALECTS.some(isOwn);
}

/** Whether a frame of an unusual wall, around a floor that could be a wall, may be the outer corridor of a maze that has none. */
function mayBeOuterCorridor(cells: Cells, { walls, floor }: Legend): boolean {
  if (isPlainFloor(floor) || !isOddPair(walls, floor) || cells.shareOfRim(walls) <= 0.5) return false;
  const { rows, cols } = cells.picture;
  if (Math.min(rows, cols) < 4) return true;
  const hasMarks = cells.chars.some((char) => cells.isLone(char));
  if (!hasMarks || !isUsualWall(floor) || isUsualWall(walls) || cells.shareOfRim(floor) === 0) return false;
  // Were these walls the floor, their solid squares would be corridors two cells wide, which are rare.
  return cells.count(floor) < Math.min(rows, cols) || solidSquares(cells.grid(walls)) < THICK * rows * cols;
}

/** Whether these could as well be the other way round, as "a" on "b" or 1 on 0 could, and "#" on "o" could not. */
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
