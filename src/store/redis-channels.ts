// Listens to Redis's channels, on a connection of its own that is opened when it is first needed.
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';

export interface Channels {
  /**
   * One listener for each channel. It is called with nothing when messages may have been missed. Resolves once Redis has
   * agreed or has failed to, and never rejects: without channels, whoever listens must look for themselves.
   */
  listen(channel: string, listener: (message?: string) => void): Promise<void>;
  ignore(channel: string): void;
  close(): void;
}

const LONGEST_WAIT_MS = 800;
const KEEP_ALIVE_MS = 30_000;

export function channelsOf(redis: Redis, log: Pick<Logger, 'warn'>): Channels {
  const listeners = new Map<string, (message?: string) => void>();
  // Channels belong to no database. The main connection reports outages.
  const subscriber = redis.duplicate({ db: 0, autoResubscribe: false, keepAlive: KEEP_ALIVE_MS }).on('error', () => {});
  let connected: Promise<unknown> | undefined;
  let hasWarned = false;

  async function subscribe(channel: string): Promise<void> {
    if (subscriber.status !== 'ready' || !listeners.has(channel)) return;
    await subscriber.subscribe(channel).catch(({ name, message }: Error) => {
      if (name !== 'ReplyError' || hasWarned) return;
      hasWarned = true;
      log.warn(
        { reason: message.split(' ')[0] },
        "Redis won't let this user subscribe, so watchers see moves a little late",
      );
    });
  }

  subscriber.on('message', (channel: string, message: string) => listeners.get(channel)?.(message));
  subscriber.on('ready', () => {
    for (const [channel, listener] of listeners) void subscribe(channel).then(() => listener());
  });

  return {
    async listen(channel, listener) {
      listeners.set(channel, listener);
      connected ??= new Promise((resolve) => {
        subscriber.connect().then(resolve, resolve);
        setTimeout(resolve, LONGEST_WAIT_MS).unref();
      });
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
