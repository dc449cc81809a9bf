// What the generators ask about a maze that they have made.
import { type Grid, WALL } from '../../grid/grid.ts';
import { Pathfinder } from '../../path/pathfinder.ts';
import { tileMapOf } from '../../path/tile-map.ts';

/** The cells of a shortest path, which a new maze always has. */
export function solutionOf(grid: Grid, start: number, end: number): Int32Array {
  const { route } = new Pathfinder(tileMapOf(grid, { diagonal: false }), { queries: 1 }).trip(start, end, {});
  if (!route) throw new Error('a new maze has no path');
  return route.trace();
}

/** How many of the four cells beside it are open. */
export function waysFrom({ cells, width }: Grid, cell: number): number {
  return 4 - (cells[cell - 1] + cells[cell + 1] + cells[cell - width] + cells[cell + width]) / WALL;
}
