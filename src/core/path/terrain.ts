// What the open cells of a map cost. While few costs differ, a cell holds the number of its kind, and a table has the costs.
import { copyOfBytes, newBytes } from '../grid/bytes.ts';
import { type Grid, OPEN } from '../grid/grid.ts';

/** As many kinds of ground as a byte can number. */
export const FEW_KINDS = 256;

/** Entering a cell costs `costs[kinds[cell]]`. With too many costs for a table, each cell is a kind of its own. */
export interface Terrain {
  kinds: Uint8Array | Int32Array;
  costs: Float64Array;
  /** No open cell costs less, which keeps estimates from overshooting. */
  cheapest: number;
  /** Whether all open cells cost the same. */
  isEven?: boolean;
  /** By kind, while they are few: how many open cells have it. Only a terrain that is edited needs them. */
  counts?: Int32Array;
}

export function costIn(terrain: Terrain | undefined, cell: number): number {
  return terrain ? terrain.costs[terrain.kinds[cell]] : 1;
}

/** Undefined where every open cell costs 1 after all, so that the faster searches apply. */
export function unlessPlain(terrain: Terrain | undefined): Terrain | undefined {
  return terrain?.isEven && terrain.cheapest === 1 ? undefined : terrain;
}

/** From each cell's kind, and FEW_KINDS costs. It takes both arrays as they are, with no copy. */
export function terrainOf({ cells }: Grid, kinds: Uint8Array, costs: Float64Array): Terrain {
  const counts = new Int32Array(FEW_KINDS);
  for (let cell = 0; cell < cells.length; cell++) counts[kinds[cell]] += +(cells[cell] === OPEN);
  return countedTerrain(kinds, costs, counts);
}

export function countedTerrain(kinds: Uint8Array, costs: Float64Array, counts: Int32Array): Terrain {
  const terrain = { kinds, costs, cheapest: 1, isEven: true, counts };
  takeStock(terrain, counts);
  return terrain;
}

/** Every open cell costs 1. */
export function plainTerrain(grid: Grid): Terrain {
  return terrainOf(grid, newBytes(grid.cells.length), new Float64Array(FEW_KINDS).fill(1));
}

export function copyOfTerrain(terrain: Terrain): Terrain {
  const { kinds, costs, counts } = terrain;
  return {
    ...terrain,
    kinds: kinds instanceof Uint8Array ? copyOfBytes(kinds) : kinds.slice(),
    costs: costs.slice(),
    counts: counts?.slice(),
  };
}

/** After a kind has come or gone. One that no cell has gets the cost 1, so that it rules out no search. */
function takeStock(terrain: Terrain, counts: Int32Array): void {
  const { costs } = terrain;
  let [cheapest, dearest] = [Infinity, 0];
  for (let kind = 0; kind < FEW_KINDS; kind++) {
    if (counts[kind] === 0) costs[kind] = 1;
    else [cheapest, dearest] = [Math.min(cheapest, costs[kind]), Math.max(dearest, costs[kind])];
  }
  terrain.cheapest = dearest === 0 ? 1 : cheapest;
  terrain.isEven = cheapest >= dearest;
}

/** Takes away the cost of an open cell. */
export function liftCost(terrain: Terrain, cell: number): void {
  const { counts, kinds } = terrain;
  if (counts && --counts[kinds[cell]] === 0) takeStock(terrain, counts);
}

/** Gives a cost to a cell that has none. */
export function layCost(terrain: Terrain, cell: number, cost: number): void {
  const { counts, kinds, costs } = terrain;
  const kind = counts ? kindFor(costs, counts, cost, kinds[cell - 1]) : -1;
  if (counts && kind >= 0) {
    // Memory that is never written to costs nothing, and on a plain map none is.
    if (kinds[cell] !== kind) kinds[cell] = kind;
    costs[kind] = cost;
    if (counts[kind]++ === 0) takeStock(terrain, counts);
    return;
  }
  if (counts) giveEachCellItsCost(terrain);
  terrain.costs[cell] = cost;
  terrain.cheapest = Math.min(terrain.cheapest, cost);
}

/** A kind that has this cost, or else one that is free, or else -1. A neighbour's is the likeliest. */
function kindFor(costs: Float64Array, counts: Int32Array, cost: number, neighbours: number): number {
  if (costs[neighbours] === cost) return neighbours;
  for (let kind = 0; kind < FEW_KINDS; kind++) if (costs[kind] === cost) return kind;
  return counts.indexOf(0);
}

function giveEachCellItsCost(terrain: Terrain): void {
  const costs = new Float64Array(terrain.kinds.length);
  const kinds = new Int32Array(terrain.kinds.length);
  for (let cell = 0; cell < kinds.length; cell++) {
    costs[cell] = costIn(terrain, cell);
    kinds[cell] = cell;
  }
  Object.assign(terrain, { kinds, costs, isEven: false, counts: undefined });
}
