// A query on a hierarchy: both ends climb, and meet at a node or across the summit.
import { IntList, ints } from '../../grid/int-list.ts';
import { costOfSteps, type Route, type Search } from '../search/route.ts';
import { stepsOf } from '../search/ways.ts';
import { blankClimb, type Climb, climb } from './climb.ts';
import { type Hierarchy, LARGEST_SUMMIT } from './hierarchy.ts';
import { blankLinks, clearLeg, linksOf, mostLinks, SLANTED, STRAIGHT, slantedIn } from './subgoals.ts';

/** Nodes of the summit, each with the least that a way through it could measure. */
interface Gates {
  nodes: Int32Array;
  bounds: Float64Array;
}

const blankGates = (): Gates => ({ nodes: new Int32Array(LARGEST_SUMMIT), bounds: new Float64Array(LARGEST_SUMMIT) });

/** Searches never interleave on a thread, so they share these. */
let [up, down] = [blankClimb(0), blankClimb(0)];
let links = blankLinks(0);
const [EXITS, ENTRIES] = [blankGates(), blankGates()];
const [stops, pending] = [new IntList(), new IntList()];
/** Edges and pairs looked at in the time that the plainest search takes for a cell. */
const LOOKS_PER_WORK = 3;

export class HierarchySearch implements Search {
  readonly #tables: Hierarchy;
  readonly #steps: Int32Array;
  #total = 0;
  /** Where the latest query's two climbs left off. */
  #exit = 0;
  #entry = 0;

  constructor(tables: Hierarchy) {
    this.#tables = tables;
    this.#steps = stepsOf(tables);
    if (links.nodes.length < mostLinks(tables)) links = blankLinks(mostLinks(tables));
    if (up.nodes.length < tables.cellOf.length)
      [up, down] = [blankClimb(tables.cellOf.length), blankClimb(tables.cellOf.length)];
  }

  work(): number {
    return this.#total / LOOKS_PER_WORK;
  }

  find(start: number, end: number): Route | undefined {
    const tables = this.#tables;
    let length = clearLeg(tables, start, end);
    const isDirect = length < Infinity;
    if (!isDirect) {
      this.#climbFrom(start, up);
      this.#climbFrom(end, down);
      length = this.#meet(start, end);
      if (length === Infinity) return undefined;
    }
    const slanted = slantedIn(length);
    const steps = slanted + (length - slanted * SLANTED) / STRAIGHT;
    return { cost: costOfSteps(steps, slanted), steps, trace: () => this.#trace(start, end, steps, isDirect) };
  }

  #climbFrom(cell: number, memory: Climb): void {
    const node = this.#tables.nodeOf[cell];
    if (node < 0) linksOf(this.#tables, this.#steps, cell, links);
    else {
      links.nodes[0] = node;
      links.lengths[0] = links.work = 0;
      links.count = 1;
    }
    climb(this.#tables, links, memory);
    this.#total += memory.work;
  }

  #meet(start: number, end: number): number {
    const { nodes, distances } = down;
    const upDistances = up.distances;
    let best = Infinity;
    for (let i = 0; i < down.belowSummit; i++) {
      const length = upDistances[nodes[i]] + distances[nodes[i]];
      if (length >= best) continue;
      best = length;
      this.#exit = this.#entry = nodes[i];
    }
    const exits = this.#bound(up, end, best, EXITS);
    const entries = this.#bound(down, start, best, ENTRIES);
    if (exits === 0 || entries === 0) return best;
    // The likeliest exit gives a length that rules out most of the rest.
    best = this.#cross(EXITS.nodes[0], entries, best);
    let left = 0;
    for (let j = 0; j < entries; j++) if (ENTRIES.bounds[j] < best) ENTRIES.nodes[left++] = ENTRIES.nodes[j];
    for (let i = 1; i < exits; i++) if (EXITS.bounds[i] < best) best = this.#cross(EXITS.nodes[i], left, best);
    return best;
  }

  /** Lists the climb's nodes of the summit through which a way to `far` could beat `best`, the likeliest first. */
  #bound({ nodes, distances, belowSummit, count }: Climb, far: number, best: number, into: Gates): number {
    const { cellOf, width, diagonal } = this.#tables;
    const farRow = (far / width) | 0;
    const farCol = far - farRow * width;
    const saving = diagonal ? 2 * STRAIGHT - SLANTED : 0;
    let listed = 0;
    for (let i = belowSummit; i < count; i++) {
      const node = nodes[i];
      const row = (cellOf[node] / width) | 0;
      const tall = Math.abs(row - farRow);
      const wide = Math.abs(cellOf[node] - row * width - farCol);
      const bound = distances[node] + (tall + wide) * STRAIGHT - Math.min(tall, wide) * saving;
      if (bound >= best) continue;
      const at = listed > 0 && bound < into.bounds[0] ? 0 : listed;
      into.nodes[listed] = into.nodes[at];
      into.bounds[listed++] = into.bounds[at];
      into.nodes[at] = node;
      into.bounds[at] = bound;
    }
    this.#total += 2 * (count - belowSummit);
    return listed;
  }

  /** The shortest way from one exit over the summit to any of the entries, or `best` if that is no longer. */
  #cross(exit: number, entries: number, best: number): number {
    const { across, summit, cellOf } = this.#tables;
    const { distances } = down;
    const { nodes } = ENTRIES;
    const row = (exit - summit) * (cellOf.length - summit) - summit;
    let least = best - up.distances[exit];
    for (let j = 0; j < entries; j++) {
      const length = across[row + nodes[j]] + distances[nodes[j]];
      if (length >= least) continue;
      least = length;
      this.#exit = exit;
      this.#entry = nodes[j];
    }
    this.#total += entries;
    return least + up.distances[exit];
  }

  #trace(start: number, end: number, steps: number, isDirect: boolean): Int32Array {
    stops.length = 0;
    if (!isDirect) this.#listStops();
    stops.push(end);
    const { width, diagonal } = this.#tables;
    const path = ints(steps + 1);
    path[0] = start;
    for (let i = 0, at = 0, cell = start; i < stops.length; i++) {
      const stop = stops.items[i];
      let rows = ((stop / width) | 0) - ((cell / width) | 0);
      let cols = stop - cell - rows * width;
      const vertical = rows < 0 ? -width : width;
      const level = cols < 0 ? -1 : 1;
      rows = Math.abs(rows);
      cols = Math.abs(cols);
      if (diagonal) for (; rows > 0 && cols > 0; rows--, cols--) path[++at] = cell += vertical + level;
      for (; rows > 0; rows--) path[++at] = cell += vertical;
      for (; cols > 0; cols--) path[++at] = cell += level;
    }
    return path;
  }

  /** The cells of the subgoals on the way, in order. */
  #listStops(): void {
    const { cellOf, towards, summit } = this.#tables;
    const exit = this.#exit;
    const entry = this.#entry;
    stops.push(cellOf[exit]);
    for (let node = exit; up.parents[node] >= 0; node = up.parents[node]) this.#unpack(up.parents[node], node, false);
    stops.view().reverse();
    for (let node = exit; node !== entry; ) {
      const next = summit + towards[(entry - summit) * (cellOf.length - summit) + node - summit];
      this.#unpack(node, next, true);
      node = next;
    }
    for (let node = entry; down.parents[node] >= 0; node = down.parents[node])
      this.#unpack(down.parents[node], node, false);
  }

  /** Lists the subgoals after the first along the edge that `owner` has to `target`: from the owner if `isOutward`. */
  #unpack(owner: number, target: number, isOutward: boolean): void {
    const { firsts, targets, halves, cellOf, middles } = this.#tables;
    let edge = firsts[owner];
    while (targets[edge] !== target) edge++;
    // A walk along an edge is its number and the node that it ends at.
    for (let to = isOutward ? target : owner; ; ) {
      while (halves[2 * edge] >= 0) {
        const last = to === targets[edge] ? 1 : 0;
        pending.push(halves[2 * edge + last]);
        pending.push(to);
        to = middles[edge];
        edge = halves[2 * edge + 1 - last];
      }
      stops.push(cellOf[to]);
      if (pending.length === 0) return;
      to = pending.pop();
      edge = pending.pop();
    }
  }
}
