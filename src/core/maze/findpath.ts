import { copyOfBytes } from '../grid/bytes.ts';
import { type Grid, OPEN, offsetsOf, WALL } from '../grid/grid.ts';
import { ints } from '../grid/int-list.ts';

/** A path can be as long as the maze has cells, and a longer one than this could overflow the call stack. */
export const MOST_CELLS_FOR_RECURSION = 2500;

/** The assignment's search: backtracking that tries south, east, north and west. */
export function findpath(grid: Grid, start: number, end: number): Int32Array | undefined {
  const search = grid.rows * grid.cols <= MOST_CELLS_FOR_RECURSION ? findpathByRecursion : findpathByStack;
  return search(grid, start, end);
}

export function findpathByRecursion(grid: Grid, start: number, end: number): Int32Array | undefined {
  const { width } = grid;
  const cells = copyOfBytes(grid.cells);
  const backwards: number[] = [];

  function visit(cell: number): boolean {
    if (cells[cell] !== OPEN) return false;
    // The mark stays when the search backs out. Removing it would take exponential time on a maze with no path.
    cells[cell] = WALL;
    if (cell !== end && !(visit(cell + width) || visit(cell + 1) || visit(cell - width) || visit(cell - 1)))
      return false;
    backwards.push(cell);
    return true;
  }

  if (!visit(start)) return undefined;
  const path = ints(backwards.length);
  for (let i = 0; i < path.length; i++) path[i] = backwards[path.length - 1 - i];
  return path;
}

/** The same path with no recursion. Ways that were tried lead to marked cells, so no frame needs to remember them. */
export function findpathByStack(grid: Grid, start: number, end: number): Int32Array | undefined {
  const offsets = offsetsOf(grid);
  const cells = copyOfBytes(grid.cells);
  // Room for the longest path. Pages that the search doesn't reach cost nothing.
  const path = ints(grid.rows * grid.cols);
  cells[start] = WALL;
  path[0] = start;

  for (let length = 1; length > 0; ) {
    const cell = path[length - 1];
    if (cell === end) return path.subarray(0, length);
    let way = 0;
    while (way < 4 && cells[cell + offsets[way]] !== OPEN) way++;
    if (way === 4) {
      length--;
    } else {
      cells[cell + offsets[way]] = WALL;
      path[length++] = cell + offsets[way];
    }
  }
  return undefined;
}
