import type { Point } from '../grid/grid.ts';
import { Ball, FALLS } from './ball.ts';
import { COL_STEP, type Metric, type Puzzle, ROW_STEP } from './board.ts';
import { solvePuzzle } from './solve.ts';

export type RollFault = 'blocked' | 'fell' | 'after_end' | 'not_at_end';

/** `least` is under the metric, and `at` is where the ball was before the move at `index`. */
export type RollVerdict =
  | { valid: true; rolls: number; distance: number; least: number }
  | { valid: false; fault: RollFault; index: number; at: Point };

/** `moves` index DIRECTIONS. */
export function judgeRolls(puzzle: Puzzle, moves: Uint8Array, metric: Metric): RollVerdict {
  const { surface, start, end } = puzzle;
  const ball = new Ball(surface, puzzle, end);
  const isBuried = surface.isWall(...start);
  let [row, col] = start;
  let distance = 0;
  const isAtEnd = (): boolean => !isBuried && row === end[0] && col === end[1];
  const failure = (fault: RollFault, index: number): RollVerdict => ({ valid: false, fault, index, at: [row, col] });

  for (let index = 0; index < moves.length; index++) {
    if (isAtEnd()) return failure('after_end', index);
    const length = isBuried ? 0 : ball.roll(row, col, moves[index]);
    if (length <= 0) return failure(length === FALLS ? 'fell' : 'blocked', index);
    row += ROW_STEP[moves[index]] * length;
    col += COL_STEP[moves[index]] * length;
    distance += length;
  }
  if (!isAtEnd()) return failure('not_at_end', moves.length);
  const outcome = solvePuzzle(puzzle, metric);
  if (!outcome.found) throw new Error('the solver disputes a way to the end');
  return { valid: true, rolls: moves.length, distance, least: outcome.best[metric] };
}
