import { expect, it } from 'vitest';
import { job, pass } from '../support/jobs.ts';

const SWAPPED = '2 4\n1 1 4 2\n....\n....\n';

it.each([
  ['solveMaze', SWAPPED, '', { options: { coords: 'colrow' } }, { results: [{ steps: 4 }] }],
  [
    'solveMaze',
    '2 4\n1 1 2 4\n....\n....\n',
    'coords=colrow',
    { options: { coords: 'rowcol' } },
    { results: [{ steps: 4 }] },
  ],
  ['verifyMaze', { input: SWAPPED, output: 'abcd\n...e\n' }, '', { options: { coords: 'colrow' } }, { valid: true }],
  [
    'solveMaze',
    'S.\n.E\n',
    'algorithm=dfs&diagonal=true',
    { options: { algorithm: 'shortest' } },
    { results: [{ steps: 1 }] },
  ],
  [
    'solveMaze',
    '1 = open, 0 = wall\nS 1 1\n0 0 1\nE 1 1\n',
    '',
    { options: { wallChars: '0' } },
    { results: [{ steps: 6 }] },
  ],
  ['solveMaze', 'A--#\n--B-\n', '', { operation: 'solveRoll' }, { rolls: 2 }],
  ['solveMaze', 'S..0\n0..F\n', '', { operation: 'solveRoll' }, { rolls: 3 }],
  ['solveRoll', '#####\n#S.E#\n#####\n', '', { operation: 'solveMaze' }, { results: [{ steps: 2 }] }],
])('%s offers a fix for %j that gives the right answer', async (operation, body, query, fix, answer) => {
  expect((await job(operation, body, query)).fix).toEqual(fix);
  const options = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), ...fix.options });
  expect(await job(fix.operation ?? operation, body, String(options))).toMatchObject(answer);
});

it.each([
  ['solveMaze', `${SWAPPED}2 4\n1 1 2 4\n....\n....\n`],
  ['solveMaze', '0\nxSxEx\nx x x\nxxxxx\n'],
  ['solveMaze', 'SxxE\nxxxx\n'],
  ['solveMaze', '---#\n-#--\n'],
  ['solveRoll', '## ##\n#A B#\n# # #\n'],
  ['solveRoll', 'A*.\n..B\n'],
])('%s offers none for %j, where it could mislead', async (operation, body) => {
  const { status, fix } = await job(operation, body);
  expect([status, fix]).toEqual([400, undefined]);
});

it.each([
  [undefined, /first\. Try coords=colrow\n$/],
  ['command', /first\. Try --coords colrow\n$/],
  ['page', /first\n$/],
])('words a fix for the audience %s', async (audience, words) => {
  expect((await pass('solveMaze', SWAPPED, '', { audience })).text).toMatch(words);
});

it.each([
  ['generateRoll', 'minRolls=9&maxRolls=4', '', '“Least rolls” is 9, but “Most rolls” is only 4'],
  ['generateMaze', 'loopPercent=200', '', /^“Loops, %” must be/],
  ['solveMaze', 'S.E\n', 'algorithm=dfs&diagonal=true', /^“Diagonals” doesn't go with “Search: Backtracking”/],
  ['solveMaze', '..#\n...\n', '', /or give “Start point” and “End point”\n/],
  ['solveMaze', 'S.E\n', 'costs=x', /^“Terrain costs” must .*"x"\n$/],
])('%s names the fields of %j as the playground does', async (operation, body, query, words) => {
  expect((await pass(operation, body, query, { audience: 'page' })).text).toMatch(words);
});
