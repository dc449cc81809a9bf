// A maze that came as text, drawn in pixels.
import { type Bitmap, blankBitmap, type Colour, painterOf, pixelOf } from '../draw/bitmap.ts';
import { charFor } from '../draw/picture.ts';
import { cellAt, colOf, rowOf, WALL } from '../grid/grid.ts';
import type { Budget } from '../limits.ts';
import type { MazeScene } from './svg.ts';

const LONGEST_SIDE = 1200;
const LARGEST_CELL = 24;
const STEPS_PER_PIXEL = 4;
const COLOURS = {
  wall: [38, 42, 51],
  floor: [255, 255, 255],
  dear: [196, 218, 240],
  cheap: [250, 238, 200],
  path: [230, 30, 40],
  start: [20, 160, 70],
  end: [30, 90, 220],
} satisfies Record<string, Colour>;

/** A cell takes at least one pixel, and more where they fit. */
export function mazeBitmap({ plan: { grid, picture }, trips, costs }: MazeScene, budget: Budget): Bitmap {
  const { rows, cols } = grid;
  const fitting = Math.min(
    LONGEST_SIDE / Math.max(rows, cols),
    Math.sqrt(budget.maxCells / (rows * cols)),
    LARGEST_CELL,
  );
  const side = Math.max(Math.floor(fitting), 1);
  budget.spend(rows * cols * side * side * STEPS_PER_PIXEL);
  const bitmap = blankBitmap({ rows: rows * side, cols: cols * side });
  const paint = painterOf(bitmap);
  const [wall, line] = [pixelOf(COLOURS.wall), pixelOf(COLOURS.path)];
  const grounds = Int32Array.from({ length: 256 }, (_, code) => {
    const cost = costs?.[charFor(picture, code)] ?? 1;
    return pixelOf(cost === 1 ? COLOURS.floor : cost > 1 ? COLOURS.dear : COLOURS.cheap);
  });
  for (let row = 0; row < rows; row++) {
    for (let col = 0, cell = cellAt(grid, row, 0); col < cols; col++, cell++)
      paint(row * side, col * side, side, side, grid.cells[cell] === WALL ? wall : grounds[picture.codes[cell]]);
  }

  const dot = (row: number, col: number, inset: number, pixel: number): void =>
    paint(Math.round(row * side) + inset, Math.round(col * side) + inset, side - 2 * inset, side - 2 * inset, pixel);
  for (const { path = [] } of trips) {
    for (let i = 1; i < path.length; i++) {
      const [row, col] = [rowOf(grid, path[i - 1]), colOf(grid, path[i - 1])];
      const [down, across] = [rowOf(grid, path[i]) - row, colOf(grid, path[i]) - col];
      for (let step = 0; step <= side; step++)
        dot(row + (down * step) / side, col + (across * step) / side, Math.floor(side / 3), line);
    }
  }
  for (const trip of trips)
    for (const name of ['start', 'end'] as const) dot(...trip[name], Math.floor(side / 6), pixelOf(COLOURS[name]));
  return bitmap;
}
