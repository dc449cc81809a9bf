// A board for a program that draws it, or lets someone play it by the solver's own rule.
import { choice, fields } from '../../schemas/fields.ts';
import { point } from '../../schemas/point.ts';
import { RollRequest as Schema } from '../../schemas/roll.ts';
import { cellAt, type Point, type Size, WALL } from '../core/grid/grid.ts';
import { isInside, offTheBoard, rowsOf, same } from '../core/grid/points.ts';
import { checkCells } from '../core/limits.ts';
import type { PointLike } from '../core/path/map-types.ts';
import { Ball, FALLS } from '../core/roll/ball.ts';
import {
  COL_STEP,
  DIRECTIONS,
  type Direction,
  HOLE,
  type Metric,
  type Puzzle,
  ROW_STEP,
  type Rules,
  SAND,
} from '../core/roll/board.ts';
import { gridOf } from '../core/roll/read.ts';
import { validate } from '../services/input/validate.ts';
import { puzzleOf } from '../services/roll/read-request.ts';
import { requestOf } from './files.ts';
import { contextOf, type Limits } from './request.ts';
import type { RollRequest } from './solvers.ts';

export interface BoardAsRead extends Size {
  start: Point;
  end: Point;
  /** With the defaults that the board brings. */
  rules: Rules & { metric: Metric };
  /** `#` is a wall, `~` sand, `O` a hole and `-` the floor. The ends aren't marked. */
  toGrid(): string[];
  /** Where the ball stops, or why it can't roll that way. No roll leaves the end. */
  roll(from: PointLike, direction: Direction): Point | 'blocked' | 'falls';
}

const CHARS: Record<number, string> = { [WALL]: '#', [SAND]: '~', [HOLE]: 'O' };
const Roll = fields({ from: point(), direction: choice(DIRECTIONS) });

function rolled(
  puzzle: Puzzle,
  { from, direction }: { from: Point; direction: Direction },
): Point | 'blocked' | 'falls' {
  const { surface, end } = puzzle;
  if (!isInside(surface, from)) throw offTheBoard(surface, from, 'from', '/from');
  if (same(from, end) || surface.isWall(...from)) return 'blocked';
  const way = DIRECTIONS.indexOf(direction);
  const length = new Ball(surface, puzzle, end).roll(...from, way);
  if (length === FALLS) return 'falls';
  return length === 0 ? 'blocked' : [from[0] + length * ROW_STEP[way], from[1] + length * COL_STEP[way]];
}

/** Reads a request as `solveRoll` does, and solves nothing. */
export function readBoard(given: RollRequest, limits?: Limits): BoardAsRead {
  const context = contextOf(limits);
  const request = requestOf(Schema, given, context);
  const { board, puzzle } = puzzleOf(request, context);
  return {
    rows: board.rows,
    cols: board.cols,
    start: [...board.start],
    end: [...board.end],
    rules: { metric: request.metric, arrival: puzzle.arrival, edge: puzzle.edge },
    toGrid() {
      checkCells(board.rows * board.cols, 'the board', context.budget);
      const grid = gridOf(board);
      return rowsOf(board, (row, col) => CHARS[grid.cells[cellAt(grid, row, col)]] ?? '-');
    },
    roll: (from, direction) => rolled(puzzle, validate(Roll, { from, direction })),
  };
}
