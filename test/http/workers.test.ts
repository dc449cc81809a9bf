import { describe, expect, it } from 'vitest';
import { LONG_JOB } from '../support/long-job.ts';
import { eventually } from '../support/processes.ts';
import { metric, useService } from '../support/service.ts';

const LARGE = { rows: 301, cols: 301, seed: 1 };

describe('with one worker and one place in the queue', () => {
  const service = useService({ WORKERS: '1', MAX_QUEUE: '1', TIMEOUT_MS: '600000' });

  it('refuses large jobs when full, serves small ones, and frees the worker when its caller leaves', async () => {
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
    ];
    for (const [path, body] of smallBodiesForLargeWork) {
      expect(await service.post(path, body)).toMatchObject({
        status: 503,
        json: { code: 'busy' },
        headers: { 'retry-after': '1' },
      });
    }
    expect((await service.post('/maze/solve', 'S.\n.E\n')).status).toBe(200);
    expect((await service.post('/sessions')).status).toBe(201);

    caller.abort();
    expect(await Promise.all(jobs)).toEqual(['left', 'left']);
    await eventually(() => metric(service, 'mazeway_workers_busy')).toBe(0);
    expect((await service.post('/maze/generate', LARGE)).headers['mazeway-seed']).toBe('1');
  });

  it('keeps the line of an error that a worker found', async () => {
    const maze = `S${'.'.repeat(999)}\n${`${'.'.repeat(1000)}\n`.repeat(500)}E?\n`;
    expect((await service.post('/maze/solve', maze)).text).toMatch(/^line 502: "\?"/);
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

describe('with workers that run out of memory', () => {
  const service = useService({ WORKERS: '1' }, { workerHeapMb: 48 });

  it('fails only the request that killed one', async () => {
    const greedy = service.post('/maze/solve', `1000000\n${'1 2 1 1 1 2\n..\n'.repeat(1e6)}`, {
      accept: 'application/json',
    });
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
