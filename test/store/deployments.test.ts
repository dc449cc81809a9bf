// Redis as people really run it: still loading, behind TLS, as a replica, in a cluster, under an ACL, or full.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectRedis } from '../../src/store/redis-connection.ts';
import { startGame, TORUS } from '../support/games.ts';
import { eventually, freePort, launch, startInstance, startRedis } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';
import { metric } from '../support/service.ts';
import { watch } from '../support/watchers.ts';

const program = findProgram('redis-server', 'valkey-server');
const storeOf = async (instance) => (await instance.get('/ready')).json.store;

async function redisWith(...settings) {
  const server = await startRedis(program, settings);
  const admin = new Redis(server.url).on('error', () => {});
  onTestFinished(() => admin.disconnect());
  return Object.assign(server, { admin });
}

it.each(['rediss', 'REDISS'])('%s:// speaks TLS, and sends the name of the server', async (scheme) => {
  const names = [];
  const server = createTlsServer({
    SNICallback: (name, done) => done(new Error(`no certificate ${names.push(name)}`)),
  });
  await once(server.listen(0, 'localhost').unref(), 'listening');
  (await connectRedis(`${scheme}://localhost:${server.address().port}`, { info() {}, warn() {} })).disconnect();
  expect(names[0]).toBe('localhost');
});

describe.skipIf(!program)('the service', () => {
  it('solves while Redis loads its data, and joins it afterward', async () => {
    const redis = await redisWith();
    await Promise.all(Array.from({ length: 60_000 }, (_, key) => redis.admin.set(`key ${key}`, 'x')));
    redis.running.child.kill('SIGTERM');
    await redis.running.exit;
    await redis.restart(['--key-load-delay', '500']);
    const service = await startInstance({ REDIS_URL: redis.url });
    expect([(await service.post('/roll', 'A-B\n')).status, await storeOf(service)]).toEqual([200, 'down']);
    expect(redis.running.stdout).not.toContain('Ready to accept');
    redis.running.child.kill('SIGKILL');
    await redis.running.exit;
    await redis.restart();
    await eventually(() => storeOf(service)).toBe('up');
  });

  it('uses the database and the password that it is given, and never another database', async () => {
    const redis = await redisWith();
    await redis.admin.acl('SETUSER', 'ada', 'on', '>50%off', '~*', '+@all');
    const urlOf = (database) => `redis://ada:50%25off@127.0.0.1:${redis.port}/${database}`;
    expect((await (await startInstance({ REDIS_URL: urlOf(3) })).post('/sessions')).status).toBe(201);
    const refused = launch(process.execPath, ['dist/src/main.js'], { env: { PORT: '0', REDIS_URL: urlOf(99) } });
    expect([await refused.exit, refused.stderr]).toEqual([
      2,
      expect.stringMatching(/^mazeway: REDIS_URL names a database .*\n$/),
    ]);
    expect((await redis.admin.info('keyspace')).match(/db\d+/g)).toEqual(['db3']);

    // The same, where Redis comes up only later.
    redis.running.child.kill('SIGKILL');
    await redis.running.exit;
    const service = await startInstance({ REDIS_URL: `${redis.url}/99` });
    await redis.restart();
    await eventually(async () => Number(/received:(\d+)/.exec(await redis.admin.info('stats'))[1]) > 3).toBe(true);
    expect([(await service.post('/sessions')).status, await storeOf(service), await redis.admin.dbsize()]).toEqual([
      503,
      'down',
      0,
    ]);
  });

  it.each([
    ['a replica', [], async (admin) => admin.replicaof('127.0.0.1', await freePort())],
    ['a cluster', ['--cluster-enabled', 'yes'], (admin) => admin.cluster('ADDSLOTS', ...Array(16_384).keys())],
    ['an ACL without TIME', [], (admin) => admin.acl('SETUSER', 'default', '-time')],
    ['a full Redis', [], (admin) => admin.config('SET', 'maxmemory', '1')],
  ])('says that the store is down on %s, and leaves no key', async (_, settings, change) => {
    const redis = await redisWith(...settings);
    await change(redis.admin);
    const service = await startInstance({ REDIS_URL: redis.url });
    expect([await storeOf(service), (await service.post('/sessions')).status, await redis.admin.dbsize()]).toEqual([
      'down',
      503,
      0,
    ]);
  });

  it("does everything under the manual's ACL", async () => {
    const redis = await redisWith();
    await redis.admin.acl(.../^ACL (.*)$/m.exec(readFileSync('docs/running.md', 'utf8'))[1].split(' '));
    const service = await startInstance({
      REDIS_URL: `redis://mazeway:PASSWORD@127.0.0.1:${redis.port}/2`,
      RATE_LIMIT: '9',
    });
    const game = await startGame(service, TORUS);
    const watcher = await watch(service, game.first.watchKey);
    const answers = [await game.move('N'), await game.get('/log'), await service.send('DELETE', game.path)];
    expect([answers.map(({ status }) => status), await storeOf(service)]).toEqual([[200, 200, 204], 'up']);
    await watcher.ended;
    expect([await metric(service, 'mazeway_live_games'), watcher.turns()]).toEqual([0, [0, 1]]);
    expect(service.stdout).not.toContain('"level":40');
  });

  it('plays and streams under an ACL that allows no channels, and says so once', async () => {
    const redis = await redisWith();
    await redis.admin.acl('SETUSER', 'default', '-@pubsub');
    const service = await startInstance({ REDIS_URL: redis.url });
    const game = await startGame(service, TORUS);
    const watcher = await watch(service, game.first.watchKey);
    expect((await game.move('N,Q')).status).toBe(200);
    await watcher.ended;
    expect([watcher.turns(), service.stdout.match(/a little late/g)?.length]).toEqual([[0, 2], 1]);
    expect(service.stdout).not.toContain(game.first.watchKey);
  });

  it('reconnects after a failover, in the words of Redis 6.2 too', async () => {
    const [old, promoted] = [await redisWith(), await redisWith()];
    let primary = old;
    const address = createServer((client) => {
      const upstream = connect(primary.port, '127.0.0.1').on('error', () => {});
      client
        .on('error', () => {})
        .on('close', () => upstream.destroy())
        .pipe(upstream);
      upstream.on('data', (data) =>
        client.write(String(data).replace(/^-READONLY/, '-ERR Error running script: -READONLY')),
      );
    });
    await once(address.listen(0, '127.0.0.1').unref(), 'listening');
    const service = await startInstance({ REDIS_URL: `redis://127.0.0.1:${address.address().port}` });
    expect([await storeOf(service), await old.admin.dbsize()]).toEqual(['up', 0]);
    await old.admin.replicaof('127.0.0.1', promoted.port);
    primary = promoted;
    await eventually(async () => (await service.post('/sessions')).status).toBe(201);
  });

  it('keeps the rate limit by itself when Redis is full, and says so once', async () => {
    const redis = await redisWith();
    const service = await startInstance({ REDIS_URL: redis.url, RATE_LIMIT: '2' });
    await redis.admin.config('SET', 'maxmemory', '1');
    const statuses = [];
    for (let i = 0; i < 3; i++) statuses.push((await service.post('/roll', 'A-B\n')).status);
    expect(statuses).toEqual([200, 200, 429]);
    await eventually(() => service.stdout.match(/counts by itself/g)?.length).toBe(1);
  });
});
