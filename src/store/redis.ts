// Format version 1. Each game has two keys, named by the SHA-256 of its id so that Redis never holds the id itself:
//   mazeway:game:HASH    a hash of `version`, `turn`, `expiresAt`, and `world` and `progress` as JSON
//   mazeway:moves:HASH   a string of one letter for each move
// The sorted set mazeway:games lists the games by expiry, and serves only to count them.
// A stored game must open in every later release: if World or Progress changes, raise the version and migrate in `read`.
import { createHash } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { Problem } from '../core/problem.ts';
import { asking, NOW } from './redis-commands.ts';
import type { GameStore } from './store.ts';

const FORMAT_VERSION = '1';
const INDEX = 'mazeway:games';

// A script that fails halfway keeps what it has written, so it asks the time first, and from Redis 7 on, whether
// the ACL allows the rest.
const BEGIN = `${NOW}
  for _, call in ipairs(redis.acl_check_cmd and {
    {'HSET', KEYS[1], 'a', 'a'}, {'APPEND', KEYS[2], 'a'}, {'PEXPIREAT', KEYS[1], '0'},
    {'ZREMRANGEBYSCORE', KEYS[3], '0', '0'}, {'ZADD', KEYS[3], '0', 'a'}, {'PTTL', KEYS[3]}
  } or {}) do
    if not redis.acl_check_cmd(unpack(call)) then return redis.error_reply('NOPERM this user may not run ' .. call[1]) end
  end`;
const RENEW = `
  local expiresAt = string.format('%d', now + ARGV[1])
  redis.call('HSET', KEYS[1], 'expiresAt', expiresAt)
  redis.call('PEXPIREAT', KEYS[1], expiresAt)
  redis.call('PEXPIREAT', KEYS[2], expiresAt)
  redis.call('ZREMRANGEBYSCORE', KEYS[3], 0, now)
  redis.call('ZADD', KEYS[3], expiresAt, KEYS[1])
  if redis.call('PTTL', KEYS[3]) < tonumber(ARGV[1]) then redis.call('PEXPIREAT', KEYS[3], expiresAt) end`;
const STORE = `
  redis.call('HSET', KEYS[1], 'version', ARGV[2], 'turn', 0, 'world', ARGV[3], 'progress', ARGV[4])${RENEW}`;
const CREATE = `${BEGIN}${STORE}
  return expiresAt`;
const APPEND = `${BEGIN}
  if redis.call('HGET', KEYS[1], 'turn') ~= ARGV[2] then return false end
  redis.call('HSET', KEYS[1], 'turn', ARGV[3], 'progress', ARGV[4])
  redis.call('APPEND', KEYS[2], ARGV[5])${RENEW}
  return expiresAt`;
const DELETE = `
  redis.call('ZREM', KEYS[3], KEYS[1])
  return redis.call('DEL', KEYS[1], KEYS[2])`;
// A game's whole life in one step, which leaves nothing behind. A replica, a cluster, a strict ACL or a full Redis refuses it.
const TRIAL = `${BEGIN}
  redis.call('HGETALL', KEYS[1])
  redis.call('HGET', KEYS[1], 'turn')
  redis.call('GETRANGE', KEYS[2], 0, 0)
  redis.call('APPEND', KEYS[2], '')${STORE}${DELETE}`;
const TRIAL_ID = 'readiness';
const COUNT = `${NOW}
  return redis.call('ZCOUNT', KEYS[1], now, '+inf')`;

function keysOf(id: string): [game: string, moves: string, index: string] {
  const hash = createHash('sha256').update(id).digest('hex');
  return [`mazeway:game:${hash}`, `mazeway:moves:${hash}`, INDEX];
}

export function redisStore(redis: Redis, ttlMs: number, log: Pick<Logger, 'warn'>): GameStore {
  const ask = asking(
    redis,
    log,
    'game',
    'try again shortly. A move may or may not have been made; one sent with turn is safe to repeat',
  );
  const script = (lua: string, id: string, ...args: (string | number)[]): Promise<unknown> =>
    ask(redis.eval(lua, 3, ...keysOf(id), ttlMs, ...args));
  let trial: Promise<boolean> | undefined;

  return {
    async create(id, { world, progress }) {
      return Number(await script(CREATE, id, FORMAT_VERSION, JSON.stringify(world), JSON.stringify(progress)));
    },
    async read(id) {
      const { version, world, progress, expiresAt } = await ask(redis.hgetall(keysOf(id)[0]));
      if (version === undefined) return undefined;
      if (version !== FORMAT_VERSION) {
        throw new Problem(
          'store_unavailable',
          'a newer release stored this game; try again once this instance is upgraded',
        );
      }
      return { game: { world: JSON.parse(world), progress: JSON.parse(progress) }, expiresAt: Number(expiresAt) };
    },
    async append(id, moves, progress) {
      const expiresAt = await script(
        APPEND,
        id,
        progress.turn - moves.length,
        progress.turn,
        JSON.stringify(progress),
        moves,
      );
      return expiresAt ? Number(expiresAt) : undefined;
    },
    moves: async (id, from, count) => (count === 0 ? '' : ask(redis.getrange(keysOf(id)[1], from, from + count - 1))),
    delete: async (id) => Number(await script(DELETE, id)) > 0,
    count: async () => Number(await ask(redis.eval(COUNT, 1, INDEX))),
    isUp() {
      // Probes that come together share one trial, since each is a write.
      trial ??= script(TRIAL, TRIAL_ID, FORMAT_VERSION, '', '')
        .then(
          () => true,
          () => false,
        )
        .finally(() => {
          trial = undefined;
        });
      return trial;
    },
    close: async () => redis.disconnect(),
  };
}
