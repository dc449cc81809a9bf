// Requests as someone would guess them who has read only the statement of a task.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useService } from '../support/service.ts';

const service = useService();
const size = { rows: 4, cols: 5 };
const ends = { start: [0, 0], end: [3, 2] };

it.each([
  ['/roll', { rows: 4, columns: 5, start: [0, 0], goal: [3, 2] }, ['"columns", say cols', '"goal", say end']],
  ['/roll', { ...size, A: [0, 0], B: [3, 2] }, ['"A", say start', '"B", say end']],
  ['/roll', { height: 4, width: 5, ...ends }, ['"height", say rows', '"width", say cols', '[row, col]']],
  ['/roll', { ...size, from: [0, 0], destination: [3, 2] }, ['"from", say start', '"destination", say end']],
  ['/roll', { ...size, ...ends, algorithm: 'BFS' }, ['say metric=rolls.']],
  ['/roll', { ...size, ...ends, algorithm: 'dijkstra' }, ['say metric=distance.']],
  ['/roll', { board: ['A-B'] }, ['say grid']],
  ['/maze/solve', { map: 'S.E', algorithm: 'astar' }, ['say file', 'say shortest']],
  ['/maze/solve', { grid: ['S.E'], algorithm: 'recursive' }, ['must be dfs,']],
  ['/maze/solve', { grid: ['...'], source: [0, 0], target: [0, 2] }, ['"source", say start', '"target", say end']],
  ['/maze/solve', { mazes: [{ grid: ['..'], start: [0, 0], finish: [0, 1] }] }, ['say end']],
  ['/maze/generate', { height: 5, columns: 5 }, ['say rows', 'say cols']],
  [
    '/sessions',
    { player: 'Ada', connectivity: 2, treasure: 30 },
    ['say name', 'say interconnectivity', 'say treasurePercent'],
  ],
])('%s gives the right names for %j', async (path, body, advice) => {
  const { status, json } = await service.post(path, body);
  expect(status).toBe(400);
  for (const words of advice) expect(json.detail).toContain(words);
});

it('advises no name that the route lacks', async () => {
  expect((await service.post('/maze/generate', { goal: [1, 1] })).json.detail).toMatch(/option\. \(Known/);
});

it('tells an upload to say file', async () => {
  const { text } = await service.upload('/maze/solve', { input: readFileSync('examples/test1.dat') });
  expect(text).toContain('"input" is not a known field or option; say file.');
});

it('takes moves by the way they look on the map, and as a bare list', async () => {
  const play = async (body) => {
    const { json } = await service.post('/sessions', { seed: 7, rows: 4, cols: 5 });
    return service.post(`/sessions/${json.id}/move?format=json`, body);
  };
  const { location } = (await play({ directions: ['N', 'S'] })).json;
  for (const body of ['["N","S"]', 'up,DOWN']) expect((await play(body)).json).toMatchObject({ turn: 2, location });
  expect((await play({ move: 'N' })).json.detail).toContain('say direction');
});
