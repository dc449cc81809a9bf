import type { Point } from '../grid/grid.ts';
import { COL_STEP, HOLE, ROW_STEP, type Rules, SAND, type Surface } from './board.ts';

/** The rule of the ball. The solver, the generator and the playground all roll by it. */
export class Ball {
  /** How many cells of the latest roll an end could catch the ball on, if it lay there. */
  catchable = 0;
  /** How many open cells lay ahead of the latest roll, whatever became of it. */
  looked = 0;
  private readonly surface: Surface;
  private readonly catches: boolean;
  private readonly drops: boolean;
  /** Only walls and the rim matter. */
  private readonly isPlain: boolean;
  private readonly end?: Point;

  /** The generator has yet to choose an end, and gives none. */
  constructor(surface: Surface, { arrival, edge }: Rules, end?: Point) {
    this.surface = surface;
    this.catches = arrival === 'pass';
    this.drops = edge === 'drop';
    this.isPlain = !this.catches && !this.drops && !surface.hasGround;
    this.end = end;
  }

  /** How many cells the ball goes from an open cell: 0 if it is blocked, and FALLS if it would leave the board or enter a hole. */
  roll(row: number, col: number, direction: number): number {
    const clear = this.surface.rollLength(row, col, direction);
    this.looked = clear;
    // This much is small enough for the searches to inline.
    return this.isPlain ? clear : this.rollByRules(row, col, direction, clear);
  }

  private rollByRules(row: number, col: number, direction: number, clear: number): number {
    const { surface, end } = this;
    const beyondRow = row + ROW_STEP[direction] * (clear + 1);
    const beyondCol = col + COL_STEP[direction] * (clear + 1);
    const ground = surface.hasGround ? surface.groundAt(beyondRow, beyondCol) : 0;
    const length = ground === SAND ? clear + 1 : clear;
    this.catchable = this.catches ? length : 0;
    if (end && this.catches) {
      const toEnd = cellsAhead(row, col, direction, end);
      if (toEnd > 0 && toEnd <= length) return toEnd;
    }
    const isOff = beyondRow < 0 || beyondRow === surface.rows || beyondCol < 0 || beyondCol === surface.cols;
    return ground === HOLE || (this.drops && isOff) ? FALLS : length;
  }
}

export const FALLS = -1;

/** How far a point lies straight ahead; 0 or less if it doesn't. */
export function cellsAhead(row: number, col: number, direction: number, point: Point): number {
  const down = ROW_STEP[direction];
  if (down === 0) return row === point[0] ? (point[1] - col) * COL_STEP[direction] : 0;
  return col === point[1] ? (point[0] - row) * down : 0;
}
