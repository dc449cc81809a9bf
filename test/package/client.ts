// A client made from openapi.yaml by openapi-typescript and openapi-fetch, each with its default settings.
// .ci/check-package compiles it, and runs it against the installed server.
import assert from 'node:assert/strict';
import createClient from 'openapi-fetch';
import type { components, paths } from './api.js';

const client = createClient<paths>({ baseUrl: process.argv[2] });
const start: components['schemas']['Point'] = [0, 0];
// @ts-expect-error: a point is a pair
export const triple: components['schemas']['Point'] = [0, 0, 0];

const maze = await client.POST('/maze/solve', { body: { grid: ['..#', '...'], start, end: [1, 2] } });
assert.equal(maze.data?.results[0].steps, 3);

const puzzle = await client.POST('/roll/generate', { body: { seed: '7' } });
assert.ok(puzzle.data);
const roll = await client.POST('/roll', { body: puzzle.data });
assert.deepEqual(roll.data?.moves?.at(-1)?.to, puzzle.data.end);

const refused = await client.POST('/maze/solve', { body: { grid: ['A-#B'] } });
assert.deepEqual([refused.error?.code, refused.error?.fix?.operation], ['invalid_input', 'solveRoll']);

const game = await client.POST('/sessions', { body: { name: 'Ada' } });
assert.ok(game.data);
const params = { path: { id: game.data.id } };
const hint = await client.GET('/sessions/{id}/hint', { params });
const moved = await client.POST('/sessions/{id}/move', { params, body: { directions: hint.data?.directions } });
assert.equal(moved.data?.status, 'won');
assert.equal((await client.DELETE('/sessions/{id}', { params })).response.status, 204);
