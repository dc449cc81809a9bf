import { describe, expect, it } from 'vitest';
import { Problem, solveMaze } from '../../src/index.ts';
import { job, pass } from '../support/jobs.ts';

const FRAMELESS = '2 1 1 0 1 0\n0 0 1 1 1 0\n0 1 1 0 0 0\n0 1 0 1 1 3\n0 1 1 1 0 0\n';
const ONE = '#####\n#S.E#\n#####\n';
const OTHER = '#######\n#S..#E#\n#.....#\n#######\n';

describe('choices', () => {
  it('have options and say what they give, the likeliest first', async () => {
    expect((await job('solveMaze', FRAMELESS)).choices).toEqual([
      { options: { wallChars: '0', marks: '23' }, about: 'walls "0", from [0, 0] to [3, 5]' },
      { options: { wallChars: '1', marks: '23' }, about: 'walls "1", from [0, 0] to [3, 5]' },
    ]);
  });

  it.each([
    [undefined, '\n1. walls "#", from [0, 1] to [1, 2]\n   wallChars=%23&marks=%27%24\n'],
    ['command', `\n1. walls "#", from [0, 1] to [1, 2]\n   --wall-chars '#' --marks ''\\''$'\n`],
  ])('are lines to paste for the audience %s', async (audience, lines) => {
    const body = "o'oooo\no#$ooo\no#oooo\noooooo\n".replace('oooooo', 'oo#ooo');
    expect((await pass('solveMaze', body, '', { audience })).text).toContain(lines.replace('1. ', '. ').slice(1));
  });

  it('go from the first open cell to the last where there are no ends', async () => {
    const { detail, choices } = await job('solveMaze', '#---\n-#--\n--#-\n---#\n');
    expect([detail, choices[0].options]).toEqual([
      expect.stringContaining('no start and no end'),
      { wallChars: '#', start: [0, 1], end: [3, 2] },
    ]);
  });

  it.each([
    ['solveRoll', 'S...#\n..G..\n#....\n', 'solveMaze', undefined],
    ['solveMaze', 'A--#\n--B-\n', 'solveRoll', { operation: 'solveRoll' }],
  ])('of %s for %j have its own reading first, and then the other', async (operation, body, other, fix) => {
    const answer = await job(operation, body);
    expect([answer.fix, answer.choices]).toMatchObject([fix, [{ options: { wallChars: '#' } }, { operation: other }]]);
  });

  it('keep the sand and the holes of a board whose walls they name', async () => {
    const [first] = (await job('solveRoll', 'S.~.F\n0...O\n')).choices;
    expect(first.options).toEqual({ wallChars: '0', sandChars: '~', holeChars: 'O' });
  });

  it('never contradict an option', async () => {
    const { choices } = await job('solveMaze', '..#\n...\n', 'start=1,0');
    expect(choices.map(({ options }) => options)).toEqual([{ end: [1, 2] }]);
  });

  it('reach a program through its Problem', () => {
    const thrown = (() => {
      try {
        return solveMaze({ file: FRAMELESS });
      } catch (error) {
        return error;
      }
    })();
    expect(thrown).toBeInstanceOf(Problem);
    expect(solveMaze({ file: FRAMELESS, ...thrown.choices[0].options }).results[0].steps).toBe(12);
  });
});

describe('several drawings', () => {
  it.each([
    ['blank lines', `${ONE}\n\n${OTHER}`],
    ['their sizes, under a count', `2\n3 5\n${ONE}4 7\n${OTHER}`],
    ['sizes below them', `${ONE}3x5\n${OTHER}4x7\n`],
    ['titles and rules', `Maze 1\n------\n${ONE}\nMaze 2\n------\n${OTHER}`],
    ["an assignment's numbers", `2\n\n3 5\n2 2 2 4\n${ONE}\n4 7\n2 2 2 6\n${OTHER}`.replace(/[SE]/g, '.')],
    [
      'nothing but being arrays',
      [ONE, OTHER].map((maze, i) => `m${i} = ${JSON.stringify(maze.trim().split('\n'))}\n`).join(''),
    ],
  ])('parted by %s get one result each', async (_, body) => {
    expect((await job('solveMaze', body)).results.map(({ steps }) => steps)).toEqual([2, 6]);
  });

  it.each([
    ['solveMaze', `${ONE}\n${OTHER.replace('E', '.')}`, '', 'seems to hold 2 drawings, and the one on lines 5-8'],
    ['solveMaze', `${ONE}\n${OTHER}`, 'start=1,1&end=1,2', 'holds 2 mazes'],
    ['solveRoll', 'A-#\n--B\n\nA--\n#-B\n', '', 'holds 2 boards'],
  ])('are called that where %s refuses %j', async (operation, body, query, cause) => {
    const { detail, choices } = await job(operation, body, query);
    expect([detail, choices.length]).toEqual([expect.stringContaining(cause), 2]);
  });

  it('are one where the start lies above the blank line and the end below', async () => {
    expect((await job('solveMaze', 'S.#\n\n..E\n')).results).toMatchObject([{ steps: 3 }]);
  });
});
