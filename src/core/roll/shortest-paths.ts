// The graph of all shortest paths: counting them, and listing them in alphabetical order.
import { filledBytes } from '../grid/bytes.ts';
import { IntList } from '../grid/int-list.ts';
import { DIRECTIONS, type Move, type Solution } from './board.ts';
import type { Arrivals } from './search.ts';
import { START } from './stops.ts';

export class ShortestPaths {
  private readonly arrivals: Arrivals;
  /** By stop: a bit for each direction in which a shortest path goes on. */
  private readonly onward: Uint8Array;
  /** The stops that lie on a shortest path. */
  private readonly used = new IntList();

  constructor(arrivals: Arrivals) {
    const { stops, first, next } = arrivals;
    const { used } = this;
    this.arrivals = arrivals;
    this.onward = filledBytes(stops.count + 1, 0);
    used.push(stops.end);
    for (let i = 0; i < used.length; i++) {
      for (let roll = first[used.items[i]]; roll !== 0; roll = next[roll]) {
        if (this.onward[roll >> 2] === 0) used.push(roll >> 2);
        this.onward[roll >> 2] |= 1 << (roll & 3);
      }
    }
  }

  /** Number.MAX_SAFE_INTEGER means that many or more. */
  count(): number {
    const { stops, costs, first, next } = this.arrivals;
    const ways = new Float64Array(stops.count + 1);
    ways[START] = 1;
    for (const stop of this.used.view().sort((a, b) => costs[a] - costs[b])) {
      for (let roll = first[stop]; roll !== 0; roll = next[roll]) {
        ways[stop] = Math.min(ways[stop] + ways[roll >> 2], Number.MAX_SAFE_INTEGER);
      }
    }
    return ways[stops.end];
  }

  /** In alphabetical order of their moves. Every branch leads to the end, so the time follows what is listed. */
  *list(): Generator<Solution, void> {
    const { stops } = this.arrivals;
    const trail = [START];
    const directions: number[] = [];
    for (let direction = 0; trail.length > 0; ) {
      const stop = trail[trail.length - 1];
      while (direction < 4 && !(this.onward[stop] & (1 << direction))) direction++;
      if (direction < 4) {
        trail.push(stops.roll(stop, direction));
        directions.push(direction);
        direction = 0;
        continue;
      }
      if (stop === stops.end) yield this.solutionOf(trail, directions);
      trail.pop();
      direction = (directions.pop() ?? 0) + 1;
    }
  }

  private solutionOf(trail: number[], directions: number[]): Solution {
    const { stops } = this.arrivals;
    let from = stops.pointOf(START);
    let distance = 0;
    const moves = directions.map((direction, i): Move => {
      const to = stops.pointOf(trail[i + 1]);
      distance += Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
      from = to;
      return { direction: DIRECTIONS[direction], to };
    });
    return { distance, rolls: moves.length, moves };
  }
}
