import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generatePack, generateRoll, solveRoll } from '../../src/index.ts';
import { seeds } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { allShortest, stuckStops } from '../support/roll-oracle.ts';

function solutionsOf(made, wishes) {
  const grid = Array.from({ length: made.rows }, () => Array(made.cols).fill(0));
  for (const [list, cell] of [
    [made.walls, 1],
    [made.sand, '~'],
    [made.holes, 'O'],
  ])
    for (const [row, col] of list ?? []) grid[row][col] = cell;
  const count = (kind) => grid.flat().filter((cell) => cell === kind).length;
  expect([count('~'), count('O')]).toEqual([wishes.sandCount ?? 0, wishes.holeCount ?? 0]);
  expect([made.start, made.end].map(([row, col]) => grid[row][col])).toEqual([0, 0]);
  const solutions = allShortest({ ...made, grid }, 'rolls');
  if (wishes.unique) expect(solutions).toHaveLength(1);
  if (wishes.fair) expect(stuckStops({ ...made, grid })).toEqual([]);
  return solutions;
}

async function confirm(wishes) {
  const [{ rolls }] = solutionsOf(await job('generateRoll', wishes), wishes);
  expect(rolls).toBeGreaterThanOrEqual(wishes.minRolls);
  expect(rolls).toBeLessThanOrEqual(wishes.maxRolls ?? Infinity);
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

  it('keeps them with a most, sand and holes too, and is read back from its drawing', async () => {
    const wishes = fc.record({
      rows: fc.integer({ min: 7, max: 11 }),
      minRolls: fc.integer({ min: 1, max: 7 }),
      more: fc.nat(2),
      sandCount: fc.nat(6),
      holeCount: fc.nat(4),
      unique: fc.boolean(),
      fair: fc.boolean(),
      arrival: fc.constantFrom('stop', 'pass'),
      edge: fc.constantFrom('wall', 'drop'),
      seed: seeds,
    });
    await fc.assert(
      fc.asyncProperty(wishes, async ({ more, ...rest }) => {
        const all = { ...rest, maxRolls: rest.minRolls + more };
        await confirm(all);
        const rules = { arrival: all.arrival, edge: all.edge, metric: 'rolls' };
        expect(solveRoll({ file: generateRoll({ ...all, format: 'text' }), ...rules })).toEqual(
          solveRoll(generateRoll(all)),
        );
      }),
    );
  });

  it('is easy when asked, and makes use of its sand', () => {
    for (let seed = 0; seed < 20; seed++) {
      expect([2, 3, 4].map((maxRolls) => solveRoll(generateRoll({ maxRolls, seed })).rolls)).toEqual([2, 3, 4]);
      const made = generateRoll({ sandCount: 2, seed });
      expect(solveRoll(made).moves.some(({ to }) => made.sand.some((cell) => String(cell) === String(to)))).toBe(true);
    }
    expect(solveRoll(generateRoll({ rows: 1, cols: 9, minRolls: 3, sandCount: 2, seed: 1 })).rolls).toBe(3);
  });

  it('is refused for settings that contradict each other', async () => {
    expect(await job('generateRoll', { minRolls: 5, maxRolls: 4 })).toMatchObject({
      status: 400,
      pointer: '/maxRolls',
    });
    expect(await job('generateRoll', { sandCount: 99 })).toMatchObject({ status: 422, code: 'impossible' });
  });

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

describe('a pack', () => {
  const rollsOf = async (wishes) => {
    const { puzzles } = await job('generatePack', { seed: 1, ...wishes });
    expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(puzzles.length);
    return puzzles.map((puzzle) => solutionsOf(puzzle, { unique: true, ...wishes })[0].rolls);
  };

  it.each([
    [{}, [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]],
    [{ count: 20, rows: 12, cols: 12, maxRolls: 22 }, Array.from({ length: 20 }, (_, i) => 3 + i)],
    [
      { count: 6, minRolls: 2, maxRolls: 4, sandCount: 3, holeCount: 3, fair: true, arrival: 'pass' },
      [2, 2, 3, 3, 4, 4],
    ],
    [{ count: 3, minRolls: 5, edge: 'drop' }, [5, 10, 14]],
    [{ count: 1 }, [3]],
    [{ count: 12, rows: 2, cols: 3, maxRolls: 1 }, Array(12).fill(1)],
  ])('of %j rises as %j', async (wishes, rolls) => expect(await rollsOf(wishes)).toEqual(rolls));

  it('is refused where too few puzzles differ', async () => {
    expect(await job('generatePack', { rows: 1, cols: 2, count: 3, maxRolls: 1 })).toMatchObject({
      status: 422,
      code: 'gave_up',
    });
  });

  it('has an answer key with the same boards', () => {
    const [pack, key] = [false, true].map((solved) => generatePack({ count: 3, seed: 1, solved, format: 'text' }));
    expect(key).toMatch(/^Puzzle 1, in 3 rolls: \w+, \w+, \w+\n/);
    expect(key.replace(/:.*/g, '').replaceAll('*', '-')).toBe(pack);
  });
});
