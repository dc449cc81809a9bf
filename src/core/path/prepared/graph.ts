import { doubled } from '../../grid/int-list.ts';

const LEAST_ROOM = 4;

/** An undirected graph that is edited. Each node's edges lie together, and move to the end when they outgrow their room. */
export class Graph {
  readonly firsts: Int32Array;
  readonly degrees: Int32Array;
  readonly #rooms: Int32Array;
  targets: Int32Array = new Int32Array(1024);
  lengths: Float64Array = new Float64Array(1024);
  /** The node that a shortcut skips, or -1. */
  middles: Int32Array = new Int32Array(1024);
  /** The room that edges take, or have taken. */
  used = 0;

  constructor(nodes: number) {
    this.firsts = new Int32Array(nodes);
    this.degrees = new Int32Array(nodes);
    this.#rooms = new Int32Array(nodes);
  }

  /** The edge from one node to another, or -1. */
  edgeBetween(from: number, to: number): number {
    const targets = this.targets;
    for (let edge = this.firsts[from], end = edge + this.degrees[from]; edge < end; edge++)
      if (targets[edge] === to) return edge;
    return -1;
  }

  /** One direction of an edge that isn't there yet. */
  add(from: number, to: number, length: number, middle: number): void {
    if (this.degrees[from] === this.#rooms[from]) this.#move(from);
    const edge = this.firsts[from] + this.degrees[from]++;
    this.targets[edge] = to;
    this.lengths[edge] = length;
    this.middles[edge] = middle;
  }

  /** One direction of an edge, unless one as short is there. */
  shorten(from: number, to: number, length: number, middle: number): void {
    const edge = this.edgeBetween(from, to);
    if (edge < 0) this.add(from, to, length, middle);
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
