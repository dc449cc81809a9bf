import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { newGame, play } from '../../src/core/dungeon/game.ts';
import { generateLayout } from '../../src/core/dungeon/generate.ts';
import { memoryStore } from '../../src/store/memory.ts';
import { redisStore } from '../../src/store/redis.ts';
import { connectRedis } from '../../src/store/redis-connection.ts';
import { TORUS } from '../support/games.ts';
import { eventually, startInstance, startRedis } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';
import { watch } from '../support/watchers.ts';

const program = findProgram('redis-server', 'valkey-server');
const settings = { ...TORUS, treasurePercent: 50, monsters: 0, fog: false, seed: '7' };
const game = newGame({ name: 'Zoë 🧭', settings, layout: generateLayout(settings) });
const after = (moves) => play(game, [...moves], Infinity);
const silent = { info() {}, warn() {} };

function behavesAsAStore(open) {
  it('gives back the game that it was given', async () => {
    const store = await open(60_000);
    const expiresAt = await store.create('a', game);
    expect(await store.read('a')).toEqual({ game, expiresAt });
    expect([await store.read('b'), await store.count(), await store.isUp()]).toEqual([undefined, 1, true]);
  });

  it('appends only at the turn that the moves start from', async () => {
    const store = await open(60_000);
    await store.create('a', game);
    const written = await Promise.all(['NE', 'S', 'NE'].map((moves) => store.append('a', moves, after(moves))));
    expect(written).toEqual([expect.any(Number), undefined, undefined]);
    expect(await store.append('b', 'N', after('N'))).toBeUndefined();
    expect([(await store.read('a')).game.progress, await store.moves('a', 0, 9)]).toEqual([after('NE'), 'NE']);
  });

  it('reads any stretch of a long log', async () => {
    const store = await open(60_000);
    const moves = Array.from({ length: 1500 }, (_, i) => 'NSEW'[Math.floor((i * i) / 7) % 4]).join('');
    await store.create('a', game);
    for (const [from, to] of [
      [0, 1],
      [1, 256],
      [256, 257],
      [257, 1200],
      [1200, 1500],
    ])
      await store.append('a', moves.slice(from, to), after(moves.slice(0, to)));
    for (const [from, count] of [
      [0, 0],
      [0, 1500],
      [255, 2],
      [512, 256],
      [1499, 5],
    ])
      expect(await store.moves('a', from, count)).toBe(moves.slice(from, from + count));
  });

  it('tells a listener of each change, and of the end', async () => {
    const store = await open(60_000);
    await store.create('a', game);
    const heard = [];
    await store.listen('a', (change) => heard.push(change));
    const expiresAt = await store.append('a', 'N', after('N'));
    expect([await store.turnOf('a'), await store.turnOf('b')]).toEqual([1, undefined]);
    await store.delete('a');
    await eventually(() => heard.some(Boolean) && heard.at(-1) === undefined).toBe(true);
    expect(heard.filter(Boolean)).toEqual([{ progress: after('N'), expiresAt }]);
  });

  it('forgets a deleted game', async () => {
    const store = await open(60_000);
    await store.create('a', game);
    await store.append('a', 'N', after('N'));
    expect([await store.delete('a'), await store.delete('a')]).toEqual([true, false]);
    expect([await store.read('a'), await store.moves('a', 0, 1), await store.count()]).toEqual([undefined, '', 0]);
  });

  it('lets a game expire without being asked, counting from its last move', async () => {
    const store = await open(1500);
    const first = await store.create('a', game);
    await eventually(() => Date.now() > first - 1490).toBe(true);
    expect(await store.append('a', 'N', after('N'))).toBeGreaterThan(first);
    await eventually(() => store.count()).toBe(0);
    expect([await store.read('a'), await store.moves('a', 0, 1)]).toEqual([undefined, '']);
  });
}

describe('in memory', () => {
  afterEach(() => vi.useRealTimers());
  behavesAsAStore((ttlMs) => memoryStore({ ttlMs, maxBytes: 1e6 }));

  it('when full lets finished games go, then refuses new ones, and drops none in play', async () => {
    vi.useFakeTimers();
    const store = memoryStore({ ttlMs: 60_000, maxBytes: 3500 });
    for (const id of 'abc') await store.create(id, game);
    await store.append('b', 'Q', after('Q'));
    await store.create('d', game);
    await expect(store.create('e', game)).rejects.toMatchObject({ code: 'store_full' });
    expect(await Promise.all([...'abcde'].map(async (id) => Boolean(await store.read(id))))).toEqual([
      true,
      false,
      true,
      true,
      false,
    ]);
    expect(await store.append('a', 'N'.repeat(1000), after('N'.repeat(1000)))).toBeDefined();
    vi.advanceTimersByTime(60_000);
    for (const id of 'xyz') await store.create(id, game);
    expect(await store.count()).toBe(3);
  });
});

describe.skipIf(!program)('in Redis', () => {
  let [server, redis] = [];
  beforeAll(async () => {
    server = await startRedis(program);
    redis = await connectRedis(server.url, silent);
  });
  afterAll(() => redis.disconnect());
  async function open(ttlMs) {
    await redis.flushall();
    const store = redisStore(await connectRedis(server.url, silent), ttlMs, silent);
    onTestFinished(store.close);
    return store;
  }
  behavesAsAStore(open);

  it('says that it is full when Redis is', async () => {
    const store = await open(60_000);
    await redis.config('SET', 'maxmemory', '1');
    await expect(store.create('a', game)).rejects.toMatchObject({ code: 'store_full' });
    await redis.config('SET', 'maxmemory', '0');
    expect(await redis.keys('*')).toEqual([]);
  });

  // A fixture is what a release wrote, and must never be edited. A new format gets a fixture of its own.
  const fixtureOf = (format) => JSON.parse(readFileSync(`test/fixtures/redis-format-${format}.json`, 'utf8'));

  it.each([1, 2])('writes format %i to the byte, so that older instances can serve it', async (format) => {
    const { keys, state, log } = fixtureOf(format);
    await redis.flushall();
    const service = await startInstance({ REDIS_URL: server.url });
    const { id, watchKey } = (await service.post('/sessions', { ...state.settings, name: state.player.name })).json;
    for (const { direction, shot } of log.moves)
      await service.post(`/sessions/${id}/${shot ? 'shoot' : 'move'}`, { direction, distance: shot?.distance });
    const stored = (kind) => Object.entries(keys).find(([key]) => key.includes(kind))[1];
    expect(await redis.get(`mazeway:moves:${watchKey}`)).toBe(stored(':moves:'));
    expect(await redis.hgetall(`mazeway:game:${watchKey}`)).toEqual({
      ...stored(':game:'),
      expiresAt: expect.any(String),
    });
  });

  it.each([1, 2])('opens a game stored in format %i, whole, and refuses one from a newer release', async (format) => {
    const { id, keys, state, log } = fixtureOf(format);
    for (const [key, value] of Object.entries(keys))
      await (typeof value === 'string' ? redis.set(key, value) : redis.hset(key, value));
    const service = await startInstance({ REDIS_URL: server.url });
    expect((await service.get(`/sessions/${id}`)).json).toMatchObject(state);
    expect((await service.get(`/sessions/${id}/log`)).json).toMatchObject(log);
    const watcher = await watch(service, (await service.get(`/sessions/${id}`)).json.watchKey);
    expect((await service.post(`/sessions/${id}/move`, { direction: 'Q' })).json.turn).toBe(state.turn + 1);
    await watcher.ended;
    expect(watcher.turns()).toEqual([state.turn, state.turn + 1]);

    await redis.hset(
      Object.keys(keys).find((key) => key.includes(':game:')),
      'version',
      '999',
    );
    expect((await service.get(`/sessions/${id}`)).json).toMatchObject({
      status: 503,
      detail: expect.stringContaining('newer release'),
    });
  });
});
