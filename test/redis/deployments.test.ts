// Redis as people really run it: still loading, behind TLS, as a replica, under an ACL, or full.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, it } from 'vitest';
import { connectCluster } from '../../src/store/redis/cluster.ts';
import { connectSingle } from '../../src/store/redis/single.ts';
import { startGame, TORUS } from '../support/games.ts';
import { eventually, freePort, launch, startInstance } from '../support/processes.ts';
import { DEPLOYMENTS, redisProgram, SLOTS, silent, startServer } from '../support/redis.ts';
import { metric, startService, storeOf } from '../support/service.ts';
import { watch } from '../support/watchers.ts';

const redisWith = (...settings) => startServer(settings);

it.each([
  ['rediss', connectSingle],
  ['REDISS', connectSingle],
  ['rediss', connectCluster],
])('%s:// speaks TLS, and sends the name of the server (%#)', async (scheme, connectTo) => {
  const names = [];
  const server = createTlsServer({
    SNICallback: (name, done) => done(new Error(`no certificate ${names.push(name)}`)),
  });
  await once(server.listen(0, 'localhost').unref(), 'listening');
  (await connectTo(`${scheme}://localhost:${server.address().port}`, silent)).close();
  expect(names[0]).toBe('localhost');
});

it.each([
  ['one Redis', connectSingle],
  ['a cluster', connectCluster],
])('says why it has no connection to %s', async (_, connectTo) => {
  const notTls = createServer((socket) => socket.on('error', () => {}).end('-ERR unknown command\r\n'));
  await once(notTls.listen(0, '127.0.0.1').unref(), 'listening');
  for (const [url, reason] of [
    [`redis://localhost:${await freePort()}`, /ECONNREFUSED/],
    [`rediss://127.0.0.1:${notTls.address().port}`, /SSL/],
  ]) {
    const warnings = [];
    (await connectTo(url, { ...silent, warn: (fields) => warnings.push(fields) })).close();
    expect(warnings).toEqual([{ reason: expect.stringMatching(reason) }]);
  }
});

describe.skipIf(!redisProgram)('the service', () => {
  it('solves while Redis loads its data, and joins it afterward', async () => {
    const redis = await redisWith();
    await Promise.all(Array.from({ length: 60_000 }, (_, key) => redis.admin.set(`key ${key}`, 'x')));
    redis.running.child.kill('SIGTERM');
    await redis.running.exit;
    await redis.restart(['--key-load-delay', '500']);
    const service = await startService({ REDIS_URL: redis.url });
    expect([(await service.post('/roll', 'A-B\n')).status, await storeOf(service)]).toEqual([200, 'down']);
    expect(redis.running.stdout).not.toContain('Ready to accept');
    await redis.kill();
    await redis.restart();
    await eventually(() => storeOf(service)).toBe('up');
  });

  it('uses the database and the password that it is given, and never another database', async () => {
    const redis = await redisWith();
    await redis.admin.acl('SETUSER', 'ada', 'on', '>50%off', '~*', '+@all');
    const urlOf = (database) => `redis://ada:50%25off@127.0.0.1:${redis.port}/${database}`;
    expect((await (await startService({ REDIS_URL: urlOf(3) })).post('/sessions')).status).toBe(201);
    const refused = launch(process.execPath, ['dist/src/main.js'], { env: { PORT: '0', REDIS_URL: urlOf(99) } });
    expect([await refused.exit, refused.stderr]).toEqual([
      2,
      expect.stringMatching(/^mazeway: REDIS_URL names a database .*\n$/),
    ]);
    expect((await redis.admin.info('keyspace')).match(/db\d+/g)).toEqual(['db3']);

    // The same, where Redis comes up only later.
    await redis.kill();
    const service = await startService({ REDIS_URL: `${redis.url}/99` });
    await redis.restart();
    await eventually(async () => Number(/received:(\d+)/.exec(await redis.admin.info('stats'))[1]) > 3).toBe(true);
    expect([(await service.post('/sessions')).status, await storeOf(service), await redis.admin.dbsize()]).toEqual([
      503,
      'down',
      0,
    ]);
    expect(service.logs.join()).not.toContain('Redis is connected');
  });

  it.each([
    ['has no INFO', ['--rename-command', 'INFO', '']],
    ['forbids INFO', ['--user', 'default', 'on', 'nopass', '~*', '&*', '+@all', '-info']],
  ])('keeps games and maps in a Redis that %s, and writes nothing but its log', async (_, settings) => {
    const service = await startInstance({ REDIS_URL: (await redisWith(...settings)).url });
    const answers = [await service.post('/sessions'), await service.post('/maps', { grid: ['..'] })];
    expect([answers.map(({ status }) => status), service.stderr]).toEqual([[201, 201], '']);
  });

  it.each([
    ['a replica', [], async (admin) => admin.replicaof('127.0.0.1', await freePort())],
    ['an ACL without TIME', [], (admin) => admin.acl('SETUSER', 'default', '-time')],
    ['a full Redis', [], (admin) => admin.config('SET', 'maxmemory', '1')],
  ])('says that the store is down on %s, and leaves no key', async (_, settings, change) => {
    const redis = await redisWith(...settings);
    await change(redis.admin);
    const service = await startService({ REDIS_URL: redis.url });
    expect([await storeOf(service), (await service.post('/sessions')).status, await redis.admin.dbsize()]).toEqual([
      'down',
      503,
      0,
    ]);
  });

  it('says which setting is wrong when it is given a cluster for one Redis, or one Redis for a cluster', async () => {
    const cluster = await redisWith('--cluster-enabled', 'yes', '--cluster-port', await freePort());
    await cluster.admin.cluster('ADDSLOTS', ...Array(SLOTS).keys());
    for (const [env, advice] of [
      [{ REDIS_URL: cluster.url }, 'set REDIS_CLUSTER=true'],
      [{ REDIS_URL: (await redisWith()).url, REDIS_CLUSTER: 'true' }, 'cluster support disabled'],
    ]) {
      const service = await startService(env);
      expect([await storeOf(service), (await service.post('/sessions')).status]).toEqual(['down', 503]);
      expect(service.logs.join()).toContain(advice);
    }
  });

  it.each(DEPLOYMENTS)("does everything under the manual's ACL, in %s", async (_, start) => {
    const redis = await start();
    for (const page of redis.kind === 'redis' ? ['running'] : ['running', 'cluster']) {
      const rules = /^ACL (.*)$/m.exec(readFileSync(`docs/${page}.md`, 'utf8'))[1].split(' ');
      await redis.each(({ admin }) => admin.acl(...rules));
    }
    await redis.each(({ admin }) => admin.acl('SETUSER', 'default', 'off'));
    const url = redis.env.REDIS_URL.replace('//', '//mazeway:PASSWORD@') + (redis.kind === 'redis' ? '/2' : '');
    const service = await startService({ ...redis.env, REDIS_URL: url, RATE_LIMIT: '9' });
    const game = await startGame(service, TORUS);
    const watcher = await watch(service, game.first.watchKey);
    const map = await service.post('/maps', { grid: ['..'] });
    const answers = [
      await game.move('N'),
      await game.get('/log'),
      await service.send('DELETE', game.path),
      await service.get(map.headers.location),
      await service.send('DELETE', map.headers.location),
    ];
    expect([answers.map(({ status }) => status), await storeOf(service)]).toEqual([[200, 200, 204, 200, 204], 'up']);
    await watcher.ended;
    expect([await metric(service, 'mazeway_live_games'), watcher.turns()]).toEqual([0, [0, 1]]);
    expect(service.logs.join()).not.toContain('"level":40');
    // ioredis also tries to name its connections and itself, and does without.
    const refused = (await redis.each(({ admin }) => admin.acl('LOG', 99)))
      .flat()
      .map((entry) => entry[entry.indexOf('object') + 1]);
    expect(refused.filter((command) => !command.startsWith('client'))).toEqual([]);
  });

  it('plays and streams under an ACL that allows no channels, and says so once', async () => {
    const redis = await redisWith();
    await redis.admin.acl('SETUSER', 'default', '-@pubsub');
    const service = await startService({ REDIS_URL: redis.url });
    const game = await startGame(service, TORUS);
    const watcher = await watch(service, game.first.watchKey);
    expect((await game.move('N,Q')).status).toBe(200);
    await watcher.ended;
    expect([watcher.turns(), service.logs.join().match(/a little late/g)?.length]).toEqual([[0, 2], 1]);
    expect(service.logs.join()).not.toContain(game.first.watchKey);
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
    const service = await startService({ REDIS_URL: `redis://127.0.0.1:${address.address().port}` });
    expect([await storeOf(service), await old.admin.dbsize()]).toEqual(['up', 0]);
    await old.admin.replicaof('127.0.0.1', promoted.port);
    primary = promoted;
    await eventually(async () => (await service.post('/sessions')).status).toBe(201);
  });

  it('keeps the rate limit by itself when Redis is full, and says so once', async () => {
    const redis = await redisWith();
    const service = await startService({ REDIS_URL: redis.url, RATE_LIMIT: '2' });
    await redis.admin.config('SET', 'maxmemory', '1');
    const statuses = [];
    for (let i = 0; i < 3; i++) statuses.push((await service.post('/roll', 'A-B\n')).status);
    expect(statuses).toEqual([200, 200, 429]);
    await eventually(() => service.logs.join().match(/counts by itself/g)?.length).toBe(1);
  });

  it('never applies twice a write whose reply was lost', async () => {
    const redis = await redisWith();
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
    const service = await startService({ REDIS_URL: `redis://127.0.0.1:${relay.address().port}` });
    const game = await startGame(service, TORUS);

    losesNextWrite = true;
    expect((await game.move({ direction: 'N' })).json.code).toBe('store_unavailable');
    await eventually(() => storeOf(service)).toBe('up');
    expect((await game.move({ direction: 'N', turn: 0 })).json).toMatchObject({ turn: 1, applied: 0 });
    expect((await game.get('/log')).json.moves).toHaveLength(1);
  });
});
