// The graph of all shortest paths: counting them, and listing them in alphabetical order.
import { DIRECTIONS, type Move, type Solution } from './board.ts';
import type { Arrivals } from './search.ts';
import { NO_STOP, START } from './stops.ts';

export interface ShortestPaths {
  /** Number.MAX_SAFE_INTEGER means that many or more. */
  count: number;
  /** In alphabetical order of their moves. */
  list(): Generator<Solution, void>;
}

interface Fork {
  stop: number;
  /** By direction, the fork that a shortest path can go on to. */
  onward: (Fork | undefined)[];
  /** How many shortest paths lead from here to the end. */
  ways: number;
}

export function shortestPaths({ stops, costs, first, next }: Arrivals): ShortestPaths {
  // Walking back from the end meets only the stops that lie on a shortest path.
  const forks = new Map<number, Fork>([[stops.end, { stop: stops.end, onward: [], ways: 1 }]]);
  for (const fork of forks.values()) {
    for (let roll = first[fork.stop]; roll !== NO_STOP; roll = next[roll]) {
      const from = forks.get(roll >> 2) ?? {
        stop: roll >> 2,
        onward: [undefined, undefined, undefined, undefined],
        ways: 0,
      };
      from.onward[roll & 3] = fork;
      forks.set(from.stop, from);
    }
  }
  const dearestFirst = [...forks.values()].sort((a, b) => costs[b.stop] - costs[a.stop]);
  for (const fork of dearestFirst) {
    for (const after of fork.onward) fork.ways = Math.min(fork.ways + (after?.ways ?? 0), Number.MAX_SAFE_INTEGER);
  }
  const root = dearestFirst[dearestFirst.length - 1];

  function solutionOf(trail: Fork[], directions: number[]): Solution {
    let [row, col] = stops.pointOf(START);
    let distance = 0;
    const moves = directions.map((direction, i): Move => {
      const to = stops.pointOf(trail[i + 1].stop);
      distance += Math.abs(to[0] - row) + Math.abs(to[1] - col);
      [row, col] = to;
      return { direction: DIRECTIONS[direction], to };
    });
    return { distance, rolls: moves.length, moves };
  }

  function* list(): Generator<Solution, void> {
    const trail = [root];
    const directions: number[] = [];
    for (let direction = 0; trail.length > 0; ) {
      const fork = trail[trail.length - 1];
      while (direction < 4 && !fork.onward[direction]) direction++;
      const after = fork.onward[direction];
      if (after) {
        trail.push(after);
        directions.push(direction);
        direction = 0;
        continue;
      }
      if (fork.stop === stops.end) yield solutionOf(trail, directions);
      trail.pop();
      direction = (directions.pop() ?? 0) + 1;
    }
  }

  return { count: root.ways, list };
}
