// The graph of all shortest paths: counting them, and listing them in alphabetical order.

import { copyOfBytes, newBytes } from '../grid/bytes.ts';
import { IntList } from '../grid/int-list.ts';
import { List } from '../grid/list.ts';
import { DIRECTIONS, type Move, type Solution } from './board.ts';
import type { Arrivals } from './search.ts';
import { START, type Stops } from './stops.ts';

export class ShortestPaths {
  private readonly arrivals: Arrivals;
  /** By stop: a bit for each direction in which a shortest path goes on. */
  private readonly onward: Uint8Array;
  /** Whether there is more than one. */
  private forks = false;

  constructor(arrivals: Arrivals) {
    const { stops, first, next, slotOf } = arrivals;
    this.arrivals = arrivals;
    this.onward = newBytes(stops.count + 1);
    const waiting = new IntList();
    for (waiting.push(stops.end); waiting.length > 0; ) {
      for (let roll = first[waiting.pop()]; roll !== 0; roll = next[slotOf(roll)]) {
        if (this.onward[roll >> 2] === 0) waiting.push(roll >> 2);
        else this.forks = true;
        this.onward[roll >> 2] |= 1 << (roll & 3);
      }
    }
  }

  /** Number.MAX_SAFE_INTEGER means that many or more. */
  count(): number {
    if (!this.forks) return 1;
    const { stops, first, next, slotOf } = this.arrivals;
    // Back from the end. A stop's count is whole once each of its ways onward has been added, and only those that
    // are in between need to be kept.
    const unadded = copyOfBytes(this.onward);
    const ways = new Map([[stops.end, 1]]);
    const waiting = new IntList();
    for (waiting.push(stops.end); waiting.length > 0; ) {
      const stop = waiting.pop();
      const count = ways.get(stop) ?? 0;
      if (stop === START) return count;
      ways.delete(stop);
      for (let roll = first[stop]; roll !== 0; roll = next[slotOf(roll)]) {
        const from = roll >> 2;
        ways.set(from, Math.min((ways.get(from) ?? 0) + count, Number.MAX_SAFE_INTEGER));
        unadded[from] ^= 1 << (roll & 3);
        if (unadded[from] === 0) waiting.push(from);
      }
    }
    throw new Error('the shortest paths do not lead back to the start');
  }

  /**
   * In alphabetical order of their moves. Every branch leads to the end, so the time follows what is listed. A
   * solution's moves must be read before the next is asked for.
   */
  *list(): Generator<Solution, void> {
    const { stops } = this.arrivals;
    const trail = new IntList(stops.most);
    trail.push(START);
    for (let direction = 0; trail.length > 0; ) {
      const stop = trail.items[trail.length - 1];
      while (direction < 4 && !(this.onward[stop] & (1 << direction))) direction++;
      if (direction < 4) {
        trail.push(stops.roll(stop, direction));
        direction = 0;
        continue;
      }
      if (stop === stops.end) yield solutionOf(stops, trail);
      if (--trail.length > 0) direction = stops.directionOf(trail.items[trail.length - 1], stop) + 1;
    }
  }
}

function solutionOf(stops: Stops, { items, length }: IntList): Solution {
  let distance = 0;
  for (let i = 1; i < length; i++) distance += stops.distanceBetween(items[i - 1], items[i]);
  const moveAt = (i: number): Move => ({
    direction: DIRECTIONS[stops.directionOf(items[i], items[i + 1])],
    to: stops.pointOf(items[i + 1]),
  });
  return { distance, rolls: length - 1, moves: List.made(length - 1, moveAt) };
}
