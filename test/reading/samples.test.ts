// Each line of the fixture is a request and its right answer. With `orChoice`, a refusal will do if one of its choices
// gives that answer, and with `orRefused` any refusal will.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { follow } from '../support/choices.ts';
import { job } from '../support/jobs.ts';

const SAMPLES = readFileSync('test/fixtures/reading.jsonl', 'utf8').trim().split('\n').map(JSON.parse);

function factsOf(answer) {
  if (answer.status !== 200) return { refused: answer.status === 400 };
  const { found, rooms, distance, path } = answer.results?.[0] ?? answer;
  const steps = answer.results?.map((result) => result.steps);
  return { found, rooms, distance, start: path?.[0], steps: steps?.length === 1 ? steps[0] : steps };
}

it.each(SAMPLES)('$name', async ({ name: _, path, body, orChoice, orRefused, ...right }) => {
  const [url, query] = path.split('?');
  const operation = url === '/roll' ? 'solveRoll' : 'solveMaze';
  const answer = await job(operation, body, query);
  const chosen = orChoice
    ? await Promise.all((answer.choices ?? []).map((choice) => follow(choice, operation, body, query)))
    : [];
  const wanted = orRefused && answer.status !== 200 ? { refused: true } : right;
  expect([answer, ...chosen].map(factsOf)).toContainEqual(expect.objectContaining(wanted));
});
