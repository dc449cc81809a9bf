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
  serverOptions,
  start,
} from './connection.ts';

const REFRESH_SLOTS_MS = 5000;

export async function connectCluster(address: string, log: Log): Promise<Connection> {
  const url = new URL(address);
  const client = new Cluster([{ host: hostOf(url), port: Number(url.port || 6379) }], {
    redisOptions: {
      ...serverOptions(url),
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
    },
    lazyConnect: true,
    clusterRetryStrategy: () => RECONNECT_MS,
    slotsRefreshInterval: REFRESH_SLOTS_MS,
    shardedSubscribers: true,
    // Servers are connected to as they are needed, so a command must be able to wait for that, within its timeout.
    commandTimeoutIncludesOfflineQueue: true,
    // A command whose connection broke is never sent again. One that a server refused, as when its slot is moving, is.
    retryDelayOnFailover: 0,
    retryDelayOnTryAgain: 50,
    maxRedirections: 48,
  });
  client.on('+node', ignoreFailedAsking);
  // The server may only have dropped the connection, or a replica may have taken its place.
  client.on('-node', () => client.status === 'ready' && client.refreshSlotsCache());
  await start(client, log, (error: Error & { lastNodeError?: Error }) => (error.lastNodeError ?? error).message);

  return {
    client,
    channels: channelsOfCluster(client, log),
    primaryOf(key) {
      const [primary] = client.slots[new Command('get', [key]).getSlot() ?? 0] ?? [];
      return client.nodes().find(({ options: { host, port } }) => `${host}:${port}` === primary);
    },
    shardCount: () => new Set(client.slots.map(([primary]) => primary)).size,
    report: failureReporter(client, log),
    close: () => client.disconnect(),
  };
}

/**
 * ioredis sends ASKING before a command whose slot is moving, and never looks at the result, so a failure would end the
 * process as an unhandled rejection. The command after it fails too, and that is handled.
 */
function ignoreFailedAsking(server: Redis): void {
  const asking = server.asking.bind(server);
  server.asking = () => asking().catch(() => 'OK' as const);
}
