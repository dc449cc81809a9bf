// Past a certain length, lists are made as they are read and texts are worked on in pieces. The answers must not change.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { List, MOST_HELD } from '../../src/core/grid/list.ts';
import { LONG_TEXT, replaced } from '../../src/core/long-text.ts';
import { analyzeRoll, MazeMap, solveMaze, solveRoll, verifyMaze } from '../../src/index.ts';
import { job } from '../support/jobs.ts';

const LONG = MOST_HELD + 501;

it('a long List gives what an array does', () => {
  const array = Array.from({ length: 3 * LONG }, (_, i) => i);
  const chain = (items) =>
    items
      .filter((n) => n < 7 || n % 3 > 0)
      .map((n, i) => 2 * n + i)
      .slice(5, LONG + 9);
  const [list, expected] = [chain(List.made(array.length, (i) => i)), chain(array)];
  expect([list.held, list.get(-1), list.get(list.length)]).toEqual([undefined, undefined, undefined]);
  expect([...list].join()).toBe(expected.join());
  expect(list.findLastIndex((n) => n % 1000 === 0)).toBe(expected.findLastIndex((n) => n % 1000 === 0));
});

it('replaces in a long text as the engine does', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[a \r\n]{4,12}$/),
      fc.constantFrom(/ /g, /\r\n?/g, /\s+/g, /x/g),
      (piece, pattern) => {
        const text = piece.repeat(LONG_TEXT / piece.length + 1);
        expect(replaced(text, pattern, '|') === text.replace(pattern, '|')).toBe(true);
      },
    ),
    { numRuns: 40 },
  );
});

const tall = (first, row, last) => [first, ...Array(LONG - 2).fill(row), last];
it.each([
  ['plain rows', tall('S#', '.#', 'E#').join('\n')],
  ['rows with commas, a title and blank lines', `My maze\r\n${tall('S,1', '0,1', 'E,1').join('\r\n\r\n')}`],
  ['a floor of spaces', tall('#S#', '# #', '#E#').join('\n')],
  ['the assignment format', `1\n${LONG} 2\n1 1 ${LONG} 1\n${tall('. *', '. *', '. *').join('\n')}`],
  ['one row with commas', `${tall('S', '"0"', 'E').join(', ')},,\n`],
  ['one row with wide spaces', `${tall('S', '.', 'E').join('\xa0')}\n`],
])('reads %s past that length', (_, file) => {
  expect(solveMaze({ file, path: false, drawing: false }).results).toEqual([
    { found: true, steps: LONG - 1, cost: LONG - 1 },
  ]);
});

it('places a fault in a tall file, and in a long row', async () => {
  expect(await job('solveMaze', tall('S#', '.#', 'E').join('\n'))).toMatchObject({ status: 400, line: LONG });
  expect((await job('solveMaze', `S,0\n${tall('0', '0', '00').join()}`)).detail).toContain(`cell ${LONG} of`);
});

it('solves and judges more mazes than are held as objects, and more queries than may wait', () => {
  const kinds = [
    { grid: ['S█', '.E'] },
    { grid: ['...'], queries: [{ start: [0, 0], end: [0, 2] }] },
    { grid: ['S#E'] },
  ];
  const { results } = solveMaze({ mazes: Array.from({ length: LONG }, (_, i) => kinds[i % 3]) });
  expect([results.length, results.slice(LONG - 4, LONG - 1)]).toEqual([LONG, solveMaze({ mazes: kinds }).results]);

  const input = '1 2 1 1 1 2\n..\n1 3 1 3 1 1\n.*.\n'.repeat(6000);
  const output = solveMaze({ file: input, format: 'text' });
  expect(output).toBe(Array(6000).fill('ab\n\nNO PATH EXISTS\n').join('\n'));
  expect(verifyMaze({ input, output })).toMatchObject({ valid: true, total: 12_000, exactFormat: true });
});

it('lists and counts more rolls than are held as objects', () => {
  const file = `A#${'\n--\n#-\n--\n-#'.repeat(30_000)}\nB#\n`;
  const { rolls, moves } = solveRoll({ file, path: false, drawing: false });
  expect([rolls, moves.length, moves.at(-1)]).toEqual([120_001, 120_001, { direction: 'down', to: [120_001, 0] }]);
  expect(analyzeRoll({ file, drawing: false })).toMatchObject({ rolls, solutionCount: 1, stuck: { count: 0 } });
});

it('finds least costs on a map too large for the usual searches', () => {
  const map = new MazeMap({ rows: 2700, cols: 2700, diagonal: true });
  for (let row = 0; row < 9; row++) map.set([row, 5], Infinity);
  expect(map.find([0, 4], [0, 6]).cost).toBe(20);
  map.set([9, 5], 1.5);
  expect(map.find([0, 4], [0, 6]).cost).toBe(20.5);
});
