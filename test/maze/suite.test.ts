import { describe, expect, it } from 'vitest';
import { generateMaze, solveMaze, verifyMaze } from '../../src/index.ts';
import { randomOf } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { MISTAKES, outputFor } from '../support/student.js';

const SUITES = Array.from({ length: 50 }, (_, seed) => generateMaze({ suite: true, seed, format: 'text' }));
const ordersOf = (ways) =>
  ways.length < 2 ? [ways] : [...ways].flatMap((way) => ordersOf(ways.replace(way, '')).map((rest) => way + rest));
const ORDERS = ordersOf('NSEW');

/** Undefined for a crash or a hang. */
function verdictOn(input, habits, lenient = false) {
  let output = '';
  try {
    output = outputFor(input, habits);
  } catch {
    return undefined;
  }
  return verifyMaze({ input, output, lenient });
}

describe('a suite, for each of 50 seeds,', () => {
  it('is passed by a right solver in any order of search', () => {
    const random = randomOf(1);
    const orders = [...ORDERS, () => ORDERS[Math.floor(random() * 24)]];
    for (const input of SUITES) {
      expect(orders.filter((order) => !verdictOn(input, { order })?.valid)).toEqual([]);
      expect(
        verifyMaze({ input, output: solveMaze({ file: input, algorithm: 'shortest', format: 'text' }) }).valid,
      ).toBe(true);
    }
  });

  it.each(MISTAKES)('fails a solver that %s, even leniently', (mistake) => {
    const passes = (input, seed) =>
      [false, true].some((lenient) => verdictOn(input, { mistake, order: ORDERS[seed % 24] }, lenient)?.valid);
    expect(SUITES.map(passes)).toEqual(SUITES.map(() => false));
  });

  it('fails a solver that unmarks on the hall and on no other maze, in any order of search', () => {
    const random = randomOf(2);
    const orders = [...ORDERS, () => ORDERS[Math.floor(random() * 24)]];
    for (let seed = 0; seed < 50; seed++) {
      const mazes = generateMaze({ suite: true, count: 30, seed, format: 'text' }).trimEnd().split('\n\n').slice(1);
      const [hall] = mazes.splice(19, 1);
      const others = `29\n\n${mazes.join('\n\n')}\n`;
      for (const order of [orders[seed % 24], orders[(seed + 11) % 24], orders[24]]) {
        expect(verdictOn(others, { mistake: 'unmarks', order })).toMatchObject({ valid: true, total: 29 });
        expect(() => outputFor(`1\n\n${hall}`, { mistake: 'unmarks', order })).toThrow('timeout');
      }
    }
  });

  it.each([
    ['ignores the ends', 'ignored_ends'],
    ['swaps the axes', 'swapped_axes'],
    ['swaps the ends', 'swapped_ends'],
    ['counts from 0', 'counted_from_zero'],
    ['does not wrap after z', 'no_wrap'],
    ['steps diagonally', 'diagonal_steps'],
    ['keeps its letter', 'kept_state'],
    ['leaves dead ends lettered', 'dead_ends_lettered'],
    ['letters every cell that it tries', 'dead_ends_lettered'],
    ['fails when the start is the finish', 'start_is_finish'],
  ])('names the cause for a solver that %s', (mistake, cause) => {
    // One answer may be just what another mistake would give.
    function commonestCause(input, seed) {
      const causes = verdictOn(input, { mistake, order: ORDERS[seed % 24] }).results.flatMap(
        (result) => result.cause ?? [],
      );
      const countOf = (one) => causes.filter((each) => each === one).length;
      return causes.sort((a, b) => countOf(b) - countOf(a))[0];
    }
    expect(SUITES.map(commonestCause)).toEqual(SUITES.map(() => cause));
  });

  it('is small enough for recursion, and has long paths and mazes with none', () => {
    for (let seed = 0; seed < 50; seed++) {
      const made = generateMaze({ suite: true, count: 30, seed });
      const { results } = solveMaze(made);
      expect(made.mazes).toHaveLength(30);
      expect(Math.max(...made.mazes.map(({ grid }) => grid.join('').split('.').length))).toBeLessThan(900);
      expect(Math.max(...results.map(({ steps = 0 }) => steps))).toBeGreaterThan(52);
      expect(results.slice(0, 20).flatMap(({ found }, i) => (found ? [] : [i + 1]))).toEqual([5, 9, 10, 17, 18, 20]);
    }
  });
});

it('refuses a suite that is too short, or whose mazes are chosen', async () => {
  for (const [field, value] of Object.entries({ count: 19, rows: 21, unsolvable: 0, placeEnds: 'random' }))
    expect(await job('generateMaze', { suite: true, [field]: value })).toMatchObject({
      status: 400,
      pointer: `/${field}`,
    });
});
