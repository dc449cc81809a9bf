import { Cluster, Redis } from 'ioredis';
import { afterAll } from 'vitest';
import { connectCluster } from '../../src/store/redis/cluster.ts';
import { connectSingle } from '../../src/store/redis/single.ts';
import { eventually, freePort, launch, scratchFolder } from './processes.ts';
import { findProgram } from './programs.ts';

export const redisProgram = findProgram('redis-server', 'valkey-server');
export const silent = { info() {}, warn() {} };
export const SLOTS = 16_384;

const clients = [];
afterAll(() => {
  for (const client of clients) client.disconnect();
});

/** It keeps an append-only file, so `restart` after a kill finds its data. `admin` is a client that reconnects. */
export async function startServer(settings = [], folder = scratchFolder()) {
  const port = await freePort();
  const args = ['--port', port, '--bind', '127.0.0.1', '--dir', folder, '--appendonly', 'yes', '--save', ''];
  // By default, Redis puts off writing while it syncs to disk, and a kill then loses what it has answered.
  args.push('--appendfsync', 'no');
  const server = {
    port,
    folder,
    url: `redis://127.0.0.1:${port}`,
    running: undefined,
    /** With settings for this start only, it doesn't wait for the data to load. */
    async restart(once = []) {
      server.running = launch(redisProgram, [...args, ...settings, ...once]);
      await eventually(() => server.running.stdout).toContain(
        once.length > 0 ? 'Server initialized' : 'Ready to accept',
      );
    },
    async kill() {
      server.running.child.kill('SIGKILL');
      await server.running.exit;
    },
  };
  await server.restart();
  server.admin = new Redis(server.url, {
    retryStrategy: () => 50,
    maxRetriesPerRequest: null,
    enableReadyCheck: false,
  }).on('error', () => {});
  clients.push(server.admin);
  return server;
}

/** What the tests do alike to one server and to a cluster. `client` reaches any key, and `each` every server. */
function deploymentOf(servers, client, env, connect) {
  const each = (use) => Promise.all(servers.map(use));
  return {
    servers,
    client,
    env,
    connect: () => connect(env.REDIS_URL, silent),
    each,
    keys: async (pattern) => (await each(({ admin }) => admin.keys(pattern))).flat(),
    empty: () => each(({ admin }) => admin.flushall()),
    configure: (name, value) => each(({ admin }) => admin.config('SET', name, value)),
    signal: (signal) => each(({ running }) => running.child.kill(signal)),
    kill: () => each((server) => server.kill()),
    restart: () => each((server) => server.restart()),
  };
}

export async function startSingle() {
  const server = await startServer();
  return {
    ...deploymentOf([server], server.admin, { REDIS_URL: server.url }, connectSingle),
    kind: 'redis',
    movesKey: (key) => `mazeway:moves:${key}`,
    sizesKey: 'mazeway:map-bytes',
    listeners: async (channel) => (await server.admin.pubsub('NUMSUB', channel))[1],
    publish: (channel, message) => server.admin.publish(channel, message),
  };
}

async function startNode(settings) {
  const busPort = await freePort();
  const server = await startServer([
    ...['--cluster-enabled', 'yes', '--cluster-port', busPort, '--cluster-require-full-coverage', 'no'],
    ...['--repl-diskless-sync-delay', '0', ...settings],
  ]);
  return Object.assign(server, { busPort, id: await server.admin.cluster('MYID') });
}

/** Three primaries, each with a third of the slots. With `hasReplica`, the first of them has one, and it is `replica`. */
export async function startCluster({ hasReplica = false, settings = [] } = {}) {
  const all = await Promise.all(Array.from({ length: hasReplica ? 4 : 3 }, () => startNode(settings)));
  const [servers, replica] = [all.slice(0, 3), all[3]];
  const firstSlot = (shard) => Math.ceil((shard * SLOTS) / 3);
  for (const [i, { admin }] of all.entries()) {
    await admin.cluster('SET-CONFIG-EPOCH', i + 1);
    if (i < 3) await admin.cluster('ADDSLOTSRANGE', firstSlot(i), firstSlot(i + 1) - 1);
  }
  for (const [i, { admin }] of all.entries())
    for (const { port, busPort } of all.slice(0, i)) await admin.cluster('MEET', '127.0.0.1', port, busPort);
  const allSay = (command, pattern) =>
    Promise.all(all.map(({ admin }) => eventually(() => admin.cluster(command)).toMatch(pattern)));
  await allSay('INFO', /cluster_state:ok\s+cluster_slots_assigned:16384/);
  if (replica) {
    await replica.admin.cluster('REPLICATE', servers[0].id);
    await eventually(() => replica.admin.info('replication')).toContain('master_link_status:up');
    await allSay('NODES', /slave/);
  }

  const client = new Cluster([{ port: servers[1].port }], { clusterRetryStrategy: () => 50 }).on('error', () => {});
  clients.push(client);
  const deployment = deploymentOf(
    servers,
    client,
    { REDIS_URL: servers[1].url, REDIS_CLUSTER: 'true' },
    connectCluster,
  );
  return {
    ...deployment,
    kind: 'redis-cluster',
    replica,
    movesKey: (key) => `mazeway:moves:{mazeway:game:${key}}`,
    sizesKey: 'mazeway:map-bytes:{mazeway:maps}',
    listeners: async (channel) =>
      (await deployment.each(({ admin }) => admin.pubsub('SHARDNUMSUB', channel))).reduce((sum, [, n]) => sum + n, 0),
    publish: (channel, message) => client.spublish(channel, message),
    /** Where a key lay when the cluster was made. */
    async placeOf(key) {
      const slot = await servers[1].admin.cluster('KEYSLOT', key);
      return { slot, shard: Math.floor((slot * 3) / SLOTS) };
    },
  };
}

/** For `describe.each`: the store's suite runs on both. */
export const DEPLOYMENTS = [
  ['one Redis', startSingle],
  ['a cluster of three shards', startCluster],
];
