import { beforeAll, describe, expect, it } from 'vitest';
import { expectRaceToReplay, expectShotsToRace, startGame, TORUS } from '../support/games.ts';
import { eventually, startInstance } from '../support/processes.ts';
import { DEPLOYMENTS, redisProgram } from '../support/redis.ts';
import { startService, storeOf } from '../support/service.ts';
import { watch } from '../support/watchers.ts';

describe.skipIf(!redisProgram).each(DEPLOYMENTS)('instances that share %s', (_, start) => {
  let [redis] = [];
  const instance = (more = {}) => startService({ ...redis.env, ...more });
  const ownProcess = (more = {}) => startInstance({ ...redis.env, ...more });
  beforeAll(async () => {
    redis = await start();
  });

  it('give 300 racing moves 300 different turns', async () =>
    expectRaceToReplay([await ownProcess(), await ownProcess()]));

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
    await redis.kill();
    await eventually(async () => (await watch(watched, game.first.watchKey)).status).toBe(503);
    await redis.restart();
    await eventually(() => storeOf(played)).toBe('up');
    const listeners = () => redis.listeners(`mazeway:game:${game.first.watchKey}`);
    await eventually(listeners).toBe(1);
    for (const stray of ['hello there', '1 {"turn":9}'])
      await redis.publish(`mazeway:game:${game.first.watchKey}`, stray);
    await game.move('N');
    await eventually(() => String(watcher.turns())).toBe('0,1');
    await played.send('DELETE', game.path);
    await watcher.ended;
    await eventually(listeners).toBe(0);
  });

  it('lose no accepted shot when one is killed, and make none twice when it is sent again', async () => {
    const [doomed, survivor] = [await ownProcess(), await instance()];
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
    const [doomed, survivor] = [await ownProcess(), await instance()];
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
    ['frozen', 'SIGSTOP', () => redis.signal('SIGCONT')],
  ])('answer 503 for games while Redis is %s, keep solving, and recover', async (_, signal, revive) => {
    const service = await ownProcess({ RATE_LIMIT: '1000' });
    const game = await startGame(service, TORUS);
    await game.move('N');
    await (signal === 'SIGKILL' ? redis.kill() : redis.signal(signal));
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
    await redis.kill();
    const service = await instance();
    expect(await storeOf(service)).toBe('down');
    await redis.restart();
    await eventually(() => storeOf(service)).toBe('up');
  });
});
