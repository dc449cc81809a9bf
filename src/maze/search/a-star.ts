// The textbook's A*, for steps that differ in cost: diagonals, terrain, or both.
import { type Grid, OPEN } from '../../grid/grid.ts';
import { DIAGONAL, Frontier, openDistance } from './frontier.ts';
import type { Route, Search, Terrain } from './route.ts';

const DOWN = Int8Array.of(1, 0, -1, 0, 1, 1, -1, -1);
const ACROSS = Int8Array.of(0, 1, 0, -1, 1, -1, 1, -1);
/** A heap makes each cell this many times dearer than it is on two stacks. */
const WORK_PER_CELL = 8;

export function aStarSearch(grid: Grid, diagonal: boolean, terrain?: Terrain): Search {
  const frontier = new Frontier(grid.cells.length);
  // With no terrain the cells are their own kinds, and OPEN costs 1.
  const ground = terrain ?? { kinds: grid.cells, costs: Float64Array.of(1), cheapest: 1 };
  return {
    work: () => frontier.work * WORK_PER_CELL,
    find(start, end) {
      frontier.begin(start);
      return reaches(end, frontier, grid, ground, diagonal) ? priced(frontier.chainTo(end), grid, ground) : undefined;
    },
  };
}

function reaches(end: number, frontier: Frontier, grid: Grid, terrain: Terrain, diagonal: boolean): boolean {
  const { cells, width } = grid;
  const { kinds, costs, cheapest } = terrain;
  const endRow = (end / width) | 0;
  const endCol = end - endRow * width;
  const ways = diagonal ? 8 : 4;

  for (let cell = frontier.next(); cell >= 0; cell = frontier.next()) {
    if (cell === end) return true;
    const row = (cell / width) | 0;
    const col = cell - row * width;
    const costSoFar = frontier.costs[cell];
    for (let way = 0; way < ways; way++) {
      const down = DOWN[way];
      const across = ACROSS[way];
      const next = cell + down * width + across;
      if (cells[next] !== OPEN) continue;
      if (way >= 4 && (cells[cell + across] !== OPEN || cells[next - across] !== OPEN)) continue;
      const cost = costSoFar + (way < 4 ? costs[kinds[next]] : costs[kinds[next]] * DIAGONAL);
      if (!frontier.improves(next, cost)) continue;
      frontier.open(next, cell, cost, cheapest * openDistance(row + down - endRow, col + across - endCol, diagonal));
    }
  }
  return false;
}

function priced(path: Int32Array, { width }: Grid, { kinds, costs }: Terrain): Route {
  let straight = 0;
  let slanted = 0;
  for (let i = 1; i < path.length; i++) {
    const stride = Math.abs(path[i] - path[i - 1]);
    if (stride === 1 || stride === width) straight += costs[kinds[path[i]]];
    else slanted += costs[kinds[path[i]]];
  }
  return { cost: straight + slanted * Math.SQRT2, steps: path.length - 1, trace: () => path };
}
