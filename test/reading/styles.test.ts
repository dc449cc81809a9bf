import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seeds } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { styledMaze } from '../support/styles.ts';

const RUNS = Number(process.env.RUNS ?? 1500);

it.each([
  ['no options', () => ({}), 0.5, true],
  ['wallChars', ({ wall }) => ({ wallChars: wall }), 0.7, false],
  ['wallChars and both points', ({ wall, start, end }) => ({ wallChars: wall, start, end }), 0.85, false],
])(
  'a maze in any style, read with %s and with any fix, gives the truth or a refusal',
  { timeout: RUNS * 40 },
  async (_, optionsOf, share, hasFixes) => {
    let [answered, fixed] = [0, 0];
    await fc.assert(
      fc.asyncProperty(seeds, async (seed) => {
        const maze = styledMaze(seed);
        const ask = (fix) =>
          job(
            'solveMaze',
            maze.text,
            String(new URLSearchParams({ algorithm: 'shortest', ...optionsOf(maze), ...fix })),
          );
        let answer = await ask();
        if (answer.fix?.operation) expect(maze.isBoard, maze.text).toBe(true);
        if (answer.fix?.options) {
          answer = await ask(answer.fix.options);
          fixed++;
        }
        expect([200, 400], maze.text).toContain(answer.status);
        if (answer.status === 400) return;
        answered++;
        expect(answer.results[0].steps, maze.text).toBe(maze.steps);
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    expect(answered / RUNS).toBeGreaterThan(share);
    expect(fixed > 0).toBe(hasFixes);
  },
);
