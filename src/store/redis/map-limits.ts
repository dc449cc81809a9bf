// How much of Redis maps may take: no more than MAP_MEMORY_MB, and never so much that games lack room.
import { MEGABYTE, showBytes } from '../../core/limits.ts';
import { Problem } from '../../core/problem.ts';
import { mapsAreFull, roomToLeave } from '../map-room.ts';
import type { Ask, Connection, Log } from './connection.ts';

export interface MapLimits {
  maxBytes: number;
  /** Whether `maxBytes` is only the default, which nobody has chosen to suit this Redis. */
  isDefault: boolean;
}

/** What the ledger must check as it lists a new map, since other instances are storing maps too. */
interface Room {
  /** For all maps, the new one included. */
  mostBytes: number;
  refusal: Problem;
}

/** Maps are refused once a server would be fuller than this, which leaves the rest to games. */
const FULLEST = 0.5;
/** Where Redis won't tell its size, it may be as small as hosted ones come: 30 MB. */
const CAUTIOUS_BYTES = FULLEST * 30 * MEGABYTE;
const UNTOLD =
  `Redis doesn't tell its maxmemory, so maps may take only ${showBytes(CAUTIOUS_BYTES)} and the rest is kept for games; ` +
  'set MAP_MEMORY_MB to half of its memory';
const CROWDED = "maps may fill only half of Redis, and the rest is kept for games (Redis's maxmemory raises it)";

export interface RoomKeeper {
  /** Comes before a map is written, and refuses it if its server is too full already. */
  admit(key: string, bytes: number): Promise<Room>;
  /** So many of the bytes that were admitted have reached Redis, or never will. */
  settle(bytes: number): void;
}

export function roomKeeper(connection: Connection, { maxBytes, isDefault }: MapLimits, ask: Ask, log: Log): RoomKeeper {
  /** Running totals. Their difference is on its way to Redis, and is not yet in what Redis says that it uses. */
  let [admitted, settled] = [0, 0];
  let hasWarned = false;

  /** A `maxmemory` of 0 is no limit. Either figure is NaN if Redis won't tell it. */
  async function memoryOf(key: string): Promise<{ used: number; maxmemory: number }> {
    const primary = connection.primaryOf(key);
    if (!primary) throw new Error('no server of the cluster has this slot');
    // Not from a script: some hosts allow INFO only to clients.
    const info = await primary.info('memory').catch((error: Error) => {
      if (/^(NOPERM|ERR)\b/.test(error.message)) return '';
      throw error;
    });
    const field = (name: string): number => Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(info)?.[1]);
    // Redis itself leaves out its buffers for replicas and for the disk when it compares with maxmemory.
    return { used: field('used_memory') - (field('mem_not_counted_for_evict') || 0), maxmemory: field('maxmemory') };
  }

  function warnOfNoLimit(): void {
    if (hasWarned) return;
    hasWarned = true;
    log.warn(isDefault ? UNTOLD : "Redis doesn't tell its maxmemory, so only MAP_MEMORY_MB keeps room for games");
  }

  function roomFor(bytes: number, used: number, maxmemory: number): Room {
    const roomIn = (storeBytes: number, refusal: Problem): Room => ({
      mostBytes: Math.floor(storeBytes - roomToLeave(bytes, storeBytes)),
      refusal,
    });
    if (Number.isNaN(maxmemory)) {
      warnOfNoLimit();
      if (isDefault) return roomIn(CAUTIOUS_BYTES, new Problem('store_full', UNTOLD));
    }
    if (maxmemory > 0) {
      const onServer = roomIn(FULLEST * maxmemory, new Problem('store_full', CROWDED));
      if (used + bytes > onServer.mostBytes) throw onServer.refusal;
      const onAllShards = FULLEST * maxmemory * connection.shardCount();
      if (onAllShards < maxBytes) return roomIn(onAllShards, onServer.refusal);
    }
    return roomIn(maxBytes, mapsAreFull(maxBytes));
  }

  return {
    async admit(key, bytes) {
      const settledBefore = settled;
      const { used, maxmemory } = await ask(memoryOf(key));
      const room = roomFor(bytes, used + admitted - settledBefore, maxmemory);
      admitted += bytes;
      return room;
    },
    settle(bytes) {
      settled += bytes;
    },
  };
}
