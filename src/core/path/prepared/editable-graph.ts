import { doubled } from '../../grid/int-list.ts';
import type { Graph } from '../graph.ts';

const LEAST_ROOM = 4;

/** A graph that is being contracted. Each node's edges lie together, and move to the end when they outgrow their room. */
export class EditableGraph {
  readonly firsts: Int32Array;
  readonly degrees: Int32Array;
  readonly #rooms: Int32Array;
  targets: Int32Array;
  lengths: Float64Array;
  /** The node that a shortcut skips, or -1. */
  middles: Int32Array;
  /** The room that edges take, or have taken. */
  used: number;

  constructor({ firsts, targets, lengths }: Graph) {
    this.firsts = firsts.slice(0, -1);
    this.degrees = this.firsts.map((first, node) => firsts[node + 1] - first);
    this.#rooms = this.degrees.slice();
    this.targets = targets.slice();
    this.lengths = lengths.slice();
    this.middles = new Int32Array(targets.length).fill(-1);
    this.used = targets.length;
  }

  /** The edge from one node to another, or -1. */
  edgeBetween(from: number, to: number): number {
    const targets = this.targets;
    for (let edge = this.firsts[from], end = edge + this.degrees[from]; edge < end; edge++)
      if (targets[edge] === to) return edge;
    return -1;
  }

  #add(from: number, to: number, length: number, middle: number): void {
    if (this.degrees[from] === this.#rooms[from]) this.#move(from);
    const edge = this.firsts[from] + this.degrees[from]++;
    this.targets[edge] = to;
    this.lengths[edge] = length;
    this.middles[edge] = middle;
  }

  /** Adds an edge, unless one as short is there. */
  shorten(from: number, to: number, length: number, middle: number): void {
    const edge = this.edgeBetween(from, to);
    if (edge < 0) this.#add(from, to, length, middle);
    else if (length < this.lengths[edge]) {
      this.lengths[edge] = length;
      this.middles[edge] = middle;
    }
  }

  remove(from: number, edge: number): void {
    const last = this.firsts[from] + --this.degrees[from];
    this.targets[edge] = this.targets[last];
    this.lengths[edge] = this.lengths[last];
    this.middles[edge] = this.middles[last];
  }

  #move(node: number): void {
    const room = Math.max(2 * this.#rooms[node], LEAST_ROOM);
    while (this.used + room > this.targets.length) {
      this.targets = doubled(this.targets);
      this.lengths = doubled(this.lengths);
      this.middles = doubled(this.middles);
    }
    const [from, to] = [this.firsts[node], this.firsts[node] + this.degrees[node]];
    this.targets.copyWithin(this.used, from, to);
    this.lengths.copyWithin(this.used, from, to);
    this.middles.copyWithin(this.used, from, to);
    this.firsts[node] = this.used;
    this.#rooms[node] = room;
    this.used += room;
  }
}
