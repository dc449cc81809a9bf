// Of the least-cost paths, one with the fewest turns. A step lies on such a path if the cost to the end falls by just
// what it costs. Over those steps alone, a search by whole straight runs finds the path that needs the fewest runs.
import type { Grid } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import { scratch } from '../../grid/scratch.ts';
import { costOfSteps, type Route } from '../route.ts';
import { canStep, type Rules, stepsOf } from '../ways.ts';
import { REACHED, ROUNDING, SOURCE, type Spread, WAY } from './spread.ts';

/** Beside a vast cost, rounding could pass a real detour for none. */
const MOST_SLACK = 1e-4;

/**
 * By cell: a bit for each way in which a run has entered it; above those, the first such way; and whether it takes an odd
 * number of runs. All 0 between searches.
 */
const enteredFor = scratch((cells) => new Uint16Array(cells));
const ODD = 1 << 11;

/** `toEnds` is an inward spread that has got as far as the start. */
export function fewestTurns(grid: Grid, rules: Rules, toEnds: Spread, start: number): Route | undefined {
  const { ways, costs } = toEnds;
  if (!(ways[start] & REACHED)) return undefined;
  const { terrain } = rules;
  const steps = stepsOf(grid);
  const slack = (terrain?.cheapest ?? 1) * MOST_SLACK;
  const isTight = (cell: number, way: number): boolean => {
    const next = cell + steps[way];
    if (!(ways[next] & REACHED) || !canStep(grid, cell, way, rules.cutCorners)) return false;
    const price = (way < 4 ? 1 : Math.SQRT2) * (terrain ? terrain.costs[terrain.kinds[next]] : 1);
    return (
      costs[next] + price - costs[cell] <= Math.min(costs[cell] * (ROUNDING - 1), slack) || (ways[cell] & WAY) === way
    );
  };

  const entered = enteredFor(grid.cells.length);
  const queue = new IntList(grid.cells.length);
  queue.push(start);
  entered[start] = 255;
  let cell = start;
  for (let at = 0; !(ways[cell] & SOURCE); cell = queue.items[++at]) {
    for (let way = 0; way < (rules.diagonal ? 8 : 4); way++) {
      for (let next = cell; isTight(next, way) && !(entered[next + steps[way]] & (1 << way)); ) {
        next += steps[way];
        if (entered[next] === 0) queue.push(next);
        entered[next] = (entered[next] || (way << 8) | (~entered[cell] & ODD)) | (1 << way);
      }
    }
  }

  const path = new IntList(grid.cells.length);
  let slanted = 0;
  // Back along each run, to the first cell that took one run fewer.
  for (let way = 0, odd = -1; cell !== start; cell -= steps[way], slanted += way >> 2) {
    if ((entered[cell] & ODD) !== odd) [way, odd] = [(entered[cell] >> 8) & 7, entered[cell] & ODD];
    path.push(cell);
  }
  path.push(start);
  for (const each of queue.view()) entered[each] = 0;
  const cellsOfPath = path.view().reverse();
  return {
    cost: terrain ? costs[start] : costOfSteps(path.length - 1, slanted),
    steps: path.length - 1,
    trace: () => cellsOfPath,
  };
}
