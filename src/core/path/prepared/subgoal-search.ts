// A query on a subgoal graph: link both ends to their subgoals, search the graph, and join the subgoals on the way by legs.
import { IntList } from '../../grid/int-list.ts';
import { blankLinks, type GraphSearch, type Links } from '../graph.ts';
import { cellsAlongLegs, cornersAlongLegs, routeByLegs } from '../legs.ts';
import { costOfSteps, type Route, type Search } from '../route.ts';
import { DIAGONAL, diagonalsIn, LONGEST_EXACT, type Rules, stepsOf } from '../ways.ts';
import { weightOf } from './subgoal-graph.ts';
import { clearLeg, listLinks, mostLinks, type Subgoals } from './subgoals.ts';

/** Searches never interleave on a thread, so they share these. */
let [departures, arrivals] = [blankLinks(0), blankLinks(0)];
const nodes = new IntList();
/** Each lies in another part of memory. */
const WORK_PER_CELL_SWEPT = 2;

export class SubgoalSearch implements Search {
  readonly #subgoals: Subgoals;
  readonly #graph: GraphSearch;
  readonly #rules: Rules;
  readonly #isUndirected: boolean;
  readonly #steps: Int32Array;
  #swept = 0;

  constructor(subgoals: Subgoals, graph: GraphSearch, rules: Rules, isUndirected: boolean) {
    this.#subgoals = subgoals;
    this.#graph = graph;
    this.#rules = rules;
    this.#isUndirected = isUndirected;
    this.#steps = stepsOf(subgoals);
    const most = mostLinks(subgoals);
    if (departures.nodes.length < most) [departures, arrivals] = [blankLinks(most), blankLinks(most)];
  }

  work(): number {
    return this.#graph.work() + this.#swept * WORK_PER_CELL_SWEPT;
  }

  find(start: number, end: number): Route | undefined {
    const subgoals = this.#subgoals;
    const { terrain, diagonal } = this.#rules;
    const weight = terrain ? weightOf(terrain, this.#isUndirected, start, end) : 1;
    const direct = clearLeg(subgoals, this.#steps, start, end) * weight;
    // Unless it crosses the cheapest ground, a clear leg may lose to a road.
    const isBest = direct < Infinity && weight === (terrain?.cheapest ?? 1);
    const length = isBest
      ? direct
      : this.#graph.shortest(this.#link(start, false, departures), this.#link(end, true, arrivals), direct);
    if (length === Infinity) return undefined;
    if (length === direct) return routeByLegs(subgoals, [start, end], this.#rules);
    if (terrain || length >= LONGEST_EXACT) return routeByLegs(subgoals, this.#stops(start, end), this.#rules);

    // The length tells the cost, so the shortcuts are unpacked only for a caller who wants the way.
    const diagonals = diagonalsIn(length);
    const steps = diagonals + (length - diagonals * DIAGONAL);
    return {
      cost: costOfSteps(steps, diagonals),
      steps,
      trace: () => cellsAlongLegs(subgoals, this.#stops(start, end), steps, diagonal),
      corners: () => cornersAlongLegs(subgoals, this.#stops(start, end), diagonal),
    };
  }

  #link(cell: number, isEnd: boolean, links: Links): Links {
    this.#swept += listLinks(this.#subgoals, this.#steps, cell, links);
    const { terrain } = this.#rules;
    for (let i = 0; terrain && i < links.count; i++) {
      const subgoal = this.#subgoals.cellOf[links.nodes[i]];
      links.lengths[i] *= weightOf(terrain, this.#isUndirected, isEnd ? subgoal : cell, isEnd ? cell : subgoal);
    }
    return links;
  }

  /** They hold until the next query. */
  #stops(start: number, end: number): Int32Array {
    nodes.length = 0;
    this.#graph.listNodes(nodes);
    const { cellOf } = this.#subgoals;
    const count = nodes.length;
    nodes.push(0);
    nodes.push(end);
    const { items } = nodes;
    for (let i = count; i > 0; i--) items[i] = cellOf[items[i - 1]];
    items[0] = start;
    return nodes.view();
  }
}
