// A map is one key, named by the SHA-256 of its id so that Redis never holds the id itself:
//   mazeway:map:HASH   a hash of `version`, `facts` as JSON, and the codes: a byte for each cell, row after row, within
//                      a border of 255. Below 128 a byte is ASCII, and from there on it indexes `facts.glyphs`.
//     format 1         has all the codes in the field `codes`
//     format 2         has their `length`, and has them in pieces: `codes` is the first, and `codes:N` begins at byte N
// Pieces travel to and from a server one at a time, so that a large map never holds up a move for long, however slow the link to Redis is.
// A stored map must open in every later release: if MapFacts changes, raise the version and migrate in `read`.
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../core/problem.ts';
import { sharedBuffer } from '../../services/maps/shared-memory.ts';
import type { StoredMap } from '../../services/maps/stored-map.ts';
import { bufferOf } from '../../wire/call.ts';
import { keyOf } from '../game-key.ts';
import { lineUp } from '../line-up.ts';
import { sizeOfMap } from '../map-room.ts';
import type { MapStore } from '../store.ts';
import { asking, type Connection, type Log, NOW } from './connection.ts';
import { ledgerIn } from './ledger.ts';
import { type MapLimits, roomKeeper } from './map-limits.ts';

/** 20 ms at 100 Mbit/s. Redis adds a few bytes, and would round anything over 256 KB up by a quarter. */
export const PIECE_BYTES = 256 * 1024 - 64;
/** A map that is half written lasts this long after its latest piece, in case its instance dies. */
const LEASE_MS = 30_000;
const DISCARD_TRIES = 30;
const DISCARD_PAUSE_MS = 2000;

// KEYS[1] is the map, and ARGV[1] is the time to live.
const EXPIRY = `${NOW}
  local expiresAt = string.format('%d', now + ARGV[1])`;
const WRITE_PIECE = `${EXPIRY}
  redis.call('HSET', KEYS[1], ARGV[2], ARGV[3])
  redis.call('PEXPIREAT', KEYS[1], expiresAt)
  return expiresAt`;
// A failover may have lost some of the pieces.
const FINISH = `${EXPIRY}
  if redis.call('HLEN', KEYS[1]) ~= tonumber(ARGV[2]) then return redis.error_reply('ERR pieces of a new map were lost') end
  redis.call('HSET', KEYS[1], 'version', 2, 'facts', ARGV[3], 'length', ARGV[4])
  redis.call('PEXPIREAT', KEYS[1], expiresAt)
  return expiresAt`;
const TOUCH = `${EXPIRY}
  if redis.call('HEXISTS', KEYS[1], 'version') == 0 then return false end
  redis.call('PEXPIREAT', KEYS[1], expiresAt)
  return expiresAt`;
// Brings a large map of format 1 up to format 2, in one write. A full Redis allows that only after a write that takes no memory.
const OPEN = `
  if redis.call('HGET', KEYS[1], 'version') == '1' and redis.call('HSTRLEN', KEYS[1], 'codes') > ${PIECE_BYTES} then
    local codes = redis.call('HGET', KEYS[1], 'codes')
    local fields = {'version', 2, 'length', #codes}
    for from = 0, #codes - 1, ${PIECE_BYTES} do
      table.insert(fields, from == 0 and 'codes' or 'codes:' .. from)
      table.insert(fields, string.sub(codes, from + 1, from + ${PIECE_BYTES}))
    end
    redis.call('PEXPIRE', KEYS[1], ARGV[1])
    redis.call('HSET', KEYS[1], unpack(fields))
  end
  return redis.call('HMGET', KEYS[1], 'version', 'facts', 'length', 'codes')`;

const mapKey = (id: string): string => `mazeway:map:${keyOf(id)}`;
const pieceField = (from: number): string => (from === 0 ? 'codes' : `codes:${from}`);

export function redisMaps(connection: Connection, limits: MapLimits & { ttlMs: number }, log: Log): MapStore {
  const { client } = connection;
  const { ttlMs } = limits;
  const leaseMs = Math.min(LEASE_MS, ttlMs);
  const ask = asking(connection, 'map', 'try again shortly');
  // In a cluster, the braces put the sizes in the slot of the list.
  const ledger = ledgerIn(connection, [
    'mazeway:maps',
    `mazeway:map-bytes${client.isCluster ? ':{mazeway:maps}' : ''}`,
  ]);
  const keeper = roomKeeper(connection, limits, ask, log);
  const inLine = lineUp<unknown>();
  const inTurn = <Reply>(key: string, send: () => Promise<Reply>): Promise<Reply> =>
    inLine(connection.primaryOf(key), send);

  /** Runs a script that answers with when the map now expires, and tells the ledger. */
  async function renewing(lua: string, key: string, ...args: (string | number | Buffer)[]): Promise<number> {
    const expiresAt = Number(await ask(client.eval(lua, 1, key, ...args)));
    if (expiresAt) ledger.renew(key, expiresAt);
    return expiresAt;
  }

  async function write(key: string, map: StoredMap): Promise<number> {
    const codes = bufferOf(map.codes);
    const bytes = sizeOfMap(map);
    const room = await keeper.admit(key, bytes);
    let unsent = bytes;
    try {
      if (!(await ask(ledger.enter(key, leaseMs, bytes, room.mostBytes)))) throw room.refusal;
      for (let from = 0; from < codes.length; from += PIECE_BYTES) {
        const piece = codes.subarray(from, from + PIECE_BYTES);
        await inTurn(key, () => renewing(WRITE_PIECE, key, leaseMs, pieceField(from), piece));
        unsent -= piece.length;
        keeper.settle(piece.length);
      }
      const pieces = Math.ceil(codes.length / PIECE_BYTES);
      const expiresAt = await renewing(FINISH, key, ttlMs, pieces, JSON.stringify(map.facts), codes.length);
      // The ledger has it only for the lease, and would never list it again once that ran out.
      await ask(ledger.flush());
      return expiresAt;
    } catch (error) {
      if (error !== room.refusal) void discard(key);
      throw error;
    } finally {
      keeper.settle(unsent);
    }
  }

  async function remove(key: string): Promise<boolean> {
    const deleted = await ask(client.del(key));
    ledger.remove(key);
    // So that its room is free at once on every instance. If this fails, the ledger tries again.
    await ledger.flush().catch(() => {});
    return deleted > 0;
  }

  /** A write whose reply was lost may have been made, and nobody has the map's id to delete it by. */
  async function discard(key: string): Promise<void> {
    for (let tries = 0; tries < DISCARD_TRIES; tries++) {
      try {
        await remove(key);
        return;
      } catch {
        await sleep(DISCARD_PAUSE_MS, undefined, { ref: false });
      }
    }
  }

  async function read(key: string): Promise<StoredMap | undefined> {
    const opened = await inTurn(key, () => ask(client.callBuffer('eval', OPEN, 1, key, ttlMs)));
    const [version, facts, length, first] = opened as (Buffer | null)[];
    if (!version) return undefined;
    if (!['1', '2'].includes(String(version)) || !facts || !first)
      throw new Problem(
        'store_unavailable',
        'a newer release stored this map; try again once this instance is upgraded',
      );
    const bytes = length ? Number(length) : first.length;
    const codes = new Uint8Array(sharedBuffer(bytes), 0, bytes);
    codes.set(first);
    for (let from = first.length; from < codes.length; ) {
      const piece = await inTurn(key, () => ask(client.hgetBuffer(key, pieceField(from))));
      // It has been deleted meanwhile.
      if (!piece) return undefined;
      codes.set(piece, from);
      from += piece.length;
    }
    return { facts: JSON.parse(String(facts)), codes };
  }

  return {
    isLocal: false,
    create: (id, map) => write(mapKey(id), map),
    touch: async (id) => (await renewing(TOUCH, mapKey(id), ttlMs)) || undefined,
    has: async (id) => (await ask(client.exists(mapKey(id)))) > 0,
    read: (id) => read(mapKey(id)),
    delete: (id) => remove(mapKey(id)),
    usage: () => ask(ledger.usage()),
    localBytes: () => 0,
    close: ledger.close,
  };
}
