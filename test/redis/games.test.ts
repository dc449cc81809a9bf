import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json';
import { redisStore } from '../../src/store/redis/games.ts';
import { after, behavesAsAStore, game } from '../support/game-store.ts';
import { eventually, startInstance } from '../support/processes.ts';
import { DEPLOYMENTS, redisProgram } from '../support/redis.ts';
import { startService } from '../support/service.ts';
import { watch } from '../support/watchers.ts';

// A fixture is what a release wrote, and must never be edited. A new format gets a fixture of its own.
function fixtureOf(format) {
  const fixture = JSON.parse(readFileSync(`test/fixtures/redis-format-${format}.json`, 'utf8'));
  const [[gameKey, fields], [, moves]] = [':game:', ':moves:'].map((kind) =>
    Object.entries(fixture.keys).find(([key]) => key.includes(kind)),
  );
  return { ...fixture, gameKey, fields, moves };
}

describe.skipIf(!redisProgram).each(DEPLOYMENTS)('games in %s', (_, start) => {
  let [redis] = [];
  beforeAll(async () => {
    redis = await start();
  });
  async function open(ttlMs) {
    await redis.empty();
    const connection = await redis.connect();
    const store = redisStore(connection, ttlMs);
    onTestFinished(() => store.close().then(connection.close));
    return store;
  }
  behavesAsAStore(open);

  it('says that it is full when Redis is', async () => {
    const store = await open(60_000);
    await redis.configure('maxmemory', '1');
    await expect(store.create('a', game)).rejects.toMatchObject({ code: 'store_full' });
    await redis.configure('maxmemory', '0');
    expect(await redis.keys('*')).toEqual([]);
  });

  it('counts a game for as long as its last move keeps it, and not once another instance has deleted it', async () => {
    const [one, other] = [await open(60_000), await open(60_000)];
    await one.create('a', game);
    const listedUntil = async () => Number(await redis.client.zscore('mazeway:games', 'mazeway:game:a'));
    await eventually(async () => (await listedUntil()) > 0 && Date.now() > (await listedUntil()) - 59_990).toBe(true);
    await eventually(listedUntil).toBe(await one.append('a', 'N', after('N')));
    await one.append('a', 'E', after('NE'));
    await other.delete('a');
    expect([await other.count(), await one.count(), await redis.keys('*')]).toEqual([0, 0, []]);
  });

  it('says which store it is', async () => {
    const service = await startInstance(redis.env);
    const build = { version: manifest.version, storeKind: redis.kind };
    expect((await service.get('/ready')).json).toEqual({ status: 'ready', store: 'up', ...build });
    expect(JSON.parse(service.stdout.split('\n')[0])).toMatchObject(build);
  });

  it.each([1, 2])('writes a game like that of format %i as format 2', async (format) => {
    const { fields, moves, state, log } = fixtureOf(format);
    const service = await startService(redis.env);
    const { id, watchKey } = (await service.post('/sessions', { ...state.settings, name: state.player.name })).json;
    for (const { direction, shot } of log.moves)
      await service.post(`/sessions/${id}/${shot ? 'shoot' : 'move'}`, { direction, distance: shot?.distance });
    const stored = await redis.client.hgetall(`mazeway:game:${watchKey}`);
    const world = JSON.parse(fields.world);
    expect(await redis.client.get(redis.movesKey(watchKey))).toBe(moves);
    expect({ ...stored, world: JSON.parse(stored.world) }).toEqual({
      ...fields,
      version: '2',
      world: { ...world, settings: { monsters: 0, ...world.settings } },
      expiresAt: expect.any(String),
    });
  });

  it.each([1, 2])('opens a game stored in format %i, whole, and refuses one from a newer release', async (format) => {
    const { id, keys, gameKey, fields, moves, state, log } = fixtureOf(format);
    const movesKey = redis.movesKey(gameKey.split(':').at(-1));
    if (redis.kind === 'redis') expect(keys[movesKey]).toBe(moves);
    await redis.client.hset(gameKey, fields);
    await redis.client.set(movesKey, moves);
    const service = await startService(redis.env);
    expect((await service.get(`/sessions/${id}`)).json).toMatchObject(state);
    expect((await service.get(`/sessions/${id}/log`)).json).toMatchObject(log);
    const watcher = await watch(service, (await service.get(`/sessions/${id}`)).json.watchKey);
    expect((await service.post(`/sessions/${id}/move`, { direction: 'Q' })).json.turn).toBe(state.turn + 1);
    await watcher.ended;
    expect(watcher.turns()).toEqual([state.turn, state.turn + 1]);

    await redis.client.hset(gameKey, 'version', '999');
    expect((await service.get(`/sessions/${id}`)).json).toMatchObject({
      status: 503,
      detail: expect.stringContaining('newer release'),
    });
  });
});
