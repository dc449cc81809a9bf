import { describe, expect, it, onTestFinished } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/core/limits.ts';
import { createPool } from '../../src/workers/pool.ts';
import { startGame } from '../support/games.ts';
import { LONG_JOB } from '../support/long-job.ts';
import { eventually } from '../support/processes.ts';
import { metric, useService } from '../support/service.ts';

const LARGE = { rows: 301, cols: 301, seed: 1 };

describe('with one worker and one place in the queue', () => {
  const service = useService({ WORKERS: '1', MAX_QUEUE: '1', TIMEOUT_MS: '600000' });

  it('refuses large jobs when full, serves small ones, and frees the worker when its caller leaves', async () => {
    const game = await startGame(service, { rows: 200, cols: 200 });
    const caller = new AbortController();
    const jobs = [1, 2].map(() =>
      service.post('/maze/solve', LONG_JOB, {}, { signal: caller.signal }).catch(() => 'left'),
    );
    await eventually(() => metric(service, 'mazeway_queue_depth')).toBe(1);

    const smallBodiesForLargeWork = [
      ['/maze/generate', LARGE],
      ['/roll/generate', { rows: 20, cols: 20, minRolls: 300 }],
      ['/roll', { rows: 1000, cols: 1000, start: [0, 0], end: [0, 999] }],
      ['/roll', { rows: 1, cols: 900_000, start: [0, 0], end: [0, 899_999], drawing: false }],
      ['/maze/solve?format=json', `${`[${'@'.repeat(385)} hello > ok\n`.repeat(270)}S.E\n`],
      ['/maze/solve', { mazes: Array(39).fill({ queries: Array(1024).fill({}) }) }],
      ['/roll?format=json', 'walls=1,1&'.repeat(10_000)],
    ];
    for (const [path, body] of smallBodiesForLargeWork) {
      expect(await service.post(path, body)).toMatchObject({
        status: 503,
        json: { code: 'busy' },
        headers: { 'retry-after': '1' },
      });
    }
    // A large picture of a game needs a worker too, and a move that asks for one is refused before it is made.
    const [direction] = game.first.location.exits;
    expect([(await game.get('?format=svg')).status, (await game.move(direction, '?format=svg')).status]).toEqual([
      503, 503,
    ]);
    expect((await game.move({ direction })).json.turn).toBe(1);
    expect((await service.post('/maze/solve', 'S.\n.E\n')).status).toBe(200);
    expect((await service.post('/sessions')).status).toBe(201);

    caller.abort();
    expect(await Promise.all(jobs)).toEqual(['left', 'left']);
    await eventually(() => metric(service, 'mazeway_workers_busy')).toBe(0);
    expect((await service.post('/maze/generate', LARGE)).headers['mazeway-seed']).toBe('1');
  });

  it('keeps the line of an error that a worker found', async () => {
    const maze = `S${'.'.repeat(999)}\n${`${'.'.repeat(1000)}\n`.repeat(500)}E?\n`;
    expect((await service.post('/maze/solve', maze)).text).toMatch(/^line 502: this row has 2 cells/);
  });
});

describe('with a short deadline', () => {
  const service = useService({ WORKERS: '1', TIMEOUT_MS: '1500' });

  it('ends a job that passes it', async () => {
    const { json, headers } = await service.post('/maze/solve', LONG_JOB);
    expect([json.status, json.code, headers['retry-after']]).toEqual([503, 'timeout', undefined]);
    expect(await metric(service, 'mazeway_workers_busy')).toBe(0);
  });
});

describe('with a queue that is longer than the deadline', () => {
  it("counts a caller's wait, but gives a map its whole time to be prepared once its turn has come", async () => {
    const workerUrl = new URL('../support/timed-worker.js', import.meta.url).href;
    const limits = { limits: DEFAULT_LIMITS, workers: 1, maxQueue: 9, timeoutMs: 1500 };
    const pool = createPool({ ...limits, workerUrl }, () => {});
    onTestFinished(pool.close);
    const run = (kind, ms) => pool.run('prepareMap', { codes: { length: 1e6 }, ms }, kind).catch(({ code }) => code);
    const jobs = [run('owed', 2000), run('asked', 0), run('background', 0), run('background', 60_000)];
    expect(await Promise.all(jobs)).toEqual(['done', 'timeout', 'done', 'timeout']);
  });
});

describe('with workers that run out of memory', () => {
  const service = useService({ WORKERS: '1' }, { workerHeapMb: 48 });

  it('fails only the request that killed one', async () => {
    const greedy = service.post(
      '/maze/solve',
      { mazes: Array(1e6).fill({ grid: ['SE'] }) },
      {
        accept: 'application/json',
      },
    );
    await eventually(() => metric(service, 'mazeway_workers_busy')).toBe(1);
    const next = service.post('/maze/generate', LARGE);
    const { json, headers } = await greedy;
    expect(json).toMatchObject({
      status: 500,
      code: 'internal',
      detail: expect.stringContaining(headers['x-request-id']),
    });
    expect((await next).status).toBe(200);
  });
});

describe("with workers that can't start", () => {
  const service = useService(
    { WORKERS: '2', TIMEOUT_MS: '600000' },
    { workerUrl: 'data:text/javascript,throw new Error("no")' },
  );

  it('fails each request that needs one, without waiting for its deadline', async () => {
    for (let round = 0; round < 3; round++) {
      const answers = await Promise.all([1, 2, 3, 4].map(() => service.post('/maze/generate', LARGE)));
      expect(answers.map(({ json }) => json.code)).toEqual(Array(4).fill('internal'));
    }
    expect(await metric(service, 'mazeway_workers_busy')).toBe(0);
  });

  it('still answers a move that was made', async () => {
    const game = await startGame(service, { rows: 70, cols: 70 });
    expect(await game.move('Q', '?format=svg')).toMatchObject({
      status: 200,
      text: expect.stringContaining('quit on turn 1'),
    });
  });
});
