import { doubled, IntList } from './int-list.ts';
import { MinHeap } from './min-heap.ts';

const DAYS = 1024;
/** Beyond this, days could no longer be counted one by one. It lasts for ever, and the heap does all the work. */
const LAST_DAY = 2 ** 52;
const END = 0;

/**
 * A priority queue for searches, whose priorities never fall below the last one taken. What is due soon waits unsorted
 * in a calendar of "days", and is sorted only when its day comes; what ties with the least is never sorted at all. The
 * order is exact, and of equal priorities the newest tends to come first.
 */
export class CalendarQueue {
  /** The priority of the latest value taken. */
  least = 0;
  #daysPerUnit = 1;
  #today = 0;
  readonly #ties = new IntList();
  /** Today's other values, and those beyond the calendar. */
  readonly #heap = new MinHeap();
  /** Each day is a linked list of slots. Slots that have been used form a list too. */
  readonly #firsts = new Int32Array(DAYS);
  #nexts: Int32Array = new Int32Array(64);
  #values: Int32Array = new Int32Array(64);
  #priorities: Float64Array = new Float64Array(64);
  #waiting = 0;
  #slots = 0;
  #spare = END;

  /** Empties the queue. It is fastest when a day holds few different priorities. */
  reset(least: number, daysPerUnit: number): void {
    if (this.#waiting > 0) this.#firsts.fill(END);
    this.least = least;
    this.#daysPerUnit = Math.min(daysPerUnit, LAST_DAY);
    this.#today = this.#dayOf(least);
    this.#ties.length = this.#heap.size = this.#waiting = this.#slots = 0;
    this.#spare = END;
  }

  push(value: number, priority: number): void {
    if (priority <= this.least) {
      this.#ties.push(value);
      return;
    }
    const day = this.#dayOf(priority);
    if (!(day > this.#today && day < this.#today + DAYS)) {
      this.#heap.push(value, priority);
      return;
    }
    let slot = this.#spare;
    if (slot !== END) this.#spare = this.#nexts[slot];
    else slot = this.#newSlot();
    this.#values[slot] = value;
    this.#priorities[slot] = priority;
    this.#nexts[slot] = this.#firsts[day & (DAYS - 1)];
    this.#firsts[day & (DAYS - 1)] = slot;
    this.#waiting++;
  }

  /** The value of least priority, or -1 if there is none. */
  pop(): number {
    return this.#ties.length > 0 ? this.#ties.pop() : this.#popLater();
  }

  #dayOf(priority: number): number {
    const day = priority * this.#daysPerUnit;
    return day < LAST_DAY ? Math.floor(day) : LAST_DAY;
  }

  #popLater(): number {
    const heap = this.#heap;
    const firsts = this.#firsts;
    const heapDay = heap.size > 0 ? this.#dayOf(heap.leastPriority) : Infinity;
    if (heapDay > this.#today) {
      if (this.#waiting === 0 && heap.size === 0) return -1;
      let day = this.#waiting === 0 ? heapDay : this.#today + 1;
      while (day < heapDay && firsts[day & (DAYS - 1)] === END) day++;
      this.#today = day;
      this.#beginDay(day & (DAYS - 1));
      if (this.#ties.length > 0) return this.#ties.pop();
    }
    this.least = heap.leastPriority;
    return heap.pop();
  }

  #beginDay(page: number): void {
    const heap = this.#heap;
    const ties = this.#ties;
    const nexts = this.#nexts;
    const values = this.#values;
    const priorities = this.#priorities;
    let least = heap.size > 0 ? heap.leastPriority : Infinity;
    let oldest = END;
    // Reversing the list on the way leaves the newest on top of the ties.
    for (let slot = this.#firsts[page], next = END; slot !== END; oldest = slot, slot = next) {
      if (priorities[slot] < least) least = priorities[slot];
      next = nexts[slot];
      nexts[slot] = oldest;
    }
    for (let slot = oldest, next = END; slot !== END; slot = next) {
      if (priorities[slot] === least) ties.push(values[slot]);
      else heap.push(values[slot], priorities[slot]);
      next = nexts[slot];
      nexts[slot] = this.#spare;
      this.#spare = slot;
      this.#waiting--;
    }
    this.#firsts[page] = END;
    this.least = least;
  }

  #newSlot(): number {
    if (++this.#slots === this.#values.length) {
      this.#values = doubled(this.#values);
      this.#nexts = doubled(this.#nexts);
      this.#priorities = doubled(this.#priorities);
    }
    return this.#slots;
  }
}
