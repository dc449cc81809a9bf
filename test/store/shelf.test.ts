import { setImmediate as turnOfTheLoop } from 'node:timers/promises';
import { afterEach, expect, it, vi } from 'vitest';
import { budgetOf, DEFAULT_LIMITS, MEGABYTE } from '../../src/core/limits.ts';
import { Problem } from '../../src/core/problem.ts';
import { sharedBuffer } from '../../src/services/maps/shared-memory.ts';
import { shelfOn } from '../../src/services/maps/shelf.ts';
import { tablesOf } from '../../src/services/maps/stored-map.ts';
import { memoryMaps } from '../../src/store/memory-maps.ts';
import { collectAfterTurnover } from '../../src/workers/collect.ts';
import { INLINE_STEPS } from '../../src/workers/pool.ts';
import { budget } from '../support/jobs.ts';
import { openMap } from '../support/map-store.ts';
import { eventually } from '../support/processes.ts';

afterEach(() => vi.useRealTimers());

it('prepares a map whose tables did not fit, once there is room', async () => {
  const maxBytes = 200_000;
  const store = memoryMaps({ ttlMs: 60_000, maxBytes: Infinity });
  const prepare = vi.fn(async (map) => tablesOf(map, budget));
  const shelf = shelfOn(store, { maxBytes, prepare });
  await store.create('large', openMap(420));
  await shelf.add('small', openMap(60));
  expect((await shelf.open('small')).tables).toBeUndefined();
  await shelf.remove('large');
  await eventually(async () => (await shelf.open('small')).tables?.prepared !== undefined).toBe(true);
  expect(prepare).toHaveBeenCalledTimes(2);
});

it('counts the preparing of even a small map as work for a worker', () => {
  let steps = 0;
  tablesOf(
    openMap(60),
    budgetOf(DEFAULT_LIMITS, (more) => {
      steps += more;
    }),
  );
  expect(steps).toBeGreaterThan(INLINE_STEPS);
});

it('keeps a map in memory from its last use', async () => {
  vi.useFakeTimers();
  const store = memoryMaps({ ttlMs: 1000, maxBytes: Infinity });
  await store.create('map', openMap(2));
  const isThereAfter = async (ms) => {
    vi.advanceTimersByTime(ms);
    return (await store.touch('map')) !== undefined;
  };
  expect([await isThereAfter(900), await isThereAfter(900), await isThereAfter(1100)]).toEqual([true, true, false]);
});

it('lets go of a large map that another instance has deleted, within a minute', async () => {
  vi.useFakeTimers();
  const store = { ...memoryMaps({ ttlMs: 3_600_000, maxBytes: Infinity }), isLocal: false };
  const shelf = shelfOn(store, { maxBytes: Infinity, prepare: async () => undefined });
  for (const id of ['kept', 'deleted']) await shelf.add(id, openMap(600));
  const both = shelf.cachedBytes();
  await store.delete('deleted');
  await vi.advanceTimersByTimeAsync(30_000);
  expect(shelf.cachedBytes()).toBe(both / 2);
});

it('prepares a map later if the queue was full, but not again if it ran out of time', async () => {
  vi.useFakeTimers();
  const failures = ['busy', 'timeout'];
  const prepare = vi.fn(() => Promise.reject(new Problem(failures.shift(), '')));
  const shelf = shelfOn(memoryMaps({ ttlMs: 3_600_000, maxBytes: Infinity }), { maxBytes: Infinity, prepare });
  await shelf.add('map', openMap(9));
  for (let use = 0; use < 3; use++) {
    await vi.advanceTimersByTimeAsync(11_000);
    await shelf.open('map');
  }
  expect(prepare).toHaveBeenCalledTimes(2);
});

it('collects shared memory soon after it is let go, though nothing else happens', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const bytes = 20 * MEGABYTE;
  const memory = new WeakRef(sharedBuffer(bytes));
  collectAfterTurnover()(bytes);
  await vi.advanceTimersByTimeAsync(5000);
  await turnOfTheLoop();
  expect(memory.deref()).toBeUndefined();
});
