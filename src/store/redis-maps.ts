// Format version 1. A map is one key, named by the SHA-256 of its id so that Redis never holds the id itself:
//   mazeway:map:HASH   a hash of `version`, `facts` as JSON, and `codes`: a byte for each cell, row after row, within
//                      a border of 255. Below 128 a byte is ASCII, and from there on it indexes `facts.glyphs`.
// The sorted set mazeway:maps lists the maps by expiry, and the hash mazeway:map-bytes has their sizes and their `total`.
// A stored map must open in every later release: if MapFacts changes, raise the version and migrate in `read`.
import { createHash } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { Problem } from '../core/problem.ts';
import { asking, NOW } from './redis-commands.ts';
import { type MapStore, mapsAreFull, sizeOfMap } from './store.ts';

const FORMAT_VERSION = '1';
const [INDEX, SIZES] = ['mazeway:maps', 'mazeway:map-bytes'];
/** Maps are refused once Redis would be fuller than this, which leaves the rest to games. */
const FULLEST = 0.5;
const CROWDED = 'crowded';

// KEYS are the map, the index and the sizes. ARGV[1] is the time to live.
const FORGET = `
  local function forget(key)
    local size = redis.call('HGET', KEYS[3], key)
    redis.call('ZREM', KEYS[2], key)
    -- The two are made together and go together, so that they expire together.
    if redis.call('EXISTS', KEYS[2]) == 0 then return redis.call('DEL', KEYS[3]) end
    if not size then return end
    redis.call('HDEL', KEYS[3], key)
    redis.call('HINCRBY', KEYS[3], 'total', -size)
  end`;
const SWEEP = `${NOW}${FORGET}
  for _, key in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], 0, now, 'LIMIT', 0, 5000)) do forget(key) end`;
// A full Redis refuses a script's first write only if that could take memory, so the expiry comes first.
const RENEW = `
  local expiresAt = string.format('%d', now + ARGV[1])
  if redis.call('PEXPIREAT', KEYS[1], expiresAt) == 0 then
    forget(KEYS[1])
    return false
  end
  redis.call('ZADD', KEYS[2], expiresAt, KEYS[1])
  for i = 2, 3 do
    if redis.call('PTTL', KEYS[i]) < tonumber(ARGV[1]) then redis.call('PEXPIREAT', KEYS[i], expiresAt) end
  end
  return expiresAt`;
// A Redis that won't tell its limit is taken to have none.
const CREATE = `${SWEEP}
  local info = redis.pcall('INFO', 'memory')
  local most = type(info) == 'string' and tonumber(string.match(info, '%smaxmemory:(%d+)')) or 0
  if most > 0 and string.match(info, 'used_memory:(%d+)') + ARGV[2] > most * ${FULLEST} then return '${CROWDED}' end
  if (redis.call('HGET', KEYS[3], 'total') or 0) + ARGV[2] > tonumber(ARGV[3]) then return false end
  redis.call('HSET', KEYS[1], 'version', ARGV[4], 'facts', ARGV[5], 'codes', ARGV[6])
  redis.call('HSET', KEYS[3], KEYS[1], ARGV[2])
  redis.call('HINCRBY', KEYS[3], 'total', ARGV[2])${RENEW}`;
const TOUCH = NOW + FORGET + RENEW;
const DELETE = `${FORGET}
  local deleted = redis.call('DEL', KEYS[1])
  forget(KEYS[1])
  return deleted`;
const USAGE = `${SWEEP}
  return {redis.call('ZCOUNT', KEYS[2], now, '+inf'), redis.call('HGET', KEYS[3], 'total') or '0'}`;

export function redisMaps(
  redis: Redis,
  { ttlMs, maxBytes }: { ttlMs: number; maxBytes: number },
  log: Pick<Logger, 'warn'>,
): MapStore {
  const ask = asking(redis, log, 'map', 'try again shortly');
  const keyOf = (id: string): string => `mazeway:map:${createHash('sha256').update(id).digest('hex')}`;
  const script = (lua: string, id: string, ...args: (string | number | Buffer)[]): Promise<unknown> =>
    ask(redis.eval(lua, 3, keyOf(id), INDEX, SIZES, ttlMs, ...args));

  return {
    isLocal: false,
    async create(id, map) {
      const [{ facts, codes }, bytes] = [map, sizeOfMap(map)];
      const data = Buffer.from(codes.buffer, codes.byteOffset, codes.length);
      const expiresAt = await script(
        CREATE,
        id,
        bytes,
        Math.floor(maxBytes),
        FORMAT_VERSION,
        JSON.stringify(facts),
        data,
      );
      if (expiresAt === CROWDED)
        throw new Problem(
          'store_full',
          "maps may fill only half of Redis, and the rest is kept for games (Redis's maxmemory raises it)",
        );
      if (!expiresAt) throw mapsAreFull(maxBytes);
      return Number(expiresAt);
    },
    touch: async (id) => Number(await script(TOUCH, id)) || undefined,
    async read(id) {
      const [version, facts, codes] = await ask(redis.hmgetBuffer(keyOf(id), 'version', 'facts', 'codes'));
      if (!version) return undefined;
      if (String(version) !== FORMAT_VERSION || !facts || !codes)
        throw new Problem(
          'store_unavailable',
          'a newer release stored this map; try again once this instance is upgraded',
        );
      return { facts: JSON.parse(String(facts)), codes: new Uint8Array(codes.buffer, codes.byteOffset, codes.length) };
    },
    delete: async (id) => Number(await script(DELETE, id)) > 0,
    async usage() {
      const [count, bytes] = (await script(USAGE, '')) as [number, string];
      return { count, bytes: Number(bytes) };
    },
    localBytes: () => 0,
    // The connection is the game store's to close.
    close() {},
  };
}
