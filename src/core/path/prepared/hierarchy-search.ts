// A query on a contraction hierarchy: both ends climb, and they meet at a node or across the core's distance table.
import { IntList } from '../../grid/int-list.ts';
import type { GraphSearch, Links } from '../graph.ts';
import { blankClimb, climb } from './climb.ts';
import type { Hierarchy } from './hierarchy.ts';

/** Searches never interleave on a thread, so they share these. */
let [up, down] = [blankClimb(0), blankClimb(0)];
const pending = new IntList();
/** In the time that the plainest search takes for a cell. */
const [EDGES_PER_WORK, PAIRS_PER_WORK] = [3, 9];

export class HierarchySearch implements GraphSearch {
  readonly #hierarchy: Hierarchy;
  #work = 0;
  /** Where the latest query's two climbs left off. */
  #exit = 0;
  #entry = 0;

  constructor(hierarchy: Hierarchy) {
    this.#hierarchy = hierarchy;
    if (up.nodes.length < hierarchy.nodes) [up, down] = [blankClimb(hierarchy.nodes), blankClimb(hierarchy.nodes)];
  }

  work(): number {
    return this.#work;
  }

  shortest(departures: Links, arrivals: Links, toBeat: number): number {
    climb(this.#hierarchy, departures, false, up);
    climb(this.#hierarchy, arrivals, true, down);
    const pairs = (up.count - up.belowCore) * (down.count - down.belowCore);
    this.#work += (up.work + down.work) / EDGES_PER_WORK + pairs / PAIRS_PER_WORK;
    return this.#meetAcrossCore(this.#meetBelowCore(toBeat));
  }

  #meetBelowCore(toBeat: number): number {
    const { nodes, distances } = down;
    const upDistances = up.distances;
    let best = toBeat;
    for (let i = 0; i < down.belowCore; i++) {
      const length = upDistances[nodes[i]] + distances[nodes[i]];
      if (length >= best) continue;
      best = length;
      this.#exit = this.#entry = nodes[i];
    }
    return best;
  }

  #meetAcrossCore(toBeat: number): number {
    const { distances: table, core, nodes: all } = this.#hierarchy;
    const { nodes, distances, belowCore, count } = down;
    let best = toBeat;
    for (let i = up.belowCore; i < up.count; i++) {
      const exit = up.nodes[i];
      const row = (exit - core) * (all - core) - core;
      const toExit = up.distances[exit];
      for (let j = belowCore; j < count; j++) {
        const length = toExit + table[row + nodes[j]] + distances[nodes[j]];
        if (length >= best) continue;
        best = length;
        this.#exit = exit;
        this.#entry = nodes[j];
      }
    }
    return best;
  }

  listNodes(nodes: IntList): void {
    const { previous, core, entering, nodes: all } = this.#hierarchy;
    const exit = this.#exit;
    // Each part is known from its far end, so those up to the entry are listed backwards, and then turned around.
    nodes.push(this.#entry);
    for (let node = this.#entry; node !== exit; ) {
      const before = core + previous[(exit - core) * (all - core) + node - core];
      this.#unpack(before, node, 0, nodes);
      node = before;
    }
    for (let node = exit; up.parents[node] >= 0; node = up.parents[node])
      this.#unpack(up.parents[node], node, 0, nodes);
    nodes.reverse();
    for (let node = this.#entry; down.parents[node] >= 0; node = down.parents[node])
      this.#unpack(down.parents[node], node, entering, nodes);
  }

  /** Lists the nodes along an edge of `owner`, from the one after its `target` to the owner itself. */
  #unpack(owner: number, target: number, side: number, nodes: IntList): void {
    const { firsts, targets, halves } = this.#hierarchy;
    let edge = firsts[side + owner];
    while (targets[edge] !== target) edge++;
    // Both halves of a shortcut belong to the node that it skips. So the first is always walked from its target, and the second
    // towards it. An edge waits as twice its number, plus 1 if it is walked from its target.
    for (let walk = 2 * edge + 1; ; walk = pending.pop()) {
      while (halves[walk & ~1] >= 0) {
        pending.push(2 * halves[walk ^ 1]);
        walk = 2 * halves[walk] + 1;
      }
      nodes.push(walk & 1 ? halves[walk] : targets[walk >> 1]);
      if (pending.length === 0) return;
    }
  }
}
