// Answers "what is the next wall on this line?" for rectangles of any size, along one axis. The lines are cut into
// bands wherever a rectangle begins or ends. A segment tree over the bands lists each rectangle in the few nodes
// that cover it, in the order in which a ball would meet them. A single cell lands in one leaf.
import type { Areas } from './board.ts';
import { radixSort } from './radix-sort.ts';

export interface Bands {
  /** The first line of each band, rising. */
  cuts: Int32Array;
  /** Two for each rectangle: its first band, and the one after its last. */
  spans: Int32Array;
  /** The rectangles, by their first line. */
  order: Int32Array;
}

/** `axis` is 0 to cut the rows into bands, and 1 for the columns. */
export function bandsOf(areas: Areas, axis: number): Bands {
  const count = areas.length / 4;
  const edges = new Int32Array(2 * count);
  for (let i = 0; i < count; i++) {
    edges[2 * i] = areas[4 * i + axis];
    edges[2 * i + 1] = areas[4 * i + 2 + axis] + 1;
  }
  const sorted = radixSort(edges);
  const cuts = sorted.keys;
  const spans = new Int32Array(2 * count);
  const order = new Int32Array(count);
  let distinct = 0;
  for (let i = 0, begun = 0; i < cuts.length; i++) {
    if (distinct === 0 || cuts[i] !== cuts[distinct - 1]) cuts[distinct++] = cuts[i];
    const edge = sorted.order[i];
    spans[edge] = distinct - 1;
    if (edge % 2 === 0) order[begun++] = edge / 2;
  }
  return { cuts: cuts.subarray(0, distinct), spans, order };
}

export class WallIndex {
  /** Set by `locate`: the last wall at or before the position, or -1; and the first one after it, or the rim. */
  before = -1;
  after = 0;
  private readonly cuts: Int32Array;
  private readonly length: number;
  /** The tree's leaves are the nodes from `cuts.length` up. No node below `topmost` lists anything. */
  private topmost: number;
  /** Node n's entries are those from `firsts[n]` up to `firsts[n + 1]`. */
  private readonly firsts: Int32Array;
  /** Pairs: where a rectangle begins along the line, and the farthest that it or an earlier one of the node reaches. */
  private readonly entries: Int32Array;

  /** `order` lists the rectangles by where they begin along the lines, which are `length` cells long. */
  constructor(areas: Areas, axis: number, { cuts, spans }: Bands, order: Int32Array, length: number) {
    this.cuts = cuts;
    this.length = length;
    this.topmost = 2 * cuts.length;
    const firsts = new Int32Array(2 * cuts.length + 2);
    const eachNode = (area: number, visit: (node: number, area: number) => void): void => {
      let low = spans[2 * area] + cuts.length;
      for (let high = spans[2 * area + 1] + cuts.length; low < high; low >>= 1, high >>= 1) {
        if (low & 1) visit(low++, area);
        if (high & 1) visit(--high, area);
      }
    };

    const count = (node: number): void => {
      firsts[node + 2]++;
      if (node < this.topmost) this.topmost = node;
    };
    for (let area = 0; area < order.length; area++) eachNode(area, count);
    for (let node = 1; node < firsts.length; node++) firsts[node] += firsts[node - 1];

    const entries = new Int32Array(2 * firsts[firsts.length - 1]);
    const list = (node: number, area: number): void => {
      const at = 2 * firsts[node + 1]++;
      entries[at] = areas[4 * area + 1 - axis];
      entries[at + 1] = areas[4 * area + 3 - axis];
    };
    for (let i = 0; i < order.length; i++) eachNode(order[i], list);
    for (let node = this.topmost; node < 2 * cuts.length; node++) {
      for (let at = firsts[node] + 1; at < firsts[node + 1]; at++) {
        entries[2 * at + 1] = Math.max(entries[2 * at + 1], entries[2 * at - 1]);
      }
    }
    this.firsts = firsts;
    this.entries = entries;
  }

  /** If the position is in a wall, `before` comes out at or past it. */
  locate(line: number, position: number): void {
    const { cuts, firsts, entries } = this;
    this.before = -1;
    this.after = this.length;
    const band = firstAbove(cuts, 1, 0, cuts.length, line) - 1;
    if (band < 0) return;
    for (let node = band + cuts.length; node >= this.topmost; node >>= 1) {
      const next = firstAbove(entries, 2, firsts[node], firsts[node + 1], position);
      if (next < firsts[node + 1]) this.after = Math.min(this.after, entries[2 * next]);
      if (next > firsts[node]) this.before = Math.max(this.before, entries[2 * next - 1]);
    }
  }
}

function firstAbove(sorted: Int32Array, stride: number, from: number, to: number, value: number): number {
  let low = from;
  for (let high = to; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sorted[middle * stride] > value) high = middle;
    else low = middle + 1;
  }
  return low;
}
