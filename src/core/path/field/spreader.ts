// Runs spreads on one grid, in memory that is wiped cell by cell, so that a short search takes a short time on any map.
import type { Grid } from '../../grid/grid.ts';
import { ints } from '../../grid/int-list.ts';
import { MOST_CELLS_KEPT, scratch } from '../../grid/scratch.ts';
import { costOfSteps, type Route } from '../route.ts';
import { type Rules, stepsOf } from '../ways.ts';
import { blankSpread, REACHED, type Reach, SOURCE, type Spread, spread, takesWholeSteps, WAY } from './spread.ts';

const MEMORIES = [false, true].map((isWhole) => scratch((cells) => blankSpread(cells, isWhole)));

export class Spreader {
  readonly #grid: Grid;
  /** For a map too large for the memory that all share. */
  #own?: Spread;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  /** It holds until the next search on any map. */
  borrowed(rules: Rules, reach: Reach): Spread {
    const memory = this.#memoryFor(rules);
    const { ways, touched, count } = memory;
    if (count * 16 > ways.length) ways.fill(0);
    else for (let i = 0; i < count; i++) ways[touched[i]] = 0;
    return spread(this.#grid, rules, reach, memory);
  }

  #memoryFor(rules: Rules): Spread {
    const [isWhole, { length }] = [takesWholeSteps(rules), this.#grid.cells];
    if (length <= MOST_CELLS_KEPT) return MEMORIES[Number(isWhole)](length);
    if (!this.#own || this.#own.costs instanceof Int32Array !== isWhole) this.#own = MEMORIES[Number(isWhole)](length);
    return this.#own;
  }
}

const queueFor = scratch(ints);

/** Its ways and costs are the caller's to keep. */
export function ownedSpread(grid: Grid, rules: Rules, reach: Reach): Spread {
  const { length } = grid.cells;
  const touched = length > MOST_CELLS_KEPT ? undefined : queueFor(length);
  return spread(grid, rules, reach, blankSpread(length, takesWholeSteps(rules), touched));
}

/** Between a cell and its source: towards the source if `isInward`, and else from it. */
export function routeIn(
  grid: Grid,
  { terrain }: Rules,
  { ways, costs }: Pick<Spread, 'ways' | 'costs'>,
  cell: number,
  isInward: boolean,
): Route | undefined {
  if (!(ways[cell] & REACHED)) return undefined;
  const offsets = stepsOf(grid);
  let steps = costs instanceof Int32Array ? costs[cell] : 0;
  let slanted = 0;
  if (steps === 0) {
    for (let at = cell; !(ways[at] & SOURCE); at += offsets[ways[at] & WAY], steps++) slanted += (ways[at] >> 2) & 1;
  }
  function trace(): Int32Array {
    const path = ints(steps + 1);
    path[0] = cell;
    for (let i = 0, at = cell; i < steps; path[++i] = at) at += offsets[ways[at] & WAY];
    return isInward ? path : path.reverse();
  }
  return { cost: terrain ? costs[cell] : costOfSteps(steps, slanted), steps, trace };
}
