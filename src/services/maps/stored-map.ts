// A map as it is kept, and the tables that are made from it.

import type { Picture } from '../../core/draw/picture.ts';
import { gridOfPicture } from '../../core/draw/picture-scan.ts';
import type { Ends, Size } from '../../core/grid/grid.ts';
import type { Budget } from '../../core/limits.ts';
import { tileMapOfPlan } from '../../core/maze/solve.ts';
import { Pathfinder } from '../../core/path/pathfinder.ts';
import type { TileMap, Walker } from '../../core/path/tile-map.ts';
import { inSharedMemory } from './shared-memory.ts';

/** Redis holds this as JSON, so a change to it is a new format; see store/redis/maps.ts. */
export interface MapFacts extends Size, Required<Walker> {
  costs?: Record<string, number>;
  /** The characters that are walls. */
  walls: string;
  /** See Picture and Plan. */
  glyphs: string[];
  water?: string;
  /** Those that its file marks. */
  ends?: Ends;
}

export interface StoredMap {
  facts: MapFacts;
  /** See Picture. */
  codes: Uint8Array;
}

/** No thread ever writes to it. */
export interface OpenMap extends StoredMap {
  /** What can be worked out from the rest, and so can be dropped. */
  tables?: TileMap;
}

const STEPS_PER_CELL_READ = 3;
/** Preparing any but a tiny map is work for a worker. */
const STEPS_PER_CELL_PREPARED = 500;

export function pictureOf({ facts: { rows, cols, glyphs }, codes }: StoredMap): Picture {
  return { rows, cols, width: cols + 2, codes, glyphs: [...glyphs] };
}

export function plainTables(map: StoredMap, budget: Budget): TileMap {
  budget.spend(map.codes.length * STEPS_PER_CELL_READ);
  const picture = pictureOf(map);
  return tileMapOfPlan({ grid: gridOfPicture(picture, map.facts.walls), picture }, map.facts);
}

export function tablesOf(map: StoredMap, budget: Budget): TileMap {
  budget.spend(map.codes.length * STEPS_PER_CELL_PREPARED);
  const tables = plainTables(map, budget);
  // Most requests ask one query, and no other tables outlast a request.
  new Pathfinder(tables, { queries: 1 }).prepare();
  return inSharedMemory(tables);
}
