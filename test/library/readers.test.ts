import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  generateMaze,
  generatePack,
  generateRoll,
  inspectFile,
  makeBooklet,
  readBoard,
  readMazes,
  readOutput,
  solveMaze,
  solveRoll,
  verifyMaze,
} from '../../src/index.ts';

const example = (name) => readFileSync(`examples/${name}`);

describe('readMazes', () => {
  it('gives the cells, the ends and the rules of an assignment', () => {
    const { format, rules, mazes } = readMazes({ file: '2\r\n2 3\r\n1 1 2 3\r\n.*.\r\n...\r\n1 2\r\n1 2 1 1\r\n..' });
    expect([format, rules.algorithm, rules.canBacktrack]).toEqual(['assignment', 'dfs', true]);
    expect(mazes.map(({ start, end, toGrid }) => [start, end, toGrid()])).toEqual([
      [[0, 0], [1, 2], { grid: ['.*.', '...'], wall: '*', floor: '.' }],
      [[0, 1], [0, 0], { grid: ['..'], wall: '*', floor: '.' }],
    ]);
  });

  it.each(['gaps.txt', 'boxes.txt', 'test1.dat'])('gives grids of %s that are solved as the file is', (name) => {
    const file = example(name);
    const stepsOf = ({ start, end, toGrid }) => {
      const { grid, wall } = toGrid();
      return solveMaze({ grid, wallChars: wall, start, end }).results[0].steps;
    };
    const { results } = solveMaze({ file, algorithm: 'shortest' });
    expect(readMazes({ file }).mazes.map(stepsOf)).toEqual(results.map(({ steps }) => steps));
  });

  it('has one maze for each query, and needs ends unless it is told not to', () => {
    const file = example('arena.map');
    const { mazes, rules } = readMazes({ file, scenario: example('arena.map.scen') });
    expect(mazes).toHaveLength(solveMaze({ file, scenario: example('arena.map.scen') }).results.length);
    expect([mazes[0].isQuery, rules.diagonal, rules.canBacktrack]).toEqual([true, true, false]);
    expect(() => readMazes({ file })).toThrow(/start/);
    expect(readMazes({ file, needsEnds: false }).mazes).toMatchObject([{ start: undefined }]);
  });

  it('refuses a picture, and a needsEnds that is no flag', () => {
    expect(() => readMazes({ grid: ['S.E'], needsEnds: 'banana' })).toThrow('needsEnds');
    expect(() => readMazes({ file: example('round.png') })).toThrow(/picture/);
  });
});

describe('readBoard', () => {
  it("rolls as the solver's moves do, on the board that it draws", () => {
    const rules = fc.record({
      arrival: fc.constantFrom('stop', 'pass'),
      seed: fc.nat(),
      sandCount: fc.nat(3),
      holeCount: fc.nat(3),
    });
    fc.assert(
      fc.property(rules, (settings) => {
        const puzzle = generateRoll({ ...settings, minRolls: 3 });
        const board = readBoard(puzzle);
        const drawn = generateRoll({ ...settings, minRolls: 3, format: 'text' });
        expect(`${board.toGrid().join('\n')}\n`).toBe(drawn.replace(/[AB]/g, '-'));
        const { moves } = solveRoll(puzzle);
        const stops = moves.map(({ direction }, i) => board.roll(moves[i - 1]?.to ?? board.start, direction));
        expect(stops).toEqual(moves.map(({ to }) => to));
      }),
      { numRuns: 30 },
    );
  });

  it('says why a roll is not made, and refuses what is no roll', () => {
    const board = readBoard({ grid: ['A-O', '#-B'] });
    expect([board.roll([0, 0], 'down'), board.roll([0, 0], 'right'), board.roll([1, 2], 'left')]).toEqual([
      'blocked',
      'falls',
      'blocked',
    ]);
    expect(() => board.roll([2, 0], 'up')).toThrow('off the board');
    expect(() => board.roll([0, 0], 'N')).toThrow('direction');
    expect(() => readBoard({ rows: 1e9, cols: 1e9, start: [0, 0], end: [1, 1] }).toGrid()).toThrow(/cells/);
  });
});

it("reads a program's drawings as the judge does, and the judge names its first stray line", () => {
  const [input, output] = ['2\n1 2\n1 1 1 2\n..\n1 3\n1 1 1 3\n.*.\n', 'a b\nDEBUG 3 calls\nNO PATH EXISTS\n'];
  expect(readOutput({ input, output })).toEqual([['ab'], undefined]);
  expect(verifyMaze({ input, output })).toMatchObject({ valid: false, passed: 2, extraLine: 2 });
});

it.each([
  ['test1.dat', 'assignment'],
  ['arena.map', 'movingai'],
  ['arena.map.scen', 'scenario'],
  ['round.png', 'picture'],
  ['gaps.txt', 'text'],
])('inspectFile takes %s for %s', (name, kind) => {
  expect(inspectFile(example(name)).kind).toBe(kind);
});

it('inspectFile gives the fields of JSON, the text of broken JSON and the pixels of a picture, and refuses the rest', () => {
  expect(inspectFile('{"grid": ["S.E"]}')).toMatchObject({ kind: 'request', fields: { grid: ['S.E'] } });
  expect(inspectFile('{"grid": [')).toEqual({ kind: 'text', text: '{"grid": [' });
  expect(inspectFile(example('round.png')).toPixels().cols).toBe(example('round.png').readUInt32BE(16));
  expect(() => inspectFile(Buffer.from('%PDF-1.7'))).toThrow('a PDF');
  expect(() => inspectFile({ file: 'S.E' })).toThrow('expected the text or the bytes');
});

it('makeBooklet gives the pages of format html, and needs one list', () => {
  const [pack, set] = [{ count: 3, seed: 1 }, generateMaze({ count: 3, seed: 1 })];
  expect(makeBooklet({ boards: generatePack(pack).puzzles, title: 'Ice' })).toBe(
    generatePack({ ...pack, title: 'Ice', format: 'html' }),
  );
  expect(makeBooklet({ mazes: set.mazes, perPage: 2 })).toBe(solveMaze({ ...set, perPage: 2, format: 'html' }));
  for (const request of [{}, { mazes: [] }, { mazes: set.mazes, boards: set.mazes }])
    expect(() => makeBooklet(request)).toThrow(/list/);
  expect(() => makeBooklet({ boards: [{ grid: ['A-B'] }, { grid: 7 }] })).toThrow(
    expect.objectContaining({ pointer: '/boards/1/grid' }),
  );
});

it('pathNumber makes each of the listed paths the answer, and is refused past the last', () => {
  const board = { rows: 3, cols: 4, start: [0, 0], end: [2, 3], sand: [{ from: [0, 0], to: [2, 3] }] };
  const { solutions } = solveRoll({ ...board, all: true });
  expect(solutions).toHaveLength(10);
  expect(solutions.map((_, i) => solveRoll({ ...board, pathNumber: i + 1 }).moves)).toEqual(
    solutions.map(({ moves }) => moves),
  );
  expect(() => solveRoll({ ...board, pathNumber: 11 })).toThrow('this board has 10 shortest paths');
});
