import { cellAt, type Point, type Size, solidGrid } from '../../grid/grid.ts';
import type { Random } from '../../grid/random.ts';
import type { MadeMaze } from './generate.ts';

/**
 * Rooms with walls between them make an odd size. For an even one, one line of those walls is doubled, doors and all,
 * which changes no route and leaves the edges as they are. Twins are stretched at the same lines.
 */
export function stretching(from: Size, size: Size, random: Random): (maze: MadeMaze) => MadeMaze {
  const doubledIn = (side: keyof Size): number =>
    size[side] > from[side] ? 1 + 2 * random.below(from[side] >> 1) : size[side];
  const [seamRow, seamCol] = [doubledIn('rows'), doubledIn('cols')];
  const moved = ([row, col]: Point): Point => [row + Number(row > seamRow), col + Number(col > seamCol)];
  return ({ grid: small, start, end }) => {
    const grid = solidGrid(size);
    for (let row = 0; row < size.rows; row++) {
      const [source, to] = [cellAt(small, row > seamRow ? row - 1 : row, 0), cellAt(grid, row, 0)];
      for (let col = 0; col < size.cols; col++)
        grid.cells[to + col] = small.cells[source + (col > seamCol ? col - 1 : col)];
    }
    return { grid, start: moved(start), end: moved(end) };
  };
}
