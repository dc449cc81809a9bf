import { IntList } from '../grid/int-list.ts';
import { MinHeap } from '../grid/min-heap.ts';
import { NO_STOP } from './stops.ts';

/** Hands out stops by rising cost. A stop may come out again at a cost that has since been beaten. */
export interface StopQueue {
  /** The cost at which the latest stop was pushed. */
  cost: number;
  push(stop: number, cost: number): void;
  /** NO_STOP once it is empty. */
  pop(): number;
}

/** Breadth-first: every roll costs 1, so there is only this level and the next. */
export class LevelQueue implements StopQueue {
  cost = -1;
  private now = new IntList();
  private next = new IntList();

  push(stop: number): void {
    this.next.push(stop);
  }

  pop(): number {
    if (this.now.length === 0) {
      [this.now, this.next] = [this.next, this.now];
      this.cost++;
    }
    return this.now.length === 0 ? NO_STOP : this.now.pop();
  }
}

const BUCKETS = 64;
/** A heap this small is as fast as the buckets, and cheaper to set up. */
const SMALL_HEAP = 16;

/** Dijkstra's: short rolls, which are most of them on a crowded board, go to a ring of buckets; the rest to a heap. */
export class DistanceQueue implements StopQueue {
  cost = 0;
  private readonly heap = new MinHeap();
  private ring: IntList[] = [];
  /** The bucket of the present cost. */
  private slot = 0;
  private inRing = 0;

  push(stop: number, cost: number): void {
    const ahead = cost - this.cost;
    if (ahead < this.ring.length) {
      this.ring[(this.slot + ahead) & (BUCKETS - 1)].push(stop);
      this.inRing++;
      return;
    }
    this.heap.push(stop, cost);
    if (this.heap.size > SMALL_HEAP && this.ring.length === 0)
      this.ring = Array.from({ length: BUCKETS }, () => new IntList());
  }

  pop(): number {
    const { heap, ring } = this;
    for (; this.inRing > 0; this.cost++, this.slot = (this.slot + 1) & (BUCKETS - 1)) {
      if (ring[this.slot].length > 0) {
        this.inRing--;
        return ring[this.slot].pop();
      }
      if (heap.size > 0 && heap.leastPriority === this.cost) break;
    }
    if (heap.size === 0) return NO_STOP;
    this.cost = heap.leastPriority;
    return heap.pop();
  }
}
