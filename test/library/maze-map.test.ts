import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateMaze, MazeMap, Problem, readMap, solveMaze } from '../../src/index.ts';
import { boards, drawn, randomOf } from '../support/boards.ts';
import { costOfWalk, leastCosts } from '../support/maze-oracle.ts';

const PALETTES = {
  walls: (random) => (random() < 0.5 ? Infinity : 1),
  whole: (random) => [Infinity, 1, 1, 3, 7][Math.floor(random() * 5)],
  // More different costs than a byte can number, some of them under 1.
  any: (random) => (random() < 0.2 ? Infinity : 0.01 + 9 * random()),
};

/** A MazeMap beside a plain table of its costs, which the oracle reads. */
function twinOf(board, { palette, diagonal, paved }) {
  const random = randomOf(board.seed + 1);
  const cost = () => PALETTES[palette](random);
  const table = board.grid.map((row) =>
    row.map((wall) => (wall ? Infinity : paved && palette !== 'walls' ? cost() : 1)),
  );
  const costs = [...new Set(table.flat())];
  const byKinds = { cells: Uint8Array.from(table.flat(), (each) => costs.indexOf(each)), costs };
  const byCost = costs.length <= 256 && board.seed % 2 === 0 ? byKinds : { cost: (row, col) => table[row][col] };
  const way = paved ? byCost : { cells: Uint8Array.from(board.grid.flat()) };
  const map = new MazeMap({ rows: board.rows, cols: board.cols, diagonal, ...way });
  const anywhere = () => [Math.floor(random() * board.rows), Math.floor(random() * board.cols)];
  return {
    edit() {
      const [row, col] = anywhere();
      table[row][col] = cost();
      map.set([row, col], table[row][col]);
      expect(map.get({ row, col })).toBe(table[row][col]);
    },
    ask(count) {
      // To the oracle, a cell's cost is its own name.
      const rows = table.map((row) => row.map((each) => (each === Infinity ? '#' : each)));
      const options = { diagonal, costs: Object.fromEntries(table.flat().map((each) => [each, each])) };
      const start = anywhere();
      const least = leastCosts(rows, start, options);
      for (let i = 0; i < count; i++) {
        const end = anywhere();
        const { found, path, cost, steps } = map.find(start, end);
        const best = least[end[0]][end[1]];
        if (found !== best < Infinity) expect.fail(`from ${start} to ${end}, found is ${found}`);
        if (!found) continue;
        const error = Math.max(Math.abs(cost - best), Math.abs(costOfWalk(rows, path, options) - best));
        expect(`${path[0]} ${path[steps]} ${path.length} ${error < 1e-8}`).toBe(`${start} ${end} ${steps + 1} true`);
      }
    },
  };
}

describe('a MazeMap', () => {
  it('gives least-cost paths while several maps are edited and asked in any order', () => {
    const kinds = fc.record({
      palette: fc.constantFrom('walls', 'walls', 'whole', 'any'),
      diagonal: fc.boolean(),
      paved: fc.boolean(),
    });
    // A long run of queries makes the map build tables, which the next edit must spoil.
    const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('edit', 'ask'), fc.constantFrom(1, 1, 5, 90)), {
      minLength: 8,
      maxLength: 20,
    });
    fc.assert(
      fc.property(fc.array(fc.tuple(boards(22), kinds), { minLength: 1, maxLength: 3 }), steps, (made, script) => {
        const twins = made.map(([board, kind]) => twinOf(board, kind));
        for (const [which, action, count] of script) {
          const twin = twins[which % twins.length];
          if (action === 'ask') twin.ask(count);
          else for (let i = 0; i < count; i++) twin.edit();
        }
      }),
    );
  });

  it.each([1, 300])('finds no way through a sealed gap, after %i queries, and finds it again once open', (queries) => {
    const [{ grid, start, end }] = generateMaze({ rows: 41, cols: 41, seed: 1 }).mazes;
    const map = readMap({ grid });
    const [first] = Array.from({ length: queries }, () => map.find(start, end));
    map.set(first.path[41], Infinity);
    for (let i = 0; i < queries; i++) expect(map.find(start, end)).toEqual({ found: false, reason: 'unreachable' });
    map.set(first.path[41], 1);
    expect(map.find(start, end)).toEqual(first);
  });

  it('answers as solveMaze does, and the same whatever other maps are asked in between', () => {
    const other = new MazeMap({ rows: 40, cols: 40, cost: (row, col) => ((row * col) % 7 === 3 ? Infinity : 1) });
    const flags = fc.record({ path: fc.boolean(), corners: fc.boolean(), closest: fc.boolean() });
    fc.assert(
      fc.property(boards(40), fc.boolean(), flags, (board, diagonal, options) => {
        const { rows, cols, grid, start, end } = board;
        const [{ detail, ...expected }] = solveMaze({ grid, start, end, diagonal, drawing: false, ...options }).results;
        const cells = Uint8Array.from([9, ...grid.flat()]).subarray(1);
        const maps = [new MazeMap({ rows, cols, cells, diagonal }), readMap({ grid: drawn(board), diagonal })];
        cells.fill(1);
        const results = maps.map((map) => [map.find(start, end, options), other.find([0, 0], end)][0]);
        expect(results).toStrictEqual([expected, expected]);
      }),
    );
  });

  it('takes the costs of bytes that need not begin at 0, and keeps a copy of both', () => {
    const [cells, costs] = [new TextEncoder().encode('.~.#'), { 46: 1, 126: 2.5, 35: Infinity }];
    const made = new MazeMap({ rows: 1, cols: 4, cells, costs });
    cells.fill(35);
    costs[126] = 9;
    expect([made.find([0, 0], [0, 2]).cost, made.find([0, 0], [0, 3]).reason]).toEqual([3.5, 'end_on_wall']);
  });

  const map = new MazeMap({ rows: 2, cols: 3 });
  const stray = (at) => new Uint8Array(40).with(at, 2);
  it.each([
    [() => new MazeMap({ rows: 0, cols: 2 }), 'rows must be a whole number', '/rows'],
    [() => new MazeMap({ rows: 2, cols: 2, diagonals: true }), '"diagonals" is not a known option', '/diagonals'],
    [() => new MazeMap({ rows: 2, cols: 2, cost: () => 0 }), 'cost(0, 0) must be a number above 0', '/cost'],
    [() => new MazeMap({ rows: 2, cols: 2, cost: () => undefined }), 'but it is undefined', '/cost'],
    [() => new MazeMap({ rows: 2, cols: 2, cells: [0, 0, 0, 0] }), 'must be a Uint8Array', '/cells'],
    [() => new MazeMap({ rows: 2, cols: 2, cells: new Uint8Array(5) }), 'a length of 5', '/cells'],
    [() => new MazeMap({ rows: 2, cols: 20, cells: stray(23) }), 'the cell at [1, 3] must be 0', '/cells/23'],
    [() => new MazeMap({ rows: 2, cols: 20, cells: stray(19) }), 'the cell at [0, 19] must be 0', '/cells/19'],
    [
      () => new MazeMap({ rows: 2, cols: 20, cells: stray(23), costs: [1, 4] }),
      '[1, 3] is 2, but there is no costs[2]',
      '/cells/23',
    ],
    [
      () => new MazeMap({ rows: 2, cols: 20, cells: stray(23), costs: [1, 4, 0] }),
      'costs[2] must be a number above 0',
      '/costs',
    ],
    [
      () => new MazeMap({ rows: 2, cols: 20, cells: stray(23), costs: { '~': 3 } }),
      'goes by the bytes of cells',
      '/costs',
    ],
    [() => new MazeMap({ rows: 2, cols: 2, costs: [1] }), 'it needs cells', '/costs'],
    [() => map.find([0, 0], [2, 1]), 'is off the board', '/end'],
    [() => map.find([0.5, 0], [1, 1]), 'in whole numbers', '/start'],
    [() => map.find({ x: 0, y: 0 }, [1, 1]), 'must be [row, col]', '/start'],
    [() => map.find([0, 0], [1, 1], { diagonal: true }), 'not a known option', '/diagonal'],
    [() => map.set([0, 0], Number.NaN), 'but it is NaN', '/cost'],
    [() => map.set([0, -1], 2), 'is off the board', '/point'],
  ])('refuses mistake %#, and stays as it was', (call, words, pointer) => {
    expect(call).toThrow(Problem);
    expect(call).toThrow(
      expect.objectContaining({ code: 'invalid_input', detail: expect.stringContaining(words), pointer }),
    );
    expect(map.find([0, 0], [1, 2]).cost).toBe(3);
  });
});

describe('readMap', () => {
  it.each([
    [{ file: '1\n\n2 3\n1 1 1 3\n.*.\n...\n' }, 4],
    [{ file: new TextEncoder().encode('0,1,0\r\n0,0,0\r\n') }, 4],
    [{ file: '{"grid": [".#.", "..."], "start": [0, 0], "end": [1, 1]}' }, 4],
    [{ file: 'S#E\n\n...\n...\n' }, 4],
    [{ grid: ['.w.', '...'], wallChars: 'w' }, 4],
    [{ seed: '1', mazes: [{ grid: ['.*.', '...'], start: [0, 0], end: [1, 1] }] }, 4],
    [{ grid: ['.~.', '...'], costs: { '~': 2.5 } }, 3.5],
    [{ file: 'type octile\nheight 3\nwidth 3\nmap\n.@.\n...\n...\n' }, 4],
  ])('reads %j', (request, cost) => {
    expect(readMap(request).find([0, 0], [0, 2]).cost).toBe(cost);
  });

  it('gives a MovingAI map its diagonals, unless told not to', () => {
    const file = 'type octile\nheight 2\nwidth 2\nmap\n..\n..\n';
    expect([readMap({ file }).diagonal, readMap({ file, diagonal: false }).diagonal]).toEqual([true, false]);
  });

  it.each([
    [{ file: '2\n1 1\n1 1 1 1\n.\n1 1\n1 1 1 1\n.\n' }, 'holds 2 mazes'],
    [{ file: '00\n00\n\n00\n00\n' }, 'could part two'],
    [{ grid: ['..'], algorithm: 'dfs' }, 'not a known field or option. (Known'],
  ])('refuses %j', (request, words) => {
    expect(() => readMap(request)).toThrow(words);
  });
});
