import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seeds } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { styledMaze } from '../support/styles.ts';

const RUNS = Number(process.env.RUNS ?? 1500);

it.each([
  ['no options', () => ({}), 0.5],
  ['wallChars', ({ wall }) => ({ wallChars: wall }), 0.7],
  ['wallChars and both points', ({ wall, start, end }) => ({ wallChars: wall, start, end }), 0.85],
])(
  'a maze in any style, read with %s and with any fix, gives the truth or a refusal',
  { timeout: RUNS * 40 },
  async (_, optionsOf, share) => {
    let answered = 0;
    await fc.assert(
      fc.asyncProperty(seeds, async (seed) => {
        const maze = styledMaze(seed);
        const ask = (fixed) =>
          job(
            'solveMaze',
            maze.text,
            String(new URLSearchParams({ algorithm: 'shortest', ...optionsOf(maze), ...fixed })),
          );
        let answer = await ask();
        if (answer.fix?.options) answer = await ask(answer.fix.options);
        expect([200, 400], maze.text).toContain(answer.status);
        if (answer.status === 400) return;
        answered++;
        expect(answer.results[0].steps, maze.text).toBe(maze.steps);
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    expect(answered / RUNS).toBeGreaterThan(share);
  },
);
