import { zeroed } from './bytes.ts';

export function ints(length: number): Int32Array {
  return zeroed<Int32Array>(Int32Array, length, 4 * length);
}

export function doubled<Items extends Int32Array | Float64Array>(items: Items): Items {
  const larger = items instanceof Int32Array ? ints(items.length * 2) : new Float64Array(items.length * 2);
  larger.set(items);
  return larger as Items;
}

/** A growing list or stack of 32-bit integers, at half the memory of an array and with nothing to collect. */
export class IntList {
  items: Int32Array = new Int32Array(16);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items);
    this.items[this.length++] = value;
  }

  pop(): number {
    return this.items[--this.length];
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
