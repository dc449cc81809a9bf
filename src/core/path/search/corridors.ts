// In a maze with loops, most cells only lead on to the next. Contracting each corridor to one edge between the
// junctions at its ends leaves a graph some twenty times smaller, which is searched with landmarks.
import { type Grid, OPEN, offsetsOf } from '../../grid/grid.ts';
import { IntList, ints } from '../../grid/int-list.ts';
import { blankLinks, type Graph, type Links } from '../graph.ts';
import type { Route, Search } from '../route.ts';
import { LandmarkSearch, placeLandmarks } from './landmarks.ts';
import { isJunction } from './texture.ts';

/** A walk from a cell to the first junction or other cell of note. */
interface Walk {
  to: number;
  steps: number;
}

const LANDMARKS = 8;

/** Takes straight steps only. */
export class CorridorSearch implements Search {
  readonly #grid: Grid;
  readonly #offsets: Int32Array;
  /** By cell: its node plus 1, or 0 in a corridor. */
  readonly #nodes: Int32Array;
  readonly #cellOf = new IntList();
  readonly #search: LandmarkSearch;
  readonly #departures = blankLinks(2);
  readonly #arrivals = blankLinks(2);

  constructor(grid: Grid) {
    const { cells, width } = grid;
    this.#grid = grid;
    this.#offsets = offsetsOf(grid);
    this.#nodes = ints(cells.length);
    for (let cell = width; cell < cells.length - width; cell++) {
      if (cells[cell] !== OPEN || !isJunction(grid, cell)) continue;
      this.#cellOf.push(cell);
      this.#nodes[cell] = this.#cellOf.length;
    }
    const graph = this.#graph();
    this.#search = new LandmarkSearch(graph, placeLandmarks(graph, graph, LANDMARKS, 1));
  }

  #graph(): Graph {
    const count = this.#cellOf.length;
    const [firsts, targets, lengths] = [ints(count + 1), ints(4 * count), new Float64Array(4 * count)];
    for (let node = 0, edge = 0; node < count; firsts[++node] = edge) {
      const cell = this.#cellOf.items[node];
      for (const { to, steps } of this.#walksFrom(cell, cell)) {
        targets[edge] = this.#nodes[to] - 1;
        lengths[edge++] = steps;
      }
    }
    return { firsts, targets, lengths };
  }

  work(): number {
    return this.#search.work();
  }

  find(start: number, end: number): Route | undefined {
    const direct = start === end ? 0 : this.#link(start, end, this.#departures);
    this.#link(end, end, this.#arrivals);
    const steps = direct === 0 ? 0 : this.#search.shortest(this.#departures, this.#arrivals, direct);
    if (steps === Infinity) return undefined;
    return { cost: steps, steps, trace: () => this.#trace(start, end, steps, steps === direct) };
  }

  /** Links a junction to itself, and another cell to both ends of its corridor. It returns the steps to `end`, if that is met. */
  #link(cell: number, end: number, links: Links): number {
    let direct = Infinity;
    links.count = 0;
    for (const { to, steps } of this.#nodes[cell] ? [{ to: cell, steps: 0 }] : this.#walksFrom(cell, end)) {
      if (to === end) direct = Math.min(direct, steps);
      if (!this.#nodes[to]) continue;
      links.nodes[links.count] = this.#nodes[to] - 1;
      links.lengths[links.count++] = steps;
    }
    return direct;
  }

  #walksFrom(from: number, end: number): Walk[] {
    const walks: Walk[] = [];
    for (let way = 0; way < 4; way++)
      if (this.#grid.cells[from + this.#offsets[way]] === OPEN) walks.push(this.#walk(from, way, end));
    return walks;
  }

  /** It stops at a junction, at `end`, or on a ring with no junction, where it began. It writes its cells after `path[at]`. */
  #walk(from: number, way: number, end: number, path?: Int32Array, at = 0): Walk {
    const { cells, width } = this.#grid;
    let step = this.#offsets[way];
    let to = from + step;
    let steps = 1;
    for (; this.#nodes[to] === 0 && to !== end && to !== from; steps++) {
      if (path) path[at + steps] = to;
      // The offsets of the two open neighbours add up to this, and one of them is the way back.
      step += (cells[to - 1] & 1) - (cells[to + 1] & 1) + ((cells[to - width] & 1) - (cells[to + width] & 1)) * width;
      to += step;
    }
    if (path) path[at + steps] = to;
    return { to, steps };
  }

  #trace(start: number, end: number, steps: number, isDirect: boolean): Int32Array {
    const nodes = new IntList();
    if (!isDirect) this.#search.listNodes(nodes);
    const path = ints(steps + 1);
    path[0] = start;
    for (let i = 0, done = 0; i <= nodes.length; i++) {
      const to = i < nodes.length ? this.#cellOf.items[nodes.items[i]] : end;
      const length = (i < nodes.length ? this.#search.lengthTo(nodes.items[i]) : steps) - done;
      for (let way = 0; way < 4 && length > 0; way++) {
        if (this.#grid.cells[path[done] + this.#offsets[way]] !== OPEN) continue;
        // A wrong way writes only where the right one, or the rest of the path, will write over it.
        const tried = this.#walk(path[done], way, end, path, done);
        if (tried.to === to && tried.steps === length) break;
      }
      done += length;
    }
    return path;
  }
}
