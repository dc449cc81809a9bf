// A screenshot may catch a line of its window, which seals a gap. It is much thinner than the frame behind it.
import { cellAt, type Grid, OPEN, WALL } from '../grid/grid.ts';

const WALLED = 0.9;
const WIDEST_STRIP = 3;
const SMALLEST_SCREENSHOT = 100;
const SIDES = ['top', 'bottom', 'left', 'right'] as const;

/** How much is wall of the line of pixels that lies so deep within one side. */
function shareOfLine(grid: Grid, side: (typeof SIDES)[number], depth: number): number {
  const { rows, cols } = grid;
  const first = cellAt(
    grid,
    side === 'top' ? depth : side === 'bottom' ? rows - 1 - depth : 0,
    side === 'left' ? depth : side === 'right' ? cols - 1 - depth : 0,
  );
  const [length, step] = side === 'top' || side === 'bottom' ? [cols, 1] : [rows, grid.width];
  let walls = 0;
  for (let i = 0; i < length; i++) if (grid.cells[first + i * step] === WALL) walls++;
  return walls / length;
}

export function rubOutStrips(grid: Grid): void {
  const { rows, cols } = grid;
  if (Math.min(rows, cols) <= SMALLEST_SCREENSHOT) return;
  const [top, bottom, left, right] = SIDES.map((side) => {
    let strip = 0;
    while (strip <= WIDEST_STRIP && shareOfLine(grid, side, strip) === 1) strip++;
    const isGapped = (depth: number): boolean =>
      shareOfLine(grid, side, depth) >= WALLED && shareOfLine(grid, side, depth) < 1;
    return strip <= WIDEST_STRIP && isGapped(strip) && isGapped(3 * strip) ? strip : 0;
  });
  for (let row = 0; row < rows && top + bottom + left + right > 0; row++) {
    const [first, isStrip] = [cellAt(grid, row, 0), row < top || row >= rows - bottom];
    grid.cells.fill(OPEN, first, first + (isStrip ? cols : left)).fill(OPEN, first + cols - right, first + cols);
  }
}
