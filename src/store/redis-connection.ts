import { Redis } from 'ioredis';
import type { Logger } from 'pino';

/** A request can wait for the rate limit and then for the game, and must fail within two seconds in all. */
const COMMAND_TIMEOUT_MS = 800;
const RECONNECT_MS = 250;

/** Resolves once Redis is ready or the first attempt has failed. It keeps reconnecting for as long as it is open. */
export async function connectRedis(url: string, log: Pick<Logger, 'info' | 'warn'>): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    commandTimeout: COMMAND_TIMEOUT_MS,
    connectTimeout: 2000,
    // Drops a connection that has gone silent, so that later commands fail at once.
    socketTimeout: COMMAND_TIMEOUT_MS * 2,
    retryStrategy: () => RECONNECT_MS,
    // After a failover, the old primary answers as a replica.
    reconnectOnError: (error) => error.message.startsWith('READONLY'),
    // A command is sent once or not at all: one whose reply was lost may already have been carried out.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
  });
  let reportedDown = false;
  redis.on('error', (error: NodeJS.ErrnoException) => {
    if (!reportedDown) log.warn({ reason: error.message || error.code }, 'Redis is unavailable; reconnecting');
    reportedDown = true;
  });
  redis.on('ready', () => {
    log.info('Redis is connected');
    reportedDown = false;
  });
  await redis.connect().catch(() => {});
  return redis;
}
