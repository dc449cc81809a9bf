// The textbook's A*, for steps that differ in cost: diagonals, terrain, or both.
import { type Grid, WALL } from '../../grid/grid.ts';
import { pricedRoute, type Search } from '../route.ts';
import type { Terrain } from '../terrain.ts';
import type { SearchSpace } from '../tile-map.ts';
import { DIAGONAL, openDistance } from '../ways.ts';
import { DIAGONAL_GRAIN, frontierFor, type OpenList } from './frontier.ts';

/** Each cell is this many times dearer than it is on two stacks. */
const WORK_PER_CELL = 5;

const PLAIN_COSTS = Float64Array.of(1);

export function aStarSearch(map: SearchSpace, frontier: OpenList = frontierFor(map.passable.cells.length)): Search {
  let work = 0;
  return {
    work: () => work,
    // It has no tables, and reads the map as it is at each query.
    mend: () => true,
    find(start, end) {
      const { passable: grid, diagonal, terrain, cutCorners = false } = map;
      // With no terrain the cells are their own kinds, and OPEN costs 1.
      const ground = terrain ?? { kinds: grid.cells, costs: PLAIN_COSTS, cheapest: 1 };
      const found = reaches(start, end, frontier, grid, ground, diagonal, cutCorners);
      work += frontier.work * WORK_PER_CELL;
      return found ? pricedRoute(frontier.chainTo(end), grid, terrain) : undefined;
    },
  };
}

function reaches(
  start: number,
  end: number,
  frontier: OpenList,
  grid: Grid,
  terrain: Terrain,
  diagonal: boolean,
  cutCorners: boolean,
): boolean {
  const { cells, width } = grid;
  const { kinds, costs, cheapest } = terrain;
  const endRow = (end / width) | 0;
  const endCol = end - endRow * width;

  const remainingOf = (cell: number): number =>
    cheapest * openDistance(((cell / width) | 0) - endRow, (cell % width) - endCol, diagonal);
  frontier.begin(start, remainingOf(start), cheapest * (diagonal ? DIAGONAL_GRAIN : 1), remainingOf);

  /** Tries one step, to a cell that is so many rows and columns from the end. False if it is a wall. */
  function step(from: number, to: number, costSoFar: number, length: number, down: number, across: number): boolean {
    if (cells[to] === WALL) return false;
    const cost = costSoFar + length * costs[kinds[to]];
    if (frontier.improves(to, cost)) frontier.open(to, from, cost, cheapest * openDistance(down, across, diagonal));
    return true;
  }

  for (let cell = frontier.next(); cell >= 0; cell = frontier.next()) {
    if (cell === end) return true;
    const row = (cell / width) | 0;
    const col = cell - row * width;
    const costSoFar = frontier.costOf(cell);
    const down = row - endRow;
    const across = col - endCol;
    const south = step(cell, cell + width, costSoFar, 1, down + 1, across);
    const east = step(cell, cell + 1, costSoFar, 1, down, across + 1);
    const north = step(cell, cell - width, costSoFar, 1, down - 1, across);
    const west = step(cell, cell - 1, costSoFar, 1, down, across - 1);
    if (!diagonal) continue;
    if (cutCorners ? south || east : south && east)
      step(cell, cell + width + 1, costSoFar, DIAGONAL, down + 1, across + 1);
    if (cutCorners ? south || west : south && west)
      step(cell, cell + width - 1, costSoFar, DIAGONAL, down + 1, across - 1);
    if (cutCorners ? north || east : north && east)
      step(cell, cell - width + 1, costSoFar, DIAGONAL, down - 1, across + 1);
    if (cutCorners ? north || west : north && west)
      step(cell, cell - width - 1, costSoFar, DIAGONAL, down - 1, across - 1);
  }
  return false;
}
