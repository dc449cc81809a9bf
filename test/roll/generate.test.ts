import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeds } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { allShortest, stuckStops } from '../support/roll-oracle.ts';

async function confirm(wishes) {
  const made = await job('generateRoll', wishes);
  const grid = Array.from({ length: wishes.rows }, () => Array(wishes.cols).fill(0));
  for (const [row, col] of made.walls) grid[row][col] = 1;
  const solutions = allShortest({ ...made, grid }, 'rolls');
  expect(grid[made.start[0]][made.start[1]]).toBe(0);
  expect(solutions[0].rolls).toBeGreaterThanOrEqual(wishes.minRolls);
  if (wishes.unique) expect(solutions).toHaveLength(1);
  if (wishes.fair) expect(stuckStops({ ...made, grid })).toEqual([]);
}

describe('a generated puzzle', () => {
  it('keeps each of its claims, by the brute-force roller', async () => {
    const side = fc.integer({ min: 7, max: 13 });
    const wishes = fc.record({
      rows: side,
      cols: side,
      minRolls: fc.integer({ min: 1, max: 10 }),
      unique: fc.boolean(),
      fair: fc.boolean(),
      arrival: fc.constantFrom('stop', 'pass'),
      edge: fc.constantFrom('wall', 'drop'),
      seed: seeds,
    });
    await fc.assert(fc.asyncProperty(wishes, confirm));
  });

  it.each([
    [12, 12, 15],
    [20, 20, 80],
    [1, 5, 1],
  ])('can be %i × %i with %i rolls, unique and fair', (rows, cols, minRolls) =>
    confirm({ rows, cols, minRolls, unique: true, fair: true, seed: 1 }),
  );

  it('tells what cannot exist from what it could not find', async () => {
    expect(await job('generateRoll', { rows: 1, cols: 9, minRolls: 2 })).toMatchObject({
      status: 422,
      code: 'impossible',
    });
    expect(await job('generateRoll', { rows: 3, cols: 3, minRolls: 8, seed: 1 })).toMatchObject({
      status: 422,
      code: 'gave_up',
    });
  });

  it('follows from its seed', async () => {
    expect(await job('generateRoll', { seed: 7 })).toEqual(await job('generateRoll', { seed: '7' }));
  });
});
