import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MazeMap } from '../../src/index.ts';
import { seeds } from '../support/boards.ts';
import { fieldOf } from '../support/walker-oracle.ts';
import { checkTrips, edit, largerWorld, mapOf, TERRAINS, withWalls } from '../support/worlds.ts';

const RUNS = Number(process.env.RUNS ?? 8);

describe.each([
  ['four directions', {}],
  ['diagonals', { diagonal: true }],
  ['cut corners', { diagonal: true, cutCorners: true }],
])('a prepared map with %s', (_, moves) => {
  it.each(Object.keys(TERRAINS))(
    'gives least costs on terrain that is %s, through edits, saving and loading',
    (terrain) => {
      fc.assert(
        fc.property(seeds, fc.constantFrom(1, 1, 1, 2), (seed, agentSize) => {
          const world = largerWorld(seed, { ...moves, terrain, agentSize });
          const { random, point } = world;
          let map = mapOf(world).prepare();
          const undone = [];
          for (let tick = 0; tick < 6; tick++) {
            checkTrips(world, (start, end, options) => map.find(start, end, options), 45);
            const block = [point(), point(), point()];
            checkTrips(
              withWalls(world, block),
              (start, end, options) => map.find(start, end, { ...options, block }),
              9,
            );
            if (tick === 3) for (const [at, cost] of undone.reverse()) edit(world, map, at, cost);
            for (const at of [point(), point()]) {
              undone.push([at, world.costs[at[0]][at[1]]]);
              edit(world, map, at, [Infinity, 1, 1, 0.25, 6][Math.floor(random() * 5)]);
            }
            if (random() < 0.4) map = MazeMap.load(map.save());
          }
        }),
        { numRuns: RUNS, endOnFailure: true },
      );
    },
  );
});

it('goes through a door that was shut when it was prepared, between regions that were apart', () => {
  const map = new MazeMap({ rows: 9, cols: 9, diagonal: true, cost: (_, col) => (col === 4 ? Infinity : 1) }).prepare();
  expect(map.find([0, 0], [0, 8]).found).toBe(false);
  map.set([3, 4], 2);
  expect(map.find([0, 0], [0, 8]).cost).toBeCloseTo(3 + 6 * Math.SQRT2, 12);
});

it('counts the diagonal steps of a path that is too long for its length to tell', () => {
  // A serpentine of lanes two cells wide. Each lane but the first and the last is crossed by one diagonal step.
  const [lanes, cols] = [300, 600];
  const isGap = (row, col) => col === (row % 6 === 2 ? cols - 1 : 0);
  const cost = (row, col) => (row % 3 === 2 && !isGap(row, col) ? Infinity : 1);
  const map = new MazeMap({ rows: 3 * lanes - 1, cols, diagonal: true, cost }).prepare();
  const { steps, cost: least } = map.find([1, 0], [3 * lanes - 3, 0], { path: false });
  expect(steps).toBe(lanes * (cols - 1) + 2 * (lanes - 1));
  expect(least).toBeCloseTo(steps + (lanes - 2) * (Math.SQRT2 - 1), 8);
});

it.each([
  ['rubble', (row, col) => ((row * 7919 + col * col * 31) % 13 < 3 ? Infinity : 1)],
  ['patches', (row, col) => 1 + (((row >> 2) * 5 + (col >> 2) * 3) % 4)],
  ['a cost for each cell', (row, col) => 1 + row / 7 + col / 1000],
])('keeps under 100 bytes a cell on %s', (_, cost) => {
  const map = new MazeMap({ rows: 160, cols: 160, diagonal: true, cost });
  const before = map.save().length;
  expect((map.prepare().save().length - before) / 160 ** 2).toBeLessThan(100);
});

it('stays right after so many edits that its preparation is let go, and after they are undone', () => {
  const map = new MazeMap({
    rows: 80,
    cols: 80,
    cost: (row, col) => (col === 70 && row < 79 ? Infinity : 1),
  }).prepare();
  const costAfter = (cost) => {
    for (let row = 0; row < 80; row++) for (let col = 1; col < 61; col++) map.set([row, col], cost);
    return map.find([0, 0], [0, 79]).cost;
  };
  expect([costAfter(3), costAfter(1)]).toEqual([3 * 79 + 2 * 60, 3 * 79]);
});

it('takes a diagonal step in a maze as soon as an edit makes room for one', () => {
  const map = new MazeMap({ rows: 3, cols: 3, diagonal: true, cells: Uint8Array.of(0, 0, 0, 1, 1, 0, 0, 0, 0) });
  expect(map.find([0, 0], [2, 0]).cost).toBe(6);
  map.set([1, 1], 1);
  map.set([0, 2], Infinity);
  map.set([0, 2], 1);
  expect(map.find([0, 0], [2, 2]).cost).toBe(2 + Math.SQRT2);
});

it('forgets a block that hid the only diagonal step of a maze', () => {
  const cells = Uint8Array.of(0, 0, 0, 0, 0, 1, 0, 1, 1);
  const map = new MazeMap({ rows: 3, cols: 3, diagonal: true, cells });
  const costWith = (block) => map.find([0, 2], [2, 0], { block: [block] }).cost;
  expect([costWith([1, 1]), costWith([2, 2])]).toEqual([4, 2 + Math.SQRT2]);
});

it.each([
  [30, 6, [20, 24], [17, 20]],
  [55, 9, [43, 40], [7, 45]],
  [65, 12, [55, 45], [2, 47]],
])('finds the way out of a swamp so dear that rounding blurs the rest of the way (%#)', (side, radius, start, end) => {
  const isSwamp = (row, col) => Math.hypot(row - radius, col - radius) <= radius;
  const isPillar = (row, col) => row % 7 === 3 && col % 9 === 4;
  const costOf = (row, col) =>
    isSwamp(row, col) || isSwamp(side - row, side - col) ? 1e9 : isPillar(row, col) ? Infinity : 1;
  const costs = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => costOf(row, col)));
  const world = { rows: side, cols: side, costs, diagonal: true };
  expect(mapOf(world).prepare().find(start, end).cost).toBeCloseTo(fieldOf(world, [start])[end[0]][end[1]], 3);
});
