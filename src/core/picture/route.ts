// The search through a floor plan, which keeps to the middle of the corridors.
import { OPEN, offsetsOf, pointOf, stepsApart } from '../grid/grid.ts';
import { showPoint } from '../grid/points.ts';
import { Pathfinder } from '../path/pathfinder.ts';
import { FEW_KINDS, type Terrain } from '../path/terrain.ts';
import { tileMapOf } from '../path/tile-map.ts';
import { invalid } from '../problem.ts';
import { ANY_POINT, option, say } from '../sentence.ts';
import type { Clearance } from './clearance.ts';
import type { FloorPlan } from './floor-plan.ts';

/** A step beside a wall costs this much more than one in the middle of a corridor. */
const SHYNESS = 6;
/** This near the middle is near enough. */
const MIDDLE = 0.7;
/** How far from the maze a point may lie, as a share of the picture's longer side. */
export const REACH = 0.12;
/** A search with costs takes 9 bytes a pixel. In a larger picture the route only keeps clear of the walls. */
const MOST_WEIGHED = 22_000_000;
const MOST_SEARCHED = 500_000;

export function routeOn(plan: FloorPlan, start: number, end: number): Int32Array | undefined {
  const terrain = plan.clearance && plan.grid.cells.length <= MOST_WEIGHED ? terrainOf(plan.clearance) : undefined;
  const pathfinder = new Pathfinder(tileMapOf(plan.grid, { diagonal: false }, terrain), { queries: 1 });
  return pathfinder.trip(start, end, {}).route?.trace();
}

/** Whole costs, so that the search can use buckets. */
function terrainOf({ distances, middle }: Clearance): Terrain {
  const costOf = (distance: number): number => 1 + Math.ceil(SHYNESS * Math.max(1 - distance / (MIDDLE * middle), 0));
  return {
    kinds: distances,
    costs: Float64Array.from({ length: FEW_KINDS }, (_, distance) => costOf(distance)),
    cheapest: 1,
  };
}

/** Opens a way from a point that lies near a wall, or just outside the maze, to the nearest pixel that a route can use. */
export function connect({ grid, ink }: FloorPlan, from: number, name: string): void {
  const cameFrom = new Map([[from, from]]);
  const reach = Math.max(REACH * Math.max(grid.rows, grid.cols), 3);
  const steps = offsetsOf(grid);
  for (const [cell] of cameFrom) {
    if (grid.cells[cell] === OPEN) {
      for (let at = cell; at !== from; at = cameFrom.get(at) ?? from) grid.cells[at] = OPEN;
      grid.cells[from] = OPEN;
      return;
    }
    if (stepsApart(grid, cell, from) > reach || cameFrom.size > MOST_SEARCHED) break;
    for (const step of steps)
      if (ink.cells[cell + step] === OPEN && !cameFrom.has(cell + step)) cameFrom.set(cell + step, cell);
  }
  throw invalid(
    say`the ${name} ${showPoint(pointOf(grid, from))} is outside the maze, or shut in; give ${option(name, ANY_POINT)} as a pixel in a corridor, counted from the top left`,
    { pointer: `/${name}` },
  );
}
