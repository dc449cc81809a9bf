// Ruled paper, a crease or a watermark is faint, as a pale wall is. But it goes on outside the maze's frame.
import { OPEN, pointOf } from '../grid/grid.ts';
import type { FloorPlan } from './floor-plan.ts';
import { WIDEST_GAP } from './frame.ts';
import { edgeOf, isWithin, widened } from './outline.ts';

/** In pixels from the frame: two loops, further apart than a JPEG rings. */
const LOOPS = [5, 14];
/** A line crosses a loop at two places, and in so many pixels at least. */
const LEAST_PIXELS = 2;
const FROM_INK = 3;
/** As a share of a loop, which may run along a line on one side. */
const MOST_RULED = 0.4;

/** How much the strongest line that runs through the margin differs from the floor. */
export function fadeInMargin({ ink, outline, frame }: FloorPlan, fadeAt: (cell: number) => number): number {
  // At a wide gap the outline may cut through the maze, and leave pale walls outside.
  if (!frame || frame.gaps.some(({ share }) => share > WIDEST_GAP.share)) return 0;
  const shifts = [-FROM_INK, -1, 0, 1, FROM_INK];
  const isClearOfInk = (cell: number): boolean =>
    shifts.every((down) => shifts.every((across) => ink.cells[cell + down * ink.width + across] === OPEN));
  const strongest = LOOPS.map((by) => {
    const counts = new Int32Array(256);
    const loop = edgeOf(ink, widened(outline, ink, by));
    for (const cell of loop)
      if (isClearOfInk(cell) && !isWithin(outline, pointOf(ink, cell))) counts[Math.max(fadeAt(cell), 0)]++;
    let [fade, pixels] = [256, 0];
    while (fade > 0 && pixels < LEAST_PIXELS) pixels += counts[--fade];
    // A margin of another tone, or a shadow on it, is no line.
    const strong = counts.subarray(Math.ceil(fade / 2)).reduce((sum, count) => sum + count);
    if (strong > MOST_RULED * counts.reduce((sum, count) => sum + count)) return 0;
    return fade;
  });
  return Math.min(...strongest);
}
