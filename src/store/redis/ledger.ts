// A ledger lists the keys of one kind, so that they can be counted and their bytes added up:
//   a sorted set of the keys, by when they expire
//   for maps, also a hash of each key's bytes, and of their `total`
// In a cluster it lies on one shard, and what it lists on all. So it is written apart and in batches, and no game or map
// waits for it to be played or used.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, NOW } from './connection.ts';

export interface Ledger {
  /** Lists a new key for so long, unless its bytes would take the total past `mostBytes`. */
  enter(key: string, ttlMs: number, bytes?: number, mostBytes?: number): Promise<boolean>;
  /** These two are sent soon, and again until Redis takes them. A key that isn't listed stays so. */
  renew(key: string, expiresAt: number): void;
  remove(key: string): void;
  /** Sends those changes now. */
  flush(): Promise<void>;
  usage(): Promise<{ count: number; bytes: number }>;
  /** Makes a last try to send them. */
  close(): Promise<void>;
}

const BATCH_MS = 20;
const RETRY_MS = 500;
const LARGEST_BATCH = 1000;
/** During a long outage, further changes are let go. */
const MOST_WAITING = 100_000;
const REMOVED = 0;

// KEYS are the sorted set, and the hash if there is one.
const FORGET = `
  local function forget(key)
    redis.call('ZREM', KEYS[1], key)
    local bytes = KEYS[2] and redis.call('HGET', KEYS[2], key)
    if not bytes then return end
    redis.call('HDEL', KEYS[2], key)
    redis.call('HINCRBY', KEYS[2], 'total', -bytes)
  end`;
// A key still lives during the millisecond that it expires at.
const SWEEP = `${NOW}${FORGET}
  for _, key in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], 0, now - 1, 'LIMIT', 0, 5000)) do forget(key) end`;
const EXPIRE_WITH_LAST_KEY = `
  local last = redis.call('ZRANGE', KEYS[1], -1, -1, 'WITHSCORES')[2] or 0
  for _, key in ipairs(KEYS) do redis.call('PEXPIREAT', key, string.format('%d', last)) end`;
const TOTAL = `(KEYS[2] and redis.call('HGET', KEYS[2], 'total') or 0)`;
const ENTER = `${SWEEP}
  if ${TOTAL} + ARGV[3] > tonumber(ARGV[4]) then return false end
  redis.call('ZADD', KEYS[1], string.format('%d', now + ARGV[2]), ARGV[1])
  if KEYS[2] then
    redis.call('HSET', KEYS[2], ARGV[1], ARGV[3])
    redis.call('HINCRBY', KEYS[2], 'total', ARGV[3])
  end${EXPIRE_WITH_LAST_KEY}
  return true`;
// A full Redis refuses a script only if its first write could take memory, and PERSIST takes none.
const CHANGE = `${FORGET}
  redis.call('PERSIST', KEYS[1])
  for i = 1, #ARGV, 2 do
    if ARGV[i + 1] == '${REMOVED}' then forget(ARGV[i]) else redis.call('ZADD', KEYS[1], 'XX', 'GT', ARGV[i + 1], ARGV[i]) end
  end${EXPIRE_WITH_LAST_KEY}`;
const USAGE = `${SWEEP}
  return {redis.call('ZCOUNT', KEYS[1], now, '+inf'), ${TOTAL}}`;

export function ledgerIn({ client, report }: Connection, keys: [expiries: string, sizes?: string]): Ledger {
  /** For each key, when it now expires, or REMOVED. A change stays here until Redis has taken it. */
  const waiting = new Map<string, number>();
  let sending: Promise<void> | undefined;
  let [isDraining, isClosed] = [false, false];

  const script = (lua: string, args: (string | number)[] = []): Promise<unknown> =>
    client.eval(lua, keys.length, ...(keys as string[]), ...args);

  async function sendAll(): Promise<void> {
    const changes = [...waiting];
    for (let from = 0; from < changes.length; from += LARGEST_BATCH) {
      const batch = changes.slice(from, from + LARGEST_BATCH);
      await script(CHANGE, batch.flat());
      for (const [key, change] of batch) if (waiting.get(key) === change) waiting.delete(key);
    }
  }

  function send(): Promise<void> {
    sending ??= sendAll().finally(() => {
      sending = undefined;
    });
    return sending;
  }

  async function drain(): Promise<void> {
    isDraining = true;
    while (waiting.size > 0 && !isClosed) {
      let pauseMs = BATCH_MS;
      await send().catch(({ message }: Error) => {
        report(message);
        pauseMs = RETRY_MS;
      });
      await sleep(pauseMs, undefined, { ref: false });
    }
    isDraining = false;
  }

  function note(key: string, change: number): void {
    if (waiting.get(key) === REMOVED || waiting.size >= MOST_WAITING) return;
    waiting.set(key, change);
    if (!isDraining) void drain();
  }

  async function flush(): Promise<void> {
    // What is being sent now may lack the latest changes.
    await sending;
    await send();
  }

  return {
    enter: async (key, ttlMs, bytes = 0, mostBytes = 0) => Boolean(await script(ENTER, [key, ttlMs, bytes, mostBytes])),
    renew: note,
    remove: (key) => note(key, REMOVED),
    flush,
    async usage() {
      await flush();
      const [count, bytes] = (await script(USAGE)) as [number, string | number];
      return { count, bytes: Number(bytes) };
    },
    async close() {
      isClosed = true;
      await flush().catch(() => {});
    },
  };
}
