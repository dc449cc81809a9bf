// Each search by itself against the oracle, and the chooser's choices.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellAt, pointsOf } from '../../src/core/grid/grid.ts';
import { buildMap } from '../../src/core/path/map-building.ts';
import { METHODS } from '../../src/core/path/methods.ts';
import { Pathfinder } from '../../src/core/path/pathfinder.ts';
import { EditedSearch } from '../../src/core/path/prepared/edited-search.ts';
import { prepare } from '../../src/core/path/prepared/prepare.ts';
import { resultOf } from '../../src/core/path/results.ts';
import { aStarSearch } from '../../src/core/path/search/a-star.ts';
import { CorridorSearch } from '../../src/core/path/search/corridors.ts';
import { LeanFrontier } from '../../src/core/path/search/lean-frontier.ts';
import { generateMaze } from '../../src/index.ts';
import { randomOf, seeds } from '../support/boards.ts';
import { checkTrips, largerWorld, TERRAINS } from '../support/worlds.ts';

const RUNS = Number(process.env.RUNS ?? 1);
const A_STAR = METHODS.at(-1);

const tileMapOf = ({ rows, cols, costs, diagonal, cutCorners }) =>
  buildMap({ rows, cols, diagonal, cutCorners, cost: (row, col) => costs[row][col] });

/** The table, with counts of the queries that each method has answered, and of the times that it was built. */
function counted(methods) {
  const [answers, builds] = [{}, {}];
  const rows = methods.map((method) => ({
    ...method,
    build(...args) {
      builds[method.name] = (builds[method.name] ?? 0) + 1;
      const search = method.build(...args);
      if (!search) return undefined;
      const find = search.find.bind(search);
      search.find = (start, end) => {
        const route = find(start, end);
        if (route !== null) answers[method.name] = (answers[method.name] ?? 0) + 1;
        return route;
      };
      return search;
    },
  }));
  return { rows, answers, builds };
}

function finderOn(pathfinder) {
  const { grid } = pathfinder.map;
  return (start, end, options) =>
    resultOf(pathfinder.trip(cellAt(grid, ...start), cellAt(grid, ...end), {}), options, {
      shape: grid,
      grid,
      pointsOf,
    });
}

const MOVES = [{}, { diagonal: true }, { diagonal: true, cutCorners: true }];
// More searches apply to plain ground than to any other.
const RULES = [...Array(5).fill('plain'), ...Object.keys(TERRAINS)].flatMap((terrain) =>
  MOVES.map((moves) => ({ ...moves, terrain })),
);

const row = (name, build, applies = () => true) => ({ name, price: 0, applies, build });
const SEARCHES = [
  ...METHODS.map((method) => ({
    ...method,
    price: 0,
    build: (map, context) => method.build(map, { ...context, workPerQuery: 1e12, workToCome: 1e12 }),
  })),
  row('landmarks', (map) => {
    const prepared = prepare(map, 0);
    return prepared && 'landmarks' in prepared.speedup ? new EditedSearch(map, prepared) : undefined;
  }),
  row(
    'corridors, on any map',
    ({ passable }) => new CorridorSearch(passable),
    ({ diagonal, terrain }) => !diagonal && !terrain,
  ),
  row('A* on a lean frontier', (map) => aStarSearch(map, new LeanFrontier(map.passable))),
  row('A* with a queue of five', (map) => aStarSearch(map, new LeanFrontier(map.passable, 5))),
];

it.each(SEARCHES)('$name gives least costs wherever it applies', (method) => {
  const { rows, answers } = counted([method]);
  fc.assert(
    fc.property(seeds, (seed) => {
      for (const [i, rules] of RULES.entries()) {
        const world = largerWorld(seed + i + Math.floor(i / MOVES.length), rules);
        const pathfinder = new Pathfinder(tileMapOf(world), { queries: 90 }, [...rows, A_STAR]);
        if (method.name.includes('prepare()')) pathfinder.prepare();
        checkTrips(world, finderOn(pathfinder), 45);
      }
    }),
    { numRuns: RUNS, endOnFailure: true },
  );
  expect(answers[method.name]).toBeGreaterThan(0);
});

it('landmarks serve a room whose corners face each other, and so have no link', () => {
  const rows = ['###......', '###......', '###......', '.........', '.........', '......###', '......###', '......###'];
  const costs = rows.map((line) => [...line].map((char) => (char === '#' ? Infinity : 1)));
  const random = randomOf(1);
  const point = () => [Math.floor(random() * 8), Math.floor(random() * 9)];
  const world = { rows: 8, cols: 9, costs, diagonal: true, point };
  const { rows: methods, answers } = counted(SEARCHES.filter(({ name }) => name === 'landmarks'));
  const find = finderOn(new Pathfinder(tileMapOf(world), {}, methods));
  for (let round = 0; round < 40; round++) checkTrips(world, find, 100);
  expect(answers.landmarks).toBeGreaterThan(1000);
});

describe('the chooser', () => {
  const [{ grid }] = generateMaze({ rows: 101, cols: 101, loopPercent: 10, seed: 1 }).mazes;
  const inMaze = (row, col) => (grid[row][col] === '*' ? Infinity : 1);
  const inRooms = (row, col) =>
    (row % 10 === 9 && col % 10 !== 3) || (col % 10 === 9 && row % 10 !== 5) ? Infinity : 1;
  const muddy = (row, col) => inRooms(row, col) * (row > 40 && row < 47 && col < 70 ? 2.5 : 1);

  /** The share of the queries that each method answers. */
  function sharesOf(options, { queries = 200, isForetold, end, before } = {}) {
    const { rows, answers } = counted(METHODS);
    const pathfinder = new Pathfinder(
      buildMap({ rows: 101, cols: 101, ...options }),
      isForetold ? { queries } : {},
      rows,
    );
    before?.(pathfinder, (row, col) => cellAt(pathfinder.map.grid, row, col));
    const random = randomOf(1);
    const room = () => [2 * Math.floor(random() * 50), 2 * Math.floor(random() * 50)];
    for (let i = 0; i < queries; i++)
      expect(finderOn(pathfinder)(room(), end ?? room(), { path: false }).found).toBe(true);
    return Object.fromEntries(Object.entries(answers).map(([name, count]) => [name, count / queries]));
  }

  it.each([
    ['one query', { cost: inMaze }, { queries: 1 }, 'two stacks'],
    ['a maze with loops', { cost: inMaze }, {}, 'corridors'],
    ['a maze with loops and diagonals', { cost: inMaze, diagonal: true }, {}, 'corridors'],
    ['rooms', { cost: inRooms, diagonal: true }, {}, 'jump points'],
    ['open ground', {}, {}, 'straight leg'],
    ['one end', { cost: inMaze }, { end: [100, 100] }, 'shared field'],
    [
      'a long list of queries on terrain',
      { cost: muddy, diagonal: true },
      { queries: 3000, isForetold: true },
      'subgoal graph, for a long list',
    ],
  ])('serves %s with the search that suits it', (_, options, asked, name) => {
    expect(sharesOf(options, asked)[name]).toBeGreaterThan(0.8);
  });

  it.each([
    ['plain ground', { cost: inRooms }],
    ['terrain', { cost: muddy }],
    ['terrain and diagonals', { cost: muddy, diagonal: true }],
    ['cut corners', { cost: inRooms, diagonal: true, cutCorners: true }],
    ['a maze with mud', { cost: (row, col) => inMaze(row, col) * (row === col ? 3 : 1) }],
  ])('answers from the preparation on %s, even once a door has been opened', (_, options) => {
    function before(pathfinder, cellOf) {
      pathfinder.prepare();
      pathfinder.set(cellOf(49, 49), 1);
      pathfinder.set(cellOf(49, 50), 1);
    }
    const shares = sharesOf(options, { before });
    expect(shares['subgoal graph, from prepare()'] + (shares['shared field'] ?? 0)).toBe(1);
    expect(shares['subgoal graph, from prepare()']).toBeGreaterThan(0.9);
  });

  it('drops a preparation that a search of the cells beats', () => {
    const random = randomOf(2);
    const map = buildMap({ rows: 256, cols: 256, cost: () => (random() < 0.004 ? Infinity : 1) });
    new Pathfinder(map).prepare();
    expect([map.prepared, prepare(map)?.work > 0]).toEqual([undefined, true]);
  });

  it('keeps in reserve a preparation that jump points beat, for the day that there is terrain', () => {
    const prepareAsReserve = (pathfinder) => {
      pathfinder.prepare();
      pathfinder.map.prepared.isReserve = true;
    };
    const shareAfter = (cost) => {
      function before(pathfinder, cellOf) {
        prepareAsReserve(pathfinder);
        pathfinder.set(cellOf(1, 1), cost);
      }
      return sharesOf({ cost: inRooms, diagonal: true }, { before })['subgoal graph, from prepare()'];
    };
    expect([shareAfter(Infinity), shareAfter(3) > 0.9]).toEqual([undefined, true]);
  });

  it('turns to other searches while many doors are open, and back to the preparation once they are shut', () => {
    const doors = (pathfinder, cellOf, cost) => {
      for (let col = 0; col < 100; col += 2) pathfinder.set(cellOf(49, col), cost);
    };
    const shareAfter = (...costs) =>
      sharesOf(
        { cost: inRooms },
        {
          before(pathfinder, cellOf) {
            pathfinder.prepare();
            for (const cost of costs) doors(pathfinder, cellOf, cost);
          },
        },
      )['subgoal graph, from prepare()'];
    expect([shareAfter(1), shareAfter(1, Infinity) > 0.9]).toEqual([undefined, true]);
  });

  it.each([
    [
      { cost: inRooms, diagonal: true },
      { 'dead ends': 1, corridors: 1, 'jump points': 1, 'subgoal graph, for a long list': undefined },
    ],
    [
      { cost: muddy, diagonal: true },
      { 'dead ends': 1, 'subgoal graph, for a long list': undefined },
    ],
  ])('builds or refuses a table once, through a game of edits and queries (%#)', (options, expected) => {
    const { rows, builds } = counted(METHODS);
    const pathfinder = new Pathfinder(buildMap({ rows: 101, cols: 101, ...options }), {}, rows);
    const random = randomOf(1);
    const room = () => [2 * Math.floor(random() * 50), 2 * Math.floor(random() * 50)];
    for (let tick = 0; tick < 6; tick++) {
      pathfinder.set(cellAt(pathfinder.map.grid, 1, 1), tick % 2 === 0 ? Infinity : 1);
      for (let i = 0; i < 300; i++) finderOn(pathfinder)(room(), room(), { path: false });
    }
    expect(Object.keys(expected).map((name) => builds[name])).toEqual(Object.values(expected));
    expect(builds['A*']).toBeLessThan(4);
  });
});
