import { describe, expect, it } from 'vitest';
import { backAndForth, startGame, TORUS } from '../support/games.ts';
import { eventually, startInstance } from '../support/processes.ts';
import { metric, startService, useService } from '../support/service.ts';
import { watch } from '../support/watchers.ts';

const service = useService({ CORS_ORIGIN: '*' });
const forWatchers = ({ id, applied, shot, ...state }) => state;

/** Its events are large enough to fill the system's buffers. */
async function outrun(server) {
  const game = await startGame(server, { rows: 200, cols: 200, mode: 'explore', drawing: false });
  const watcher = await watch(server, game.first.watchKey);
  watcher.response.pause();
  for (const direction of backAndForth(game, 120)) await game.move({ direction, drawing: false });
  return { game, watcher };
}

describe('a watcher', () => {
  it('sees what the player sees, without the id', async () => {
    const game = await startGame(service, { monsters: 2, fog: true });
    expect((await game.watch()).json).toEqual(forWatchers(game.first));
    for (const rest of ['?format=text', '?format=svg', '/map', '/map?format=text', '/map?format=svg'])
      expect((await game.watch(rest)).text).toBe((await game.get(rest)).text);
    expect((await game.watch()).headers['cache-control']).toBe('no-store');
  });

  it("can't use the key as an id, nor the id as a key", async () => {
    const { id, watchKey } = (await startGame(service, TORUS)).first;
    const answers = await Promise.all([
      ...['movePlayer', 'shootArrow'].map((operation) => service.call(operation, { id: watchKey, body: 'N' })),
      ...['getSession', 'deleteSession', 'getLog', 'getHint'].map((operation) =>
        service.call(operation, { id: watchKey }),
      ),
      service.post(`/watch/${watchKey}/move`, 'N'),
      service.get(`/watch/${id}`),
      service.get(`/watch/${id}/events`),
      service.get(`/watch/${'0'.repeat(64)}/events`),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(Array(10).fill(404));
  });

  it('leaves no key in the log or the metrics', async () => {
    const game = await startGame(service);
    const watcher = await watch(service, game.first.watchKey);
    await Promise.all([game.watch(), game.watch('/map'), game.watch('/nothing'), game.move('Q')]);
    await watcher.ended;
    await eventually(() => service.logs.join()).toContain('/watch/:key/events","status":200');
    expect(service.logs.join() + (await service.get('/metrics')).text).not.toContain(game.first.watchKey);
  });
});

describe('a stream', () => {
  it('has the state now and after each change, and ends with the game', async () => {
    const game = await startGame(service, { ...TORUS, monsters: 1, fog: true });
    const watcher = await watch(service, game.first.watchKey, '', { accept: 'text/event-stream' });
    const states = [
      game.first,
      (await game.shoot({ direction: 'N' })).json,
      (await game.move({ direction: 'Q' })).json,
    ];
    expect([await watcher.ended, watcher.turns(), watcher.states()]).toEqual([
      true,
      [0, 1, 2],
      states.map(forWatchers),
    ]);
    expect(watcher.events.map(({ event }) => event)).toEqual(Array(3).fill('state'));
    expect(watcher.response.headers).toMatchObject({
      'content-type': 'text/event-stream; charset=utf-8',
      'access-control-allow-origin': '*',
      'x-accel-buffering': 'no',
    });

    const again = (last) => watch(service, game.first.watchKey, '', { 'last-event-id': last });
    const [late, upToDate] = [await again('1'), await again('2')];
    expect([await late.ended, late.turns(), upToDate.status]).toEqual([true, [2], 204]);
  });

  it('comes as text, or without the drawing, and refuses what it does not know', async () => {
    const game = await startGame(service);
    const [text, bare, wrong] = await Promise.all(
      ['?format=text', '?drawing=false', '?format=svg'].map((query) => watch(service, game.first.watchKey, query)),
    );
    expect(`${text.events[0].data}\n`).toBe((await game.get('?format=text')).text);
    expect([bare.states()[0].drawing, wrong.status]).toEqual([undefined, 400]);
    await service.send('DELETE', game.path);
    expect([await text.ended, await bare.ended, bare.turns()]).toEqual([true, true, [0]]);
  });

  it('has the same headers for HEAD as for GET, and so no length', async () => {
    const game = await startGame(service);
    const ask = async (headers) => {
      const head = await service.send('HEAD', `/watch/${game.first.watchKey}/events`, undefined, headers);
      const { response } = await watch(service, game.first.watchKey, '', headers);
      response.destroy();
      const names = (all) =>
        Object.keys(all).filter((name) => !/^(connection|keep-alive|transfer-encoding)$/.test(name));
      expect(names(head.headers)).toEqual(names(response.headers));
      return [head.status, head.headers['content-length']];
    };
    expect(await ask({})).toEqual([200, undefined]);
    await game.move('Q');
    expect(await ask({ 'last-event-id': '1' })).toEqual([204, undefined]);
    await eventually(() => metric(service, 'mazeway_watchers')).toBe(0);
  });

  it('skips to the latest state for a slow reader', async () => {
    const { game, watcher } = await outrun(service);
    await game.move('Q');
    watcher.response.resume();
    expect([await watcher.ended, watcher.turns().at(-1), watcher.turns().length < 100]).toEqual([true, 121, true]);
  });

  it('ends at shutdown without delaying it, even if its reader has stalled', async () => {
    // Had it waited for the stalled one, it would have exited 1.
    const instance = await startInstance({ TIMEOUT_MS: '600000' });
    const { game } = await outrun(instance);
    const watcher = await watch(instance, game.first.watchKey);
    instance.child.kill('SIGTERM');
    expect([await watcher.ended, await instance.exit]).toEqual([true, 0]);
  });
});

describe('with few places for watchers', () => {
  const small = useService({ MAX_WATCHERS: '2', TIMEOUT_MS: '3000' }, { heartbeatMs: 20 });
  const watchers = () => eventually(() => metric(small, 'mazeway_watchers'));

  it('one too many gets busy, until another vanishes', async () => {
    const all = await Promise.all([1, 2, 3].map(async () => watch(small, (await startGame(small)).first.watchKey)));
    const refused = all.filter(({ status }) => status === 503);
    expect(refused.map(({ text }) => JSON.parse(text))).toMatchObject([
      { code: 'busy', detail: expect.stringContaining('MAX_WATCHERS') },
    ]);
    await eventually(() => all.find(({ status }) => status === 200).text).toMatch(/\n\n:\n:\n/);
    for (const { response } of all) response.destroy();
    await watchers().toBe(0);
  });

  it('readers who have stalled are hung up on', async () => {
    await outrun(small);
    await watchers().toBe(0);
  });
});

it.each([
  [2, [1, 1, 0]],
  [10, [9, 1, 0]],
  [200, [180, 2, 2]],
])('of %i streams, games that ask for them all get %j', async (most, shares) => {
  const limited = await startService({ MAX_WATCHERS: String(most) });
  for (const share of shares) {
    const { watchKey } = (await startGame(limited)).first;
    const all = await Promise.all(Array.from({ length: most }, () => watch(limited, watchKey)));
    expect(all.map(({ status }) => status).sort()).toEqual([
      ...Array(share).fill(200),
      ...Array(most - share).fill(503),
    ]);
  }
});

describe('a game that expires', () => {
  const brief = useService({ SESSION_TTL_S: '1' });

  it('ends its stream', async () => {
    const watcher = await watch(brief, (await startGame(brief)).first.watchKey);
    expect([await watcher.ended, watcher.turns()]).toEqual([true, [0]]);
  });
});
