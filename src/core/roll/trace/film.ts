// The ball as it rolls along its path, a cell at a time.
import { cellAt, type Point } from '../../grid/grid.ts';
import { showPoint } from '../../grid/points.ts';
import { type Film, type Frame, rolesOfWalls } from '../../trace/film.ts';
import { numeral } from '../../wording.ts';
import type { Solution } from '../board.ts';
import { drawBoard, eachCellRolled } from '../draw.ts';
import { type Board, gridOf } from '../read.ts';

/** The ball rests at each stop for as long as it takes to roll this many cells. */
export const REST = 3;

export function filmOfRolling(board: Board, { moves }: Solution): Film {
  const { start, end } = board;
  /** By step: where the ball is, and on which of its rolls. */
  const places: { at: Point; roll: number }[] = [];
  const rest = (at: Point, roll: number): number => places.push(...Array(REST).fill({ at, roll }));
  rest(start, 0);
  moves.forEach((move, roll) => {
    eachCellRolled(places[places.length - 1].at, [move], (row, col) => places.push({ at: [row, col], roll }));
    rest(move.to, roll);
  });
  const grid = gridOf(board);
  const walls = rolesOfWalls(grid);
  const steps = moves.length > 0 ? places.length : 0;

  function frameAt(step: number): Frame {
    const { at, roll } = places[Math.min(step, places.length - 1)];
    const roles = [...walls];
    roles[cellAt(grid, ...end)] = 'end';
    for (const place of places.slice(0, step)) roles[cellAt(grid, ...place.at)] = 'path';
    if (step === steps) return { picture: drawBoard(board, { moves }), roles, focus: end, caption: '' };
    roles[cellAt(grid, ...at)] = 'here';
    const { direction, to } = moves.get(roll);
    return {
      picture: drawBoard(board, { moves: [...moves.slice(0, roll), { direction, to: at }], ball: at }),
      roles,
      focus: at,
      caption: `Roll ${numeral(roll + 1)} of ${numeral(moves.length)}: ${direction} to ${showPoint(to)}`,
    };
  }
  return { steps, frameAt, endsWithPlainAnswer: true };
}
