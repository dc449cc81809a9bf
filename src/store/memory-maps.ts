import type { StoredMap } from '../services/maps/stored-map.ts';
import { mapsAreFull, roomToLeave, sizeOfMap } from './map-room.ts';
import type { MapStore } from './store.ts';

const LONGEST_SWEEP_MS = 30_000;

interface Options {
  ttlMs: number;
  maxBytes: number;
  /** Told of shared memory as it is let go, which the collector doesn't see. */
  onTurnover?(bytes: number): void;
}

export function memoryMaps({ ttlMs, maxBytes, onTurnover }: Options): MapStore {
  /** In the order in which they expire. */
  const entries = new Map<string, { map: StoredMap; bytes: number; expiresAt: number }>();
  let bytes = 0;

  function remove(id: string): boolean {
    const freed = entries.get(id)?.bytes ?? 0;
    bytes -= freed;
    onTurnover?.(freed);
    return entries.delete(id);
  }

  function sweep(): void {
    const now = Date.now();
    for (const [id, { expiresAt }] of entries) {
      if (expiresAt > now) break;
      remove(id);
    }
  }

  const sweeper = setInterval(sweep, Math.min(ttlMs, LONGEST_SWEEP_MS)).unref();

  return {
    isLocal: true,
    async create(id, { facts, codes }) {
      sweep();
      // A character of the facts may be a slice of the request's body, and would keep all of that alive.
      const map = { facts: structuredClone(facts), codes };
      const entry = { map, bytes: sizeOfMap(map), expiresAt: Date.now() + ttlMs };
      if (bytes + entry.bytes + roomToLeave(entry.bytes, maxBytes) > maxBytes) throw mapsAreFull(maxBytes);
      entries.set(id, entry);
      bytes += entry.bytes;
      return entry.expiresAt;
    },
    async touch(id) {
      sweep();
      const entry = entries.get(id);
      if (!entry) return undefined;
      entries.delete(id);
      entries.set(id, entry);
      entry.expiresAt = Date.now() + ttlMs;
      return entry.expiresAt;
    },
    has: async (id) => entries.has(id),
    read: async (id) => entries.get(id)?.map,
    async delete(id) {
      sweep();
      return remove(id);
    },
    async usage() {
      sweep();
      return { count: entries.size, bytes };
    },
    localBytes: () => bytes,
    close: async () => clearInterval(sweeper),
  };
}
