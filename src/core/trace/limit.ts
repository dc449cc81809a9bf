import type { Size } from '../grid/grid.ts';
import type { Budget } from '../limits.ts';
import { Problem } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { numeral } from '../wording.ts';

/** 200 × 200. A larger search is too fine to follow on a screen. */
export const MOST_TRACED_CELLS = 40_000;
/** A trace is made by plain code, which is far slower than the searches that find the answer. */
const STEPS_PER_CELL = 150;

export function admitTrace({ rows, cols }: Size, what: 'maze' | 'board', budget: Budget): void {
  if (rows * cols > MOST_TRACED_CELLS) {
    const size = `this ${what} has ${numeral(rows)} × ${numeral(cols)}`;
    throw new Problem(
      'too_large',
      say`${option('trace')} shows at most ${numeral(MOST_TRACED_CELLS)} cells, but ${size}`,
      {
        pointer: '/trace',
      },
    );
  }
  budget.spend(rows * cols * STEPS_PER_CELL);
}
