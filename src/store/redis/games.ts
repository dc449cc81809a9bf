// Each game has two keys, named by the SHA-256 of its id so that Redis never holds the id itself:
//   mazeway:game:HASH    a hash of `turn`, `expiresAt`, and what game-codec.ts makes: `version`, `world` and `progress`
//   mazeway:moves:HASH   a string of one letter for each turn. A cluster lets a script touch only keys of one slot, so
//                        there it is mazeway:moves:{mazeway:game:HASH}, which lies in the slot of what is in its braces
// The ledger mazeway:games serves only to count them.
// A channel named as the first key tells of each change: its `expiresAt`, a space and its `progress`; or nothing, once deleted.
import { decodeGame, decodeProgress, encodeGame, encodeProgress } from '../game-codec.ts';
import { keyOf } from '../game-key.ts';
import type { Change, GameStore } from '../store.ts';
import { asking, type Connection, NOW } from './connection.ts';
import { ledgerIn } from './ledger.ts';

// KEYS are the game and its moves, and ARGV[1] is the time to live.
// A script that fails halfway keeps what it has written, so it asks the time first, and from Redis 7 on, whether
// the ACL allows the rest.
const BEGIN = `${NOW}
  for _, call in ipairs(redis.acl_check_cmd and {
    {'HSET', KEYS[1], 'a', 'a'}, {'APPEND', KEYS[2], 'a'}, {'PEXPIREAT', KEYS[1], '0'}
  } or {}) do
    if not redis.acl_check_cmd(unpack(call)) then return redis.error_reply('NOPERM this user may not run ' .. call[1]) end
  end
  local expiresAt = string.format('%d', now + ARGV[1])`;
const EXPIRE = `
  redis.call('PEXPIREAT', KEYS[1], expiresAt)
  redis.call('PEXPIREAT', KEYS[2], expiresAt)`;
const STORE = `
  redis.call('HSET', KEYS[1], 'version', ARGV[2], 'turn', 0, 'world', ARGV[3], 'progress', ARGV[4], 'expiresAt', expiresAt)${EXPIRE}`;
const CREATE = `${BEGIN}${STORE}
  return expiresAt`;
// ARGV[2] is the command that publishes. An ACL may forbid it, and then watchers are late, but the game goes on.
const APPEND = `${BEGIN}
  if redis.call('HGET', KEYS[1], 'turn') ~= ARGV[3] then return false end
  redis.call('HSET', KEYS[1], 'turn', ARGV[4], 'progress', ARGV[5], 'expiresAt', expiresAt)
  redis.call('APPEND', KEYS[2], ARGV[6])${EXPIRE}
  redis.pcall(ARGV[2], KEYS[1], expiresAt .. ' ' .. ARGV[5])
  return expiresAt`;
const DELETE = `
  redis.pcall(ARGV[2], KEYS[1], '')
  return redis.call('DEL', KEYS[1], KEYS[2])`;
// A game's whole life in one step, which leaves nothing behind. A replica, a strict ACL or a full Redis refuses it.
const TRIAL = `${BEGIN}
  redis.call('HGETALL', KEYS[1])
  redis.call('HGET', KEYS[1], 'turn')
  redis.call('HMGET', KEYS[1], 'turn')
  redis.call('GETRANGE', KEYS[2], 0, 0)
  redis.call('APPEND', KEYS[2], '')${STORE}
  redis.call('DEL', KEYS[1], KEYS[2])`;
/** Enough that every shard of a cluster has one. */
const TRIAL_KEYS = Array.from({ length: 256 }, (_, i) => `readiness-${i}`);

const gameKey = (key: string): string => `mazeway:game:${key}`;

/** Any message that isn't understood means that the game must be looked at. */
function changeIn(message = ''): Change | undefined {
  const [, expiresAt, progress] = /^(\d{13}) (\{"status":.*"visited":.*"treasure":.*\})$/.exec(message) ?? [];
  try {
    return { expiresAt: Number(expiresAt), progress: decodeProgress(progress) };
  } catch {
    return undefined;
  }
}

export function redisStore(connection: Connection, ttlMs: number): GameStore {
  const { client, channels } = connection;
  const ask = asking(
    connection,
    'game',
    'try again shortly. A move may or may not have been made; one sent with turn is safe to repeat',
  );
  const movesKey = (key: string): string => `mazeway:moves:${client.isCluster ? `{${gameKey(key)}}` : key}`;
  const script = (lua: string, key: string, ...args: (string | number)[]): Promise<unknown> =>
    ask(client.eval(lua, 2, gameKey(key), movesKey(key), ttlMs, ...args));
  const ledger = ledgerIn(connection, ['mazeway:games']);
  let trial: Promise<boolean> | undefined;

  async function tryEachShard(): Promise<boolean> {
    const keysByShard = new Map(TRIAL_KEYS.map((key) => [connection.primaryOf(gameKey(key)), key]));
    const trials = await Promise.allSettled([...keysByShard.values()].map((key) => script(TRIAL, key, '', '', '')));
    return trials.every(({ status }) => status === 'fulfilled');
  }

  return {
    keyOf,
    async create(key, game) {
      const { version, world, progress } = encodeGame(game);
      const expiresAt = Number(await script(CREATE, key, version, world, progress));
      // If this fails, the game only goes uncounted.
      ask(ledger.enter(gameKey(key), ttlMs)).catch(() => {});
      return expiresAt;
    },
    async read(key) {
      const { version, world, progress, expiresAt } = await ask(client.hgetall(gameKey(key)));
      if (version === undefined) return undefined;
      return { game: decodeGame({ version, world, progress }), expiresAt: Number(expiresAt) };
    },
    async lastChange(key) {
      const [turn, expiresAt] = await ask(client.hmget(gameKey(key), 'turn', 'expiresAt'));
      return turn === null ? undefined : { turn: Number(turn), expiresAt: Number(expiresAt) };
    },
    async append(key, moves, progress) {
      const turns = [progress.turn - moves.length, progress.turn];
      const expiresAt = Number(await script(APPEND, key, channels.publish, ...turns, encodeProgress(progress), moves));
      if (!expiresAt) return undefined;
      ledger.renew(gameKey(key), expiresAt);
      return expiresAt;
    },
    moves: async (key, from, count) => (count === 0 ? '' : ask(client.getrange(movesKey(key), from, from + count - 1))),
    async delete(key) {
      const deleted = await script(DELETE, key, channels.publish);
      ledger.remove(gameKey(key));
      return Number(deleted) > 0;
    },
    listen: (key, listener) => channels.listen(gameKey(key), (message) => listener(changeIn(message))),
    ignore: (key) => channels.ignore(gameKey(key)),
    count: async () => (await ask(ledger.usage())).count,
    isUp() {
      // Probes that come together share one trial, since each is a write.
      trial ??= tryEachShard().finally(() => {
        trial = undefined;
      });
      return trial;
    },
    close: ledger.close,
  };
}
