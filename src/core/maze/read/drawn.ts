import { type Advice, ALL_MARKS, type Dialects } from '../../read/dialect.ts';
import { option, say } from '../../sentence.ts';

const FOR_ROLL = { operation: 'solveRoll' };

/** Without both of a board's marks it may as well be a maze, which the ball's answer would belie. */
function isBoard(wall: string, present: string): Advice {
  const why = say`this looks like a board for the rolling ball (to walk through it, add ${option('wallChars', wall)})`;
  const isMarked = [...(wall === '#' ? 'AB' : 'SF')].every((mark) => present.toUpperCase().includes(mark));
  return { why, fix: isMarked ? FOR_ROLL : undefined };
}

export const MAZES: Dialects = {
  noun: 'maze',
  list: [
    ...['#', '*', 'X', '█', '+-|'].flatMap((walls) => ['.', ' '].map((floor) => ({ walls, floor, marks: ALL_MARKS }))),
    { walls: '1', floor: '0', marks: ALL_MARKS },
  ],
  summary: 'a maze has walls of one kind (#, *, X, █ or +-|) on "." or on spaces, or 1 on 0',
  visibleFloor: '.01',
  harmlessGaps: 1,
  advise(present) {
    if (/^[-#*AB]+$/i.test(present) && present.includes('-')) return isBoard('#', present);
    return /^[.0SF]+$/i.test(present) ? isBoard('0', present) : undefined;
  },
  doubt(present) {
    if (!present.includes('-') || /[+|. ]/.test(present)) return undefined;
    const { why, fix } = isBoard('#', present);
    return { char: '-', why: say`would be a wall here, with no floor at all; ${why}`, fix };
  },
};
