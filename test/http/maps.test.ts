import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MOST_HELD } from '../../src/core/grid/list.ts';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';
import { allowsWaypoints, checkField, checkResult, worlds } from '../support/worlds.ts';

const service = useService();
const stored = async (body, at = service) => `/maps/${(await at.post('/maps?format=json', body)).json.id}`;
const STEPS = {
  '↓': [1, 0],
  '→': [0, 1],
  '↑': [-1, 0],
  '←': [0, -1],
  '↘': [1, 1],
  '↗': [-1, 1],
  '↖': [-1, -1],
  '↙': [1, -1],
};

function requestOf({ costs, palette, diagonal, cutCorners, agentSize }) {
  const grid = costs.map((line) => line.map((cost) => '.~^'[palette.indexOf(cost)] ?? '#').join(''));
  return {
    grid,
    costs: Object.fromEntries(palette.map((cost, i) => ['.~^'[i], cost])),
    diagonal,
    cutCorners,
    agentSize,
  };
}

function asField({ top, left, costs, arrows }) {
  const stepAt = ([row, col]) => STEPS[arrows[row - top]?.[col - left]];
  return {
    costAt: ([row, col]) => costs[row - top]?.[col - left] ?? Infinity,
    next: (at) => stepAt(at)?.map((step, i) => at[i] + step),
  };
}

it('answers any mix as the oracles do, with and without block and open, and so does /maze/solve', async () => {
  await fc.assert(
    fc.asyncProperty(worlds(11), async (original) => {
      const { random, pick, point } = original;
      const path = await stored(requestOf(original));
      for (let turn = 0; turn < 4; turn++) {
        const block = turn % 2 ? [] : [point(), point()];
        const open = turn === 2 ? [point()].filter((at) => !block.map(String).includes(String(at))) : [];
        const world = { ...original, costs: original.costs.map((line) => [...line]) };
        for (const [row, col] of block) world.costs[row][col] = Infinity;
        for (const [row, col] of open) world.costs[row][col] = 1;

        const options = { fewestTurns: random() < 0.4, waypoints: allowsWaypoints(world) && random() < 0.5 };
        const queries = [
          { start: point(), end: point() },
          { start: point(), targets: [point(), point(), point()] },
        ];
        const answers = [await service.post(`${path}/solve`, { queries, block, open, ...options })];
        if (turn === 1) answers.push(await service.post('/maze/solve', { ...requestOf(world), queries, ...options }));
        for (const { json } of answers)
          for (const [i, { start, end, targets = [end] }] of queries.entries())
            checkResult(world, start, targets, options, json.results[i]);

        const asked = { [pick(['to', 'from'])]: [point(), point()], maxCost: pick([undefined, 0, 3]) };
        const { json } = await service.post(`${path}/field`, { ...asked, block, open });
        checkField(world, asked, asField(json));
        const edges = [
          json.costs[0],
          json.costs.at(-1),
          ...[0, -1].map((col) => json.costs.map((line) => line.at(col))),
        ];
        expect(json.costs.length === 0 || edges.every((edge) => edge.some((cost) => cost !== null))).toBe(true);
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 120), endOnFailure: true },
  );
});

it('is made, used and deleted with curl, and its id stays out of the log and the metrics', async () => {
  const made = await service.post('/maps', 'S#E\n...\n');
  const [, id] = /^id: (\w{32})\nrows: 2\ncols: 3\n/.exec(made.text);
  expect(made).toMatchObject({ status: 201, headers: { location: `/maps/${id}`, 'cache-control': 'no-store' } });
  const path = `/maps/${id}`;
  expect((await service.post(`${path}/solve`)).json.results).toEqual([
    { found: true, steps: 4, cost: 4, path: expect.anything() },
  ]);
  expect((await service.post(`${path}/solve`, 'open=0,1')).text).toBe('2\n');
  expect((await service.post(`${path}/solve`, 'block=1,1')).text).toBe('NO PATH EXISTS\n');
  expect((await service.post(`${path}/solve`, 'drawing=true')).text).toBe('a#e\nbcd\n');
  expect((await service.post(`${path}/solve`, 'waypoints=true')).text).toBe(
    '4\nWaypoints: [0, 0] [1, 0] [1, 2] [0, 2]\n',
  );
  expect((await service.post(`${path}/field`, 'to=0,2')).text).toBe('↓ *\n→→↑\n');
  expect((await service.post(`${path}/field?format=svg`, 'to=0,2')).text).toContain('costs 0 (pale) to 4');
  expect((await service.get(path)).json).toMatchObject({ id, rows: 2, cols: 3 });
  expect((await service.send('DELETE', path)).status).toBe(204);
  const after = [
    service.get(path),
    service.send('DELETE', path),
    service.post(`${path}/solve`),
    service.post(`${path}/field`, 'to=0,0'),
  ];
  expect((await Promise.all(after)).map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  const { text } = await service.get('/metrics');
  expect([text.includes('route="/maps/:id/solve"'), `${text}${service.logs}`.includes(id)]).toEqual([true, false]);
});

it('takes a MovingAI map with its scenario, and a picture', async () => {
  const arena = await stored(readFileSync('examples/arena.map'));
  expect((await service.upload(`${arena}/solve`, { scenario: readFileSync('examples/arena.map.scen') })).text).toBe(
    '9\n1.41421356237\n6\n',
  );
  const picture = readFileSync('examples/round.png');
  const { start, end } = (await service.post('/maze/solve?format=json', picture)).json.read;
  expect((await service.post(`${await stored(picture)}/solve`, { start, end })).json.results[0].found).toBe(true);
});

it('keeps water open from water to water', async () => {
  const path = await stored('type octile\nheight 2\nwidth 3\nmap\nWWW\n...\n');
  expect((await service.post(`${path}/solve`, 'start=0,0&end=0,2')).text).toBe('2\n');
  expect((await service.post(`${path}/solve`, 'start=0,0&end=1,2')).text).toBe('NO PATH EXISTS\n');
});

it('keeps no block from a request that is refused part of the way, or hung up on', async () => {
  const path = await stored({ grid: new Array(600).fill('.'.repeat(600)), start: [0, 0], end: [0, 2] });
  const block = [[0, 1]];
  expect((await service.post(`${path}/solve`, { block: [...block, [600, 0]] })).status).toBe(400);
  const queries = Array.from({ length: 30 }, (_, i) => ({ start: [i, 0], end: [599, 599 - i] }));
  const body = JSON.stringify({ block, queries, fewestTurns: true });
  await fetch(`${service.origin}${path}/solve`, { method: 'POST', body, signal: AbortSignal.timeout(20) }).catch(
    () => {},
  );
  expect((await service.post(`${path}/solve?format=text`)).text).toBe('2\n');
});

it('serves a map that takes a worker', async () => {
  const [{ grid, start, end }] = (
    await service.post('/maze/generate', { rows: 401, cols: 401, loopPercent: 20, seed: 1 })
  ).json.mazes;
  const path = await stored({ grid });
  const [{ steps, path: way }] = (await service.post('/maze/solve', { grid, start, end })).json.results;
  const costWith = async (more) =>
    (await service.post(`${path}/solve`, { start, end, path: false, ...more })).json.results[0].steps;
  expect([await costWith({}), await costWith({ fewestTurns: true })]).toEqual([steps, steps]);
  expect(await costWith({ block: way.slice(1, -1) })).not.toBe(steps);
  expect(await costWith({})).toBe(steps);
});

it.each([
  ['solve', { start: [0, 0], end: [0, 2], block: [[1, 1]], open: [[1, 1]] }, 'in both', '/open/0'],
  [
    'solve',
    {
      start: [0, 0],
      end: [0, 2],
      block: [
        [1, 1],
        [5, 5],
      ],
    },
    'off the board',
    '/block/1',
  ],
  ['solve', { start: [0, 0] }, 'give start', '/end'],
  ['solve', { start: [0, 0], end: [0, 2], algorithm: 'dfs' }, 'must be shortest', '/algorithm'],
  ['solve', { start: [0, 0], targets: [[0, 2]], closest: true }, "doesn't go with", '/closest'],
  ['field', { to: [0, 0], from: [0, 0] }, 'either', '/from'],
  ['field', {}, 'either', '/to'],
])('%s refuses %j', async (route, body, cause, pointer) => {
  const { json } = await service.post(`${await stored('.#.\n...\n')}/${route}`, body);
  expect(json).toMatchObject({ status: 400, detail: expect.stringContaining(cause), pointer });
});

it('keeps the ends that gaps show, and says why a large walker is on a wall', async () => {
  expect((await service.post(`${await stored(readFileSync('examples/gaps.txt'))}/solve?format=text`)).text).toBe(
    '14\n',
  );
  const { json } = await service.post(`${await stored({ grid: ['S...', '.#..', '...E'], agentSize: 2 })}/solve`);
  expect(json.results[0].detail).toContain("2 × 2 doesn't fit");
});

it('keeps the blank posts of a line drawing solid', async () => {
  const drawing = '+ +-+-+\n|     |\n+     +\n|     |\n+-+-+ +\n';
  const { json } = await service.post(`${await stored(drawing)}/solve`, { start: [1, 1], end: [2, 2] });
  expect(json.results).toMatchObject([{ found: false, reason: 'end_on_wall' }]);
});

it('has every cost of a field whose rows are too long to hold as objects', async () => {
  const cols = MOST_HELD + 9;
  const { json } = await service.post(
    `${await stored({ grid: [`${'.'.repeat(cols - 2)}#.`, '#'.repeat(cols)] })}/field`,
    { to: [0, 0] },
  );
  expect(json.costs).toEqual([Array.from({ length: cols - 2 }, (_, col) => col)]);
});

it('refuses several ends with a fix that lists them as targets', async () => {
  const drawing = 'E..S.E\n';
  const { fix } = (await service.post('/maze/solve?format=json', drawing)).json;
  expect(fix).toEqual({
    options: {
      targets: [
        [0, 0],
        [0, 5],
      ],
    },
  });
  const [, advice] = /Try (\S+)/.exec((await service.post('/maze/solve', drawing)).text);
  expect((await service.post(`/maze/solve?format=json&${advice}`, drawing)).json.results).toMatchObject([
    { steps: 2, end: [0, 5] },
  ]);
});

describe('with little memory', () => {
  const small = useService({ MAP_MEMORY_MB: '0.1' });
  const gauge = async (name) => Number(new RegExp(`^${name} (\\d+)`, 'm').exec((await small.get('/metrics')).text)[1]);

  it('drops its caches first, and then refuses new maps, but no game', async () => {
    const body = `${'.'.repeat(40)}\n`.repeat(40);
    const first = await stored(body, small);
    expect(await gauge('mazeway_map_cache_bytes')).toBeGreaterThan(30_000);
    let answer = {};
    for (let made = 0; made < 100 && answer.status !== 503; made++)
      answer = await small.post('/maps?format=json', body);
    expect(answer.json).toMatchObject({ code: 'store_full', detail: expect.stringContaining('MAP_MEMORY_MB') });
    expect((await gauge('mazeway_map_cache_bytes')) + (await gauge('mazeway_stored_map_bytes'))).toBeLessThan(104_858);
    expect(await gauge('mazeway_stored_maps')).toBeGreaterThan(25);
    expect((await small.post(`${first}/solve`, 'start=0,0&end=39,39')).text).toBe('78\n');
    expect((await small.post('/sessions')).status).toBe(201);
    await small.send('DELETE', first);
    expect((await small.post('/maps', body)).status).toBe(201);
  });
});

describe('with a short life', () => {
  const brief = useService({ MAP_TTL_S: '1' });

  it('expires with its cache', async () => {
    const path = await stored('..\n', brief);
    await eventually(async () => (await brief.get('/metrics')).text).toMatch(
      /^mazeway_stored_maps 0\n[\s\S]*^mazeway_map_cache_bytes 0$/m,
    );
    expect((await brief.get(path)).status).toBe(404);
  });
});
