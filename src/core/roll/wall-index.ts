// Answers "what is the next wall on this line?" for rectangles of any size, along one axis. It is a segment tree over
// the lines: a rectangle that spans all the lines of a node stays there, and the others go down to its halves. A node
// is split only when a ball first rolls on one of its lines, so walls that it never comes near cost almost nothing.
import { countBelow } from '../grid/int-list.ts';
import type { Areas } from './board.ts';

/** So few rectangles are quicker to scan than to split. */
const LEAF_SIZE = 24;
const NOTHING = new Int32Array(0);

interface Node {
  /** Rectangles not yet sorted out, four numbers each as in Areas. */
  loose: Int32Array;
  /** The lines that its rectangles touch. */
  first: number;
  last: number;
  /** Where the rectangles that span all those lines begin and end along them, each sorted by itself. */
  begins: Int32Array;
  ends: Int32Array;
  low?: Node;
  high?: Node;
}

export class WallIndex {
  /** Set by `locate`: whether the cell is a wall; if not, the nearest wall or rim on either side of it. */
  inWall = false;
  before = -1;
  after = 0;
  private readonly axis: number;
  private readonly length: number;
  private readonly root: Node;

  /** With `axis` 0 the lines are rows, and with 1 columns. They are `length` cells long. */
  constructor(areas: Areas, axis: number, length: number) {
    this.axis = axis;
    this.length = length;
    this.root = this.nodeOf(areas);
  }

  locate(line: number, position: number): void {
    this.inWall = false;
    this.before = -1;
    this.after = this.length;
    for (let node: Node | undefined = this.root; node && line >= node.first && line <= node.last; ) {
      if (node.loose.length > 4 * LEAF_SIZE) this.split(node);
      if (node.begins.length > 0) this.searchSpanning(node, position);
      this.scan(node.loose, line, position);
      node = line <= middleOf(node) ? node.low : node.high;
    }
  }

  private searchSpanning({ begins, ends }: Node, position: number): void {
    const begun = countBelow(begins, position + 1);
    const ended = countBelow(ends, position);
    if (begun > ended) this.inWall = true;
    if (begun < begins.length) this.after = Math.min(this.after, begins[begun]);
    if (ended > 0) this.before = Math.max(this.before, ends[ended - 1]);
  }

  private scan(loose: Int32Array, line: number, position: number): void {
    const { axis } = this;
    for (let at = 0; at < loose.length; at += 4) {
      if (line < loose[at + axis] || line > loose[at + 2 + axis]) continue;
      const begin = loose[at + 1 - axis];
      const end = loose[at + 3 - axis];
      if (begin > position) this.after = Math.min(this.after, begin);
      else if (end < position) this.before = Math.max(this.before, end);
      else this.inWall = true;
    }
  }

  private nodeOf(loose: Int32Array): Node {
    let first = 2 ** 30;
    let last = -1;
    for (let at = this.axis; at < loose.length; at += 4) {
      first = Math.min(first, loose[at]);
      last = Math.max(last, loose[at + 2]);
    }
    return { loose, first, last, begins: NOTHING, ends: NOTHING, low: undefined, high: undefined };
  }

  private split(node: Node): void {
    const { axis } = this;
    const { loose, first, last } = node;
    const middle = middleOf(node);
    let spanning = 0;
    let lows = 0;
    let highs = 0;
    for (let at = axis; at < loose.length; at += 4) {
      if (loose[at] === first && loose[at + 2] === last) spanning++;
      else {
        lows += +(loose[at] <= middle);
        highs += +(loose[at + 2] > middle);
      }
    }

    const low = new Int32Array(4 * lows);
    const high = new Int32Array(4 * highs);
    const begins = spanning > 0 ? new Int32Array(spanning) : NOTHING;
    const ends = spanning > 0 ? new Int32Array(spanning) : NOTHING;
    for (let at = 0; at < loose.length; at += 4) {
      const from = loose[at + axis];
      const to = loose[at + 2 + axis];
      if (from === first && to === last) {
        begins[--spanning] = loose[at + 1 - axis];
        ends[spanning] = loose[at + 3 - axis];
        continue;
      }
      if (from <= middle) this.copyClipped(loose, at, low, 4 * --lows, from, Math.min(to, middle));
      if (to > middle) this.copyClipped(loose, at, high, 4 * --highs, Math.max(from, middle + 1), to);
    }
    Object.assign(node, {
      loose: NOTHING,
      begins: begins.sort(),
      ends: ends.sort(),
      low: this.nodeOf(low),
      high: this.nodeOf(high),
    });
  }

  private copyClipped(
    source: Int32Array,
    at: number,
    target: Int32Array,
    to: number,
    first: number,
    last: number,
  ): void {
    const { axis } = this;
    target[to + axis] = first;
    target[to + 2 + axis] = last;
    target[to + 1 - axis] = source[at + 1 - axis];
    target[to + 3 - axis] = source[at + 3 - axis];
  }
}

function middleOf({ first, last }: Node): number {
  return (first + last) >>> 1;
}
