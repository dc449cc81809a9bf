import type { Budget } from '../../limits.ts';
import { ALL_MARKS, type Dialects } from '../../read/dialect.ts';
import { type Drawing, type DrawingOptions, readDrawing } from '../../read/drawing.ts';
import type { Source } from '../../read/lines.ts';

const FOR_ROLL = 'this looks like a board for the rolling ball, so send it to /roll';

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
    if (/^[-#*AB]+$/i.test(present) && present.includes('-'))
      return `${FOR_ROLL}, or add wallChars=%23 to walk through it`;
    if (/^[x. SEFGABsefgab]+$/.test(present)) return 'write its walls as X, or add wallChars=x';
    if (/^[.0SF]+$/i.test(present)) return `${FOR_ROLL}, or add wallChars=0 to walk through it`;
    return undefined;
  },
  doubt(present) {
    if (!present.includes('-') || /[+|. ]/.test(present)) return undefined;
    return {
      char: '-',
      why: `would be a wall here, with no floor at all; ${FOR_ROLL}, or name the walls with wallChars`,
    };
  },
};

export function readDrawnMaze(source: Source, options: DrawingOptions, budget: Budget): Drawing {
  return readDrawing(source, MAZES, options, budget);
}
