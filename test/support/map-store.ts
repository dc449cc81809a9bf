import { expect, it } from 'vitest';
import { MEGABYTE } from '../../src/core/limits.ts';
import { mapCreating } from '../../src/services/maps/keep.ts';
import { budget } from './jobs.ts';
import { eventually } from './processes.ts';

export const openMap = (side) => mapCreating.draft({ grid: new Array(side).fill('.'.repeat(side)) }, { budget }).map;

/** No two of its rows are alike, so a piece that is lost or out of place shows. */
export function patternedMap(rows, cols) {
  const rowOf = (row) => row.toString(2).replaceAll('0', '.').replaceAll('1', '#').padEnd(cols, '.');
  return mapCreating.draft({ grid: Array.from({ length: rows }, (_, row) => rowOf(row)), wallChars: '#' }, { budget })
    .map;
}

export function expectSameMap(found, { facts, codes }) {
  expect(found.facts).toEqual(facts);
  expect(Buffer.compare(found.codes, codes)).toBe(0);
}

let made = 0;

/** Stores this map under new ids until it is refused, and returns the ids. */
export async function fill(store, map, most = Infinity) {
  const ids = [];
  while (ids.length < most) {
    const id = `map ${made++}`;
    const refusal = await store.create(id, map).then(
      () => undefined,
      (error) => error,
    );
    if (refusal) {
      expect(refusal.code).toBe('store_full');
      break;
    }
    ids.push(id);
  }
  return ids;
}

/** The tests that every store of maps passes. `open` takes its limits, and gives an empty store. */
export function behavesAsAMapStore(open) {
  it.each([
    [2, 3],
    // With its border, this is exactly two of the pieces in which Redis takes a map.
    [126, 4093],
    [700, 1000],
  ])('gives back a map of %i × %i, until it is deleted', async (rows, cols) => {
    const store = await open({ ttlMs: 60_000, maxBytes: 10 * MEGABYTE });
    const map = patternedMap(rows, cols);
    const expiresAt = await store.create('a', map);
    expectSameMap(await store.read('a'), map);
    expect(await store.touch('a')).toBeGreaterThanOrEqual(expiresAt);
    expect([await store.has('a'), (await store.usage()).count]).toEqual([true, 1]);
    expect([await store.delete('a'), await store.delete('a'), await store.has('a')]).toEqual([true, false, false]);
    expect([await store.read('a'), await store.touch('a')]).toEqual([undefined, undefined]);
    expect(await store.usage()).toEqual({ count: 0, bytes: 0 });
  });

  it.each([
    [0.4, [300]],
    [1, [300]],
    [1, [500, 400, 350, 300]],
    [6, [1500, 1000, 600, 300]],
  ])('in %f MB, keeps room for ten maps of 100 × 100 once those of %j are refused', async (megabytes, sides) => {
    const store = await open({ ttlMs: 60_000, maxBytes: megabytes * MEGABYTE });
    const large = [];
    for (const side of sides) large.push(...(await fill(store, openMap(side))));
    expect(large.length).toBeGreaterThan(0);
    expect((await fill(store, openMap(100))).length).toBeGreaterThanOrEqual(10);
    expect(await fill(store, openMap(4), 10)).toHaveLength(10);
    expect(await Promise.all(large.map(store.has))).not.toContain(false);
    expect((await store.usage()).bytes).toBeLessThanOrEqual(megabytes * MEGABYTE);
  });

  it('gives the room of a map back once it has expired', async () => {
    const store = await open({ ttlMs: 1000, maxBytes: 0.4 * MEGABYTE });
    const [id] = await fill(store, openMap(300));
    await eventually(async () => (await store.usage()).bytes).toBe(0);
    expect(await fill(store, openMap(300))).toHaveLength(1);
    await eventually(() => store.has(id)).toBe(false);
  });
}
