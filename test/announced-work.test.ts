// A request moves to a worker only if it announces its work, so each option that costs much must announce much.
import { expect, it } from 'vitest';
import { seededRandom } from '../src/core/grid/random.ts';
import { budgetOf, DEFAULT_LIMITS } from '../src/core/limits.ts';
import { generatePack } from '../src/core/roll/generate/pack.ts';
import { mapCreating } from '../src/services/maps/keep.ts';
import { tablesOf } from '../src/services/maps/stored-map.ts';
import { INLINE_STEPS } from '../src/workers/pool.ts';
import { budget, pass } from './support/jobs.ts';

function prepared(grid) {
  const { map } = mapCreating.draft({ grid }, { budget });
  return { ...map, tables: tablesOf(map, budget) };
}

const staircase = (side) =>
  Array.from({ length: side }, (_, row) => `${'#'.repeat(Math.max(row - 1, 0))}....`.padEnd(side, '#').slice(0, side));
const corners = (side) => ({ start: [0, 0], end: [side - 1, side - 1] });

async function stepsOf(operation, body, map) {
  let steps = 0;
  const counting = budgetOf(DEFAULT_LIMITS, (more) => {
    steps += more;
  });
  expect((await pass(operation, body, '', { map }, counting)).status).toBe(200);
  return steps;
}

it.each(['json', 'text'])('waypoints as %s announce work that grows little faster than a staircase', async (format) => {
  async function extraSteps(side) {
    const [request, map] = [{ ...corners(side), path: false, format }, prepared(staircase(side))];
    return (
      (await stepsOf('solveOnMap', { ...request, waypoints: true }, map)) - (await stepsOf('solveOnMap', request, map))
    );
  }
  const [short, long] = [await extraSteps(100), await extraSteps(800)];
  expect(short).toBeGreaterThan(200);
  expect(long / short).toBeLessThan(16);
});

it.each([
  [
    'waypoints',
    'solveOnMap',
    { queries: Array(200).fill(corners(400)), path: false },
    { waypoints: true },
    staircase(400),
  ],
  ['fewestTurns', 'solveOnMap', corners(400), { fewestTurns: true }, Array(400).fill('.'.repeat(400))],
  ['thin walls', 'solveOnMap', { ...corners(130), format: 'svg' }, { style: 'thin' }, staircase(130)],
  ['the trace of a maze', 'solveMaze', { grid: staircase(60), ...corners(60) }, { trace: true }],
  ['the trace of a board', 'solveRoll', { rows: 60, cols: 60, ...corners(60) }, { trace: true }],
  ['a suite', 'generateMaze', { count: 20, seed: 1 }, { suite: true }],
  ['difficulty', 'generateMaze', { seed: 1 }, { difficulty: 'hard' }],
  ['a booklet', 'generateMaze', { count: 12, seed: 1 }, { format: 'html' }],
  ['many tiny puzzles', 'generatePack', { rows: 5, cols: 5, maxRolls: 1, seed: 1 }, { count: 150 }],
])(
  'a request that is small enough for the event loop needs a worker with %s',
  async (_, operation, body, option, grid) => {
    const map = grid && prepared(grid);
    expect(await stepsOf(operation, body, map)).toBeLessThan(INLINE_STEPS);
    expect(await stepsOf(operation, { ...body, ...option }, map)).toBeGreaterThan(INLINE_STEPS);
  },
);

it('a long list of queries on a map with no tables yet announces the tables that it leads to', async () => {
  const side = 80;
  const grid = Array.from({ length: side }, (_, row) =>
    (row % 8 === 7 ? '###.####' : row % 8 === 3 ? '.' : '.......#').repeat(side).slice(0, side),
  );
  const { map } = mapCreating.draft({ grid }, { budget });
  const random = seededRandom('1');
  const point = () => [8 * random.below(10) + random.below(7), 8 * random.below(10) + random.below(7)];
  const queries = Array.from({ length: 2000 }, () => ({ start: point(), end: point() }));
  let largest = 0;
  const counting = budgetOf(DEFAULT_LIMITS, (steps) => {
    largest = Math.max(largest, steps);
  });
  expect((await pass('solveOnMap', { queries, path: false }, '', { map }, counting)).status).toBe(200);
  expect(largest).toBeGreaterThan(INLINE_STEPS);
});

it('a pack gives up when its puzzles together take too much effort, though each is easy', () => {
  const settings = {
    rows: 10,
    cols: 10,
    minRolls: 12,
    maxRolls: 12,
    sandCount: 0,
    holeCount: 0,
    arrival: 'stop',
    edge: 'wall',
  };
  const mostEffort = 1_000_000;
  let effort = 0;
  const make = (count) => generatePack(settings, count, seededRandom('1'), (more) => (effort += more), mostEffort);
  expect(() => make(1000)).toThrow(/found only \d+ of these 1,000 puzzles; lower count/);
  expect(effort).toBeLessThan(1.1 * mostEffort);
  expect(make(3)).toHaveLength(3);
});
