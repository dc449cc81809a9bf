// Which characters of a table are its walls and its floor: by an option, by a dialect, or else by its structure.
// It never asks which choice gives a path.
import { cellAt, type Point } from '../../grid/grid.ts';
import { isInside } from '../../grid/points.ts';
import { isCorner } from '../../grid/rim.ts';
import { DECLARED, KNOWN, type ReadRequest } from '../candidate.ts';
import type { Cells } from '../table/cells.ts';
import type { Dialect, Legend } from './dialects.ts';
import { DIALECTS, isLetterMark } from './dialects.ts';
import { inDoubt, inferred, isFrame } from './inferred-walls.ts';

/** Past this share of the cells, letters such as A and B draw the maze, and don't mark it. */
const MOST_LETTERS = 0.15;

const isUsualFloor = (char: string): boolean => '-. 0'.includes(char);

/** `hasPoints` says that the ends are given, or written beside the drawing, or not needed. */
export function legendsOf(cells: Cells, request: ReadRequest, hasPoints: boolean): Legend[] {
  const chars = unnamedIn(cells, request);
  const declared = declaredWalls(cells, request);
  if (declared !== undefined) {
    const open = chars.filter((char) => !declared.includes(char) && (!isLetterMark(char) || isPlentiful(cells, char)));
    const repeated = open.filter((char) => !cells.isLone(char)).sort((a, b) => cells.count(b) - cells.count(a));
    // A trail of "*" may outnumber the floor that it was drawn on.
    const floor = repeated.find(isUsualFloor) ?? repeated[0] ?? open.find(isUsualFloor);
    // With no other floor, a letter such as "b" need not be plentiful to be it.
    const isLetterFloor = (char: string): boolean => !declared.includes(char) && cells.find(char, 3).length === 3;
    return [{ walls: declared, floor: floor ?? chars.find(isLetterFloor) ?? '.', certainty: DECLARED }];
  }
  const dialects = dialectsOf(cells, chars, request.subject);
  if (dialects.length === 0) return inferred(cells, chars, request);
  // Many files have 1 for the floor. So walls of 1 are a dialect only with ends such as S and E, or points, and a bare
  // grid such as "010 / 010 / 000" goes by its structure.
  const isInCorner = (mark: string): boolean => cells.spots(mark).some((cell) => isCorner(cells.picture, cell));
  const hasOwnEnds = (): boolean =>
    request.marks
      ? request.marks.every(isLetterMark) || request.marks.some(isInCorner) || !isFrame(cells, '0')
      : hasPoints || chars.some(isLetterMark);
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
  const found: string[] = [];
  for (const dialect of DIALECTS) {
    let walls = '';
    for (const char of drawn) if (dialect.walls.includes(char)) walls += char;
    if (found.includes(walls) || !fits(dialect)) continue;
    found.push(walls);
    fitting.push(dialect);
  }
  return fitting;
}

/** A few ones within a frame of zeros are obstacles in a field. Many may be corridors. */
function isMazeOfOnes(cells: Cells): boolean {
  const { rows, cols } = cells.picture;
  return Math.min(rows, cols) > 3 && isFrame(cells, '0') && cells.count('1') * 5 >= rows * cols;
}
