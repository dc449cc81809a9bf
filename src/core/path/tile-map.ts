// A map as plain data, which threads can share, and the one way to edit it.
import { copyOfGrid, type Grid, OPEN, WALL } from '../grid/grid.ts';
import { gridForAgent, refit, refittingWork } from './agent.ts';
import type { Prepared } from './prepared/prepare.ts';
import { copyOfTerrain, costIn, layCost, liftCost, plainTerrain, type Terrain, unlessPlain } from './terrain.ts';
import type { Rules } from './ways.ts';

/** What a search reads: the cells where a walker can stand, and how it steps between them. */
export interface SearchSpace extends Rules {
  /** For a walker larger than a cell, the places where its top left cell fits. */
  passable: Grid;
}

export interface TileMap extends SearchSpace {
  /** The walls themselves. For a walker of one cell, `passable` is this very grid. */
  grid: Grid;
  agentSize: number;
  /** The terrain that edits work on. It stays when all costs are 1 again, since making another takes a pass over the map. */
  editedTerrain?: Terrain;
  prepared?: Prepared;
  /** The cells of `passable` that differ from those that it was prepared with. */
  changed?: Set<number>;
}

export interface Walker {
  diagonal: boolean;
  cutCorners?: boolean;
  agentSize?: number;
}

/** With more cells changed since, the preparation is let go. */
const MOST_CHANGED = 4096;

/** It takes the grid and the terrain as they are, with no copy. */
export function tileMapOf(
  grid: Grid,
  { diagonal, cutCorners = false, agentSize = 1 }: Walker,
  costs?: Terrain,
): TileMap {
  const [passable, terrain] = [gridForAgent(grid, agentSize), unlessPlain(costs)];
  return {
    grid,
    passable,
    diagonal,
    cutCorners,
    agentSize,
    terrain,
    editedTerrain: terrain,
    prepared: undefined,
    changed: undefined,
  };
}

/** A copy to edit. Nothing writes to a preparation, so the two share it. */
export function copyOfTileMap(map: TileMap): TileMap {
  const grid = copyOfGrid(map.grid);
  const passable = map.agentSize === 1 ? grid : copyOfGrid(map.passable);
  const terrain = map.terrain && copyOfTerrain(map.terrain);
  return { ...map, grid, passable, terrain, editedTerrain: terrain, changed: new Set(map.changed) };
}

/** Infinity for a wall. */
export function costAt({ cells }: Grid, terrain: Terrain | undefined, cell: number): number {
  return cells[cell] === WALL ? Infinity : costIn(terrain, cell);
}

/** Gives these cells a cost, or with Infinity makes them walls. It returns the cells of `passable` that this may have changed. */
export function setCosts(map: TileMap, cells: readonly number[], cost: number): number[] {
  const { grid } = map;
  const edited: number[] = [];
  const toggled: number[] = [];
  if (cost !== 1 && cost !== Infinity) map.editedTerrain ??= plainTerrain(grid);
  const terrain = map.editedTerrain;
  for (const cell of cells) {
    const before = costAt(grid, terrain, cell);
    if (cost === before) continue;
    if (terrain && before !== Infinity) liftCost(terrain, cell);
    if (terrain && cost !== Infinity) layCost(terrain, cell, cost);
    grid.cells[cell] = cost === Infinity ? WALL : OPEN;
    (before === Infinity || cost === Infinity ? toggled : edited).push(cell);
  }
  map.terrain = unlessPlain(terrain);
  return noteChanges(map, edited.concat(refitPassable(map, toggled)));
}

/**
 * Makes these cells walls, with no change to the terrain. It returns the cells of `passable` that have been lost, and
 * `restore`, which opens them all again.
 */
export function raiseWalls(map: TileMap, cells: readonly number[]): { lost: number[]; restore(): void } {
  const open = cells.filter((cell) => map.grid.cells[cell] === OPEN);
  for (const cell of open) map.grid.cells[cell] = WALL;
  const lost = noteChanges(map, refitPassable(map, open));
  function restore(): void {
    for (const cell of open) map.grid.cells[cell] = OPEN;
    for (const cell of lost) map.passable.cells[cell] = OPEN;
  }
  return { lost, restore };
}

/** After these cells have become walls or been opened. It returns those of `passable` that have followed. */
function refitPassable({ grid, passable, agentSize }: TileMap, toggled: number[]): number[] {
  if (agentSize === 1) return toggled;
  const followed: number[] = [];
  const set = (cell: number, value: number): void => {
    if (passable.cells[cell] !== value) followed.push(cell);
    passable.cells[cell] = value;
  };
  if (refittingWork(toggled.length, agentSize) < grid.cells.length)
    for (const cell of toggled) refit(grid, agentSize, set, cell);
  else refit(grid, agentSize, set);
  return followed;
}

function noteChanges(map: TileMap, cells: number[]): number[] {
  const { prepared } = map;
  if (!prepared) return cells;
  map.changed ??= new Set();
  for (const cell of cells) {
    const isAsBefore = costAt(map.passable, map.terrain, cell) === costAt(prepared.passable, prepared.terrain, cell);
    if (isAsBefore) map.changed.delete(cell);
    else if (map.changed.add(cell).size > MOST_CHANGED) break;
  }
  if (map.changed.size > MOST_CHANGED) map.prepared = map.changed = undefined;
  return cells;
}
