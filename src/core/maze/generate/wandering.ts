// How hard a maze is for someone with a pencil.
import { copyOfBytes } from '../../grid/bytes.ts';
import { colOf, type Grid, OPEN, offsetsOf, rowOf, WALL } from '../../grid/grid.ts';
import { Pathfinder } from '../../path/pathfinder.ts';
import { tileMapOf } from '../../path/tile-map.ts';

/** In steps. Without a bound, one long dead end would count for more than a solution that winds through the whole maze. */
const LONGEST_WRONG_TURN = 8;

/** The cells of a shortest path, which a new maze always has. */
export function solutionOf(grid: Grid, start: number, end: number): Int32Array {
  const { route } = new Pathfinder(tileMapOf(grid, { diagonal: false }), { queries: 1 }).trip(start, end, {});
  if (!route) throw new Error('a new maze has no path');
  return route.trace();
}

export function waysFrom({ cells, width }: Grid, cell: number): number {
  return 4 - (cells[cell - 1] + cells[cell + 1] + cells[cell - width] + cells[cell + width]) / WALL;
}

/**
 * The steps of the solution, plus half the depth of each wrong turn beside it, since a person takes only some of those.
 * A wrong turn is a corridor: open ground beside the path misleads nobody.
 */
export function wanderingIn(grid: Grid, solution: Int32Array): number {
  const [unwalked, { width }, offsets] = [copyOfBytes(grid.cells), grid, offsetsOf(grid)];
  for (const cell of solution) unwalked[cell] = WALL;

  function depthFrom(cell: number, most: number): number {
    if (most === 0 || unwalked[cell] !== OPEN) return 0;
    unwalked[cell] = WALL;
    const vertical = Math.max(depthFrom(cell + width, most - 1), depthFrom(cell - width, most - 1));
    return 1 + Math.max(vertical, depthFrom(cell + 1, most - 1), depthFrom(cell - 1, most - 1));
  }

  let steps = solution.length - 1;
  for (let i = 0; i < solution.length - 1; i++) {
    for (let way = 0; way < 4; way++) {
      const turn = solution[i] + offsets[way];
      if (unwalked[turn] === OPEN && waysFrom(grid, turn) <= 2) steps += depthFrom(turn, LONGEST_WRONG_TURN) / 2;
    }
  }
  return steps;
}

/** Nobody enjoys a maze that is solved mostly along its frame, however easy they want it. */
export function hugsTheFrame(grid: Grid, solution: Int32Array): boolean {
  const isAtFrame = (cell: number): boolean =>
    rowOf(grid, cell) % (grid.rows - 1) === 0 || colOf(grid, cell) % (grid.cols - 1) === 0;
  return solution.filter(isAtFrame).length > solution.length / 2;
}
