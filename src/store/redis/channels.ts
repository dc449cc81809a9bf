// Listens to Redis's channels, on connections that are opened when they are first needed.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster, Redis } from 'ioredis';
import type { Log } from './connection.ts';

/** It is called with nothing when messages may have been missed. */
type Listener = (message?: string) => void;

export interface Channels {
  /** The command that sends a message. */
  publish: 'PUBLISH' | 'SPUBLISH';
  /**
   * One listener for each channel. Resolves once Redis has agreed or has failed to, and never rejects: without channels,
   * whoever listens must look for themselves.
   */
  listen(channel: string, listener: Listener): Promise<void>;
  ignore(channel: string): void;
}

const LONGEST_WAIT_MS = 800;
const KEEP_ALIVE_MS = 30_000;

function warningOnce(log: Log): (error: Error) => void {
  let hasWarned = false;
  return ({ name, message }) => {
    if (name !== 'ReplyError' || hasWarned) return;
    hasWarned = true;
    // The rest of the message may name the channel, which holds a watch key.
    log.warn(
      { reason: message.split(' ')[0] },
      "Redis won't let this user subscribe, so watchers see moves a little late",
    );
  };
}

function briefly(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
}

export function channelsOfServer(redis: Redis, log: Log): Channels & { close(): void } {
  const listeners = new Map<string, Listener>();
  // Channels belong to no database. The main connection reports outages.
  const subscriber = redis.duplicate({ db: 0, autoResubscribe: false, keepAlive: KEEP_ALIVE_MS }).on('error', () => {});
  const warn = warningOnce(log);
  let connected: Promise<unknown> | undefined;

  async function subscribe(channel: string): Promise<void> {
    if (subscriber.status === 'ready' && listeners.has(channel)) await subscriber.subscribe(channel).catch(warn);
  }

  subscriber.on('message', (channel: string, message: string) => listeners.get(channel)?.(message));
  subscriber.on('ready', () => {
    for (const [channel, listener] of listeners) void subscribe(channel).then(() => listener());
  });

  return {
    publish: 'PUBLISH',
    async listen(channel, listener) {
      listeners.set(channel, listener);
      connected ??= briefly(subscriber.connect().catch(() => {}));
      await connected;
      await subscribe(channel);
    },
    ignore(channel) {
      listeners.delete(channel);
      if (subscriber.status === 'ready') subscriber.unsubscribe(channel).catch(() => {});
    },
    close: () => subscriber.disconnect(),
  };
}

/**
 * These are shard channels: a message stays in the shard of its channel's name, where PUBLISH would copy every move to
 * every server. ioredis subscribes again when a slot moves or a replica takes over.
 */
export function channelsOfCluster(cluster: Cluster, log: Log): Channels {
  const listeners = new Map<string, Listener>();
  const warn = warningOnce(log);

  const subscribe = (channel: string): Promise<unknown> => cluster.ssubscribe(channel).catch(warn);
  const unsubscribe = (channel: string): void => void cluster.sunsubscribe(channel).catch(() => {});

  // While the cluster is out of reach, both of those fail, and these two make up for it.
  cluster.on('ready', () => {
    for (const [channel, listener] of listeners) void subscribe(channel).then(() => listener());
  });
  cluster.on('smessage', (channel: string, message: string) => {
    const listener = listeners.get(channel);
    if (listener) listener(message);
    else unsubscribe(channel);
  });

  return {
    publish: 'SPUBLISH',
    async listen(channel, listener) {
      listeners.set(channel, listener);
      await briefly(subscribe(channel));
    },
    ignore(channel) {
      listeners.delete(channel);
      unsubscribe(channel);
    },
  };
}
