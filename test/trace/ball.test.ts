import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyzeRoll, solveRoll, verifyRoll } from '../../src/index.ts';
import { drawn, markedBoards, randomOf, wallsOf } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { reachable, rollsFrom } from '../support/roll-oracle.ts';

const rules = fc.record({
  metric: fc.constantFrom('distance', 'rolls'),
  arrival: fc.constantFrom('stop', 'pass'),
  edge: fc.constantFrom('wall', 'wall', 'drop'),
});

/** By stop, by trying every roll until nothing improves. */
function leastCosts(puzzle) {
  const least = { [puzzle.start]: 0 };
  const stops = reachable(puzzle, puzzle.start);
  for (const _ of stops)
    for (const stop of stops)
      for (const { to, length } of rollsFrom(puzzle, stop))
        least[to] = Math.min(least[to] ?? Infinity, least[stop] + (puzzle.metric === 'rolls' ? 1 : length));
  return least;
}

it('the trace has the stops in the order of their costs, up to the end', () => {
  fc.assert(
    fc.property(markedBoards(9), rules, (board, chosen) => {
      const [random, { rows, cols, start, end }] = [randomOf(board.seed + 1), board];
      const sand = [[Math.floor(random() * rows), Math.floor(random() * cols)]];
      const request = { rows, cols, start, end, walls: wallsOf(board), sand, ...chosen };
      const grid = board.grid.map((line, row) =>
        line.map((cell, col) => (!cell && `${row},${col}` === String(sand) ? '~' : cell)),
      );
      const { trace, ...rest } = solveRoll({ ...request, trace: true });
      expect(rest).toEqual(solveRoll(request));

      const least = leastCosts({ ...board, grid, ...chosen });
      const costs = trace.map((stop) => least[stop]);
      expect([trace[0], new Set(trace.map(String)).size]).toEqual([start, trace.length]);
      expect(costs).toEqual(
        Object.values(least)
          .sort((a, b) => a - b)
          .slice(0, rest.found ? trace.length : undefined),
      );
      if (rest.found) expect(trace.at(-1)).toEqual(end);
    }),
    { numRuns: 300 },
  );
});

it('as text, there is a board after each roll, and the whole can be checked as moves', () => {
  fc.assert(
    fc.property(markedBoards(8), (board) => {
      const request = { grid: drawn(board, { floor: '-', marks: 'AB' }), wallChars: '#' };
      const { found, moves } = solveRoll(request);
      fc.pre(found);
      const text = solveRoll({ ...request, trace: true, format: 'text' });
      const withBall = ([row, col]) => request.grid.with(row, [...request.grid[row]].with(col, '*').join(''));
      expect(text.split('\n\n').slice(0, -1)).toEqual(
        moves.map(({ direction, to }, i) => [`After roll ${i + 1}, ${direction}:`, ...withBall(to)].join('\n')),
      );
      expect(verifyRoll({ ...request, moves: text })).toMatchObject({ valid: true, optimal: true });
    }),
  );
});

it('with no path, the text marks the stops that were tried', () => {
  expect(solveRoll({ grid: ['A--', '-B-', '---'], trace: true, format: 'text' })).toMatch(
    /4 stops.*\nA-!\n-B-\n!-!\n$/,
  );
});

it('is refused past 40,000 cells, where analysing ignores it', async () => {
  const board = { rows: 200, cols: 200, start: [0, 0], end: [199, 199], trace: true };
  expect(solveRoll(board).trace).toHaveLength(4);
  expect(await job('solveRoll', { ...board, rows: 201 })).toMatchObject({
    status: 413,
    detail: expect.stringContaining('40,000'),
  });
  expect(analyzeRoll({ ...board, rows: 201 }).stops).toBe(4);
});
