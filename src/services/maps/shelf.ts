// The maps of one instance: a store that decides which exist, and a cache of what is made from them.
import { bytesHeldBy } from '../../core/grid/bytes.ts';
import type { TileMap } from '../../core/path/tile-map.ts';
import { Problem } from '../../core/problem.ts';
import { operation, say } from '../../core/sentence.ts';
import type { MapStore } from '../../store/store.ts';
import type { Shelf } from '../stores.ts';
import { inSharedMemory } from './shared-memory.ts';
import type { OpenMap, StoredMap } from './stored-map.ts';

interface Entry {
  map: OpenMap;
  bytes: number;
  expiresAt: number;
  usedAt: number;
  /** Its tables are made once there is room for this many bytes. Infinity if they have been, or can't be. */
  wantsBytes: number;
}

export interface ShelfOptions {
  /** For the cache, together with what the store keeps in this process. */
  maxBytes: number;
  /** Off the event loop. */
  prepare(map: StoredMap): Promise<TileMap>;
  /** Told of shared memory as it is made or let go, which the collector doesn't see. */
  onTurnover?(bytes: number): void;
}

const BYTES_PER_ENTRY = 500;
/** A new map's answer waits this long for its tables, so that most maps are fast from their first query. */
const LONGEST_WAIT_MS = 2000;
/** After the cache has had to drop a map in use, nothing is prepared for this long: it would only push out something else. */
const PAUSE_MS = 10_000;
/** A map that Redis holds leaves the cache once it has been left alone this long. */
const IDLE_MS = 600_000;
const SWEEP_MS = 30_000;
/** At each sweep, the store is asked about the maps that take this much of the cache. */
const WORTH_ASKING_BYTES = 256 * 1024;

function noSuchMap(id: string): Problem {
  if (id === '') return new Problem('not_found', 'the id of the map is missing from the URL; is $ID set?');
  return new Problem(
    'not_found',
    say`there is no map with this id; it may have expired or been deleted. ${operation('createMap')} stores one`,
  );
}

export function shelfOn(store: MapStore, { maxBytes, prepare, onTurnover }: ShelfOptions): Shelf {
  /** The least recently used first. */
  const cache = new Map<string, Entry>();
  const loading = new Map<string, Promise<StoredMap | undefined>>();
  let [bytes, pausedUntil, isPreparing] = [0, 0, false];

  function drop(id: string): void {
    onTurnover?.(bytesHeldBy(cache.get(id)?.map));
    bytes -= cache.get(id)?.bytes ?? 0;
    cache.delete(id);
  }

  function trim(): void {
    const now = Date.now();
    for (const [id, { expiresAt, usedAt }] of cache) {
      const isOver = bytes + store.localBytes() > maxBytes;
      const isStale = expiresAt <= now || (!store.isLocal && usedAt + IDLE_MS <= now);
      if (!isOver && !isStale) break;
      if (!isStale && usedAt + PAUSE_MS > now) pausedUntil = now + PAUSE_MS;
      drop(id);
    }
  }

  function keep(id: string, entry: Omit<Entry, 'bytes' | 'usedAt'>): void {
    drop(id);
    const { codes, tables } = entry.map;
    const own = BYTES_PER_ENTRY + bytesHeldBy(tables) + (store.isLocal ? 0 : codes.length);
    cache.set(id, { ...entry, bytes: own, usedAt: Date.now() });
    bytes += own;
    trim();
  }

  const roomFor = ({ map }: Entry): number =>
    maxBytes - BYTES_PER_ENTRY - (store.isLocal ? store.localBytes() : map.codes.length);
  const isDue = (entry: Entry): boolean => entry.wantsBytes < roomFor(entry);

  /** One at a time, so that other work finds a worker. A map whose turn it isn't gets another at its next use. */
  async function settle(id: string): Promise<void> {
    const entry = cache.get(id);
    if (!entry || !isDue(entry) || isPreparing || Date.now() < pausedUntil) return;
    isPreparing = true;
    let tables: TileMap | undefined;
    try {
      tables = await prepare(entry.map);
    } catch (error) {
      // Its time counts from when a worker took it, so running out of it would happen again. Nothing else would.
      if (!(error instanceof Problem && error.code === 'timeout')) {
        pausedUntil = Date.now() + PAUSE_MS;
        return;
      }
    } finally {
      isPreparing = false;
    }
    onTurnover?.(bytesHeldBy(tables));
    const fits = bytesHeldBy(tables) < roomFor(entry);
    const kept = cache.get(id);
    if (!kept) return;
    keep(
      id,
      fits
        ? { ...kept, map: { ...kept.map, tables }, wantsBytes: Infinity }
        : { ...kept, wantsBytes: bytesHeldBy(tables) },
    );
  }

  function load(id: string): Promise<StoredMap | undefined> {
    const read =
      loading.get(id) ??
      store
        .read(id)
        .then((map) => inSharedMemory(map))
        .finally(() => loading.delete(id));
    loading.set(id, read);
    return read;
  }

  async function touch(id: string): Promise<number> {
    const expiresAt = await store.touch(id);
    const entry = cache.get(id);
    if (expiresAt === undefined) {
      drop(id);
      throw noSuchMap(id);
    }
    if (entry && cache.delete(id)) cache.set(id, Object.assign(entry, { expiresAt, usedAt: Date.now() }));
    return expiresAt;
  }

  async function use(id: string): Promise<{ map: OpenMap; expiresAt: number }> {
    const expiresAt = await touch(id);
    const map = cache.get(id)?.map ?? (await load(id));
    if (!map) throw noSuchMap(id);
    if (!cache.has(id)) keep(id, { map, expiresAt, wantsBytes: 0 });
    return { map, expiresAt };
  }

  /** Another instance may have deleted a map, and only the store knows. */
  async function sweep(): Promise<void> {
    trim();
    const large = [...cache].filter(([, entry]) => entry.bytes >= WORTH_ASKING_BYTES);
    for (const [id] of large) if (!(await store.has(id))) drop(id);
  }

  // While the store is down, the cache keeps what it has.
  const sweeper = setInterval(() => sweep().catch(() => {}), SWEEP_MS).unref();

  return {
    close: () => clearInterval(sweeper),
    async add(id, map) {
      onTurnover?.(map.codes.length);
      const expiresAt = await store.create(id, map);
      keep(id, { map, expiresAt, wantsBytes: 0 });
      let timer: ReturnType<typeof setTimeout> | undefined;
      await Promise.race([
        settle(id),
        new Promise((resolve) => {
          timer = setTimeout(resolve, LONGEST_WAIT_MS);
        }),
      ]);
      clearTimeout(timer);
      return expiresAt;
    },
    async open(id) {
      const { map } = await use(id);
      // After this request has taken its own place in the queue.
      const entry = cache.get(id);
      if (entry && isDue(entry)) setTimeout(settle, 0, id);
      return map;
    },
    async look(id) {
      const { map, expiresAt } = await use(id);
      return { facts: map.facts, expiresAt };
    },
    async remove(id) {
      drop(id);
      if (!(await store.delete(id))) throw noSuchMap(id);
    },
    cachedBytes() {
      trim();
      return bytes;
    },
  };
}
