// A query on a hierarchy: both ends climb, and meet at a node or across the summit.
import { IntList } from '../../grid/int-list.ts';
import { alongLegs } from '../legs.ts';
import { costOfSteps, type Route, type Search } from '../route.ts';
import { stepsOf } from '../ways.ts';
import { blankClimb, type Climb, climb } from './climb.ts';
import type { Hierarchy } from './hierarchy.ts';
import { blankLinks, clearLeg, linksOf, mostLinks, SLANTED, STRAIGHT, slantedIn } from './subgoals.ts';

/** Searches never interleave on a thread, so they share these. */
let [up, down] = [blankClimb(0), blankClimb(0)];
let links = blankLinks(0);
const [stops, pending] = [new IntList(), new IntList()];
/** Edges looked at in the time that the plainest search takes for a cell. */
const LOOKS_PER_WORK = 3;
const PAIRS_PER_LOOK = 3;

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
      length = this.#meet();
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

  #meet(): number {
    const { nodes, distances } = down;
    const upDistances = up.distances;
    let best = Infinity;
    for (let i = 0; i < down.belowSummit; i++) {
      const length = upDistances[nodes[i]] + distances[nodes[i]];
      if (length >= best) continue;
      best = length;
      this.#exit = this.#entry = nodes[i];
    }
    const { across, summit, cellOf } = this.#tables;
    const { belowSummit, count } = down;
    for (let i = up.belowSummit; i < up.count; i++) {
      const exit = up.nodes[i];
      const row = (exit - summit) * (cellOf.length - summit) - summit;
      let least = best - upDistances[exit];
      for (let j = belowSummit; j < count; j++) {
        const length = across[row + nodes[j]] + distances[nodes[j]];
        if (length >= least) continue;
        least = length;
        best = length + upDistances[exit];
        this.#exit = exit;
        this.#entry = nodes[j];
      }
    }
    this.#total += ((up.count - up.belowSummit) * (count - belowSummit)) / PAIRS_PER_LOOK;
    return best;
  }

  #trace(start: number, end: number, steps: number, isDirect: boolean): Int32Array {
    stops.length = 0;
    if (!isDirect) this.#listStops();
    stops.push(end);
    return alongLegs(this.#tables, start, stops.view(), steps, this.#tables.diagonal);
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
