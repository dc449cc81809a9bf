// A maze or a board as the page draws and edits it.
import * as z from 'zod';
import { isInside, rowsOf, same } from '../../src/core/grid/points.ts';
import type { Point, Size } from '../../src/index.ts';

export const MOST_CELLS_DRAWN = 4_200_000;
export const MOST_CELLS_EDITED = 300_000;
export const ENDS = ['start', 'end'] as const;
export type End = (typeof ENDS)[number];

/** A row's cells, by column. */
export function cellsOf(row: string): ArrayLike<string> {
  return /[\ud800-\udfff]/.test(row) ? [...row] : row;
}

export function sizeOf({ grid }: { grid: string[] }): Size {
  return { rows: grid.length, cols: cellsOf(grid[0]).length };
}

const Spot = z.tuple([z.int().min(0), z.int().min(0)]);

/** Any character but `wall` and `floor` is terrain, sand or a hole. With `targets`, `end` is the first of them. */
export const Sketch = z
  .object({
    grid: z.array(z.string().min(1)).min(1),
    wall: z.string().length(1),
    floor: z.string().length(1),
    start: Spot.optional(),
    end: Spot.optional(),
    targets: z.array(Spot).optional(),
  })
  .refine(({ grid, start, end, targets = [] }) => {
    if (grid.length === 0) return false;
    const size = sizeOf({ grid });
    const areInside = [start, end, ...targets].every((point) => !point || isInside(size, point));
    return areInside && cellsIn(size) <= MOST_CELLS_DRAWN && grid.every((row) => cellsOf(row).length === size.cols);
  });
export type Sketch = z.output<typeof Sketch>;

export function charAt({ grid }: Sketch, [row, col]: Point): string | undefined {
  return grid[row] === undefined ? undefined : cellsOf(grid[row])[col];
}

export function cellsIn({ rows, cols }: Size): number {
  return rows * cols;
}

export function isSameSketch(a: Sketch, b: Sketch): boolean {
  const endsOf = ({ start, end, targets }: Sketch): string => JSON.stringify([start, end, targets]);
  return a.grid.length === b.grid.length && a.grid.every((row, i) => row === b.grid[i]) && endsOf(a) === endsOf(b);
}

function withChar(sketch: Sketch, [row, col]: Point, char: string): Sketch {
  const cells = [...sketch.grid[row]];
  cells[col] = char;
  return { ...sketch, grid: sketch.grid.with(row, cells.join('')) };
}

/** The same sketch if nothing changes. An end is never painted over, though one can be dug out. */
export function painted(sketch: Sketch, points: Point[], char: string): Sketch {
  const ends = [sketch.start, sketch.end, ...(sketch.targets ?? [])];
  const isFree = (point: Point): boolean => char === sketch.floor || !ends.some((end) => same(end, point));
  return points
    .filter((point) => (charAt(sketch, point) ?? char) !== char && isFree(point))
    .reduce((drawn, point) => withChar(drawn, point, char), sketch);
}

/** An end that is put on one of the `solid` characters clears it. */
export function withEnd(sketch: Sketch, end: End, point: Point, solid: string): Sketch {
  const char = charAt(sketch, point);
  if (char === undefined || ENDS.some((each) => same(sketch[each], point))) return sketch;
  const cleared = solid.includes(char) ? withChar(sketch, point, sketch.floor) : sketch;
  return { ...cleared, [end]: point, targets: end === 'end' ? undefined : sketch.targets };
}

/** What fits is kept, and an end that doesn't comes in to the new rim. */
export function resized(sketch: Sketch, size: Size, solid: string): Sketch {
  const grid = rowsOf(size, (row, col) => charAt(sketch, [row, col]) ?? sketch.floor);
  const within = ([row, col]: Point = [0, 0]): Point => [Math.min(row, size.rows - 1), Math.min(col, size.cols - 1)];
  const [start, end] = [within(sketch.start), within(sketch.end)];
  const apart: Point = same(start, [0, 0]) ? [size.rows - 1, size.cols - 1] : [0, 0];
  const bare = { grid, wall: sketch.wall, floor: sketch.floor };
  return withEnd(withEnd(bare, 'end', end, solid), 'start', same(start, end) ? apart : start, solid);
}

export function cleared(sketch: Sketch): Sketch {
  return { ...sketch, grid: rowsOf(sizeOf(sketch), () => sketch.floor) };
}

/** From an option's text, such as "3,4". */
export function pointIn(text = ''): Point | undefined {
  const [, row, col] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  return row === undefined ? undefined : [Number(row), Number(col)];
}
