// Dijkstra's algorithm with no short cuts, for showing. The searches that find answers skip most of what it settles.
import { MinHeap } from '../grid/min-heap.ts';

/** Calls `step` for each node that one step from `node` leads to. */
export type Steps = (node: number, step: (next: number, cost: number) => void) => void;

/**
 * The nodes in the order in which their least costs become certain, up to `end`, or all that can be reached. Those of
 * equal cost come in the order in which they were found, so with equal steps it is a breadth-first search.
 */
export function settlingOrder(start: number, end: number | undefined, stepsFrom: Steps): number[] {
  const settled = new Set<number>();
  // A heap of nodes would shuffle those of equal cost. So it holds only the costs, and each cost has a queue of its nodes.
  const waitingByCost = new Map<number, number[]>();
  const costs = new MinHeap();

  function offer(node: number, cost: number): void {
    const queue = waitingByCost.get(cost) ?? [];
    if (queue.length === 0) costs.push(0, cost);
    queue.push(node);
    waitingByCost.set(cost, queue);
  }

  offer(start, 0);
  while (costs.size > 0) {
    const cost = costs.leastPriority;
    costs.pop();
    for (const node of waitingByCost.get(cost) as number[]) {
      if (settled.has(node)) continue;
      settled.add(node);
      if (node === end) return [...settled];
      stepsFrom(node, (next, more) => settled.has(next) || offer(next, cost + more));
    }
    waitingByCost.delete(cost);
  }
  return [...settled];
}
