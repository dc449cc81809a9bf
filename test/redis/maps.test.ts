import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { MEGABYTE } from '../../src/core/limits.ts';
import { keyOf } from '../../src/store/game-key.ts';
import { redisMaps } from '../../src/store/redis/maps.ts';
import { connectSingle } from '../../src/store/redis/single.ts';
import format1 from '../fixtures/redis-map-format-1.json';
import format2 from '../fixtures/redis-map-format-2.json';
import { startGame, TORUS } from '../support/games.ts';
import { behavesAsAMapStore, expectSameMap, fill, openMap, patternedMap } from '../support/map-store.ts';
import { eventually, startInstance } from '../support/processes.ts';
import { DEPLOYMENTS, redisProgram, silent, startServer } from '../support/redis.ts';
import { startService } from '../support/service.ts';
import { startSlowLink } from '../support/slow-link.ts';

const mapKey = (id) => `mazeway:map:${keyOf(id)}`;
const stored = async (at, body) => (await at.post('/maps?format=json', body)).json.id;
const USUAL = { ttlMs: 60_000, maxBytes: 512 * MEGABYTE, isDefault: true };

// A fixture is what a release wrote, and must never be edited. A new format gets a fixture of its own.
const FIELDS_1 = { version: format1.version, facts: format1.facts, codes: Buffer.from(format1.codes, 'base64') };
const FIELDS_2 = Object.fromEntries(
  Object.entries(format2.fields).map(([name, value]) => [
    name,
    name.startsWith('codes') ? gunzipSync(Buffer.from(value, 'base64')) : Buffer.from(value),
  ]),
);

function storeOn(connection, limits, log = silent) {
  const store = redisMaps(connection, { ...USUAL, ...limits }, log);
  onTestFinished(() => store.close().then(connection.close));
  return store;
}

describe.skipIf(!redisProgram).each(DEPLOYMENTS)('maps in %s', (_, start) => {
  let [redis] = [];
  const instance = (more = {}) => startService({ ...redis.env, ...more });
  const open = async (limits, log) => storeOn(await redis.connect(), limits, log);
  beforeAll(async () => {
    redis = await start();
  });
  afterEach(async () => {
    await redis.configure('maxmemory', '0');
    await redis.each(({ admin }) => admin.acl('SETUSER', 'default', '+@all'));
    await redis.empty();
  });

  behavesAsAMapStore(open);

  it('are served by any instance, also after a kill, and once deleted by none', async () => {
    const [doomed, first, second] = [await startInstance(redis.env), await instance(), await instance()];
    const id = await stored(doomed, 'S#E\n...\n');
    doomed.child.kill('SIGKILL');
    for (const each of [first, second]) expect((await each.post(`/maps/${id}/solve?format=text`)).text).toBe('4\n');
    const sizes = await redis.client.hgetall(redis.sizesKey);
    expect(Object.keys(sizes).sort()).toEqual([mapKey(id), 'total']);
    expect(JSON.stringify(await redis.keys('*'))).not.toContain(id);
    await first.send('DELETE', `/maps/${id}`);
    expect((await second.post(`/maps/${id}/solve`)).status).toBe(404);
    expect(await redis.keys('mazeway:map*')).toEqual([]);
  });

  it('share one limit, and last while they are used', async () => {
    const [one, other] = [await open({ maxBytes: 0.4 * MEGABYTE }), await open({ maxBytes: 0.4 * MEGABYTE })];
    const expiresAt = await one.create('a', openMap(300));
    await expect(other.create('b', openMap(300))).rejects.toMatchObject({ code: 'store_full' });
    await sleep(20);
    await redis.client.pexpire(mapKey('a'), 20_000);
    const renewed = await other.touch('a');
    expect(renewed).toBeGreaterThan(expiresAt);
    expect(await redis.client.pttl(mapKey('a'))).toBeGreaterThan(20_000);
    await eventually(() => redis.client.zscore('mazeway:maps', mapKey('a'))).toBe(String(renewed));
  });

  it('take one that fits in half of Redis only once', async () => {
    await redis.configure('maxmemory', '40mb');
    const store = await open();
    await store.create('a', openMap(3500));
    expect((await store.usage()).bytes).toBeGreaterThan((40 * MEGABYTE) / 4);
  });

  it('leave half of each server to games, and some of the rest to smaller maps', async () => {
    await redis.configure('maxmemory', '16mb');
    const store = await open();
    const [largest, large] = [openMap(700), openMap(300)];
    await Promise.all(Array.from({ length: 40 }, () => fill(store, largest, 1)));
    // In a cluster, the id decides the shard, so one refusal says nothing of the others.
    for (let tries = 0; tries < 150 * redis.servers.length; tries++) await fill(store, large, 1);
    expect(await fill(store, openMap(100), 10)).toHaveLength(10);
    const { bytes } = await store.usage();
    expect(bytes / redis.servers.length).toBeGreaterThan(3 * MEGABYTE);
    expect(bytes / redis.servers.length).toBeLessThan(8 * MEGABYTE);
    expect((await (await instance()).post('/sessions')).status).toBe(201);
  });

  it.each([
    ['only 15 MB', { isDefault: true }, 3],
    ['what MAP_MEMORY_MB gives them', { isDefault: false, maxBytes: 24 * MEGABYTE }, 5],
  ])("take %s where Redis won't tell its limit, and say so once", async (_, limits, count) => {
    const log = { warn: vi.fn() };
    const store = await open(limits, log);
    await redis.each(({ admin }) => admin.acl('SETUSER', 'default', '-info'));
    expect(await fill(store, openMap(2000))).toHaveLength(count);
    expect(log.warn.mock.calls).toEqual([[expect.stringContaining('MAP_MEMORY_MB')]]);
  });

  it.each([
    ['its last reply is lost', (send) => send().then(() => Promise.reject(new Error('Command timed out')))],
    ['a piece is lost', async (send) => (await redis.client.hdel(mapKey('a'), 'codes')) && send()],
  ])('leave nothing behind when %s', async (_, spoil) => {
    const connection = await redis.connect();
    const store = storeOn(connection);
    const send = connection.client.eval.bind(connection.client);
    connection.client.eval = (lua, ...rest) =>
      lua.includes('HLEN') ? spoil(() => send(lua, ...rest)) : send(lua, ...rest);
    await expect(store.create('a', openMap(700))).rejects.toMatchObject({ code: 'store_unavailable' });
    await eventually(async () => (await redis.keys('*')).length).toBe(0);
  });

  it.each([
    [1, format1, FIELDS_1],
    [2, format2, FIELDS_2],
  ])('open as format %i stored them, and are refused from a later format', async (_, { id, asked }, fields) => {
    const service = await instance();
    await redis.client.hset(mapKey(id), fields);
    for (const { route, body, answer } of asked)
      expect((await service.post(`/maps/${id}/${route}`, body)).json).toMatchObject(answer);
    await redis.client.hset(mapKey('later'), { version: '99' });
    expect((await service.get('/maps/later')).json).toMatchObject({
      status: 503,
      detail: expect.stringContaining('newer release'),
    });
  });

  it('are refused, and removed, if the ledger fails while they are written', async () => {
    const connection = await redis.connect();
    const store = storeOn(connection);
    const send = connection.client.eval.bind(connection.client);
    connection.client.eval = (lua, ...rest) =>
      lua.includes('PERSIST') ? Promise.reject(new Error('Command timed out')) : send(lua, ...rest);
    await expect(store.create('a', openMap(9))).rejects.toMatchObject({ code: 'store_unavailable' });
    connection.client.eval = send;
    await eventually(async () => (await redis.keys('*')).length).toBe(0);
  });

  it('keep the room that was counted for them beside format 1, until they are deleted', async () => {
    await redis.client.hset(mapKey('a'), FIELDS_1);
    await redis.client.zadd('mazeway:maps', Date.now() + 60_000, mapKey('a'));
    await redis.client.hset(redis.sizesKey, { [mapKey('a')]: 1700, total: 1700 });
    const store = await open();
    await store.create('b', openMap(9));
    const { count, bytes } = await store.usage();
    await store.delete('a');
    expect([count, await store.usage()]).toEqual([2, { count: 1, bytes: bytes - 1700 }]);
  });

  it('open whole when format 1 stored a large one, even in a full Redis', async () => {
    const map = patternedMap(700, 1000);
    await redis.client.hset(mapKey('a'), {
      version: 1,
      facts: JSON.stringify(map.facts),
      codes: Buffer.from(map.codes),
    });
    const store = await open();
    await redis.configure('maxmemory', '1');
    for (let time = 0; time < 2; time++) expectSameMap(await store.read('a'), map);
    expect(await redis.client.hget(mapKey('a'), 'version')).toBe('2');
  });

  it('are gone, and not there in part, when they are deleted while they are read', async () => {
    const connection = await redis.connect();
    const store = storeOn(connection);
    await store.create('a', openMap(700));
    const fetchPiece = connection.client.hgetBuffer.bind(connection.client);
    connection.client.hgetBuffer = (...args) => store.delete('a').then(() => fetchPiece(...args));
    expect(await store.read('a')).toBeUndefined();
  });

  it('are stored in format 2', async () => {
    const { made, paddedTo } = format2;
    const id = await stored(await instance(), { ...made, grid: made.grid.map((row) => row.padEnd(paddedTo, '.')) });
    const asText = (fields) => Object.entries(fields).map(([name, value]) => `${name} ${value.toString('latin1')}`);
    expect(asText(await redis.client.hgetallBuffer(mapKey(id))).sort()).toEqual(asText(FIELDS_2).sort());
  });

  it('get 503 while Redis is down, even from a cache', async () => {
    const service = await instance();
    const id = await stored(service, 'SE\n');
    await redis.kill();
    expect((await service.post(`/maps/${id}/solve`)).json.code).toBe('store_unavailable');
    await redis.restart();
    await eventually(async () => (await service.post(`/maps/${id}/solve`)).status).toBe(200);
  });
});

it.skipIf(!redisProgram)('large maps go both ways over a link of 100 Mbit/s, while a game goes on', async () => {
  const url = await startSlowLink((await startServer()).port, 100e6 / 8);
  const store = storeOn(await connectSingle(url, silent));
  const service = await startInstance({ REDIS_URL: url });
  const game = await startGame(service, TORUS);
  const map = patternedMap(4096, 4096);
  const statuses = new Set();
  let isDone = false;
  const playing = (async () => {
    while (!isDone) statuses.add((await game.move('N')).status);
  })();

  const [made] = await Promise.all([
    service.post('/maps?format=json', `${'.'.repeat(4096)}\n`.repeat(4096)),
    store.create('theirs', map),
  ]);
  const [opened, found] = await Promise.all([service.get('/maps/theirs'), store.read('theirs')]);
  isDone = true;
  await playing;
  expectSameMap(found, map);
  expect([made.status, opened.json.rows, [...statuses], (await store.usage()).count]).toEqual([201, 4096, [200], 2]);
});
