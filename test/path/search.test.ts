import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gridOfBits } from '../../src/core/grid/bits.ts';
import { cellAt, pointOf } from '../../src/core/grid/grid.ts';
import { findpathByRecursion, findpathByStack } from '../../src/core/maze/findpath.ts';
import { boards, drawn, markedBoards, randomOf } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { backtrack, costOfWalk, leastCosts } from '../support/maze-oracle.ts';

const gridOf = (board) => gridOfBits(Uint8Array.from(board.grid.flat()), board);

function checkWay(rows, { start, end }, way, least, options) {
  expect([way.path[0], way.path.at(-1), way.steps]).toEqual([start, end, way.path.length - 1]);
  const errors = [way.cost, costOfWalk(rows, way.path, options)].map((cost) => Math.abs(cost - least));
  expect(Math.max(...errors)).toBeLessThan(1e-8);
}

describe('backtracking', () => {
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
