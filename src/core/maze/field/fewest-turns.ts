// Of the least-cost paths, one with the fewest turns. A step lies on such a path if the cost to the end falls by just
// what it costs. Over those steps alone, a search by whole straight runs finds the path that needs the fewest runs.
import { newBytes } from '../../grid/bytes.ts';
import type { Grid } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import { scratch } from '../../grid/scratch.ts';
import { costOfSteps, type Route } from '../search/route.ts';
import { canStep, type Rules, stepsOf } from '../search/ways.ts';
import { REACHED, ROUNDING, SOURCE, type Spread, WAY } from './spread.ts';

/** Beside a vast cost, rounding could pass a real detour for none. */
const MOST_SLACK = 1e-4;

/** By cell, a bit for each way in which a run has entered it. All 0 between searches. */
const enteredFor = scratch(newBytes);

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
  // Each cell reached, and the place in these lists of the cell where its run began.
  const [cells, origins] = [new IntList(), new IntList()];
  cells.push(start);
  origins.push(0);
  entered[start] = 255;
  let at = 0;
  for (; !(ways[cells.items[at]] & SOURCE); at++) {
    for (let way = 0; way < (rules.diagonal ? 8 : 4); way++) {
      for (let cell = cells.items[at]; isTight(cell, way) && !(entered[cell + steps[way]] & (1 << way)); ) {
        cell += steps[way];
        if (entered[cell] === 0) {
          cells.push(cell);
          origins.push(at);
        }
        entered[cell] |= 1 << way;
      }
    }
  }
  for (let i = 0; i < cells.length; i++) entered[cells.items[i]] = 0;

  const path = new IntList();
  let slanted = 0;
  for (; at > 0; at = origins.items[at]) {
    const [to, from] = [cells.items[at], cells.items[origins.items[at]]];
    const step =
      Math.sign(Math.floor(to / grid.width) - Math.floor(from / grid.width)) * grid.width +
      Math.sign((to % grid.width) - (from % grid.width));
    for (let cell = to; cell !== from; cell -= step) path.push(cell);
    if (steps.indexOf(step) > 3) slanted += (to - from) / step;
  }
  path.push(start);
  const cellsOfPath = path.view().reverse();
  return {
    cost: terrain ? costs[start] : costOfSteps(path.length - 1, slanted),
    steps: path.length - 1,
    trace: () => cellsOfPath,
  };
}
