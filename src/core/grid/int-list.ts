import { zeroed } from './bytes.ts';

export function ints(length: number): Int32Array {
  return zeroed<Int32Array>(Int32Array, length, 4 * length);
}

export function floats(length: number): Float64Array {
  return zeroed<Float64Array>(Float64Array, length, 8 * length);
}

/** Past this length, copying an array once more costs more than the pages that a full-sized one leaves untouched. */
const LONGEST_DOUBLED = 1 << 20;

/** A long array goes straight to `most`, if that is the known bound of its length. */
export function doubled<Items extends Int32Array | Float64Array>(items: Items, most = 0): Items {
  const length = Math.max(items.length * 2, items.length >= LONGEST_DOUBLED ? most : 0);
  const larger = items instanceof Int32Array ? ints(length) : floats(length);
  larger.set(items);
  return larger as Items;
}

/** A growing list or stack of 32-bit integers, at half the memory of an array and with nothing to collect. */
export class IntList {
  items = ints(16);
  length = 0;
  readonly #most: number;

  /** `most` bounds its length, where that is known. */
  constructor(most = 0) {
    this.#most = most;
  }

  push(value: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items, this.#most);
    this.items[this.length++] = value;
  }

  pop(): number {
    return this.items[--this.length];
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

export function countBelow(sorted: Int32Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
