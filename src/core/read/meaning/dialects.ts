// What characters usually mean.
import type { Problem } from '../../problem.ts';
import type { Certainty } from '../candidate.ts';

export interface Dialect {
  subject: 'maze' | 'board';
  walls: string;
  /** The first is the floor proper. The others are what an earlier answer drew on it. */
  floor: string;
  /** The letters that mark its ends. */
  letters: string;
  /** Sand and holes. */
  ground?: string;
  /** Without a frame, such a drawing is more likely the other subject's. */
  needsFrame?: true;
}

/** What the characters of one table are taken to mean. */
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

export const SAND_CHAR = '~';
export const HOLE_CHAR = 'O';
export const OPERATION_OF = { maze: 'solveMaze', board: 'solveRoll' } as const;

/** A start and its end, in either case. */
export const LETTER_PAIRS = ['SE', 'SF', 'SG', 'AB'];
export const LETTERS = 'SEFGAB';

export const DIALECTS: Dialect[] = [
  ...['#', '*', 'X', '█', '+-|'].flatMap((walls): Dialect[] => [
    { subject: 'maze', walls, floor: '.', letters: LETTERS },
    { subject: 'maze', walls, floor: ' ', letters: LETTERS },
  ]),
  { subject: 'maze', walls: '1', floor: '0', letters: LETTERS },
  { subject: 'board', walls: '#', floor: '-*!', letters: 'AB', ground: SAND_CHAR + HOLE_CHAR },
  { subject: 'board', walls: '#', floor: '.', letters: 'AB', ground: SAND_CHAR + HOLE_CHAR },
  { subject: 'board', walls: '#', floor: ' ', letters: 'AB', ground: SAND_CHAR + HOLE_CHAR, needsFrame: true },
  { subject: 'board', walls: '1', floor: '0', letters: LETTERS },
  { subject: 'board', walls: '0', floor: '.', letters: 'SF' },
];

/** The likeliest first. The last few are also used for floors, trails and players. */
const USUAL_WALLS = [...'#█▓▒■⬛🧱🟫🌲🌳Xx%@W*+1'];

export function isPlainFloor(floor: string): boolean {
  return floor[0] === ' ' || floor[0] === '.';
}

export function isLetterMark(char: string): boolean {
  return char.length === 1 && 'SEFGABsefgab'.includes(char);
}

export function isBoxDrawing(char: string): boolean {
  return char >= '\u2500' && char <= '\u257f';
}

export function isLineWork(char: string): boolean {
  return char === '+' || char === '-' || char === '|' || isBoxDrawing(char);
}

/** Lower for a likelier wall, and Infinity for a character that is no usual one. */
export function wallRank(char: string): number {
  if (isBoxDrawing(char)) return 0;
  const rank = USUAL_WALLS.indexOf(char);
  return rank < 0 ? Infinity : rank;
}

export function isUsualWall(char: string): boolean {
  return wallRank(char) < Infinity;
}
