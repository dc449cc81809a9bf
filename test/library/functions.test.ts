import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { usesStore } from '../../routes/operation.ts';
import { OPERATIONS } from '../../routes/operations.ts';
import * as library from '../../src/index.ts';
import { boards, drawn, markedBoards, seeds, wallsOf } from '../support/boards.ts';
import { startGame } from '../support/games.ts';
import { pass } from '../support/jobs.ts';
import { useService } from '../support/service.ts';

const { createGame, Problem, solveMaze, solveRoll, verifyMaze } = library;
const functions = { ...library };
const [sample, expected] = ['dat', 'out'].map((ending) => readFileSync(`examples/test1.${ending}`, 'utf8'));
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const flags = (...names) => some(Object.fromEntries(names.map((name) => [name, fc.boolean()])));
const rules = some({ metric: fc.constant('rolls'), arrival: fc.constant('pass'), edge: fc.constant('drop') });
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

// Some are large enough for their lists to be written straight to bytes, and some have walls that JSON must escape.
const mazes = fc
  .tuple(fc.oneof({ weight: 20, arbitrary: boards(50) }, boards(300, 260)), fc.constantFrom('#', '"', '\\', '🧱'))
  .map(([board, wall]) => ({ grid: drawn(board, { wall }), wallChars: wall, start: board.start, end: board.end }));
const listed = markedBoards(50).map((board) => ({
  rows: board.rows,
  cols: board.cols,
  start: board.start,
  end: board.end,
  walls: wallsOf(board),
}));
const REQUESTS = {
  solveMaze: merged(mazes, flags('path', 'corners', 'drawing', 'closest', 'diagonal')),
  verifyMaze: fc.nat(expected.length).map((cut) => ({ input: sample, output: expected.slice(0, cut) })),
  generateMaze: fc.record({
    seed: seeds,
    rows: fc.integer({ min: 1, max: 30 }),
    count: fc.integer({ min: 1, max: 3 }),
  }),
  solveRoll: merged(listed, rules, flags('path', 'drawing', 'all')),
  analyzeRoll: merged(listed, rules, flags('drawing')),
  verifyRoll: merged(listed, rules, fc.record({ moves: fc.stringMatching(/^[RDLU]{0,4}$/) })),
  generatePack: fc.record({
    seed: seeds,
    count: fc.integer({ min: 1, max: 3 }),
    maxRolls: fc.constant(4),
    sandCount: fc.nat(2),
    solved: fc.boolean(),
  }),
  generateRoll: fc.record({ seed: seeds, fair: fc.boolean() }),
};

describe.each(Object.entries(OPERATIONS).filter(([, operation]) => !usesStore(operation)))(
  '%s',
  (id, { answer, service }) => {
    it("returns what its route writes, in each format, and holds to the answer's schema", async () => {
      await fc.assert(
        fc.asyncProperty(REQUESTS[id], async (request) => {
          const before = JSON.stringify(request);
          const typed = functions[id](request);
          expect(JSON.stringify(typed)).toBe((await pass(id, request)).text);
          if (before.length < 2000) expect(answer.schema.parse(typed)).toStrictEqual(typed);
          for (const format of ['text', 'svg'].filter((each) => service.formats[each]))
            expect(functions[id]({ ...request, format })).toBe((await pass(id, { ...request, format })).text);
          expect(JSON.stringify(request)).toBe(before);
        }),
      );
    });
  },
);

describe('a solver function', () => {
  it.each([
    ['text', sample],
    ['bytes', new TextEncoder().encode(sample)],
    ['an ArrayBuffer', new TextEncoder().encode(sample).buffer],
    ['UTF-16', Buffer.from(`\ufeff${sample}`, 'utf16le')],
    ['JSON that holds it', `\ufeff${JSON.stringify({ file: sample })}`],
  ])('reads a file as %s', (_, file) => {
    expect(solveMaze({ file, format: 'text', start: undefined, end: null })).toBe(expected);
  });

  it('throws a Problem, in the terms of a program', () => {
    const call = () => solveMaze({ file: '2 4\n1 1 4 2\n....\n....\n' });
    expect(call).toThrow(Problem);
    expect(call).toThrow(/^line 2: .* Try coords: "colrow"$/);
    expect(call).toThrow(
      expect.objectContaining({ code: 'invalid_input', line: 2, fix: { options: { coords: 'colrow' } } }),
    );
  });

  it.each([
    ['["S...","[[[.","E..."]', '['],
    ['{"grid": ["S...","{{{.","E..."], "format": "text"}', '{'],
    ['{{{{{\n{S...\n{{{{.\n{E...\n', '{'],
  ])('tells JSON from a drawing with walls of brackets: %j', (file, wallChars) => {
    expect(solveMaze({ file, wallChars }).results[0].steps).toBe(8);
  });

  it('gives each refusal a fix of its own', () => {
    const fixOf = () => {
      try {
        return solveMaze({ grid: ['A--#', '--B-'] });
      } catch (error) {
        return error.fix;
      }
    };
    fixOf().operation = 'other';
    expect(fixOf()).toEqual({ operation: 'solveRoll' });
  });

  const circle = {};
  circle.row = circle;
  it.each([
    [() => solveMaze('S.E'), 'goes in as { file }'],
    [() => solveMaze({ file: 'maze.txt' }), 'pass its text or its bytes as file'],
    [() => solveMaze({ file: '{"grid": [' }), 'the JSON is broken'],
    [() => solveMaze({ grid: ['SE'], start: [1n, 0] }), 'but it is 1n'],
    [() => solveMaze({ grid: ['SE'], start: circle }), 'but it is an object'],
    [() => solveMaze({ grid: [[0, undefined]] }), 'not "undefined"'],
    [() => solveMaze({ grid: [['S', 'E'], new Array(2)] }), 'not "undefined"'],
    [() => solveMaze({ grid: ['SE'].concat(new Array(1)) }), 'a row of the grid must be'],
    [() => solveMaze({ grid: ['SE'], queries: new Array(1) }), 'queries[0] is missing'],
    [() => solveMaze({ grid: ['S~E'], costs: new Map([['~', 2]]) }), 'costs must give'],
    [() => solveRoll({ rows: 2, cols: 2, start: [0, 0], end: [1, 1], walls: [new Array(2)] }), 'walls[0]'],
    [() => verifyMaze({ input: sample, output: '', format: 'svg' }), 'only as json or text'],
    [() => solveRoll({ rows: 1, cols: 1e9, start: [0, 0], end: [0, 1e9 - 1], path: true }), 'maxAnswerBytes'],
    [() => solveMaze({ grid: ['S..E'] }, { maxCells: 3 }), 'the limit is 3 (the limit maxCells raises it)'],
  ])('explains mistake %#', (call, words) => {
    expect(call).toThrow(Problem);
    expect(call).toThrow(words);
  });
});

describe('createGame', () => {
  const service = useService();

  it.each([{ seed: 7 }, { seed: 'a', fog: true, wrapping: true, treasurePercent: 100 }])(
    'plays as a server does: %j',
    async (settings) => {
      const [game, remote] = [createGame(settings), await startGame(service, settings)];
      const local = ({ id, watchKey, expiresAt, ...state }) => state;
      expect(game.state()).toStrictEqual(local(remote.first));
      for (const direction of createGame({ ...settings, fog: false }).hint().directions) {
        expect(game.move(direction)).toStrictEqual(local((await remote.move({ direction })).json));
        expect(game.map()).toStrictEqual((await remote.get('/map')).json);
      }
      expect(game.state().status).toBe('won');
      for (const [method, path] of Object.entries({ state: '', map: '/map', hint: '/hint', log: '/log' })) {
        expect(game[method]()).toStrictEqual(local((await remote.get(path)).json));
        expect(game[method]({ format: 'text' })).toBe((await remote.get(`${path}?format=text`)).text);
      }
    },
  );

  it('follows a hint of over 1,000 moves', () => {
    const game = createGame({ seed: 7, rows: 200, cols: 200, drawing: false });
    expect(game.move(game.hint().directions)).toMatchObject({ status: 'won', applied: 1101 });
  });

  it('changes nothing on a refusal, or when its results are changed', () => {
    const game = createGame({ rows: 4, cols: 5, wrapping: true, interconnectivity: 4, seed: 7 });
    const before = JSON.stringify(game.state());
    expect(() => game.move(['W', 'E', 'E'])).toThrow(
      expect.objectContaining({ code: 'blocked', index: 2, exits: ['W'] }),
    );
    expect(() => game.move('W', { format: 'png' })).toThrow('format must be');
    const { settings, player } = game.state();
    [settings.rows, player.treasure.rubies] = [1, 99];
    expect(JSON.stringify(game.state())).toBe(before);
    expect(game.move('west, e', { drawing: false })).toMatchObject({ turn: 2, applied: 2 });
  });
});
