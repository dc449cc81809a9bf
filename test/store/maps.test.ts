import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import fixture from '../fixtures/redis-map-format-1.json';
import { eventually, startInstance, startRedis } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';

const program = findProgram('redis-server', 'valkey-server');
const keyOf = (id) => `mazeway:map:${createHash('sha256').update(id).digest('hex')}`;
const stored = async (at, body) => (await at.post('/maps?format=json', body)).json.id;

describe.skipIf(!program)('maps in Redis', () => {
  let [redis, client] = [];
  const instance = (more = {}) => startInstance({ REDIS_URL: redis.url, ...more });
  beforeAll(async () => {
    redis = await startRedis(program);
    client = new Redis(redis.url);
  });
  afterAll(() => client.disconnect());

  it('are served by any instance, also after a kill, and once deleted by none', async () => {
    const [doomed, first, second] = [await instance(), await instance(), await instance()];
    const id = await stored(doomed, 'S#E\n...\n');
    doomed.child.kill('SIGKILL');
    for (const each of [first, second]) expect((await each.post(`/maps/${id}/solve?format=text`)).text).toBe('4\n');
    expect(JSON.stringify([await client.keys('*'), await client.hgetall('mazeway:map-bytes')])).not.toContain(id);
    await first.send('DELETE', `/maps/${id}`);
    expect((await second.post(`/maps/${id}/solve`)).status).toBe(404);
    expect(await client.keys('mazeway:map*')).toEqual([]);
  });

  it('share one limit, last while they are used, and give their room back', async () => {
    const pair = [
      await instance({ MAP_MEMORY_MB: '0.01', MAP_TTL_S: '2' }),
      await instance({ MAP_MEMORY_MB: '0.01', MAP_TTL_S: '2' }),
    ];
    const body = `${'.'.repeat(70)}\n`.repeat(70);
    const id = await stored(pair[0], body);
    const { expiresAt } = (await pair[1].get(`/maps/${id}`)).json;
    expect((await pair[1].post('/maps?format=json', body)).json.code).toBe('store_full');
    await sleep(20);
    await pair[1].post(`/maps/${id}/field`, 'to=0,0&maxCost=1');
    expect(await client.zscore('mazeway:maps', keyOf(id))).not.toBe(String(Date.parse(expiresAt)));
    await eventually(() => client.exists(keyOf(id))).toBe(0);
    expect([(await pair[0].get(`/maps/${id}`)).status, (await pair[0].post('/maps', body)).status]).toEqual([404, 201]);
  });

  it('leave room for games in a Redis with a limit', async () => {
    const service = await instance();
    await client.config('SET', 'maxmemory', '8mb');
    const create = async () => (await service.post('/maps', `${'.'.repeat(500)}\n`.repeat(1000))).status;
    const statuses = [await create(), ...(await Promise.all(Array.from({ length: 12 }, create)))].sort();
    expect(Number(await client.hget('mazeway:map-bytes', 'total'))).toBeLessThan(4 << 20);
    const game = await service.post('/sessions');
    await client.config('SET', 'maxmemory', '0');
    expect([statuses[0], statuses.at(-1), game.status]).toEqual([201, 503, 201]);
  });

  it('open as format 1 stored them, and are refused from a later format', async () => {
    const service = await instance();
    const { id, version, facts, codes, asked } = fixture;
    await client.hset(keyOf(id), { version, facts, codes: Buffer.from(codes, 'base64') });
    for (const { route, body, answer } of asked)
      expect((await service.post(`/maps/${id}/${route}`, body)).json).toMatchObject(answer);
    await client.hset(keyOf('later'), { version: '99' });
    expect((await service.get('/maps/later')).json).toMatchObject({
      status: 503,
      detail: expect.stringContaining('newer release'),
    });
  });

  it('are stored in format 1', async () => {
    const id = await stored(await instance(), fixture.made);
    const [version, facts, codes] = await client.hmgetBuffer(keyOf(id), 'version', 'facts', 'codes');
    expect([String(version), JSON.parse(facts), codes.toString('base64')]).toEqual([
      fixture.version,
      JSON.parse(fixture.facts),
      fixture.codes,
    ]);
  });

  it('get 503 while Redis is down, even from a cache', async () => {
    const service = await instance();
    const id = await stored(service, 'SE\n');
    client.disconnect();
    redis.running.child.kill('SIGKILL');
    await redis.running.exit;
    expect((await service.post(`/maps/${id}/solve`)).json.code).toBe('store_unavailable');
    await redis.restart();
    await eventually(async () => (await service.post(`/maps/${id}/solve`)).status).toBe(200);
  });
});
