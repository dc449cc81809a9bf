// What a map takes of a store, in memory and in Redis alike.
import { showBytes } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import type { StoredMap } from '../services/maps/stored-map.ts';

/** What a map takes besides its cells and its facts. */
const BYTES_PER_MAP = 1000;
const LEAST_RESERVE = 256 * 1024;

export function sizeOfMap({ facts, codes }: StoredMap): number {
  return BYTES_PER_MAP + codes.length + 4 * JSON.stringify(facts).length;
}

/**
 * What must still be free once a map is stored: three times its size, so that when maps of 300 × 300 are refused, ten of
 * 100 × 100 still fit. That stops at an eighth of the store, or a very large map could never be stored.
 */
export function roomToLeave(mapBytes: number, storeBytes: number): number {
  return Math.min(3 * mapBytes, Math.max(storeBytes / 8, LEAST_RESERVE));
}

export function mapsAreFull(maxBytes: number): Problem {
  const limit = `${showBytes(maxBytes)} (MAP_MEMORY_MB raises it)`;
  return new Problem(
    'store_full',
    `this map doesn't fit in what is left of the store's ${limit}, some of which is kept for smaller maps; delete maps that are done with`,
  );
}
