// Least costs from some cells outwards, in order of cost: the one search behind fields, targets and fewest turns.
import { newBytes } from '../../grid/bytes.ts';
import { type Grid, OPEN } from '../../grid/grid.ts';
import { floats, IntList, ints } from '../../grid/int-list.ts';
import { MinHeap } from '../../grid/min-heap.ts';
import { FEW_KINDS } from '../terrain.ts';
import { type Rules, stepsOf } from '../ways.ts';

/** In `ways`, a cell that has been reached holds this bit and the way back to the cell before it, or SOURCE. */
export const REACHED = 16;
export const SOURCE = 8;
/** It has a cost, which may yet fall. */
const SEEN = 32;
export const WAY = 15;

export interface Spread {
  /** All 0 before a search. */
  ways: Uint8Array;
  /** Only cells that were reached have one. Whole numbers, if every step costs 1. */
  costs: Int32Array | Float64Array;
  /** The first `count` are the cells that have something in `ways`. */
  touched: Int32Array;
  count: number;
}

export interface Reach {
  /** Open cells. */
  sources: ArrayLike<number>;
  /** Whether the walk leads to the sources. It pays for each cell that it enters, so that matters. */
  isInward: boolean;
  maxCost: number;
  /** It stops once one of these few is reached, with all that cost no more. */
  until: readonly number[];
}

/** Sums of √2 differ in their last digits by the order of adding. */
export const ROUNDING = 1 + 1e-12;
const MOST_BUCKETS = 256;

export const takesWholeSteps = ({ diagonal, terrain }: Rules): boolean => !diagonal && !terrain;

export function blankSpread(cells: number, isWhole: boolean, touched = ints(cells)): Spread {
  return { ways: newBytes(cells), costs: isWhole ? ints(cells) : floats(cells), touched, count: 0 };
}

export function spread(grid: Grid, rules: Rules, { sources, ...reach }: Reach, into: Spread): Spread {
  const { ways, costs, touched } = into;
  into.count = 0;
  for (let i = 0; i < sources.length; i++) {
    if (ways[sources[i]] !== 0) continue;
    ways[sources[i]] = (takesWholeSteps(rules) ? REACHED : SEEN) | SOURCE;
    costs[sources[i]] = 0;
    touched[into.count++] = sources[i];
  }
  if (takesWholeSteps(rules)) bySteps(grid, reach, into);
  else byCosts(grid, rules, reach, into);
  return into;
}

function isAnyReached(ways: Uint8Array, cells: readonly number[]): boolean {
  for (let i = 0; i < cells.length; i++) if (ways[cells[i]] & REACHED) return true;
  return false;
}

/** Breadth first. The ways are written out because a loop is slower. */
function bySteps({ cells, width }: Grid, { maxCost, until }: Omit<Reach, 'sources'>, into: Spread): void {
  const { ways, touched } = into;
  const costs = into.costs as Int32Array;
  let count = into.count;
  for (let at = 0, cost = 1; at < count && cost <= maxCost && !isAnyReached(ways, until); cost++) {
    for (const end = count; at < end; at++) {
      const cell = touched[at];
      if ((cells[cell + 1] | ways[cell + 1]) === 0) {
        ways[cell + 1] = REACHED | 3;
        costs[cell + 1] = cost;
        touched[count++] = cell + 1;
      }
      if ((cells[cell - 1] | ways[cell - 1]) === 0) {
        ways[cell - 1] = REACHED | 1;
        costs[cell - 1] = cost;
        touched[count++] = cell - 1;
      }
      if ((cells[cell + width] | ways[cell + width]) === 0) {
        ways[cell + width] = REACHED | 2;
        costs[cell + width] = cost;
        touched[count++] = cell + width;
      }
      if ((cells[cell - width] | ways[cell - width]) === 0) {
        ways[cell - width] = REACHED;
        costs[cell - width] = cost;
        touched[count++] = cell - width;
      }
    }
  }
  into.count = count;
}

/**
 * Dijkstra's search. No step costs less than the cheapest cell, so cells whose costs lie within that of each other can be
 * taken in any order, from a ring of buckets (Dinitz, 1978). Costs too far apart for a ring take a heap.
 */
function byCosts(
  grid: Grid,
  { diagonal, cutCorners, terrain }: Rules,
  { isInward, maxCost, until }: Omit<Reach, 'sources'>,
  into: Spread,
): void {
  const { cells } = grid;
  const { ways, touched } = into;
  const costs = into.costs as Float64Array;
  const { kinds, costs: prices, cheapest } = terrain ?? { kinds: cells, costs: Float64Array.of(1), cheapest: 1 };
  const span = prices.length > FEW_KINDS ? Infinity : (Math.SQRT2 * Math.max(...prices)) / cheapest + 2;
  const heap = span > MOST_BUCKETS ? new MinHeap() : undefined;
  const ring = Array.from({ length: heap ? 1 : 2 ** Math.ceil(Math.log2(span)) }, () => new IntList());
  const last = ring.length - 1;
  const steps = stepsOf(grid);
  const wayCount = diagonal ? 8 : 4;
  const most = maxCost * ROUNDING;
  let count = into.count;
  let waiting = count;
  for (let i = 0; i < count; i++) ring[0].push(touched[i]);

  for (let turn = 0; waiting > 0; turn++) {
    const bucket = ring[turn & last];
    if (heap && turn > 0) bucket.push(heap.pop());
    if (bucket.length === 0) continue;
    if (isAnyReached(ways, until)) break;
    for (let i = 0; i < bucket.length; i++) {
      const cell = bucket.items[i];
      if (ways[cell] & REACHED) continue;
      ways[cell] ^= SEEN | REACHED;
      const costHere = costs[cell];
      const priceHere = prices[kinds[cell]];
      for (let way = 0; way < wayCount; way++) {
        const next = cell + steps[way];
        if ((cells[next] | (ways[next] & REACHED)) !== 0) continue;
        let length = 1;
        if (way >= 4) {
          const first = cells[cell + steps[way - 4]];
          const second = cells[cell + steps[(way + 1) & 3]];
          if ((cutCorners ? first & second : first | second) !== OPEN) continue;
          length = Math.SQRT2;
        }
        const cost = costHere + length * (isInward ? priceHere : prices[kinds[next]]);
        if (cost > most || (ways[next] !== 0 && cost >= costs[next])) continue;
        if (ways[next] === 0) touched[count++] = next;
        ways[next] = SEEN | (way ^ 2);
        costs[next] = cost;
        waiting++;
        if (heap) heap.push(next, cost);
        else ring[Math.floor(cost / cheapest) & last].push(next);
      }
    }
    waiting -= bucket.length;
    bucket.length = 0;
  }
  into.count = count;
}
