// What the stores of games and of maps share in talking to Redis.
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { Problem } from '../core/problem.ts';

// Redis's clock sets every expiry, so instances needn't agree on the time. ARGV[1] is the time to live.
export const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** Turns a command's failure into a refusal. */
export function asking(
  redis: Redis,
  log: Pick<Logger, 'warn'>,
  kind: 'game' | 'map',
  advice: string,
): <Reply>(command: Promise<Reply>) => Promise<Reply> {
  return async (command) => {
    try {
      return await command;
    } catch (error) {
      const reason = error instanceof Error ? error.message : '';
      if (/\bOOM\b/.test(reason))
        throw new Problem('store_full', `the ${kind} store is full (Redis's maxmemory raises it)`);
      // An outage is logged once, by the connection. This is for what Redis itself refuses.
      if (redis.status === 'ready') log.warn({ reason }, 'a Redis command failed');
      throw new Problem('store_unavailable', `the ${kind} store is not answering; ${advice}`);
    }
  };
}
