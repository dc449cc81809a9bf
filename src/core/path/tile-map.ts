// A map as plain data, which threads can share, and the one way to edit it.
import { copyOfBytes } from '../grid/bytes.ts';
import { type Grid, OPEN, WALL } from '../grid/grid.ts';
import { gridForAgent, refit, refittingWork } from './agent.ts';
import type { Prepared } from './prepared/prepare.ts';
import { copyOfTerrain, costIn, layCost, liftCost, plainTerrain, type Terrain, unlessPlain } from './terrain.ts';
import type { Rules } from './ways.ts';

/** What a search reads: the cells where a walker can stand, and how it steps between them. */
export interface Walkable extends Rules {
  room: Grid;
}

export interface TileMap extends Walkable {
  /** The walls themselves. For a walker of one cell, `room` is this very grid. */
  grid: Grid;
  agentSize: number;
  /** The costs, once any has been other than 1. It is also `terrain`, unless they are all 1 again. */
  ground?: Terrain;
  prepared?: Prepared;
  /** The cells of `room` that differ from those that it was prepared with. */
  changed?: Set<number>;
}

export interface Walker {
  diagonal: boolean;
  cutCorners?: boolean;
  agentSize?: number;
}

/** With more cells changed since, the preparation is let go. */
const MOST_CHANGED = 4096;

/** It keeps the grid and the terrain. */
export function tileMapOf(
  grid: Grid,
  { diagonal, cutCorners = false, agentSize = 1 }: Walker,
  ground?: Terrain,
): TileMap {
  const [room, terrain] = [gridForAgent(grid, agentSize), unlessPlain(ground)];
  return { grid, room, diagonal, cutCorners, agentSize, ground, terrain, prepared: undefined, changed: undefined };
}

/** A copy to edit. Nothing writes to a preparation, so the two share it. */
export function copyOfTileMap(map: TileMap): TileMap {
  const grid = { ...map.grid, cells: copyOfBytes(map.grid.cells) };
  const room = map.agentSize === 1 ? grid : { ...map.room, cells: copyOfBytes(map.room.cells) };
  const ground = map.ground && copyOfTerrain(map.ground);
  return { ...map, grid, room, ground, terrain: unlessPlain(ground), changed: new Set(map.changed) };
}

/** Infinity for a wall. */
export function costAt({ cells }: Grid, terrain: Terrain | undefined, cell: number): number {
  return cells[cell] === WALL ? Infinity : costIn(terrain, cell);
}

/** Gives these cells a cost, or with Infinity makes them walls. It returns the cells of `room` that this may have changed. */
export function setCosts(map: TileMap, cells: readonly number[], cost: number): number[] {
  const { grid } = map;
  const edited: number[] = [];
  const toggled: number[] = [];
  if (cost !== 1 && cost !== Infinity) map.ground ??= plainTerrain(grid);
  for (const cell of cells) {
    const before = costAt(grid, map.ground, cell);
    if (cost === before) continue;
    if (map.ground && before !== Infinity) liftCost(map.ground, cell);
    if (map.ground && cost !== Infinity) layCost(map.ground, cell, cost);
    grid.cells[cell] = cost === Infinity ? WALL : OPEN;
    (before === Infinity || cost === Infinity ? toggled : edited).push(cell);
  }
  map.terrain = unlessPlain(map.ground);
  return noteChanges(map, edited.concat(refitRoom(map, toggled)));
}

/** Runs `ask` on a view of the map in which these cells are walls, and then takes them away again. Nothing is copied. */
export function withWalls<Answer>(map: TileMap, cells: readonly number[], ask: (view: TileMap) => Answer): Answer {
  const view = { ...map, changed: new Set(map.changed) };
  const open = cells.filter((cell) => map.grid.cells[cell] === OPEN);
  for (const cell of open) map.grid.cells[cell] = WALL;
  const lost = noteChanges(view, refitRoom(view, open));
  try {
    return ask(view);
  } finally {
    for (const cell of open) map.grid.cells[cell] = OPEN;
    for (const cell of lost) map.room.cells[cell] = OPEN;
  }
}

/** After these cells have become walls or been opened. It returns those of `room` that have followed. */
function refitRoom({ grid, room, agentSize }: TileMap, toggled: number[]): number[] {
  if (agentSize === 1) return toggled;
  const followed: number[] = [];
  const set = (cell: number, value: number): void => {
    if (room.cells[cell] !== value) followed.push(cell);
    room.cells[cell] = value;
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
    const isAsBefore = costAt(map.room, map.terrain, cell) === costAt(prepared.room, prepared.terrain, cell);
    if (isAsBefore) map.changed.delete(cell);
    else if (map.changed.add(cell).size > MOST_CHANGED) break;
  }
  if (map.changed.size > MOST_CHANGED) map.prepared = map.changed = undefined;
  return cells;
}
