// The connection to a Redis Cluster. A key belongs to one of 16,384 slots, and each slot to one shard: a primary and its
// replicas. ioredis sends each command to the right primary, and follows a slot that has moved.
import { Cluster, Command, type Redis } from 'ioredis';
import { channelsOfCluster } from './channels.ts';
import {
  type Connection,
  failureReporter,
  hostOf,
  type Log,
  RECONNECT_MS,
  reasonOf,
  serverOptions,
  start,
} from './connection.ts';

interface Address {
  host?: string;
  port?: number;
}

/** How often it asks which server has which slots: as a rule, and while a server is failing. */
const REFRESH_MS = { usual: 5000, failing: 500 };

export async function connectCluster(address: string, log: Log): Promise<Connection> {
  const url = new URL(address);
  const seeds: Address[] = [{ host: hostOf(url), port: Number(url.port || 6379) }];
  const client = new Cluster(seeds, {
    redisOptions: {
      ...serverOptions(url),
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
    },
    lazyConnect: true,
    // Each socket looks up its own name. Otherwise one name that is gone would keep ioredis from trying the other seeds.
    dnsLookup: (host, done) => done(null, host),
    clusterRetryStrategy: () => RECONNECT_MS,
    clusterNodeRetryStrategy: () => RECONNECT_MS,
    slotsRefreshInterval: REFRESH_MS.usual,
    shardedSubscribers: true,
    enableOfflineQueue: false,
    // A command whose connection broke is never sent again. One that a server refused, as when its slot is moving, is.
    retryDelayOnFailover: 0,
    retryDelayOnTryAgain: 50,
    maxRedirections: 48,
  });
  const report = failureReporter(client, log);
  client.on('node error', (error: Error, server: string) => report(`${server} doesn't answer: ${reasonOf(error)}`));
  client.on('+node', ignoreFailedAsking);
  queueOnlyWhileReady(client);
  followFailovers(client, seeds);
  await start(client, log, traceCauses(client));

  return {
    client,
    channels: channelsOfCluster(client, log),
    primaryOf(key) {
      const [primary] = client.slots[new Command('get', [key]).getSlot() ?? 0] ?? [];
      return client.nodes().find(({ options: { host, port } }) => `${host}:${port}` === primary);
    },
    shardCount: () => new Set(client.slots.map(([primary]) => primary)).size,
    report,
    close: () => client.disconnect(),
  };
}

/**
 * Each server is connected to when it is first needed, so a command must be able to wait for that, within its timeout.
 * While the whole cluster is out of reach, commands would wait with no timeout, and be carried out long afterward.
 */
function queueOnlyWhileReady(client: Cluster): void {
  // A getter, because the events that tell of a new status come a tick after it.
  Object.defineProperty(client.options, 'enableOfflineQueue', { get: () => client.status === 'ready' });
}

/**
 * While a server fails, it keeps asking whether a replica has taken its place. If no server answers, it starts again from
 * the seeds: the one in REDIS_URL, whose name may now lead elsewhere, and all that it has known since.
 */
function followFailovers(client: Cluster, seeds: Address[]): void {
  let isDue = false;
  function refresh(): void {
    isDue = false;
    if (client.status !== 'ready') return;
    client.refreshSlotsCache((error) => error && client.status === 'ready' && client.disconnect(true));
  }
  client.on('node error', () => {
    if (!isDue) setTimeout(refresh, REFRESH_MS.failing).unref();
    isDue = true;
  });
  client.on('refresh', () => {
    const known = client.nodes().map(({ options: { host, port } }) => ({ host, port }));
    if (known.length > 0) seeds.splice(1, Infinity, ...known);
  });
}

/**
 * ioredis asks a server for the slots on a duplicate connection, and drops that socket's errors. A closed port and a bad
 * certificate would then both be logged as "Connection is closed". Returns a function that finds the cause of such a failure.
 */
function traceCauses(client: Cluster): (error: Error & { lastNodeError?: Error }) => Error {
  let socketError: Error | undefined;
  client.on('+node', (server: Redis) => {
    const duplicate = server.duplicate.bind(server);
    server.duplicate = (options) =>
      duplicate(options).on('error', (error: Error) => {
        socketError = error;
      });
  });
  client.on('refresh', () => {
    socketError = undefined;
  });
  return (error) => socketError ?? error.lastNodeError ?? error;
}

/**
 * ioredis sends ASKING before a command whose slot is moving, and never looks at the result, so a failure would end the
 * process as an unhandled rejection. The command after it fails too, and that is handled.
 */
function ignoreFailedAsking(server: Redis): void {
  const asking = server.asking.bind(server);
  server.asking = () => asking().catch(() => 'OK' as const);
}
