import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { asJpeg, asPng, drawSquare, squareMaze } from '../support/bitmaps.ts';
import { budget, pass } from '../support/jobs.ts';

const example = (name) => readFileSync(`examples/${name}`, 'latin1');
const upload = `--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nS.\n.E\r\n--b\r\nContent-Disposition: form-data; name="path"\r\n\r\ntrue\r\n--b--\r\n`;

const ORIGINALS = [
  ...['test1.dat', 'drawn.txt', 'boxes.txt', 'grid.csv', 'arena.map', 'gaps.txt'].map((name) => [
    'solveMaze',
    example(name),
  ]),
  ...['board.txt', 'ice.txt', 'grid.csv'].flatMap((name) => [
    ['solveRoll', example(name)],
    ['analyzeRoll', example(name)],
  ]),
  ['solveMaze', upload],
  ['solveMaze', asPng(drawSquare(squareMaze(3, 1).rows)).toString('latin1')],
  ['solveMaze', asJpeg(drawSquare(squareMaze(3, 1).rows)).toString('latin1')],
  ['solveMaze', '4 5\n2 2\n2 4\n1,1,1,1,1\n1,200,1,201,1\n1,0,0,0,1\n1,1,1,1,1\n'],
  ['solveMaze', "m = [['S', '#', 'E'],  # top\n     [' ', ' ', ' ']]\n"],
  ['solveRoll', 'maze = [[0,0,1],[0,0,0],[1,0,0]], start = [0,0], destination = [2,1]\n'],
  [
    'solveMaze',
    '{"mazes":[{"grid":[[0,1],[0,0]],"start":[0,0],"end":{"row":1,"col":1}},{"grid":["S~E"]}],"costs":{"~":2}}',
  ],
  ['solveMaze', '{"grid":["..#","..."],"queries":[{"start":[0,0],"end":[0,2]}],"closest":true,"corners":true}'],
  ['solveMaze', JSON.stringify({ file: example('arena.map'), scenario: example('arena.map.scen') })],
  ['solveRoll', '{"rows":4,"cols":5,"start":[0,0],"end":[3,2],"walls":[[0,3],{"from":[1,0],"to":[2,1]}],"all":true}'],
  ['solveRoll', 'rows=4&cols=5&start=0,0&end=3,2&walls=0,3&walls=1,0:2,1'],
  ['verifyMaze', JSON.stringify({ input: example('test1.dat'), output: example('test1.out') })],
  ['generateMaze', 'rows=5&cols=6&count=2&unsolvable=1&algorithm=caves&loopPercent=5&seed=a'],
];
const PIECES = [
  ...'\n\r\t ,;.*#-+|019SEFABaz"[]{}:=&%\\\0\xff',
  '\\n',
  '\n\n',
  '\xe2\x96\x88',
  '\xf0\x9f\xa7\xb1',
  'null',
  '1e9',
  '99999999999999999999',
  '__proto__',
  '```',
  'words here\n',
];
const QUERIES = [
  '',
  '',
  'format=text',
  'format=svg',
  'format=png',
  'marks=SE&lines=2-',
  'openValues=0,-1&start=0,0&end=0,1',
  'start=0,0&end=1,1',
  'wallChars=%23',
  'wallChars=1,',
  'wallChars=%F0%9F%A7%B1&start=0,0&end=0,1',
];
const LONG_RUN = 9_000_000;
const SMALL = { ...budget, maxCells: 100_000, maxItems: 1000 };

const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat()),
    cut: fc.constantFrom(0, 0, 1, 1, 2, 7, 40, 1000),
    put: fc.constantFrom('', '', '', ...PIECES),
  }),
  { minLength: 1, maxLength: 6 },
);

async function statusOf(route, text, query = '') {
  const contentType = 'multipart/form-data; boundary=b';
  return (await pass(route, Buffer.from(text, 'latin1'), query, { contentType }, SMALL)).status;
}

// For a long run: RUNS=3000000 npx vitest run mutation
it('answers or refuses mutated input, and never throws', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ORIGINALS),
      edits,
      fc.constantFrom(...QUERIES),
      async ([route, original], changes, query) => {
        const text = changes.reduce((before, { at, cut, put }) => {
          const from = at % (before.length + 1);
          return before.slice(0, from) + put + before.slice(from + cut);
        }, original);
        expect(await statusOf(route, text, query)).toBeLessThan(500);
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 10_000) },
  );
});

// A run of millions overflows a careless pattern's stack. For a long run: RUNS=200000 npx vitest run mutation -t runs
it('answers or refuses input with long runs, and never throws', async () => {
  const runs = fc.record({
    at: fc.noBias(fc.nat()),
    // A letter outside Latin-1 makes the engine treat the whole text another way.
    lead: fc.constantFrom('', '\xd1\x8f', '\xe2\x96\x88'),
    piece: fc.constantFrom(...'a0 .#@[",\t=', 'a ', '0,', '%2'),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ORIGINALS),
      runs,
      fc.constantFrom(...QUERIES),
      async ([route, original], { at, lead, piece }, query) => {
        const from = at % (original.length + 1);
        const text = original.slice(0, from) + lead + piece.repeat(LONG_RUN / piece.length) + original.slice(from);
        expect(await statusOf(route, text, query)).toBeLessThan(500);
      },
    ),
    { numRuns: Math.ceil(Number(process.env.RUNS ?? 4000) / 100), endOnFailure: true },
  );
});

it.each([
  ['a header', `я${'a'.repeat(LONG_RUN)}2,1,1\n0,0,0\n`],
  ['wallChars', { grid: ['SE'], wallChars: `█${'a'.repeat(LONG_RUN)}` }],
])('refuses a long run in %s', async (_, body) => {
  expect((await pass('solveMaze', body)).status).toBe(400);
});
