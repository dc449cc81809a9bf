const BITS = 11;
const MASK = (1 << BITS) - 1;

/** Sorts non-negative keys in linear time, and says which index each came from. It uses `unsorted` as scratch. */
export function radixSort(unsorted: Int32Array): { keys: Int32Array; order: Int32Array } {
  let keys = unsorted;
  let order: Int32Array = new Int32Array(keys.length);
  let nextKeys: Int32Array = new Int32Array(keys.length);
  let nextOrder: Int32Array = new Int32Array(keys.length);
  let allBits = 0;
  for (let i = 0; i < keys.length; i++) {
    order[i] = i;
    allBits |= keys[i];
  }
  for (let shift = 0; shift < 31 && allBits >> shift > 0; shift += BITS) {
    const starts = new Int32Array(MASK + 2);
    for (let i = 0; i < keys.length; i++) starts[((keys[i] >> shift) & MASK) + 1]++;
    for (let digit = 0; digit <= MASK; digit++) starts[digit + 1] += starts[digit];
    for (let i = 0; i < keys.length; i++) {
      const to = starts[(keys[i] >> shift) & MASK]++;
      nextKeys[to] = keys[i];
      nextOrder[to] = order[i];
    }
    [keys, nextKeys, order, nextOrder] = [nextKeys, keys, nextOrder, order];
  }
  return { keys, order };
}
