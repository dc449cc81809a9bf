import { IntList } from './int-list.ts';

/** A longer list makes its items when they are asked for. */
export const MOST_HELD = 100_000;
const RECENT = 256;

/**
 * An array that is only read. Millions of small objects weigh a hundred times as much as the text that they came from,
 * so a long list holds only the way to make them, and the latest few. What makes them must give the same each time.
 */
export class List<Item> {
  readonly length: number;
  /** Every item, unless the list is long. */
  readonly held?: Item[];
  /** Like an index: out of range, it gives undefined. */
  readonly get: (index: number) => Item;

  private constructor(length: number, held: Item[] | undefined, get: (index: number) => Item) {
    this.length = length;
    this.held = held;
    this.get = get;
  }

  static of<Item>(items: Item[]): List<Item> {
    return new List(items.length, items, (index) => items[index]);
  }

  static made<Item>(length: number, make: (index: number) => Item): List<Item> {
    const items: Item[] = [];
    if (length <= MOST_HELD) {
      for (let index = 0; index < length; index++) items.push(make(index));
      return List.of(items);
    }
    const indexes = new Int32Array(RECENT).fill(-1);
    items.length = RECENT;
    return new List(length, undefined, (index) => {
      if (!(index >= 0 && index < length)) return undefined as Item;
      const slot = index & (RECENT - 1);
      if (indexes[slot] !== index) items[slot] = make(index);
      indexes[slot] = index;
      return items[slot];
    });
  }

  map<Made>(make: (item: Item, index: number) => Made): List<Made> {
    return List.made(this.length, (index) => make(this.get(index), index));
  }

  filter(passes: (item: Item, index: number) => boolean): List<Item> {
    if (this.held) return List.of(this.held.filter(passes));
    const first = this.findIndex((item, index) => !passes(item, index));
    if (first < 0) return this;
    const later = new IntList();
    for (let index = first + 1; index < this.length; index++) if (passes(this.get(index), index)) later.push(index);
    return List.made(first + later.length, (index) => this.get(index < first ? index : later.items[index - first]));
  }

  /** Neither bound counts from the end. */
  slice(from: number, to = this.length): List<Item> {
    if (from === 0 && to >= this.length) return this;
    return List.made(Math.max(Math.min(to, this.length) - from, 0), (index) => this.get(from + index));
  }

  findIndex(passes: (item: Item, index: number) => unknown): number {
    for (let index = 0; index < this.length; index++) if (passes(this.get(index), index)) return index;
    return -1;
  }

  findLastIndex(passes: (item: Item, index: number) => unknown): number {
    let index = this.length - 1;
    while (index >= 0 && !passes(this.get(index), index)) index--;
    return index;
  }

  find(passes: (item: Item) => unknown): Item | undefined {
    return this.get(this.findIndex(passes));
  }

  some(passes: (item: Item, index: number) => unknown): boolean {
    return this.findIndex(passes) >= 0;
  }

  every(passes: (item: Item, index: number) => unknown): boolean {
    return !this.some((item, index) => !passes(item, index));
  }

  count(passes: (item: Item) => unknown): number {
    return this.reduce((count, item) => count + (passes(item) ? 1 : 0), 0);
  }

  reduce<Total>(add: (total: Total, item: Item) => Total, first: Total): Total {
    let total = first;
    for (let index = 0; index < this.length; index++) total = add(total, this.get(index));
    return total;
  }

  forEach(visit: (item: Item, index: number) => void): void {
    for (let index = 0; index < this.length; index++) visit(this.get(index), index);
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.held ? this.held.values() : itemsOf(this);
  }
}

function* itemsOf<Item>(list: List<Item>): Generator<Item, void> {
  for (let index = 0; index < list.length; index++) yield list.get(index);
}
