// Each game has two keys, named by the SHA-256 of its id so that Redis never holds the id itself:
//   mazeway:game:HASH    a hash of `turn`, `expiresAt`, and what game-codec.ts makes: `version`, `world` and `progress`
//   mazeway:moves:HASH   a string of one letter for each turn
// The sorted set mazeway:games lists the games by expiry, and serves only to count them.
// A channel named as the first key tells of each change: its `expiresAt`, a space and its `progress`; or nothing, once deleted.
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { decodeGame, decodeProgress, encodeGame, encodeProgress } from './game-codec.ts';
import { keyOf } from './game-key.ts';
import { channelsOf } from './redis-channels.ts';
import { asking, NOW } from './redis-commands.ts';
import type { Change, GameStore } from './store.ts';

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
// An ACL may forbid it, and then watchers are late, but the game goes on.
const publish = (message: string): string => `redis.pcall('PUBLISH', KEYS[1], ${message})`;
const CREATE = `${BEGIN}${STORE}
  return expiresAt`;
const APPEND = `${BEGIN}
  if redis.call('HGET', KEYS[1], 'turn') ~= ARGV[2] then return false end
  redis.call('HSET', KEYS[1], 'turn', ARGV[3], 'progress', ARGV[4])
  redis.call('APPEND', KEYS[2], ARGV[5])${RENEW}
  ${publish("expiresAt .. ' ' .. ARGV[4]")}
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
const TRIAL_KEY = keyOf('readiness');
const COUNT = `${NOW}
  return redis.call('ZCOUNT', KEYS[1], now, '+inf')`;

function keysOf(key: string): [game: string, moves: string, index: string] {
  return [`mazeway:game:${key}`, `mazeway:moves:${key}`, INDEX];
}

/** Any message that isn't understood means that the game must be looked at. */
function changeIn(message = ''): Change | undefined {
  const [, expiresAt, progress] = /^(\d{13}) (\{"status":.*"visited":.*"treasure":.*\})$/.exec(message) ?? [];
  try {
    return { expiresAt: Number(expiresAt), progress: decodeProgress(progress) };
  } catch {
    return undefined;
  }
}

export function redisStore(redis: Redis, ttlMs: number, log: Pick<Logger, 'warn'>): GameStore {
  const ask = asking(
    redis,
    log,
    'game',
    'try again shortly. A move may or may not have been made; one sent with turn is safe to repeat',
  );
  const script = (lua: string, key: string, ...args: (string | number)[]): Promise<unknown> =>
    ask(redis.eval(lua, 3, ...keysOf(key), ttlMs, ...args));
  const channels = channelsOf(redis, log);
  let trial: Promise<boolean> | undefined;

  return {
    keyOf,
    async create(key, game) {
      const { version, world, progress } = encodeGame(game);
      return Number(await script(CREATE, key, version, world, progress));
    },
    async read(key) {
      const { version, world, progress, expiresAt } = await ask(redis.hgetall(keysOf(key)[0]));
      if (version === undefined) return undefined;
      return { game: decodeGame({ version, world, progress }), expiresAt: Number(expiresAt) };
    },
    async turnOf(key) {
      const turn = await ask(redis.hget(keysOf(key)[0], 'turn'));
      return turn === null ? undefined : Number(turn);
    },
    async append(key, moves, progress) {
      const expiresAt = await script(
        APPEND,
        key,
        progress.turn - moves.length,
        progress.turn,
        encodeProgress(progress),
        moves,
      );
      return expiresAt ? Number(expiresAt) : undefined;
    },
    moves: async (key, from, count) => (count === 0 ? '' : ask(redis.getrange(keysOf(key)[1], from, from + count - 1))),
    delete: async (key) => Number(await script(publish("''") + DELETE, key)) > 0,
    listen: (key, listener) => channels.listen(keysOf(key)[0], (message) => listener(changeIn(message))),
    ignore: (key) => channels.ignore(keysOf(key)[0]),
    count: async () => Number(await ask(redis.eval(COUNT, 1, INDEX))),
    isUp() {
      // Probes that come together share one trial, since each is a write.
      trial ??= script(TRIAL, TRIAL_KEY, '', '', '')
        .then(
          () => true,
          () => false,
        )
        .finally(() => {
          trial = undefined;
        });
      return trial;
    },
    async close() {
      channels.close();
      redis.disconnect();
    },
  };
}
