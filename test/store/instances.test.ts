import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectRaceToReplay, expectShotsToRace, startGame, TORUS } from '../support/games.ts';
import { eventually, startInstance, startRedis } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';
import { watch } from '../support/watchers.ts';

const program = findProgram('redis-server', 'valkey-server');
const storeOf = async (instance) => (await instance.get('/ready')).json.store;

describe.skipIf(!program)('instances that share a Redis', () => {
  let [redis] = [];
  const instance = (more = {}) => startInstance({ REDIS_URL: redis.url, ...more });
  beforeAll(async () => {
    redis = await startRedis(program);
  });

  it('give 300 racing moves 300 different turns', async () => expectRaceToReplay([await instance(), await instance()]));

  it('spend each arrow once among shots that race', async () =>
    expectShotsToRace([await instance(), await instance()]));

  it('show a watcher on one every move made on another', async () => {
    const [played, watched] = [await instance(), await instance()];
    const game = await startGame(played, TORUS);
    const watcher = await watch(watched, game.first.watchKey);
    for (const direction of `${'NE'.repeat(20)}Q`) await game.move(direction);
    await watcher.ended;
    expect(watcher.turns()).toEqual([...Array(42).keys()]);
  });

  it('keep a stream going through a restart of Redis, and end it when the game is deleted', async () => {
    const [played, watched] = [await instance(), await instance()];
    const game = await startGame(played, TORUS);
    const watcher = await watch(watched, game.first.watchKey);
    redis.running.child.kill('SIGKILL');
    await redis.running.exit;
    await eventually(async () => (await watch(watched, game.first.watchKey)).status).toBe(503);
    await redis.restart();
    await eventually(() => storeOf(played)).toBe('up');
    const admin = new Redis(redis.url);
    const listeners = async () => (await admin.pubsub('NUMSUB', `mazeway:game:${game.first.watchKey}`))[1];
    await eventually(listeners).toBe(1);
    for (const stray of ['hello there', '1 {"turn":9}'])
      await admin.publish(`mazeway:game:${game.first.watchKey}`, stray);
    await game.move('N');
    await eventually(() => String(watcher.turns())).toBe('0,1');
    await played.send('DELETE', game.path);
    await watcher.ended;
    await eventually(listeners).toBe(0);
    admin.disconnect();
  });

  it('lose no accepted shot when one is killed, and make none twice when it is sent again', async () => {
    const [doomed, survivor] = [await instance(), await instance()];
    const games = await Promise.all(Array.from({ length: 40 }, () => startGame(survivor, { ...TORUS, monsters: 1 })));
    const shot = { direction: 'E', distance: 2, turn: 0 };
    const sent = games.map(({ path }) => doomed.post(`${path}/shoot`, shot).catch(() => undefined));
    await Promise.race(sent);
    doomed.child.kill('SIGKILL');
    for (const [i, answer] of (await Promise.all(sent)).entries()) {
      const { json } = await games[i].shoot(shot);
      expect(json).toMatchObject({
        turn: 1,
        player: { arrows: 2 },
        ...(answer && { applied: 0, shot: answer.json.shot }),
      });
    }
  });

  it('share the rate limit', async () => {
    const pair = [await instance({ RATE_LIMIT: '3' }), await instance({ RATE_LIMIT: '3' })];
    const statuses = [];
    for (let i = 0; i < 5; i++) statuses.push((await pair[i % 2].post('/roll', 'A-B\n')).status);
    expect(statuses).toEqual([200, 200, 200, 429, 429]);
  });

  it('lose no accepted move when one is killed', async () => {
    const [doomed, survivor] = [await instance(), await instance()];
    const game = await startGame(survivor, TORUS);
    const accepted = [];
    async function keepMoving(direction) {
      for (;;) {
        const answer = await doomed.post(`${game.path}/move`, { direction }).catch(() => undefined);
        if (!answer) return;
        if (accepted.push({ turn: answer.json.turn, direction, to: answer.json.player.at }) === 100)
          doomed.child.kill('SIGKILL');
      }
    }
    await Promise.all([...'NSEWNSEW'].map(keepMoving));
    const { moves } = (await game.get('/log')).json;
    expect(accepted.length).toBeGreaterThanOrEqual(100);
    expect(accepted.map(({ turn }) => moves[turn - 1])).toMatchObject(accepted);
  });

  it.each([
    ['dead', 'SIGKILL', () => redis.restart()],
    ['frozen', 'SIGSTOP', () => redis.running.child.kill('SIGCONT')],
  ])('answer 503 for games while Redis is %s, keep solving, and recover', async (_, signal, revive) => {
    const service = await instance({ RATE_LIMIT: '1000' });
    const game = await startGame(service, TORUS);
    await game.move('N');
    redis.running.child.kill(signal);
    for (const answer of await Promise.all([
      game.move({ direction: 'E' }),
      game.move({ direction: 'E' }),
      game.get(),
      service.post('/sessions'),
    ])) {
      expect(answer).toMatchObject({
        status: 503,
        json: { code: 'store_unavailable' },
        headers: { 'retry-after': '2' },
      });
    }
    expect(await service.get('/ready')).toMatchObject({ status: 200, json: { store: 'down' } });
    expect([(await service.post('/roll', 'A-B\n')).status, (await service.get('/metrics')).status]).toEqual([200, 200]);

    await revive();
    await eventually(() => storeOf(service)).toBe('up');
    expect((await game.move({ direction: 'S' })).json.turn).toBe(2);
    expect(service.stdout + service.stderr).not.toContain(game.first.id);
  });

  it('start while Redis is down, and join it later', async () => {
    redis.running.child.kill('SIGKILL');
    await redis.running.exit;
    const service = await instance();
    expect(await storeOf(service)).toBe('down');
    await redis.restart();
    await eventually(() => storeOf(service)).toBe('up');
  });

  it('never apply twice a write whose reply was lost', async () => {
    let losesNextWrite = false;
    const relay = createServer((client) => {
      const upstream = connect(redis.port, '127.0.0.1').on('error', () => {});
      let losing = false;
      client.on('error', () => {}).on('close', () => upstream.destroy());
      client.on('data', (data) => {
        if (losesNextWrite && data.includes('APPEND')) [losing, losesNextWrite] = [true, false];
        upstream.write(data);
      });
      upstream.on('data', (data) => (losing ? client.destroy() : client.write(data)));
    })
      .listen(0, '127.0.0.1')
      .unref();
    await once(relay, 'listening');
    const service = await instance({ REDIS_URL: `redis://127.0.0.1:${relay.address().port}` });
    const game = await startGame(service, TORUS);

    losesNextWrite = true;
    expect((await game.move({ direction: 'N' })).json.code).toBe('store_unavailable');
    await eventually(() => storeOf(service)).toBe('up');
    expect((await game.move({ direction: 'N', turn: 0 })).json).toMatchObject({ turn: 1, applied: 0 });
    expect((await game.get('/log')).json.moves).toHaveLength(1);
  });
});
