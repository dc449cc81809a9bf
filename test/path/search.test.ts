import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gridOfBits } from '../../src/core/grid/bits.ts';
import { cellAt, pointOf } from '../../src/core/grid/grid.ts';
import { findpathByRecursion, findpathByStack } from '../../src/core/maze/findpath.ts';
import { aStarSearch } from '../../src/core/path/search/a-star.ts';
import { CorridorSearch } from '../../src/core/path/search/corridors.ts';
import { peelDeadEnds, routeThroughTrees } from '../../src/core/path/search/dead-ends.ts';
import { JumpPointSearch } from '../../src/core/path/search/jump-points.ts';
import { LeanFrontier } from '../../src/core/path/search/lean-frontier.ts';
import { straightRoute } from '../../src/core/path/search/straight.ts';
import { twoStackSearch } from '../../src/core/path/search/two-stacks.ts';
import { boards, drawn, markedBoards, randomOf } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { backtrack, costOfWalk, leastCosts } from '../support/maze-oracle.ts';

const gridOf = (board) => gridOfBits(Uint8Array.from(board.grid.flat()), board);

function peeled(grid, searchOf) {
  const trees = peelDeadEnds(grid);
  const core = searchOf(trees.core);
  return { find: (start, end) => routeThroughTrees(trees, core, start, end) };
}

function withLandmarks(grid, diagonal) {
  const search = new JumpPointSearch(grid, diagonal);
  search.find(grid.cells.indexOf(0), grid.cells.lastIndexOf(0));
  search.addLandmarks();
  return search;
}

const SEARCHES = [
  ['two stacks', false, twoStackSearch],
  ['two stacks on the peeled core', false, (grid) => peeled(grid, twoStackSearch)],
  ['corridors', false, (grid) => new CorridorSearch(grid)],
  ['corridors of the peeled core', false, (grid) => peeled(grid, (core) => new CorridorSearch(core))],
  ...[false, true].flatMap((diagonal) => [
    ['A*', diagonal, (grid) => aStarSearch(grid, diagonal)],
    [
      'A* on a lean frontier',
      diagonal,
      (grid) => aStarSearch(grid, diagonal, undefined, false, new LeanFrontier(grid)),
    ],
    [
      'A* with a queue of five',
      diagonal,
      (grid) => aStarSearch(grid, diagonal, undefined, false, new LeanFrontier(grid, 5)),
    ],
    ['jump points with landmarks', diagonal, (grid) => withLandmarks(grid, diagonal)],
    ['jump points', diagonal, (grid) => new JumpPointSearch(grid, diagonal)],
    ['jump points on the peeled core', diagonal, (grid) => peeled(grid, (core) => new JumpPointSearch(core, diagonal))],
    [
      'the straight way, or else A*',
      diagonal,
      (grid) => ({ find: (a, b) => straightRoute(grid, a, b, diagonal) ?? aStarSearch(grid, diagonal).find(a, b) }),
    ],
  ]),
];

function checkWay(rows, { start, end }, way, least, options) {
  expect([way.path[0], way.path.at(-1), way.steps]).toEqual([start, end, way.path.length - 1]);
  const errors = [way.cost, costOfWalk(rows, way.path, options)].map((cost) => Math.abs(cost - least));
  expect(Math.max(...errors)).toBeLessThan(1e-8);
}

describe('each search', () => {
  it.each(SEARCHES)(
    '%s (diagonal: %s) finds a least-cost path to every cell, one query after another',
    (_, diagonal, searchOf) => {
      fc.assert(
        fc.property(markedBoards(14), (board) => {
          const [rows, grid, { start }] = [drawn(board), gridOf(board), board];
          const search = searchOf(grid);
          for (const [row, line] of leastCosts(rows, start, { diagonal }).entries()) {
            for (const [col, least] of line.entries()) {
              if (board.grid[row][col]) continue;
              const route = search.find(cellAt(grid, ...start), cellAt(grid, row, col));
              expect(route === undefined).toBe(least === Infinity);
              const path = route && [...route.trace()].map((cell) => pointOf(grid, cell));
              if (route) checkWay(rows, { start, end: [row, col] }, { ...route, path }, least, { diagonal });
            }
          }
        }),
      );
    },
  );

  it('findpath and its twin give the path of a plain backtracker', () => {
    fc.assert(
      fc.property(markedBoards(30), (board) => {
        const grid = gridOf(board);
        for (const findpath of [findpathByRecursion, findpathByStack]) {
          const path = findpath(grid, cellAt(grid, ...board.start), cellAt(grid, ...board.end));
          expect(path && [...path].map((cell) => pointOf(grid, cell))).toEqual(
            backtrack(drawn(board), board.start, board.end),
          );
        }
      }),
    );
  });
});

describe('a request', () => {
  const terrains = fc.constantFrom(
    undefined,
    { '~': 5 },
    { '~': 31, '.': 2 },
    { '~': 0.25, '^': 3 },
    { '~': 1.1, '.': 0.3 },
  );

  it('gets optimal answers under every mix of diagonal, costs, closest and queries', async () => {
    const mixes = fc.record({ diagonal: fc.boolean(), closest: fc.boolean(), costs: terrains });
    await fc.assert(
      fc.asyncProperty(boards(32), mixes, fc.constantFrom(1, 3, 120), async (board, options, count) => {
        const random = randomOf(board.seed + 1);
        const floors = ['.', ...Object.keys(options.costs ?? {})];
        const rows = drawn(board).map((row) => row.replace(/\./g, () => floors[Math.floor(random() * floors.length)]));
        const anywhere = () => [Math.floor(random() * board.rows), Math.floor(random() * board.cols)];
        const starts = [board.start, board.end];
        const queries = Array.from({ length: count }, (_, i) => ({ start: starts[i % 2], end: anywhere() }));
        const tables = starts.map((start) => leastCosts(rows, start, options));
        const { results } = await job('solveMaze', { grid: rows, queries, ...options });

        for (const [i, { start, end }] of queries.entries()) {
          const [result, table] = [results[i], tables[i % 2]];
          const least = table[end[0]][end[1]];
          if (least < Infinity) {
            checkWay(rows, { start, end }, result, least, options);
            continue;
          }
          const reason = board.grid[start[0]][start[1]]
            ? 'start_on_wall'
            : board.grid[end[0]][end[1]]
              ? 'end_on_wall'
              : 'unreachable';
          expect([result.found, result.reason, 'closest' in result]).toEqual([
            false,
            reason,
            options.closest && reason !== 'start_on_wall',
          ]);
          if (!result.closest) continue;
          const gap = ([row, col]) => (row - end[0]) ** 2 + (col - end[1]) ** 2;
          const reached = table.flatMap((line, row) =>
            line.flatMap((cost, col) => (cost < Infinity ? [[gap([row, col]), cost]] : [])),
          );
          const [[nearest, cheapest]] = reached.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
          expect(gap(result.closest.path.at(-1))).toBe(nearest);
          checkWay(rows, { start, end: result.closest.path.at(-1) }, result.closest, cheapest, options);
        }
      }),
    );
  });

  it('backtracks out of an open maze with no path without trying every walk', async () => {
    const grid = [...Array(39).fill('.'.repeat(40)), `${'.'.repeat(38)}#.`].with(38, `${'.'.repeat(39)}#`);
    const { results } = await job('solveMaze', { grid, start: [0, 0], end: [39, 39], algorithm: 'dfs' });
    expect(results).toEqual([{ found: false, reason: 'unreachable' }]);
  });
});
