// Sizes at which a request takes other code than usual. The maps are plain enough that each cost can be worked out by hand.
import { expect, it } from 'vitest';
import { solveMaze } from '../../src/index.ts';

it.each([
  ['diagonals', { diagonal: true }, 2 * 29 * Math.SQRT2 + 2 * 11 + 2],
  ['terrain', { costs: { '~': 2.5 } }, 2 * 30 + 2 * 40 + 1.5],
])('a map of over 7,000,000 cells has least costs with %s, and closest cells', (_, options, cost) => {
  // A wall hangs 40 cells down column 30, with mud below it, and row 60 is all wall.
  const rowOf = (row) => (row === 60 ? '#'.repeat(2700) : `${'.'.repeat(30)}${row < 40 ? '#' : '~'}`.padEnd(2700, '.'));
  const round = { start: [0, 0], end: [0, 60] };
  const across = { start: [0, 0], end: [2000, 7] };
  const grid = Array.from({ length: 2700 }, (_, row) => rowOf(row));
  const { results } = solveMaze({
    grid,
    wallChars: '#',
    queries: [round, across, across, round],
    closest: true,
    ...options,
  });
  expect([results[0].cost, results[3].cost]).toEqual([expect.closeTo(cost), expect.closeTo(cost)]);
  for (const { found, closest } of results.slice(1, 3)) expect([found, closest.path.at(-1)]).toEqual([false, [59, 7]]);
});

it('no result has its path once all of them together pass a million cells, not even the first', () => {
  const queries = Array.from({ length: 120 }, (_, col) => ({ start: [0, col], end: [0, 9999] }));
  const { results, omitted } = solveMaze({ grid: ['.'.repeat(10_000), '#'.repeat(10_000)], wallChars: '#', queries });
  expect(omitted).toEqual(['path']);
  expect(results).toEqual(queries.map((_, col) => ({ found: true, steps: 9999 - col, cost: 9999 - col })));
});

it('a tile map with hundreds of values is read with openValues, and asks for them without', () => {
  const values = Array.from({ length: 300 }, (_, i) => 1000 + i);
  const request = { grid: [values, values.map((value) => value + 5000)], start: [0, 0], end: [0, 299] };
  expect(solveMaze({ ...request, openValues: values }).results[0].steps).toBe(299);
  expect(solveMaze({ ...request, openValues: values.toSpliced(250, 1) }).results[0].found).toBe(false);
  expect(() => solveMaze(request)).toThrow('openValues');
});
