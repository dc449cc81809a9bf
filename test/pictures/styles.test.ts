// For a long run, which also prints the share that is solved: SEED=7 RUNS=3000 npx vitest run pictures/styles
import { expect, it } from 'vitest';
import { job } from '../support/jobs.ts';
import { faultIn, pictureOf, styleOf } from '../support/picture-styles.ts';

const RUNS = Number(process.env.RUNS ?? 150);
const FIRST = 100_000 * Number(process.env.SEED ?? 0) + 1;

/** For each kind, such as "walls: thin", how many open mazes were drawn, solved, and solved by picking a choice. */
function tallyOf(outcomes) {
  const tally = {};
  for (const { style, isSolved, isOffered } of outcomes) {
    for (const kind of ['all', ...Object.entries(style).map((pair) => pair.join(': '))]) {
      tally[kind] ??= { drawn: 0, solved: 0, offered: 0 };
      tally[kind].drawn++;
      tally[kind].solved += Number(isSolved);
      tally[kind].offered += Number(isOffered);
    }
  }
  return tally;
}

it('in any style, no route touches a wall, and no blocked maze gets one', async () => {
  const [faults, outcomes] = [[], []];
  for (let seed = FIRST; seed < FIRST + RUNS; seed++) {
    const [style, isBlocked] = [styleOf(seed), seed % 3 === 0];
    const picture = pictureOf(seed, style, isBlocked);
    const { status, detail, results, choices = [] } = await job('solveMaze', picture.file, picture.query);
    const fault = results
      ? (faultIn(results[0].path, picture) ?? (isBlocked && 'it is blocked'))
      : status !== 400 && detail;
    if (fault) faults.push(`seed ${seed}: ${fault} (${Object.values(style).join(', ')})`);
    const isOffered = choices.some(
      ({ options }) => options.wallTone === style.tone && Object.keys(options).length === 1,
    );
    if (!isBlocked) outcomes.push({ style, isSolved: status === 200, isOffered });
  }

  const tally = tallyOf(outcomes);
  if (process.env.RUNS) {
    const percent = (count, drawn) => Math.round((100 * count) / drawn);
    const rows = Object.entries(tally).map(([kind, { drawn, solved, offered }]) => [
      kind,
      { drawn, 'solved, %': percent(solved, drawn), 'by a choice of tone, %': percent(offered, drawn) },
    ]);
    console.table(Object.fromEntries(rows.sort()));
  }
  expect(faults).toEqual([]);
  expect(tally.all.solved / tally.all.drawn).toBeGreaterThan(0.72);
});

it.each([
  ['a grainy table is no frame for a blocked maze', 100_479],
  ['a grainy table leaves no way round an open maze', 200_810],
  ['walls that close many rooms are no grid lines', 101_066],
  ['the space under a title is no corridor', 300_600],
  ['grid lines are no corridors', 300_852],
])('%s', async (_, seed) => {
  const isBlocked = seed % 3 === 0;
  const picture = pictureOf(seed, styleOf(seed), isBlocked);
  const { status, results } = await job('solveMaze', picture.file, picture.query);
  expect(results ? faultIn(results[0].path, picture) : status).toBeOneOf(isBlocked ? [400] : [undefined, 400]);
});
