// A query on a contraction hierarchy: both ends climb, and they meet at a node or across the core's distance table.
import { IntList } from '../../grid/int-list.ts';
import { blankLinks, type GraphSearch, type Links } from '../graph.ts';
import { blankClimb, type Climb, climb, SURELY_LESS } from './climb.ts';
import type { Hierarchy } from './hierarchy.ts';

/** Searches never interleave on a thread, so they share these. */
let [up, down] = [blankClimb(0), blankClimb(0)];
/** The nodes of the core that the end's climb has reached, counted from the core's first. */
let entries = blankLinks(0);
const FEW_ENTRIES = 8;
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
    if (entries.nodes.length < hierarchy.nodes - hierarchy.core) entries = blankLinks(hierarchy.nodes - hierarchy.core);
    if (up.nodes.length < hierarchy.nodes) [up, down] = [blankClimb(hierarchy.nodes), blankClimb(hierarchy.nodes)];
  }

  work(): number {
    return this.#work;
  }

  shortest(departures: Links, arrivals: Links, toBeat: number): number {
    climb(this.#hierarchy, departures, false, up);
    climb(this.#hierarchy, arrivals, true, down);
    this.#work += (up.work + down.work) / EDGES_PER_WORK;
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
    const size = all - core;
    let best = toBeat;
    let count = down.count - down.belowCore;
    for (let j = 0; j < count; j++) {
      entries.nodes[j] = down.nodes[down.belowCore + j] - core;
      entries.lengths[j] = down.distances[down.nodes[down.belowCore + j]];
    }
    if (count > FEW_ENTRIES && up.count - up.belowCore > FEW_ENTRIES) count = this.#dropFarEntries(count, best);
    const { nodes, lengths } = entries;
    for (let i = up.belowCore; i < up.count; i++) {
      const exit = up.nodes[i];
      const row = (exit - core) * size;
      const toExit = up.distances[exit];
      for (let j = 0; j < count; j++) {
        const length = toExit + table[row + nodes[j]] + lengths[j];
        if (length >= best) continue;
        best = length;
        this.#exit = exit;
        this.#entry = core + nodes[j];
      }
    }
    this.#work += ((up.count - up.belowCore) * count) / PAIRS_PER_WORK;
    return best;
  }

  /**
   * Most entries lie on the far side of the end. The exit that points most nearly away from the end serves as a landmark,
   * which bounds the way through each entry from below, and the exit that points towards it gives a way to beat.
   */
  #dropFarEntries(count: number, toBeat: number): number {
    const { distances: table, core, nodes: all, entering } = this.#hierarchy;
    const size = all - core;
    const { nodes, lengths } = entries;
    let [toward, away, least, most] = [0, 0, Infinity, -Infinity];
    for (let i = up.belowCore; i < up.count; i++) {
      const exit = up.nodes[i] - core;
      const onward = entering === 0 ? table[nodes[0] * size + exit] : table[exit * size + nodes[0]];
      const toExit = up.distances[core + exit];
      if (onward + toExit < least) {
        toward = exit;
        least = onward + toExit;
      }
      if (onward - toExit > most) {
        away = exit;
        most = onward - toExit;
      }
    }
    if (least === Infinity) return count;
    let best = toBeat;
    for (let j = 0; j < count; j++)
      best = Math.min(best, up.distances[core + toward] + table[toward * size + nodes[j]] + lengths[j]);
    let headStart = Infinity;
    for (let i = up.belowCore; i < up.count; i++)
      headStart = Math.min(headStart, up.distances[up.nodes[i]] - table[away * size + up.nodes[i] - core]);
    let kept = 0;
    for (let j = 0; j < count; j++) {
      // Either term may be vast, and so each gets its own allowance for rounding.
      if (headStart + (table[away * size + nodes[j]] + lengths[j]) * SURELY_LESS > best / SURELY_LESS) continue;
      nodes[kept] = nodes[j];
      lengths[kept++] = lengths[j];
    }
    return kept;
  }

  listNodes(nodes: IntList): void {
    const { firsts, targets, lastEdges, core, entering, nodes: all } = this.#hierarchy;
    const exit = this.#exit;
    const row = (exit - core) * (all - core) - core;
    // Each part is known from its far end, so those up to the entry are listed backwards, and then turned around.
    nodes.push(this.#entry);
    for (let node = this.#entry; node !== exit; ) {
      const edge = firsts[entering + node] + lastEdges[row + node];
      this.#unpack(2 * edge, nodes);
      node = targets[edge];
    }
    this.#unpackClimb(up, exit, 0, nodes);
    nodes.view().reverse();
    this.#unpackClimb(down, this.#entry, entering, nodes);
  }

  /** From the node after `top` down to the one that is linked to the climb's own end. */
  #unpackClimb({ parents }: Climb, top: number, side: number, nodes: IntList): void {
    const { firsts, targets } = this.#hierarchy;
    for (let node = top; parents[node] >= 0; node = parents[node]) {
      let edge = firsts[side + parents[node]];
      while (targets[edge] !== node) edge++;
      this.#unpack(2 * edge + 1, nodes);
    }
  }

  /**
   * Lists the nodes along an edge, but for the first. A walk is twice the edge's number, plus 1 if it begins at the target.
   * Both halves of a shortcut belong to the node that it skips, so the first is walked from its target, and the second to it.
   */
  #unpack(whole: number, nodes: IntList): void {
    const { targets, halves } = this.#hierarchy;
    for (let walk = whole; ; walk = pending.pop()) {
      while (halves[walk & ~1] >= 0) {
        pending.push(2 * halves[walk ^ 1]);
        walk = 2 * halves[walk] + 1;
      }
      nodes.push(walk & 1 ? halves[walk] : targets[walk >> 1]);
      if (pending.length === 0) return;
    }
  }
}
