import { afterEach, describe, expect, it, vi } from 'vitest';
import { memoryStore } from '../../src/store/memory.ts';
import { memoryMaps } from '../../src/store/memory-maps.ts';
import { after, behavesAsAStore, game } from '../support/game-store.ts';
import { behavesAsAMapStore, openMap } from '../support/map-store.ts';

afterEach(() => vi.useRealTimers());

describe('games in memory', () => {
  behavesAsAStore((ttlMs) => memoryStore({ ttlMs, maxBytes: 1e6 }));

  it('when full lets finished games go, then refuses new ones, and drops none in play', async () => {
    vi.useFakeTimers();
    const store = memoryStore({ ttlMs: 60_000, maxBytes: 3500 });
    for (const id of 'abc') await store.create(id, game);
    await store.append('b', 'Q', after('Q'));
    await store.create('d', game);
    await expect(store.create('e', game)).rejects.toMatchObject({ code: 'store_full' });
    expect(await Promise.all([...'abcde'].map(async (id) => Boolean(await store.read(id))))).toEqual([
      true,
      false,
      true,
      true,
      false,
    ]);
    expect(await store.append('a', 'N'.repeat(1000), after('N'.repeat(1000)))).toBeDefined();
    vi.advanceTimersByTime(60_000);
    for (const id of 'xyz') await store.create(id, game);
    expect(await store.count()).toBe(3);
  });
});

describe('maps in memory', () => {
  behavesAsAMapStore(memoryMaps);

  it('tell the collector of what is deleted, and of what expires with nobody asking', async () => {
    vi.useFakeTimers();
    let freed = 0;
    const store = memoryMaps({ ttlMs: 1000, maxBytes: Infinity, onTurnover: (bytes) => (freed += bytes) });
    for (const id of 'ab') await store.create(id, openMap(100));
    const { bytes } = await store.usage();
    await store.delete('a');
    expect(freed).toBe(bytes / 2);
    vi.advanceTimersByTime(1000);
    expect(freed).toBe(bytes);
  });
});
