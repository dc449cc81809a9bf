import { IntList } from '../grid/int-list.ts';

/** Hands out stops by rising priority, and -1 once it is empty. */
export interface StopQueue {
  /** The priority of the latest stop taken. */
  least: number;
  push(stop: number, priority: number): void;
  pop(): number;
}

/** Breadth-first: every roll costs 1, so there is only this level and the next. */
export class LevelQueue implements StopQueue {
  least = -1;
  private now = new IntList();
  private next = new IntList();

  push(stop: number): void {
    this.next.push(stop);
  }

  pop(): number {
    if (this.now.length === 0) {
      [this.now, this.next] = [this.next, this.now];
      this.least++;
    }
    return this.now.length === 0 ? -1 : this.now.pop();
  }
}
