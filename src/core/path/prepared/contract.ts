// Takes nodes out of a graph one by one, the least important first, and joins their neighbours by shortcuts wherever no
// other way is as short (Geisberger, Sanders, Schultes and Delling, 2008). A node keeps the edges that it had then.
import { IntList } from '../../grid/int-list.ts';
import { MinHeap } from '../../grid/min-heap.ts';
import type { Graph } from './graph.ts';

/** A node is important by its shortcuts for each edge, times this, and by the levels taken out below it. */
const WEIGHT = 4;
/** How many nodes a search for another way may settle: to estimate a node's importance, and to take it out. */
const [TO_ESTIMATE, TO_CONTRACT] = [1, 150];
const MOST_EDGES = 8_000_000;

/** Returns all nodes in the order of their going, and the `kept` that stay last; or undefined past `mostWork` edges looked at. */
export function contract(graph: Graph, kept: number, mostWork: number): Int32Array | undefined {
  const { firsts, degrees } = graph;
  const nodes = firsts.length;
  const distances = new Float64Array(nodes).fill(Infinity);
  /** For the neighbours that are still to be reached: the length by way of the node that is going. */
  const toBeat = new Float64Array(nodes);
  const touched = new Int32Array(nodes);
  const heap = new MinHeap();
  const levels = new Int32Array(nodes);
  const shortcuts = new IntList();
  let work = 0;

  /** Lists in `shortcuts` each pair of the node's edges that no other way replaces. */
  function findShortcuts(node: number, mostSettled: number): void {
    const { targets, lengths } = graph;
    const end = firsts[node] + degrees[node];
    shortcuts.length = 0;
    for (let first = firsts[node]; first < end - 1; first++) {
      let open = end - first - 1;
      let farthest = 0;
      for (let second = first + 1; second < end; second++) {
        toBeat[targets[second]] = lengths[first] + lengths[second];
        farthest = Math.max(farthest, lengths[first] + lengths[second]);
      }
      let count = 0;
      heap.size = 0;
      distances[node] = distances[targets[first]] = 0;
      for (let at = targets[first], settled = 0; ; ) {
        const here = distances[at];
        const last = firsts[at] + degrees[at];
        const goesOn = ++settled < mostSettled;
        work += degrees[at] + 4;
        for (let edge = firsts[at]; edge < last; edge++) {
          const next = targets[edge];
          const distance = here + lengths[edge];
          if (distance >= distances[next] || distance > farthest) continue;
          if (distances[next] === Infinity) touched[count++] = next;
          distances[next] = distance;
          if (distance <= toBeat[next]) {
            toBeat[next] = 0;
            open--;
          }
          if (goesOn) heap.push(next, distance);
        }
        while (heap.size > 0 && heap.leastPriority > distances[heap.least]) heap.pop();
        if (open === 0 || !goesOn || heap.size === 0) break;
        at = heap.pop();
      }
      for (let i = 0; i < count; i++) distances[touched[i]] = Infinity;
      distances[node] = distances[targets[first]] = Infinity;
      work += 4 * count;
      for (let second = first + 1; second < end; second++) {
        if (toBeat[targets[second]] === 0) continue;
        toBeat[targets[second]] = 0;
        shortcuts.push(first - firsts[node]);
        shortcuts.push(second - firsts[node]);
      }
    }
  }

  function importanceOf(node: number): number {
    findShortcuts(node, TO_ESTIMATE);
    return (WEIGHT * shortcuts.length) / Math.max(degrees[node], 1) + levels[node];
  }

  function takeOut(node: number): void {
    findShortcuts(node, TO_CONTRACT);
    const first = firsts[node];
    for (let edge = first; edge < first + degrees[node]; edge++) {
      const neighbour = graph.targets[edge];
      graph.remove(neighbour, graph.edgeBetween(neighbour, node));
      levels[neighbour] = Math.max(levels[neighbour], levels[node] + 1);
    }
    for (let i = 0; i < shortcuts.length; i += 2) {
      const [a, b] = [first + shortcuts.items[i], first + shortcuts.items[i + 1]];
      const length = graph.lengths[a] + graph.lengths[b];
      graph.shorten(graph.targets[a], graph.targets[b], length, node);
      graph.shorten(graph.targets[b], graph.targets[a], length, node);
      work += degrees[graph.targets[a]] + degrees[graph.targets[b]];
    }
  }

  const queue = new MinHeap();
  for (let node = 0; node < nodes && work < mostWork; node++) queue.push(node, importanceOf(node));
  const order = new IntList();
  while (queue.size > kept && work < mostWork && graph.used < MOST_EDGES) {
    const node = queue.pop();
    // Its neighbours have changed since it was queued.
    const importance = importanceOf(node);
    if (queue.size > 0 && importance > queue.leastPriority) queue.push(node, importance);
    else {
      takeOut(node);
      order.push(node);
    }
  }
  if (queue.size > kept || order.length + queue.size < nodes) return undefined;
  while (queue.size > 0) order.push(queue.pop());
  return order.view();
}
