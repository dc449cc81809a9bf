import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { generateMaze, generatePack, generateRoll, solveMaze, solveRoll } from '../src/index.ts';
import { job, pass } from './support/jobs.ts';

const format = 'html';
const textOf = (html) => html.replace(/<[^>]*>/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const all = (html, tag) => html.match(new RegExp(`<${tag}[ >].*?</${tag}>`, 'gs')) ?? [];

function pagesOf(html) {
  return all(html, 'section').map((page) => ({
    isKey: page.includes('Answers'),
    title: textOf(all(page, 'h1')[0]),
    rules: textOf(all(page, 'p')[0]),
    captions: all(page, 'figcaption').map(textOf),
    drawings: all(page, 'svg'),
    number: Number(textOf(all(page, 'footer')[0])),
  }));
}
const sideOf = (html, isKey, part) => pagesOf(html).flatMap((page) => (page.isKey === isKey ? page[part] : []));

describe.each([
  ['mazes', generateMaze, /<polyline/],
  ['boards', generatePack, />1<\/text>/],
])('a booklet of %s', (_, generate, solution) => {
  it.each([1, 2, 4, 6, 12])('has %i a page, numbered, on numbered pages, and then their key', (perPage) => {
    const html = generate({ count: 13, seed: 1, perPage, format });
    const pages = pagesOf(html);
    const full = Array(Math.floor(13 / perPage)).fill(perPage);
    const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
    const puzzlePages = pages.slice(0, Math.ceil(13 / perPage));
    expect(puzzlePages.map(({ drawings, isKey }) => !isKey && drawings.length)).toEqual(
      perPage > 1 ? [...full, 1] : full,
    );
    expect(pages.map(({ number }) => number)).toEqual(upTo(pages.length));
    for (const isKey of [false, true]) {
      expect(sideOf(html, isKey, 'captions').map((caption) => Number(/No\. (\d+)/.exec(caption)[1]))).toEqual(upTo(13));
      expect(sideOf(html, isKey, 'drawings').map((svg) => solution.test(svg))).toEqual(Array(13).fill(isKey));
    }
  });

  it('has no key when that is turned off', () => {
    expect(generate({ count: 3, solved: false, format })).not.toMatch(solution);
  });

  it.each(['</title><script>alert(1)</script>', '"&amp;\'', 'حيرة 迷路 👩‍👧'])(
    'keeps the title %s as text',
    (title) => {
      const html = generate({ count: 5, perPage: 2, title, format });
      expect([textOf(all(html, 'title')[0]), ...new Set(pagesOf(html).map((page) => page.title))]).toEqual([
        title,
        title,
      ]);
      expect(html).not.toMatch(/<script|<link|\b(src|href)=|url\(|@import/);
    },
  );
});

it('a set of mazes prints the same from its generator and from the solver, with thin walls', () => {
  const settings = { count: 5, unsolvable: 1, seed: 1 };
  const html = generateMaze({ ...settings, format });
  expect(html).toBe(solveMaze({ ...generateMaze(settings), format }));
  expect(html).toBe(generateMaze({ ...settings, style: 'thin', format }));
  expect(html).not.toBe(generateMaze({ ...settings, style: 'blocks', format }));
});

it('only the key tells which mazes have no path', () => {
  const settings = { count: 6, unsolvable: 1, seed: 1 };
  const html = generateMaze({ ...settings, perPage: 1, format });
  const { results } = generateMaze({ ...settings, solved: true });
  expect(sideOf(html, false, 'rules')).toEqual(
    Array(6).fill('Find a way from S to E. Stay inside the frame. There may be no way.'),
  );
  expect(sideOf(html, false, 'captions').join('')).not.toMatch(/path|step/);
  expect(sideOf(html, true, 'captions')).toEqual(
    results.map(({ found }, i) => `No. ${i + 1} ${found ? '' : 'No path exists'}`),
  );
});

it('each query is a puzzle, and every target is marked', () => {
  const queries = [
    { start: [0, 0], end: [1, 3] },
    {
      start: [0, 0],
      targets: [
        [0, 3],
        [1, 0],
        [1, 2],
      ],
    },
  ];
  const html = solveMaze({ grid: ['....', '....'], queries, style: 'blocks', format });
  expect(sideOf(html, false, 'drawings').map((svg) => svg.split('>E<').length - 1)).toEqual([1, 3]);
  expect(sideOf(html, false, 'captions')).toEqual([
    'No. 1 Find a way from S to E.',
    'No. 2 Find a way from S to any E.',
  ]);
  expect(sideOf(html, true, 'captions')).toEqual(['No. 1 4 steps', 'No. 2 1 step']);
});

it('a picture is printed as it came, and then with its route', () => {
  const file = readFileSync('examples/round.png');
  const [puzzle, key] = solveMaze({ file, format }).match(/(?<=base64,)[^"]+/g);
  const pixelsOf = (png, encoding) => PNG.sync.read(Buffer.from(png, encoding)).data;
  expect(pixelsOf(puzzle, 'base64').equals(pixelsOf(file))).toBe(true);
  expect(pixelsOf(key, 'base64').equals(pixelsOf(solveMaze({ file, format: 'png' })))).toBe(true);
});

it('the rules name the costs of the ground that is there', () => {
  const html = solveMaze({ grid: ['S~.', '=..', '..E'], costs: { '~': 3, '^': 9, '=': 0.5 }, solved: false, format });
  expect(pagesOf(html).map(({ rules }) => rules)).toEqual([
    'Find a way from S to E. The cheapest way wins. A step costs 1. Onto shaded ground it costs 3. Onto pale blue ground it costs 0.5.',
  ]);
});

it.each([
  [{ grid: ['A..#', '...B'] }, 'wall or the frame. Roll from A and stop on B.'],
  [{ file: readFileSync('examples/ice.txt') }, 'wall or the frame. Roll from S into F.'],
  [
    { grid: ['A-~#', '#--B'], edge: 'drop' },
    'wall. Roll from A and stop on B without falling off. Dotted sand stops the ball.',
  ],
  [
    { rows: 3, cols: 3, start: [0, 0], end: [2, 2], holes: [[1, 1]] },
    'wall or the frame. Roll from A and stop on B. Keep out of the round holes.',
  ],
])("a board's page has its own rules and letters: %#", (request, rules) => {
  const html = solveRoll({ ...request, format });
  expect(sideOf(html, false, 'rules')).toEqual([
    `The ball rolls up, down, left or right until it hits a dark ${rules}`,
  ]);
  const letters = /from (\w) (?:and stop on|into) (\w)/.exec(rules).slice(1);
  expect(
    sideOf(html, false, 'drawings')[0]
      .match(/(?<=>)[A-Z](?=<)/g)
      .reverse(),
  ).toEqual(letters);
});

it("a puzzle's key has moves that solve it", async () => {
  const [moves] = sideOf(generateRoll({ seed: 1, format }), true, 'captions');
  expect(await job('verifyRoll', { ...generateRoll({ seed: 1 }), moves })).toMatchObject({
    valid: true,
    optimal: true,
  });
});

it("is not chosen by a browser's Accept", async () => {
  const typeFor = async (query, accept) => (await pass('generateMaze', '', query, { accept })).type;
  expect([
    await typeFor('', 'text/html,*/*;q=0.8'),
    await typeFor('', 'text/*'),
    await typeFor('format=html', 'application/json'),
  ]).toEqual(['application/json', 'text/plain', 'text/html'].map((type) => `${type}; charset=utf-8`));
});

it.each([
  ['generateMaze', { perPage: 3, format }, 400, 'must be 1, 2, 4, 6 or 12'],
  ['generatePack', { title: 'a\u001b[2J', format }, 400, 'no control characters'],
  ['generateRoll', { title: 'Ice' }, 400, 'ask for one with format=html'],
  ['solveMaze', { grid: ['SE'], perPage: 2, format: 'svg' }, 400, 'ask for one with format=html'],
  ['solveRoll', { grid: ['A.B'], trace: true, format }, 406, "can't play a search"],
  ['generateMaze', { count: 10_001, format }, 413, 'at most 10,000 puzzles'],
  ['analyzeRoll', { grid: ['A.B'], format }, 400, 'must be json, text or svg'],
])('%s refuses %j', async (operation, request, status, detail) => {
  expect(await job(operation, request)).toMatchObject({ status, detail: expect.stringContaining(detail) });
});
