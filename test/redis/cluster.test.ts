// What only a cluster does: its slots move, and its primaries fail over.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { keyOf } from '../../src/store/game-key.ts';
import { redisMaps } from '../../src/store/redis/maps.ts';
import { startGame, TORUS } from '../support/games.ts';
import { fill, openMap } from '../support/map-store.ts';
import { eventually, startInstance } from '../support/processes.ts';
import { redisProgram, silent, startCluster } from '../support/redis.ts';
import { metric, startService, storeOf } from '../support/service.ts';
import { watch } from '../support/watchers.ts';

const channelOf = (game) => `mazeway:game:${game.first.watchKey}`;
/** Each turn has a move of its own, so a move that is made twice, or at another turn, shows in the log. */
const moveAt = (turn) => 'NESWWNSE'[((turn * turn) >> 2) % 8];

/** So many games on each of the three shards. */
async function gamesOnEachShard(cluster, service, count) {
  const byShard = [[], [], []];
  while (byShard.some((games) => games.length < count)) {
    const game = await startGame(service, TORUS);
    const { slot, shard } = await cluster.placeOf(channelOf(game));
    if (byShard[shard].length < count) byShard[shard].push({ ...game, slot, shard, applied: [], failures: 0 });
    else await service.send('DELETE', game.path);
  }
  return byShard;
}

/**
 * Every instance sends each game its next move, with the turn, and sends it again after a 503. So each move is raced for.
 * Returns a function that stops them.
 */
function playAll(games, instances) {
  let isStopped = false;
  async function keepPlaying(game, instance) {
    for (let turn = 0; !isStopped; ) {
      const { status, json } = await instance.post(`${game.path}/move`, {
        direction: moveAt(turn),
        turn,
        drawing: false,
      });
      if (status === 503) {
        game.failures++;
        await sleep(50);
        continue;
      }
      // A stale turn means that a failover has lost moves.
      expect(status === 200 || json.code === 'stale_turn').toBe(true);
      if (json.applied) game.applied.push(json.turn);
      turn = json.turn;
      await sleep(5);
    }
  }
  const playing = Promise.all(games.flatMap((game) => instances.map((instance) => keepPlaying(game, instance))));
  return () => {
    isStopped = true;
    return playing;
  };
}

async function expectToGoOn(games) {
  const goals = games.map(({ applied }) => applied.length + 3);
  await eventually(() => games.every(({ applied }, i) => applied.length >= goals[i])).toBe(true);
}

/** Each game's log is as it should be, and its stream is live again: it gets each move, where polling would skip some. */
async function expectWholeAndWatched(cluster, games, watchers) {
  for (const [i, game] of games.entries()) {
    const { moves } = (await game.get('/log')).json;
    expect(moves.map(({ direction }) => direction)).toEqual(moves.map((_, turn) => moveAt(turn)));
    await eventually(() => cluster.listeners(channelOf(game))).toBe(1);
    await eventually(() => watchers[i].turns().at(-1)).toBe(moves.length);
    for (const direction of 'NEQ') await game.move(direction);
    expect([await watchers[i].ended, watchers[i].turns().slice(-3)]).toEqual([
      true,
      [1, 2, 3].map((n) => moves.length + n),
    ]);
  }
}

/** As redis-cli does, but a key at a time, so that a game's two keys are apart for a while. */
async function moveSlot({ servers }, slot, from, to, meanwhile = () => sleep(30)) {
  await to.admin.cluster('SETSLOT', slot, 'IMPORTING', from.id);
  await from.admin.cluster('SETSLOT', slot, 'MIGRATING', to.id);
  for (const key of await from.admin.cluster('GETKEYSINSLOT', slot, 1000)) {
    await from.admin.migrate('127.0.0.1', to.port, key, 0, 5000);
    await meanwhile();
  }
  for (const { admin } of new Set([to, from, ...servers])) await admin.cluster('SETSLOT', slot, 'NODE', to.id);
}

describe.skipIf(!redisProgram)('a cluster', () => {
  it('spreads games and maps over its shards, and counts them all', async () => {
    const cluster = await startCluster();
    const service = await startService(cluster.env);
    for (let i = 0; i < 60; i++) await Promise.all([service.post('/sessions'), service.post('/maps', '..\n')]);
    for (const pattern of ['mazeway:game:*', 'mazeway:map:*'])
      for (const { admin } of cluster.servers) expect(await admin.keys(pattern)).not.toEqual([]);
    expect([await metric(service, 'mazeway_live_games'), await metric(service, 'mazeway_stored_maps')]).toEqual([
      60, 60,
    ]);
  });

  it('makes each move once while its slot moves, and keeps its maps and streams', async () => {
    const cluster = await startCluster();
    const instances = [await startInstance(cluster.env), await startInstance(cluster.env)];
    const games = (await gamesOnEachShard(cluster, instances[0], 2)).flat();
    const watchers = await Promise.all(games.map(({ first }) => watch(instances[1], first.watchKey)));
    const { id } = (await instances[0].post('/maps?format=json', 'S#E\n...\n')).json;
    const others = await Promise.all(
      [`mazeway:map:${keyOf(id)}`, 'mazeway:maps', 'mazeway:games'].map(cluster.placeOf),
    );
    const places = new Map([...games, ...others].map(({ slot, shard }) => [slot, shard]));

    const stop = playAll(games, instances);
    for (const round of [0, 1]) {
      for (const [slot, shard] of places)
        await moveSlot(cluster, slot, cluster.servers[(shard + round) % 3], cluster.servers[(shard + round + 1) % 3]);
      await expectToGoOn(games);
    }
    await stop();

    for (const { applied } of games) expect(new Set(applied).size).toBe(applied.length);
    await expectWholeAndWatched(cluster, games, watchers);
    expect((await instances[1].post(`/maps/${id}/solve?format=text`)).text).toBe('4\n');
    expect([
      await metric(instances[0], 'mazeway_live_games'),
      await metric(instances[0], 'mazeway_stored_maps'),
    ]).toEqual([6, 1]);
  });

  it('survives a server that refuses to be asked for a slot that is moving to it', async () => {
    const cluster = await startCluster();
    const service = await startInstance(cluster.env);
    const [[game]] = await gamesOnEachShard(cluster, service, 1);
    const [from, to] = cluster.servers;
    await to.admin.acl('SETUSER', 'default', '-asking');
    await moveSlot(cluster, game.slot, from, to, async () => expect((await game.get()).status).toBe(503));
    expect((await game.move('N')).status).toBe(200);
  });

  it.each([
    ['killed', 'SIGKILL'],
    ['frozen', 'SIGSTOP'],
  ])("goes on when a primary is %s: the other shards' games at once, and its own on its replica", async (_, signal) => {
    const cluster = await startCluster({ hasReplica: true, settings: ['--cluster-node-timeout', '2000'] });
    const instances = [await startInstance(cluster.env), await startInstance(cluster.env)];
    const [hit, ...spared] = await gamesOnEachShard(cluster, instances[0], 2);
    const games = [...hit, ...spared.flat()];
    const watchers = await Promise.all(games.map(({ first }) => watch(instances[1], first.watchKey)));
    const [doomed] = cluster.servers;
    const stop = playAll(games, instances);
    await expectToGoOn(games);
    const copied = await Promise.all(hit.map(async (game) => (await game.get()).json.turn));
    const offsetOf = async ({ admin }) => Number(/master_repl_offset:(\d+)/.exec(await admin.info('replication'))[1]);
    const written = await offsetOf(doomed);
    await eventually(async () => (await offsetOf(cluster.replica)) >= written).toBe(true);

    // Until it is allowed to, the replica stays a replica, so the outage lasts as long as the test needs.
    await cluster.replica.admin.config('SET', 'cluster-replica-no-failover', 'yes');
    doomed.running.child.kill(signal);
    cluster.servers[0] = cluster.replica;
    await eventually(() => hit.every(({ failures }) => failures > 0)).toBe(true);
    await expectToGoOn(spared.flat());
    expect(await storeOf(instances[0])).toBe('down');
    await cluster.replica.admin.config('SET', 'cluster-replica-no-failover', 'no');
    await expectToGoOn(games);
    // Each instance learns of the new primary by itself.
    for (const instance of instances) await eventually(() => storeOf(instance)).toBe('up');
    await stop();

    // Only a move that the replica never got can have been accepted twice.
    for (const [i, { applied }] of games.entries()) {
      const safe = applied.filter((turn) => turn <= (copied[i] ?? Infinity));
      expect(new Set(safe).size).toBe(safe.length);
    }
    await expectWholeAndWatched(cluster, games, watchers);
    for (const { first } of games) expect(instances[0].stdout + instances[1].stdout).not.toContain(first.watchKey);
  });

  it('loses in a failover just the moves that the replica never got, and tells their player and their watcher', async () => {
    const cluster = await startCluster({ hasReplica: true, settings: ['--cluster-node-timeout', '2000'] });
    const service = await startService(cluster.env);
    const [[game]] = await gamesOnEachShard(cluster, service, 1);
    const watcher = await watch(service, game.first.watchKey);
    const [doomed] = cluster.servers;
    await game.move('N,E');
    await eventually(() => cluster.replica.admin.keys('mazeway:moves:*').then(String)).toMatch(/./);
    // The replica is cut off, and can't get back in.
    await doomed.admin.acl('SETUSER', 'default', '-psync', '-sync');
    await doomed.admin.client('KILL', 'TYPE', 'replica');
    expect((await game.move({ direction: 'S' })).json.turn).toBe(3);
    await eventually(() => watcher.turns().at(-1)).toBe(3);
    await doomed.kill();

    await eventually(async () => (await game.get()).status).toBe(200);
    expect((await game.move({ direction: 'W', turn: 3 })).json).toMatchObject({ code: 'stale_turn', turn: 2 });
    expect((await game.get('/log')).json.moves.map(({ direction }) => direction)).toEqual(['N', 'E']);
    await eventually(() => watcher.turns().at(-1)).toBe(2);
  });

  it('finds its way back after losing every server, though the one in REDIS_URL stays away', async () => {
    const cluster = await startCluster();
    const service = await startService(cluster.env);
    const [[game]] = await gamesOnEachShard(cluster, service, 1);
    const watcher = await watch(service, game.first.watchKey);
    await cluster.kill();
    await eventually(() => service.logs.join()).toContain('Redis is unavailable');
    expect((await game.move('N')).status).toBe(503);
    await Promise.all([cluster.servers[0].restart(), cluster.servers[2].restart()]);
    await eventually(async () => (await game.move({ direction: 'Q', turn: 0 })).status).toBe(200);
    expect([await watcher.ended, watcher.turns()]).toEqual([true, [0, 1]]);
  });

  it('says once that it keeps the rate limit by itself, though only some callers are counted on the shard that is down', async () => {
    const cluster = await startCluster();
    const service = await startService({ ...cluster.env, RATE_LIMIT: '9', TRUST_PROXY: 'true' });
    await cluster.servers[0].kill();
    for (let caller = 0; caller < 20; caller++)
      expect((await service.post('/roll', 'A-B\n', { 'x-forwarded-for': `192.0.2.${caller}` })).status).toBe(200);
    expect(await cluster.servers[1].admin.keys('mazeway:rate:*')).not.toEqual([]);
    expect(service.logs.join().match(/counts by itself|shared through Redis/g)).toEqual(['counts by itself']);
  });

  it('holds no command back while it is out of reach, from the moment that it gives up', async () => {
    const cluster = await startCluster();
    const { client, close } = await cluster.connect();
    const heldBack = {};
    for (const status of ['disconnecting', 'close', 'reconnecting', 'connecting'])
      client.prependOnceListener(status, () => {
        client.get('a').catch(() => {});
        heldBack[status] = client.offlineQueue.length;
      });
    await cluster.kill();
    await expect(client.get('a')).rejects.toThrow();
    await eventually(() => Object.keys(heldBack).length).toBe(4);
    expect(heldBack).toEqual({ disconnecting: 0, close: 0, reconnecting: 0, connecting: 0 });
    close();
  });

  it("reads one shard's maps while another is frozen, without waiting behind that one's", async () => {
    const cluster = await startCluster();
    const connection = await cluster.connect();
    const store = redisMaps(connection, { ttlMs: 60_000, maxBytes: 1e9 }, silent);
    const ids = await fill(store, openMap(9), 12);
    const shards = await Promise.all(ids.map(async (id) => (await cluster.placeOf(`mazeway:map:${keyOf(id)}`)).shard));
    const [frozen, other] = [ids[0], ids.find((_, i) => shards[i] !== shards[0])];
    cluster.servers[shards[0]].running.child.kill('SIGSTOP');
    const ends = [];
    const read = (id) =>
      store.read(id).then(
        () => ends.push('read'),
        ({ code }) => ends.push(code),
      );
    await Promise.all([frozen, frozen, other].map(read));
    expect(ends).toEqual(['read', 'store_unavailable', 'store_unavailable']);
    connection.close();
  });

  it('plays while the shard that counts the games is down, and brings the count up to date afterward', async () => {
    const cluster = await startCluster();
    const service = await startService(cluster.env);
    const byShard = await gamesOnEachShard(cluster, service, 2);
    const { shard } = await cluster.placeOf('mazeway:games');
    const [played, deleted] = byShard[(shard + 1) % 3];
    expect(await metric(service, 'mazeway_live_games')).toBe(6);

    await cluster.servers[shard].kill();
    const { expiresAt } = (await played.move({ direction: 'N' })).json;
    expect((await service.send('DELETE', deleted.path)).status).toBe(204);
    expect(await metric(service, 'mazeway_live_games')).toBeNaN();
    await cluster.servers[shard].restart();
    await eventually(() => metric(service, 'mazeway_live_games')).toBe(5);
    expect(Number(await cluster.client.zscore('mazeway:games', channelOf(played)))).toBe(Date.parse(expiresAt));
  });
});
