// Whatever Mazeway writes, it reads back, or says truly what it is.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as mazeway from '../../src/index.ts';
import { randomOf } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { useService } from '../support/service.ts';

const service = useService();
const example = (name) => readFileSync(`examples/${name}`, 'utf8');
const board = { file: example('board.txt') };
const game = mazeway.createGame({ seed: 7, monsters: 1 });
game.move(game.hint().directions[0]);

const stored = async (path, format) => {
  const { json } = await service.post('/maps', { grid: ['S..', '.#E'] });
  return (await service.post(`/maps/${json.id}${path}&format=${format}`)).text;
};

/** What writes it; then for text and for JSON, the route that reads it back, or the words that say what it is. */
const OUTPUTS = [
  ['generated mazes', (format) => mazeway.generateMaze({ count: 2, seed: 1, format }), 'solveMaze', 'solveMaze'],
  ['a generated puzzle', (format) => mazeway.generateRoll({ seed: 1, sandCount: 2, format }), 'solveRoll', 'solveRoll'],
  [
    'generated mazes with their key',
    (format) => mazeway.generateMaze({ count: 6, rows: 3, cols: 3, seed: 1, solved: true, format }),
    /solved maze/,
    'solveMaze',
  ],
  ['a pack', (format) => mazeway.generatePack({ count: 3, seed: 1, format }), /holds 3 boards|3 drawings/, /a pack/],
  [
    'a solved pack',
    (format) => mazeway.generatePack({ count: 3, seed: 1, solved: true, format }),
    /holds 3 boards|3 drawings/,
    /a pack/,
  ],
  [
    'solved mazes',
    (format) => mazeway.solveMaze({ file: example('test1.dat'), format }),
    /solved maze/,
    /answer from POST \/maze\/solve/,
  ],
  [
    'a solved drawing',
    (format) => mazeway.solveMaze({ file: example('gaps.txt'), format }),
    /solved maze/,
    /answer from/,
  ],
  [
    'a traced maze',
    (format) => mazeway.solveMaze({ file: example('test1.dat'), lines: '9-19', trace: true, format }),
    /marks cover/,
    /answer from/,
  ],
  [
    'a traced maze with no path',
    (format) => mazeway.solveMaze({ grid: ['S.#E'], trace: true, format }),
    /marks cover/,
    /answer from/,
  ],
  [
    'a traced board',
    (format) => mazeway.solveRoll({ ...board, trace: true, format }),
    /traced/,
    /answer from POST \/roll;/,
  ],
  [
    'a traced board with no path',
    (format) => mazeway.solveRoll({ grid: ['-~-', '-BA', '---'], trace: true, format }),
    /traced/,
    /answer from/,
  ],
  [
    'a path between emoji',
    (format) => mazeway.solveMaze({ grid: ['🧱🧱🧱🧱🧱🧱', '🧱S⬜⬜E🧱', '🧱⬜🧱🧱🧱🧱', '🧱🧱🧱🧱🧱🧱'], format }),
    /solved maze/,
    /answer from/,
  ],
  [
    'a diagonal path',
    (format) => mazeway.solveMaze({ grid: ['#####', '#S..#', '#...#', '#..E#', '#####'], diagonal: true, format }),
    /solved maze/,
    /answer from/,
  ],
  [
    'a trail that fills a row',
    (format) => mazeway.solveRoll({ file: 'F..0S\n.....', format }),
    /marks cover/,
    /answer from/,
  ],
  ['no path', (format) => mazeway.solveMaze({ grid: ['S#E'], format }), /there is no path/, /answer from/],
  [
    'costs',
    (format) => mazeway.solveMaze({ file: example('arena.map'), scenario: example('arena.map.scen'), format }),
    /costs/,
    /answer from/,
  ],
  [
    'a verdict',
    (format) => mazeway.verifyMaze({ input: example('test1.dat'), output: '', format }),
    /verdict/,
    /\/maze\/verify/,
  ],
  ['a rolled board', (format) => mazeway.solveRoll({ ...board, format }), 'solveRoll', /answer from POST \/roll;/],
  ['an analysis', (format) => mazeway.analyzeRoll({ ...board, format }), 'solveRoll', /\/roll\/analyze/],
  ['checked moves', (format) => mazeway.verifyRoll({ ...board, moves: 'RD', format }), /verdict/, /\/roll\/verify/],
  ['a game', (format) => game.state({ format }), /dungeon/, /dungeon/],
  ["a game's map", (format) => game.map({ format }), /dungeon/, /dungeon/],
  ["a game's log", (format) => game.log({ format }), /dungeon/, /dungeon/],
  ['a hint', (format) => game.hint({ format }), /dungeon/, /dungeon/],
  ['a field', (format) => stored('/field?to=0,0', format), /field/, /field/],
  [
    'a stored map',
    async (format) => (await service.post(`/maps?format=${format}`, { grid: ['S.E'] })).text,
    /its id/,
    /its id/,
  ],
];

describe.each(OUTPUTS)('%s', (_, write, asText, asJson) => {
  it.each([
    ['text', asText],
    ['json', asJson],
  ])('as %s', async (format, outcome) => {
    const written = await write(format);
    const answers = { solveMaze: await job('solveMaze', written), solveRoll: await job('solveRoll', written) };
    if (typeof outcome !== 'string') {
      for (const { detail } of Object.values(answers)) expect(detail).toMatch(outcome);
      return;
    }
    const [other, url] = outcome === 'solveMaze' ? ['solveRoll', '/maze/solve'] : ['solveMaze', '/roll'];
    expect([answers[outcome].status, answers[other].detail]).toEqual([200, expect.stringContaining(url)]);
  });
});

it.each(['abc9be8b22108b84f2ba356d70313043', 'd4d5cba9832ce3c0972a30d4385b6f03'])(
  'the letters of the id %s are not taken for a path',
  async (id) => {
    const { text } = await service.post('/maps?format=text', { grid: ['S.E'] });
    expect((await job('solveMaze', text.replace(/^id: .*/, `id: ${id}`))).detail).toMatch(/its id/);
  },
);

it('an answer that is sent back is refused, or read as the board that it came from', async () => {
  const random = randomOf(1);
  const pick = (chars) => chars[Math.floor(random() * chars.length)];
  let readBack = 0;
  for (let round = 0; round < 600; round++) {
    const [rows, cols, floor] = [pick([2, 3, 4]), pick([2, 3, 4, 5]), pick('--.')];
    const cells = Array.from({ length: rows * cols - 2 }, () => pick(`${floor.repeat(6)}##~O`));
    for (const mark of 'AB') cells.splice(Math.floor(random() * (cells.length + 1)), 0, mark);
    const file = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join('')).join(
      '\n',
    );
    const factsOf = ({ status, solvable, distance, stops }) => status === 200 && { solvable, distance, stops };
    const own = factsOf(await job('analyzeRoll', file));
    if (!own) continue;
    const answers = [mazeway.solveRoll({ file, format: 'text' }), mazeway.analyzeRoll({ file, format: 'text' })];
    for (const text of [...answers, mazeway.solveRoll({ file, trace: true, format: 'text' })]) {
      const again = factsOf(await job('analyzeRoll', text));
      if (again) expect(again, `${file}\n\n${text}`).toEqual(own);
      readBack += Number(Boolean(again));
    }
  }
  expect(readBack).toBeGreaterThan(200);
});
