// Builds a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). Nodes are taken out of the graph one by
// one, the least important first. Two of a node's neighbours are joined by a shortcut, unless a witness search finds another
// way between them that is as short. A node keeps the edges that it had when it went, which all lead to more important ones.
import { IntList } from '../../grid/int-list.ts';
import { MinHeap } from '../../grid/min-heap.ts';
import type { EditableGraph } from './editable-graph.ts';

/** A node is important by its shortcuts for each edge, times this, and by the levels taken out below it. */
const WEIGHT = 3;
/** How many nodes a witness search may settle: to estimate a node's importance, and to take it out. */
const [TO_ESTIMATE, TO_CONTRACT] = [5, 500];
/** Contracting a graph has never taken much less work than this for each pair of edges that meet at a node. */
const LEAST_WORK_PER_PAIR = 30;
const MOST_EDGES = 8_000_000;
/** Sums of the same costs in another order differ in their last digits, and must still count as a witness. */
const ROUNDING = 1 + 2 ** -50;

export interface ContractionOptions {
  /** How many nodes are left as they are. */
  coreSize: number;
  /** In edges looked at. */
  mostWork: number;
  /** A lower bound on the length between two nodes. */
  leastBetween(a: number, b: number): number;
}

/**
 * `outs` has the edges that leave each node and `ins` those that enter it; they are one object for an undirected graph. It
 * returns all nodes in the order of their going, and those of the core last; or undefined if that is too much work.
 */
export function contract(outs: EditableGraph, ins: EditableGraph, options: ContractionOptions): Int32Array | undefined {
  const { coreSize, mostWork, leastBetween } = options;
  const { firsts, degrees } = outs;
  const nodes = firsts.length;
  if (LEAST_WORK_PER_PAIR * degrees.reduce((pairs, degree) => pairs + degree ** 2, 0) > mostWork) return undefined;
  const distances = new Float64Array(nodes).fill(Infinity);
  /** For the neighbours that are still to be reached: the length by way of the node that is going. */
  const toBeat = new Float64Array(nodes);
  const touched = new Int32Array(nodes);
  const heap = new MinHeap();
  const levels = new Int32Array(nodes);
  const sought = new IntList();
  const shortcuts = new IntList();
  let work = 0;

  /** Whether a way that has come so far could still be a witness, going by the straight distance. */
  function isPromising(at: number, distance: number): boolean {
    const { items } = sought;
    for (let i = 0; i < sought.length; i++) {
      if (toBeat[items[i]] === 0) items[i--] = sought.pop();
      else if (distance + leastBetween(at, items[i]) <= toBeat[items[i]]) return true;
      work++;
    }
    return false;
  }

  /** A witness search may have found a shorter way than one of its start's own edges. */
  function dropBeatenEdges(from: number, node: number): void {
    for (let edge = firsts[from] + degrees[from] - 1; edge >= firsts[from]; edge--) {
      const target = outs.targets[edge];
      if (target === node || distances[target] >= outs.lengths[edge]) continue;
      outs.remove(from, edge);
      ins.remove(target, ins.edgeBetween(target, from));
    }
  }

  /** Searches from a neighbour of `node`, without that node, and sets `toBeat` to 0 for each of `sought` that has a witness. */
  function findWitnesses(node: number, from: number, farthest: number, mostSettled: number): void {
    const { targets, lengths } = outs;
    let count = 0;
    let open = sought.length;
    distances[node] = distances[from] = 0;
    heap.size = 0;
    heap.push(from, 0);
    for (let settled = 0; settled < mostSettled && open > 0 && heap.size > 0; ) {
      const here = heap.leastPriority;
      const at = heap.pop();
      if (here > distances[at] || (settled > 0 && !isPromising(at, here))) continue;
      const goesOn = ++settled < mostSettled;
      work += degrees[at] + 4;
      for (let edge = firsts[at], last = edge + degrees[at]; edge < last; edge++) {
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
    }
    if (mostSettled > TO_ESTIMATE) dropBeatenEdges(from, node);
    for (let i = 0; i < count; i++) distances[touched[i]] = Infinity;
    distances[node] = distances[from] = Infinity;
    work += 4 * count;
  }

  /** Lists in `shortcuts` each pair of an edge in and an edge out that has no witness, by their places among the node's. */
  function findShortcuts(node: number, mostSettled: number): void {
    const { targets, lengths } = outs;
    const end = firsts[node] + degrees[node];
    shortcuts.length = 0;
    for (let i = 0; i < ins.degrees[node]; i++) {
      const from = ins.targets[ins.firsts[node] + i];
      const lengthIn = ins.lengths[ins.firsts[node] + i];
      const begin = firsts[node] + (ins === outs ? i + 1 : 0);
      sought.length = 0;
      let farthest = 0;
      for (let edge = begin; edge < end; edge++) {
        if (targets[edge] === from) continue;
        toBeat[targets[edge]] = (lengthIn + lengths[edge]) * ROUNDING;
        farthest = Math.max(farthest, toBeat[targets[edge]]);
        sought.push(targets[edge]);
      }
      if (sought.length > 0) findWitnesses(node, from, farthest, mostSettled);
      for (let edge = begin; edge < end; edge++) {
        if (toBeat[targets[edge]] === 0) continue;
        toBeat[targets[edge]] = 0;
        shortcuts.push(i);
        shortcuts.push(edge - firsts[node]);
      }
    }
  }

  function importanceOf(node: number): number {
    findShortcuts(node, TO_ESTIMATE);
    const edges = ins === outs ? degrees[node] : degrees[node] + ins.degrees[node];
    return (WEIGHT * shortcuts.length) / Math.max(edges, 1) + levels[node];
  }

  /** Makes the neighbours that `own` lists forget the node. */
  function detach(node: number, own: EditableGraph, theirs: EditableGraph): void {
    for (let edge = own.firsts[node], end = edge + own.degrees[node]; edge < end; edge++) {
      const neighbour = own.targets[edge];
      theirs.remove(neighbour, theirs.edgeBetween(neighbour, node));
      levels[neighbour] = Math.max(levels[neighbour], levels[node] + 1);
    }
  }

  function takeOut(node: number): void {
    findShortcuts(node, TO_CONTRACT);
    detach(node, outs, ins);
    if (ins !== outs) detach(node, ins, outs);
    for (let i = 0; i < shortcuts.length; i += 2) {
      const [edgeIn, edgeOut] = [ins.firsts[node] + shortcuts.items[i], firsts[node] + shortcuts.items[i + 1]];
      const [from, to] = [ins.targets[edgeIn], outs.targets[edgeOut]];
      const length = ins.lengths[edgeIn] + outs.lengths[edgeOut];
      outs.shorten(from, to, length, node);
      ins.shorten(to, from, length, node);
      work += degrees[from] + ins.degrees[to];
    }
  }

  const queue = new MinHeap();
  for (let node = 0; node < nodes && work < mostWork; node++) queue.push(node, importanceOf(node));
  const order = new IntList();
  while (queue.size > coreSize && work < mostWork && outs.used < MOST_EDGES) {
    const node = queue.pop();
    // Its neighbours have changed since it was queued.
    const importance = importanceOf(node);
    if (queue.size > 0 && importance > queue.leastPriority) queue.push(node, importance);
    else {
      takeOut(node);
      order.push(node);
    }
  }
  if (queue.size > coreSize || order.length + queue.size < nodes) return undefined;
  while (queue.size > 0) {
    levels[queue.least] = nodes;
    order.push(queue.pop());
  }
  // Any order by level is as good, and in this one the nodes that lie close on the map lie close in memory.
  return order.view().sort((a, b) => levels[a] - levels[b] || a - b);
}
