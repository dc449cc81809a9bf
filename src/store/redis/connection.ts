// What the stores of games and of maps need of Redis, whether it is one server or a cluster.
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster, Redis, RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { Problem } from '../../core/problem.ts';
import type { Channels } from './channels.ts';

export type Log = Pick<Logger, 'info' | 'warn'>;

export interface Connection {
  client: Redis | Cluster;
  channels: Channels;
  /** The server that holds a key. Undefined while a cluster has none that we can reach. */
  primaryOf(key: string): Redis | undefined;
  shardCount(): number;
  /** Logs why a command failed, unless the log has just said so. */
  report(reason: string): void;
  close(): void;
}

/** A request can wait for the rate limit and then for the game, and must fail within two seconds in all. */
export const COMMAND_TIMEOUT_MS = 800;
export const RECONNECT_MS = 250;

/** The solvers need no Redis, so the service starts after this long whatever Redis is doing. */
const LONGEST_START_MS = 1000;
const REPEAT_REPORT_MS = 10_000;

/** Redis's clock sets every expiry, so instances needn't agree on the time. */
export const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** A URL writes an IPv6 address in brackets, and a socket takes it without. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

/** For the connection to a single Redis, and to each server of a cluster. */
export function serverOptions(url: URL): Omit<RedisOptions, 'replyMapping'> {
  return {
    tls: url.protocol === 'rediss:' ? { servername: isIP(hostOf(url)) ? undefined : url.hostname } : undefined,
    // That check needs INFO, which some hosts remove. A Redis that is still loading refuses each command by itself.
    enableReadyCheck: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
    connectTimeout: 2000,
    // Drops a connection that has gone silent, so that later commands fail at once.
    socketTimeout: COMMAND_TIMEOUT_MS * 2,
    // A command is sent once or not at all: one whose reply was lost may already have been carried out.
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
  };
}

/** Where a name has several addresses and all of them fail, the error has a code and no message. */
export function reasonOf({ message, code }: NodeJS.ErrnoException): string {
  return message || String(code);
}

/**
 * Resolves once Redis is ready, the first attempt has failed, or it has waited long enough. The client keeps reconnecting,
 * and each outage is logged once.
 */
export async function start(
  client: Redis | Cluster,
  log: Log,
  causeOf = (error: Error): Error => error,
): Promise<void> {
  let hasReportedOutage = false;
  client.on('error', (error: Error) => {
    // A cluster also reports the errors of one shard, and goes on.
    if (hasReportedOutage || client.status === 'ready') return;
    log.warn({ reason: reasonOf(causeOf(error)) }, 'Redis is unavailable; reconnecting');
    hasReportedOutage = true;
  });
  client.on('ready', () => {
    // ioredis announces even a connection that we have just hung up, as we do when its database is refused.
    if ('stream' in client && !client.stream.writable) return;
    log.info('Redis is connected');
    hasReportedOutage = false;
  });
  await Promise.race([client.connect().catch(() => {}), sleep(LONGEST_START_MS, undefined, { ref: false })]);
  if (client.status !== 'ready' && !hasReportedOutage)
    log.warn('Redis is not ready yet: it may be slow, or not speak what REDIS_URL says');
}

/** While one shard of a cluster is down, a part of all commands fail, and a line for each would flood the log. */
export function failureReporter(client: Redis | Cluster, log: Log): Connection['report'] {
  let quietUntil = 0;
  return (reason) => {
    // `start` logs an outage of the whole.
    if (client.status !== 'ready' || Date.now() < quietUntil) return;
    quietUntil = Date.now() + REPEAT_REPORT_MS;
    const isCluster = !client.isCluster && /^(CROSSSLOT|MOVED|CLUSTERDOWN)\b/.test(reason);
    log.warn({ reason }, isCluster ? 'this Redis is a cluster; set REDIS_CLUSTER=true' : 'a Redis command failed');
  };
}

export type Ask = <Reply>(command: Promise<Reply>) => Promise<Reply>;

/** Turns a command's failure into a refusal. */
export function asking({ report }: Connection, kind: 'game' | 'map', advice: string): Ask {
  return async (command) => {
    try {
      return await command;
    } catch (error) {
      const reason = error instanceof Error ? error.message : '';
      if (/\bOOM\b/.test(reason))
        throw new Problem('store_full', `the ${kind} store is full (Redis's maxmemory raises it)`);
      report(reason);
      throw new Problem('store_unavailable', `the ${kind} store is not answering; ${advice}`);
    }
  };
}
