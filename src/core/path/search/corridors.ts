// In a maze with loops, most cells only lead on to the next. Contracting each corridor to one edge between the
// junctions at its ends leaves a graph some twenty times smaller to search.
import { type Grid, OPEN, offsetsOf } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import type { Route, Search } from '../route.ts';
import { type Frontier, frontierFor } from './frontier.ts';
import { type Graph, LANDMARKS, leastDistance, measureLandmarks } from './landmarks.ts';
import { isJunction } from './texture.ts';

/** A walk from a cell, setting out by `way`, to the first junction or other cell of note. */
interface Walk {
  way: number;
  to: number;
  steps: number;
}

/** Each junction's record: for each way, the junction that it leads to and the steps. */
const RECORD = 8;
/** The search's first node stands for the start, and its second for the end. Junctions follow. */
const [START, END] = [0, 1];

/** Takes straight steps only. */
export class CorridorSearch implements Search {
  readonly #grid: Grid;
  readonly #offsets: Int32Array;
  /** By cell: its node, or 0 in a corridor. */
  readonly #nodes: Int32Array;
  readonly #cellOf = new IntList();
  readonly #records: Int32Array;
  readonly #frontier: Frontier;
  readonly #landmarks: Float64Array;
  #total = 0;

  constructor(grid: Grid) {
    const { cells, width } = grid;
    this.#grid = grid;
    this.#offsets = offsetsOf(grid);
    this.#nodes = new Int32Array(cells.length);
    this.#cellOf.length = END + 1;
    for (let cell = width; cell < cells.length - width; cell++) {
      if (cells[cell] !== OPEN || !isJunction(grid, cell)) continue;
      this.#nodes[cell] = this.#cellOf.length;
      this.#cellOf.push(cell);
    }
    this.#records = new Int32Array(RECORD * this.#cellOf.length);
    for (let node = END + 1; node < this.#cellOf.length; node++) {
      const cell = this.#cellOf.items[node];

      for (const { way, to, steps } of this.#walksFrom(cell, cell)) {
        this.#records[RECORD * node + 2 * way] = this.#nodes[to];
        this.#records[RECORD * node + 1 + 2 * way] = steps;
      }
    }
    this.#frontier = frontierFor(this.#cellOf.length);
    const records = this.#records;
    const eachEdge: Graph['eachEdge'] = (node, visit) => {
      for (let at = RECORD * node; at < RECORD * (node + 1); at += 2)
        if (records[at] !== 0) visit(records[at], records[at + 1]);
    };
    const nodes = this.#cellOf.length;
    this.#landmarks = measureLandmarks({ nodes, seed: nodes >> 1, grain: 1, eachEdge }, this.#frontier);
  }

  work(): number {
    return this.#total;
  }

  find(start: number, end: number): Route | undefined {
    const frontier = this.#frontier;
    const records = this.#records;
    const nodes = this.#nodes;
    const landmarks = this.#landmarks;
    const departures = start === end ? [{ to: end, steps: 0 }] : this.#waysOnto(start, end);
    const arrivals = this.#waysOnto(end, end);
    const [gate, otherGate] = arrivals.map(({ to }) => nodes[to]);

    const goal = new Float64Array(LANDMARKS).map((_, i) =>
      arrivals.reduce(
        (least, { to, steps }) => Math.min(least, landmarks[nodes[to] * LANDMARKS + i] + steps),
        Infinity,
      ),
    );
    const relax = (node: number, parent: number, cost: number): void => {
      if (frontier.improves(node, cost))
        frontier.open(node, parent, cost, node === END ? 0 : leastDistance(landmarks, node, goal));
    };

    frontier.begin(START, 0, 1);
    frontier.next();
    for (const { to, steps } of departures)
      if (to === end || nodes[to]) relax(to === end ? END : nodes[to], START, steps);
    for (let node = frontier.next(); node >= 0; node = frontier.next()) {
      const cost = frontier.costOf(node);
      if (node === END) return { cost, steps: cost, trace: () => this.#trace(start, end, cost) };
      this.#total++;
      if (node === gate) relax(END, node, cost + arrivals[0].steps);
      if (node === otherGate) relax(END, node, cost + arrivals[1].steps);
      for (let at = RECORD * node; at < RECORD * (node + 1); at += 2) {
        if (records[at] !== 0) relax(records[at], node, cost + records[at + 1]);
      }
    }
    return undefined;
  }

  /** How a cell joins the graph: by itself if it is a junction, or else by both ends of its corridor. */
  #waysOnto(cell: number, end: number): Pick<Walk, 'to' | 'steps'>[] {
    return this.#nodes[cell] ? [{ to: cell, steps: 0 }] : [...this.#walksFrom(cell, end)];
  }

  *#walksFrom(from: number, end: number): Generator<Walk> {
    for (let way = 0; way < 4; way++) {
      if (this.#grid.cells[from + this.#offsets[way]] === OPEN) yield this.#walk(from, way, end);
    }
  }

  /** It stops at a junction, at `end`, or on a ring with no junction, where it began. */
  #walk(from: number, way: number, end: number, path?: Int32Array): Walk {
    const { cells, width } = this.#grid;
    let step = this.#offsets[way];
    let to = from + step;
    let steps = 1;
    for (; this.#nodes[to] === 0 && to !== end && to !== from; steps++) {
      if (path) path[steps] = to;
      // The offsets of the two open neighbours add up to this, and one of them is the way back.
      step += (cells[to - 1] & 1) - (cells[to + 1] & 1) + ((cells[to - width] & 1) - (cells[to + width] & 1)) * width;
      to += step;
    }
    if (path) path[steps] = to;
    return { way, to, steps };
  }

  #trace(start: number, end: number, steps: number): Int32Array {
    const path = new Int32Array(steps + 1);
    path[0] = start;
    let done = 0;
    for (const node of this.#frontier.chainTo(END).subarray(1)) {
      const to = node === END ? end : this.#cellOf.items[node];
      const length = this.#frontier.costOf(node) - done;
      for (let way = 0; way < 4 && length > 0; way++) {
        if (this.#grid.cells[path[done] + this.#offsets[way]] !== OPEN) continue;
        // A wrong way writes only where the right one will write over it.
        const tried = this.#walk(path[done], way, end, path.subarray(done, done + length + 1));
        if (tried.to === to && tried.steps === length) break;
      }
      done += length;
    }
    return path;
  }
}
