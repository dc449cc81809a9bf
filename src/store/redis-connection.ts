import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { StartError } from '../config.ts';
import { printable } from '../core/wording.ts';
import { WHERE_GAMES_WENT } from './redis-url.ts';

/** A request can wait for the rate limit and then for the game, and must fail within two seconds in all. */
const COMMAND_TIMEOUT_MS = 800;
const RECONNECT_MS = 250;

/** The solvers need no Redis, so the service starts after this long whatever Redis is doing. */
const LONGEST_WAIT_MS = 1000;

/**
 * Resolves once Redis is ready, the first attempt has failed, or it has waited long enough. It keeps reconnecting for as
 * long as it is open.
 */
export async function connectRedis(address: string, log: Pick<Logger, 'info' | 'warn'>): Promise<Redis> {
  // Parsing puts the scheme in lower case, which is the only way that ioredis knows `rediss`.
  const url = new URL(address);
  const isName = !isIP(url.hostname.replace(/^\[|\]$/g, ''));
  const redis = new Redis(url.href, {
    tls: url.protocol === 'rediss:' ? { servername: isName ? url.hostname : undefined } : undefined,
    maxLoadingRetryTime: RECONNECT_MS,
    lazyConnect: true,
    commandTimeout: COMMAND_TIMEOUT_MS,
    connectTimeout: 2000,
    // Drops a connection that has gone silent, so that later commands fail at once.
    socketTimeout: COMMAND_TIMEOUT_MS * 2,
    retryStrategy: () => RECONNECT_MS,
    // After a failover, the old primary answers as a replica. Before Redis 7, a script's error has words in front.
    reconnectOnError: (error) => /\bREADONLY\b/.test(error.message),
    // A command is sent once or not at all: one whose reply was lost may already have been carried out.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
  });
  let reportedDown = false;
  let wrongDatabase: string | undefined;
  redis.on('error', (error: NodeJS.ErrnoException & { command?: { name: string } }) => {
    if (error.command?.name === 'select' && error.name === 'ReplyError') {
      // Left to itself, ioredis would go on in database 0.
      redis.disconnect(true);
      if (error.message.startsWith('ERR')) wrongDatabase = error.message;
    }
    if (!reportedDown) log.warn({ reason: error.message || error.code }, 'Redis is unavailable; reconnecting');
    reportedDown = true;
  });
  redis.on('ready', () => {
    log.info('Redis is connected');
    reportedDown = false;
  });
  await Promise.race([redis.connect().catch(() => {}), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
  if (wrongDatabase) {
    redis.disconnect();
    throw new StartError(
      `REDIS_URL names a database that Redis refuses (${printable(wrongDatabase)}). ${WHERE_GAMES_WENT}`,
    );
  }
  if (redis.status !== 'ready' && !reportedDown)
    log.warn('Redis is not ready yet: it may be loading its data, or not speak what REDIS_URL says');
  return redis;
}
