import type { Budget } from '../../limits.ts';
import { type Advice, ALL_MARKS, type Dialects } from '../../read/dialect.ts';
import { type Drawing, type DrawingOptions, readDrawing } from '../../read/drawing.ts';
import type { Source } from '../../read/lines.ts';
import { option, say } from '../../sentence.ts';

const X_WALLS = { options: { wallChars: 'x' } };
const FOR_ROLL = { operation: 'solveRoll' };

function isBoard(wall: string): Advice {
  const why = say`this looks like a board for the rolling ball (to walk through it, add ${option('wallChars', wall)})`;
  return { why, fix: FOR_ROLL };
}

const MAZES: Dialects = {
  noun: 'maze',
  list: [
    ...['#', '*', 'X', '█', '+-|'].flatMap((walls) => ['.', ' '].map((floor) => ({ walls, floor, marks: ALL_MARKS }))),
    { walls: '1', floor: '0', marks: ALL_MARKS },
  ],
  summary: 'a maze has walls of one kind (#, *, X, █ or +-|) on "." or on spaces, or 1 on 0',
  visibleFloor: '.01',
  harmlessGaps: 1,
  advise(present) {
    if (/^[-#*AB]+$/i.test(present) && present.includes('-')) return isBoard('#');
    if (/^[x. SEFGABsefgab]+$/.test(present)) {
      const why = 'the usual wall is X, in upper case';
      // Any other character could be a second kind of wall, which naming x would turn into floor.
      const isSure = /^[. ][SE]*x$/.test(present);
      return {
        why: isSure ? why : say`${why}; name others with ${option('wallChars')}`,
        fix: isSure ? X_WALLS : undefined,
      };
    }
    return /^[.0SF]+$/i.test(present) ? isBoard('0') : undefined;
  },
  doubt(present) {
    if (!present.includes('-') || /[+|. ]/.test(present)) return undefined;
    const { why, fix } = isBoard('#');
    return { char: '-', why: say`would be a wall here, with no floor at all; ${why}`, fix };
  },
};

export function readDrawnMaze(source: Source, options: DrawingOptions, budget: Budget): Drawing {
  return readDrawing(source, MAZES, options, budget);
}
