// A drawing in one of the dialects, or with its walls named, and with its ends as marks or as points.
import { charFor } from '../draw/picture.ts';
import { cellAt } from '../grid/grid.ts';
import type { Budget } from '../limits.ts';
import { Problem } from '../problem.ts';
import { type Dialects, isMark } from './dialect.ts';
import { type Drawing, readDrawing } from './drawing.ts';
import { findEnds } from './ends.ts';
import type { Drawn, Purpose, ReadingOptions } from './request.ts';
import { hasLongCells } from './structure/cells.ts';
import { readingOf } from './structure/infer.ts';
import { sketchOf } from './structure/sketch.ts';
import type { Bare } from './structure/unwrap.ts';

/** As far as the dialects got. It is empty where the options ask for more than they know. */
export interface Attempt {
  drawing?: Drawing;
  drawn?: Drawn;
  /** Its structure may show other walls. */
  isDoubted?: boolean;
  refusal?: Problem;
}

export function byDialect(
  bare: Bare,
  dialects: Dialects,
  options: ReadingOptions,
  purpose: Purpose,
  budget: Budget,
): Attempt {
  const { wallChars, terrain } = options;
  const { start, end, pointer, lowestPoint } = purpose;
  if (options.marks || options.openValues || (wallChars !== undefined && hasLongCells(bare.source.lines, wallChars)))
    return {};
  let drawing: Drawing | undefined;
  try {
    drawing = readDrawing(bare.source, dialects, { wallChars, terrain, lowestPoint }, budget);
    const ends = purpose.needsEnds
      ? findEnds(drawing, { start, end, pointer, terrain, takesTargets: !purpose.isOneWay && pointer === '' })
      : undefined;
    const by = bare.start || bare.end ? 'numbers' : start && end ? 'options' : 'marks';
    const reading = bare.wasWrapped
      ? readingOf(sketchOf(drawing), drawing.dialect.walls, ends && { ...ends, by })
      : undefined;
    const isDoubted = wallChars === undefined && !purpose.dialectsOnly && mayHaveOtherWalls(drawing, bare);
    return { drawing, drawn: { drawing, ends, reading }, isDoubted };
  } catch (error) {
    if (error instanceof Problem && error.code === 'invalid_input') return { drawing, refusal: error };
    throw error;
  }
}

/** Walls of 0 fit the dialect of 1 on 0, and walls of B pass for marks that points have overruled. */
function mayHaveOtherWalls({ picture, dialect }: Drawing, { wasWrapped }: Bare): boolean {
  if (wasWrapped && dialect.walls === '1') return true;
  const { codes, rows, cols } = picture;
  const corner = codes[cellAt(picture, 0, 0)];
  const isFramed = corner === codes[cellAt(picture, 0, cols - 1)] && corner === codes[cellAt(picture, rows - 1, 0)];
  return rows > 2 && cols > 2 && isFramed && isMark(charFor(picture, corner));
}
