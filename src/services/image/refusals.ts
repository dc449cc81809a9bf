import type { Size } from '../../core/grid/grid.ts';
import { type Budget, checkCells } from '../../core/limits.ts';
import { invalid, type Problem } from '../../core/problem.ts';
import { say, sendFile } from '../../core/sentence.ts';
import { numeral } from '../../core/wording.ts';
import type { ImageKind } from '../input/binary.ts';

const STEPS_PER_PIXEL = 30;
/** A row takes as much memory as so many pixels, however few it has. */
const NARROWEST = 7;

export function damaged(kind: ImageKind, how: string): Problem {
  return invalid(say`this ${kind} picture can't be read: ${how}; check that the file is whole, and ${sendFile()}`);
}

/** Before anything of that size is made. */
export function admitPixels({ rows, cols }: Size, budget: Budget): void {
  checkCells(rows * Math.max(cols, NARROWEST), `this picture of ${numeral(cols)} × ${numeral(rows)} pixels`, budget);
  budget.spend(rows * cols * STEPS_PER_PIXEL);
}
