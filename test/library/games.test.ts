import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MazeMap, readMap, solveMaze } from '../../src/index.ts';
import { seeds } from '../support/boards.ts';
import { costOfPath, fieldOf, isNear } from '../support/walker-oracle.ts';
import {
  allowsWaypoints,
  checkField,
  checkResult,
  edit,
  largerWorld,
  mapOf,
  withWalls,
  worlds,
} from '../support/worlds.ts';

const RUNS = Number(process.env.RUNS ?? 250);

/** It holds every cell that was reached, and has one of them on each of its four sides. */
function checkArray(world, field) {
  const { top, left, rows, cols, costs } = field.toArray();
  const everywhere = world.costs.flatMap((line, row) => line.map((_, col) => [row, col]));
  const reached = everywhere.filter((point) => field.costAt(point) < Infinity);
  const extent = (axis) => [Math.min, Math.max].map((most) => most(...reached.map((point) => point[axis])));
  if (reached.length === 0) expect([rows, cols]).toEqual([0, 0]);
  else expect([top, top + rows - 1, left, left + cols - 1]).toEqual([...extent(0), ...extent(1)]);
  const inside = everywhere.filter(([row, col]) => row >= top && row < top + rows && col >= left && col < left + cols);
  expect(costs).toEqual(Float64Array.from(inside, field.costAt));
}

it('any mix of options agrees with the oracles, with edits, preparation and saving in between', () => {
  fc.assert(
    fc.property(worlds(12), (world) => {
      const { random, pick, point, palette } = world;
      let map = mapOf(world);
      const points = () => Array.from({ length: pick([1, 2, 5, 70]) }, point);
      for (let turn = 0; turn < 16; turn++) {
        if (random() < 0.25) map.prepare();
        if (random() < 0.5) edit(world, map, point(), pick([Infinity, pick(palette)]));
        if (random() < 0.2) map = MazeMap.load(map.save());
        const block = Array.from({ length: pick([0, 0, 1, 4]) }, point);
        const seen = withWalls(world, block);
        const options = { block, fewestTurns: random() < 0.4, waypoints: allowsWaypoints(world) && random() < 0.5 };
        const [start, end, targets, closest] = [point(), point(), points(), random() < 0.5];
        checkResult(seen, start, [end], { ...options, closest }, map.find(start, end, { ...options, closest }));
        checkResult(seen, start, targets, options, map.nearest(start, targets, options));
        const asked = { [pick(['to', 'from'])]: points(), block, maxCost: pick([undefined, 0, 1, 2.5, 7]) };
        const field = map.field(asked);
        checkField(seen, asked, field);
        checkArray(world, field);
      }
    }),
    { numRuns: RUNS, endOnFailure: true },
  );
});

describe.each([false, true])('with diagonal %s, many queries stay right', (diagonal) => {
  it.each([
    ['on a prepared map, as doors shut and open again', true, 'own'],
    ['as tables are built and mended', false, 'own'],
    ['where they share an end', false, 'end'],
    ['where they share a start', true, 'start'],
  ])('%s', (_, isPrepared, shared) => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const world = largerWorld(seed, { diagonal });
        const map = isPrepared ? mapOf(world).prepare() : mapOf(world);
        const toggle = ([row, col]) => edit(world, map, [row, col], world.costs[row][col] === 1 ? Infinity : 1);
        for (let tick = 0, last = []; tick < 8; tick++) {
          const hubs = Array.from({ length: shared === 'own' ? 6 : 1 }, world.point);
          const fields = hubs.map((hub) => fieldOf(world, [hub]));
          for (let i = 0; i < 150; i++) {
            // Queries between fresh points keep the tables in use.
            if (shared === 'own') map.find(world.point(), world.point(), { path: false });
            const [hub, other] = [hubs[i % hubs.length], world.point()];
            const [start, end] = shared === 'start' || (shared === 'own' && i % 12 < 6) ? [hub, other] : [other, hub];
            const { cost = Infinity, path, steps } = map.find(start, end);
            const isWalked =
              !path || (isNear(costOfPath(world, path), cost) && `${path[0]} ${path[steps]}` === `${start} ${end}`);
            if (!isNear(cost, fields[i % hubs.length][other[0]][other[1]]) || !isWalked)
              expect.fail(`tick ${tick}: ${start} to ${end}`);
          }
          const undoes = tick % 2 === 1 && isPrepared;
          last = undoes
            ? last
            : [world.point(), world.point()].filter(
                ([row, col]) => !isPrepared || tick > 3 || world.costs[row][col] === 1,
              );
          last.forEach(toggle);
        }
      }),
      { numRuns: RUNS / 10, endOnFailure: true },
    );
  });
});

it('fewest turns takes no detour that a vast cost could hide', () => {
  const [{ path }] = solveMaze({
    grid: ['S.~.$', '.....'],
    end: [0, 4],
    costs: { '~': 3.5, $: 1e12 },
    fewestTurns: true,
  }).results;
  expect(path).not.toContainEqual([0, 2]);
});

it('a cost is the same to the last digit, whether or not a field gave it', () => {
  const world = largerWorld(1, { diagonal: true });
  const [map, end] = [mapOf(world), [10, 10]];
  const starts = Array.from({ length: 200 }, world.point);
  expect(starts.map((start) => map.find(start, end).cost)).toEqual(
    starts.map((start) => mapOf(world).find(start, end).cost),
  );
});

it('a field stays as it was made', () => {
  const map = new MazeMap({ rows: 1, cols: 9 });
  const fields = [map.field({ to: [0, 0] }), map.field({ to: { row: 0, col: 0 }, maxCost: 5 })];
  map.set([0, 2], Infinity);
  map.field({ from: [[0, 8]], maxCost: 9 });
  expect(fields.map((field) => [field.costAt([0, 4]), field.next([0, 4])])).toEqual([
    [4, [0, 3]],
    [4, [0, 3]],
  ]);
});

it('a field of points far apart holds only what they reach', () => {
  const field = new MazeMap({ rows: 1200, cols: 1200 }).field({
    from: [
      [0, 0],
      [1199, 1199],
    ],
    maxCost: 2,
  });
  expect(
    [
      [1, 1],
      [1198, 1199],
      [600, 600],
    ].map(field.costAt),
  ).toEqual([2, 1, Infinity]);
});

const open = new MazeMap({ rows: 3, cols: 3 });
it.each([
  [() => new MazeMap({ rows: 2, cols: 2, cutCorners: true }), 'cutCorners is about diagonal steps'],
  [() => new MazeMap({ rows: 2, cols: 2, agentSize: 1.5 }), 'agentSize must be a whole number'],
  [() => new MazeMap({ rows: 3, cols: 3, agentSize: 2 }).find([0, 0], [1, 1], { waypoints: true }), 'with agentSize'],
  [() => readMap({ grid: ['.~.'], costs: { '~': 2 } }).find([0, 0], [0, 2], { waypoints: true }), 'uneven costs'],
  [() => open.nearest([0, 0], [[1, 1]], { closest: true }), "closest doesn't go with targets"],
  [() => open.nearest([0, 0], []), 'one point or more'],
  [
    () =>
      open.nearest(
        [0, 0],
        [
          [1, 1],
          [3, 0],
        ],
      ),
    'targets[1] [3, 0] is off the board',
  ],
  [() => open.field({ to: [0, 0], from: [0, 0] }), 'either to or from'],
  [() => open.find([0, 0], [2, 2], { block: [1, 1] }), 'block must be a list of points'],
  [() => open.field({ to: [0, 0], block: [[1, 3]] }), 'block[0] [1, 3] is off the board'],
  [() => open.field({ to: [0, 0], maxCost: -1 }), 'maxCost must be'],
  [() => solveMaze({ grid: ['SE'], fewestTurns: true, algorithm: 'dfs' }), "fewestTurns doesn't go with"],
  [() => solveMaze({ grid: ['S..'], end: [0, 1], targets: [[0, 2]] }), 'either end, or targets'],
  [() => solveMaze({ grid: ['...'], queries: [{ start: [0, 0] }] }), 'either end, or targets'],
])('refuses by name (%#)', (call, cause) => {
  expect(call).toThrow(cause);
});
