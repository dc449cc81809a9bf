import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { gridOfBits } from '../../src/core/grid/bits.ts';
import { Spreader } from '../../src/core/path/field/spreader.ts';
import { buildHierarchy } from '../../src/core/path/prepared/hierarchy.ts';
import { Finder } from '../../src/core/path/search/finder.ts';
import { generateMaze, MazeMap, readMap, solveMaze } from '../../src/index.ts';
import { randomOf, seeds } from '../support/boards.ts';
import { costOfPath, fieldOf, isNear } from '../support/walker-oracle.ts';
import { allowsWaypoints, checkField, checkResult, worlds } from '../support/worlds.ts';

const RUNS = Number(process.env.RUNS ?? 250);

function mapOf({ rows, cols, costs, diagonal, cutCorners, agentSize }) {
  return new MazeMap({ rows, cols, diagonal, cutCorners, agentSize, cost: (row, col) => costs[row][col] });
}

function edit(world, map, point, cost) {
  world.costs[point[0]][point[1]] = cost;
  map.set(point, cost);
}

it('any mix of options agrees with the oracles, with edits and preparation in between', () => {
  fc.assert(
    fc.property(worlds(12), (world) => {
      const { random, pick, point, palette } = world;
      const map = mapOf(world);
      const points = () => Array.from({ length: pick([1, 2, 5, 70]) }, point);
      for (let turn = 0; turn < 16; turn++) {
        if (random() < 0.25) map.prepare();
        if (random() < 0.5) edit(world, map, point(), pick([Infinity, pick(palette)]));
        const options = { fewestTurns: random() < 0.4, waypoints: allowsWaypoints(world) && random() < 0.5 };
        const [start, end, targets, closest] = [point(), point(), points(), random() < 0.5];
        checkResult(world, start, [end], { ...options, closest }, map.find(start, end, { ...options, closest }));
        checkResult(world, start, targets, options, map.nearest(start, targets, options));
        const asked = { [pick(['to', 'from'])]: points(), maxCost: pick([undefined, 0, 1, 2.5, 7]) };
        checkField(world, asked, map.field(asked));
      }
    }),
    { numRuns: RUNS, endOnFailure: true },
  );
});

/** Rooms, rubble, blobs or a maze with loops: large enough for every table to be built. */
function largerWorld(seed, diagonal) {
  const random = randomOf(seed);
  const below = (most) => Math.floor(random() * most);
  const [rows, cols, share] = [20 + below(25), 20 + below(25), random() * 0.35];
  const [{ grid }] = generateMaze({
    rows,
    cols,
    seed,
    loopPercent: below(30),
    algorithm: seed % 8 < 4 ? 'caves' : 'prim',
  }).mazes;
  const isWall = [
    (row, col) => (row % 7 === 3 || col % 6 === 2) && random() < 0.8,
    () => random() < share,
    (row, col) => grid[row][col] === '*',
  ][seed % 3];
  const costs = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (isWall(row, col) ? Infinity : 1)),
  );
  return { rows, cols, costs, diagonal, random, point: () => [below(rows), below(cols)] };
}

describe.each([false, true])('with diagonal %s, many queries stay right', (diagonal) => {
  it.each([
    ['on a prepared map, as doors shut and open again', true, 'own'],
    ['as tables are built and mended', false, 'own'],
    ['where they share an end', false, 'end'],
    ['where they share a start', true, 'start'],
  ])('%s', (_, isPrepared, shared) => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const world = largerWorld(seed, diagonal);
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

describe('the work that is spared', () => {
  const [{ grid }] = generateMaze({ rows: 101, cols: 101, loopPercent: 10, seed: 1 }).mazes;
  const rooms = Array.from({ length: 200 }, (_, i) => [2 * (i % 50), 2 * ((i * 7 + (i >> 3)) % 50)]);
  const callsOf = (type, method) => {
    const spy = vi.spyOn(type.prototype, method);
    onTestFinished(() => spy.mockRestore());
    return spy.mock.calls;
  };

  it('a prepared map needs no search of its cells', () => {
    const map = readMap({ grid }).prepare();
    const searches = callsOf(Finder, 'find');
    expect(rooms.every((room, i) => map.find(room, rooms.at(-1 - i)).found)).toBe(true);
    expect(searches.length).toBe(0);
  });

  it('queries to one end share one field', () => {
    const map = readMap({ grid });
    const [searches, fields] = [callsOf(Finder, 'find'), callsOf(Spreader, 'owned')];
    expect(rooms.every((room) => map.find(room, [100, 100]).found)).toBe(true);
    expect([searches.length < 10, fields.length]).toEqual([true, 1]);
  });
});

it('gives up a preparation that passes its bound', () => {
  const { rows, cols, costs } = largerWorld(1, true);
  const grid = gridOfBits(
    Uint8Array.from(costs.flat(), (cost) => Number(cost > 1)),
    { rows, cols },
  );
  expect([buildHierarchy(grid, true, 100), buildHierarchy(grid, true)?.summit > 0]).toEqual([undefined, true]);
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
  const world = largerWorld(1, true);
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
  [() => open.field({ to: [0, 0], maxCost: -1 }), 'maxCost must be'],
  [() => solveMaze({ grid: ['SE'], fewestTurns: true, algorithm: 'dfs' }), "fewestTurns doesn't go with"],
  [() => solveMaze({ grid: ['S..'], end: [0, 1], targets: [[0, 2]] }), 'either end, or targets'],
  [() => solveMaze({ grid: ['...'], queries: [{ start: [0, 0] }] }), 'either end, or targets'],
])('refuses by name (%#)', (call, cause) => {
  expect(call).toThrow(cause);
});
