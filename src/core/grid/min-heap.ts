import { doubled } from './int-list.ts';

/** A binary heap of integers by priority, in two flat arrays. Of equal priorities, a newcomer rises above the rest. */
export class MinHeap {
  size = 0;
  #priorities: Float64Array = new Float64Array(8);
  #values: Int32Array = new Int32Array(8);

  get leastPriority(): number {
    return this.#priorities[0];
  }

  get least(): number {
    return this.#values[0];
  }

  push(value: number, priority: number): void {
    if (this.size === this.#values.length) this.#grow();
    const priorities = this.#priorities;
    const values = this.#values;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (priorities[parent] < priority) break;
      priorities[at] = priorities[parent];
      values[at] = values[parent];
      at = parent;
    }
    priorities[at] = priority;
    values[at] = value;
  }

  pop(): number {
    const priorities = this.#priorities;
    const values = this.#values;
    const least = values[0];
    const size = --this.size;
    const priority = priorities[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      // Adding the comparison avoids a branch that the processor can't predict. The slot past the end still holds
      // the item that is sinking, so it ends the loop if it is chosen.
      child += +(priorities[child + 1] < priorities[child]);
      if (priorities[child] >= priority) break;
      priorities[at] = priorities[child];
      values[at] = values[child];
      at = child;
    }
    priorities[at] = priority;
    values[at] = values[size];
    return least;
  }

  #grow(): void {
    this.#priorities = doubled(this.#priorities);
    this.#values = doubled(this.#values);
  }
}
