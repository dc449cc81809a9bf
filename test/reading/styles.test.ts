// For a long run: SEED=7 RUNS=20000 npx vitest run reading/styles
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeds } from '../support/boards.ts';
import { follow } from '../support/choices.ts';
import { job } from '../support/jobs.ts';
import { allShortest } from '../support/roll-oracle.ts';
import { strayLine, styledMaze } from '../support/styles.ts';

const RUNS = Number(process.env.RUNS ?? 600);

const SUBJECTS = {
  maze: {
    operation: 'solveMaze',
    rules: { algorithm: 'shortest' },
    truthOf: (maze) => maze.steps,
    lengthIn: ({ results }) => (results.length === 1 ? results[0].steps : 'several'),
  },
  board: {
    operation: 'solveRoll',
    rules: { arrival: 'pass' },
    truthOf: (maze) => allShortest({ ...maze, arrival: 'pass', edge: 'wall' }, 'distance')[0]?.distance,
    lengthIn: (answer) => answer.distance,
  },
};

const forEachStyle = (check) =>
  fc.assert(
    fc.asyncProperty(seeds, (seed) => check(styledMaze(seed), seed)),
    { numRuns: RUNS, endOnFailure: true },
  );

describe.each(Object.entries(SUBJECTS))('a %s in any style', (subject, { operation, rules, truthOf, lengthIn }) => {
  const queryOf = (options) => String(new URLSearchParams({ ...rules, ...options }));

  /** Blocked ones are among them, and their truth is undefined. */
  async function expectTruthOrRefusal(maze, options, text = maze.text) {
    const answer = await job(operation, text, queryOf(options));
    const context = `${queryOf(options)}\n${text}`;
    expect([200, 400], context).toContain(answer.status);
    // Nothing in such a file says which way the ball goes, so the way that the answer names is judged.
    const { start = maze.start, end = maze.end } = answer.read ?? {};
    const isTurnedRound = String([end, start]) === String([maze.start, maze.end]);
    if (answer.status === 200)
      expect(lengthIn(answer), context).toBe(truthOf(isTurnedRound ? { ...maze, start, end } : maze));
    return answer;
  }

  it.each([
    ['no options', () => ({}), 0.5],
    ['wallChars', ({ wall }) => ({ wallChars: wall }), 0.7],
    ['wallChars and both points', ({ wall, start, end }) => ({ wallChars: wall, start, end }), 0.95],
  ])('gives the truth or a refusal with %s, and so does any fix', async (_, optionsOf, share) => {
    let [answered, blocked] = [0, 0];
    await forEachStyle(async (maze) => {
      const { status, fix } = await expectTruthOrRefusal(maze, optionsOf(maze));
      if (fix?.options) await expectTruthOrRefusal(maze, { ...optionsOf(maze), ...fix.options });
      if (fix?.operation && subject === 'maze') expect(maze.isBoard, maze.text).toBe(true);
      answered += Number(status === 200);
      blocked += Number(status === 200 && truthOf(maze) === undefined);
    });
    expect(answered / RUNS).toBeGreaterThan(share);
    expect(blocked).toBeGreaterThan(0);
  });

  it('keeps its answer under any true option', async () => {
    const tried = new Set();
    await forEachStyle(async (maze) => {
      const plain = await expectTruthOrRefusal(maze, {});
      for (const [name, value] of Object.entries(maze.trueOptions).filter(([, each]) => each)) {
        const { status } = await expectTruthOrRefusal(maze, { [name]: value });
        if (plain.status === 200) expect(status, `${name}=${value}\n${maze.text}`).toBe(200);
        tried.add(name);
      }
    });
    expect(tried.size).toBe(4);
  });

  it('is refused with a cell missing, under any true option', async () => {
    let tried = 0;
    await forEachStyle(async ({ text, floor, trueOptions }) => {
      if (floor === ' ' || !trueOptions.lines) return;
      const lines = text.split('\n');
      const second = Number.parseInt(trueOptions.lines, 10);
      lines[second] = lines[second].replace(/[\s,]*.$/u, '');
      for (const options of [
        {},
        ...Object.entries(trueOptions).map(([name, value]) => (value ? { [name]: value } : {})),
      ]) {
        const { status } = await job(operation, lines.join('\n'), queryOf(options));
        expect(status, `${queryOf(options)}\n${lines.join('\n')}`).toBe(400);
        tried++;
      }
    });
    expect(tried).toBeGreaterThan(RUNS);
  });

  it('gives the same answer or a refusal with a line added above or below', () =>
    forEachStyle(async (maze, seed) => {
      const line = strayLine(maze, seed);
      for (const text of [`${line}\n${maze.text}`, `${maze.text}${line}\n`]) {
        for (const options of [
          {},
          { wallChars: maze.wall },
          { wallChars: maze.wall, start: maze.start, end: maze.end },
        ])
          await expectTruthOrRefusal(maze, options, text);
      }
    }));

  it('gets an answer from every choice, and nearly always the truth from one', async () => {
    let [refused, cured] = [0, 0];
    await forEachStyle(async (maze) => {
      const { status, choices = [] } = await job(operation, maze.text, queryOf({}));
      const answers = await Promise.all(choices.map((choice) => follow(choice, operation, maze.text, queryOf({}))));
      expect(
        answers.map((answer) => answer.detail ?? answer.status),
        maze.text,
      ).toEqual(choices.map(() => 200));
      for (const { about } of choices) expect(about).toMatch(/^walls ".+".*, from \[\d+, \d+\] to \[\d+, \d+\]/);
      refused += Number(status === 400);
      cured += Number(answers.some((answer, i) => !choices[i].operation && lengthIn(answer) === truthOf(maze)));
    });
    expect(cured / refused).toBeGreaterThan(0.9);
  });
});
