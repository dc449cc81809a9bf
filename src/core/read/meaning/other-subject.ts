// A board that was sent to be walked, or a maze to be rolled on. Either would get an answer, but not the one that was meant.
import { cellAt, type Grid, OPEN } from '../../grid/grid.ts';
import { invalid, type Problem } from '../../problem.ts';
import { operation, option, say } from '../../sentence.ts';
import type { ReadRequest } from '../candidate.ts';
import type { Cells } from '../table/cells.ts';
import { HOLE_CHAR, OPERATION_OF, SAND_CHAR } from './dialects.ts';
import { isFrame } from './inferred-walls.ts';
import { pairsAmong } from './marks.ts';
import { dialectsOf, unnamedIn } from './walls.ts';

export interface Misplaced {
  doubt: Problem;
  /** Its walls in the other subject's dialect. */
  walls: string;
}

export function misplaced(cells: Cells, request: ReadRequest): Misplaced | undefined {
  if (request.wallChars !== undefined || request.openValues) return undefined;
  const chars = unnamedIn(cells, { ...request, marks: undefined });
  return request.subject === 'maze' ? asBoard(cells, chars) : asMaze(cells, chars);
}

function asBoard(cells: Cells, chars: string[]): Misplaced | undefined {
  // A board that is also a maze, but for its sand and holes, is read as one.
  if (!cells.has('-') && !(cells.has('0') && cells.has('.'))) return undefined;
  const [dialect] = dialectsOf(cells, chars, 'board');
  if (!dialect || pairsAmong(chars).length === 0 || dialectsOf(cells, chars, 'maze').length > 0) return undefined;
  const { walls } = dialect;
  const sentence = say`this looks like a board for the rolling ball (to walk through it, add ${option('wallChars', walls)})`;
  return { walls, doubt: invalid(sentence, { ...cells.place, fix: { operation: OPERATION_OF.board } }) };
}

function asMaze(cells: Cells, chars: string[]): Misplaced | undefined {
  if (dialectsOf(cells, chars, 'board').length > 0) return undefined;
  const bare = chars.filter((char) => char !== SAND_CHAR && char !== HOLE_CHAR);
  const [dialect] = dialectsOf(cells, bare, 'maze');
  if (!dialect) return undefined;
  const { walls } = dialect;
  const isFramed = isFrame(cells, walls);
  const hasMazeMarks = pairsAmong(chars, ['SE', 'SG']).length > 0;
  if (!hasMazeMarks && (isFramed || !chars.some((char) => ' *Ss'.includes(char)))) return undefined;

  const hasGround = cells.has(SAND_CHAR) || cells.has(HOLE_CHAR);
  const ground = hasGround ? say`, any sand with ${option('sandChars')} and any holes with ${option('holeChars')}` : '';
  const toRoll = say`to roll on it, name its walls with ${option('wallChars', walls)}${ground}`;
  // Nobody rolls a ball through corridors of one cell. On open ground, S and G may as well be a board's.
  if (hasMazeMarks && isFramed && !hasOpenSquare(cells.grid(walls))) {
    const fix = { operation: OPERATION_OF.maze };
    return { walls, doubt: invalid(say`this looks like a maze (${toRoll})`, { ...cells.place, fix }) };
  }
  const trail = walls === '*' ? ', in which "*" is a wall and no trail' : '';
  const sentence = say`this could be a board, or a maze for ${operation(OPERATION_OF.maze)}${trail}; ${toRoll}`;
  return { walls, doubt: invalid(sentence, cells.place) };
}

function hasOpenSquare(grid: Grid): boolean {
  const { cells, width } = grid;
  const last = cellAt(grid, grid.rows - 1, 0);
  for (let cell = cellAt(grid, 0, 0); cell < last; cell++)
    if ((cells[cell] | cells[cell + 1] | cells[cell + width] | cells[cell + width + 1]) === OPEN) return true;
  return false;
}
