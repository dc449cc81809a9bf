// What `save` writes. The cells and the rules must open in every later release: a change to them is a new FORMAT, with a
// migration and a fixture. The preparation has a format of its own, and one that isn't today's is simply dropped.
import { withBorder, withoutBorder } from '../grid/border.ts';
import { filledBytes, newBytes } from '../grid/bytes.ts';
import { cellAt, type Grid, OPEN, WALL } from '../grid/grid.ts';
import { invalid } from '../problem.ts';
import { wrongValue } from './map-input.ts';
import type { SavedBytes } from './map-types.ts';
import { damaged, pack, unpack } from './packing.ts';
import { PREPARED_FORMAT, type Prepared } from './prepared/prepare.ts';
import { FEW_KINDS, layCost, plainTerrain, type Terrain, terrainOf } from './terrain.ts';
import { type TileMap, tileMapOf } from './tile-map.ts';

const FORMAT = 1;

/** Its arrays by cell go row after row, with no border. */
interface SavedMap {
  rows: number;
  cols: number;
  diagonal: boolean;
  cutCorners: boolean;
  agentSize: number;
  /** By cell: 0 if it is open, and 255 for a wall. */
  walls: Uint8Array;
  /** By cell: the index of its cost. Without them, `costs` is itself by cell. */
  kinds?: Uint8Array;
  /** Without them, every open cell costs 1. */
  costs?: Float64Array;
  preparation?: { format: number; prepared: Prepared; changed: number[] };
}

export function saveMap(map: TileMap): SavedBytes {
  const { grid, terrain, prepared, diagonal, cutCorners = false, agentSize } = map;
  const { rows, cols } = grid;
  const walls = withoutBorder(grid, grid.cells, new Uint8Array(rows * cols));
  const saved: SavedMap = { rows, cols, diagonal, cutCorners, agentSize, walls };
  if (terrain?.kinds instanceof Uint8Array) {
    saved.kinds = withoutBorder(grid, terrain.kinds, new Uint8Array(rows * cols));
    saved.costs = terrain.costs;
  } else if (terrain) saved.costs = withoutBorder(grid, terrain.costs, new Float64Array(rows * cols));
  if (prepared) saved.preparation = { format: PREPARED_FORMAT, prepared, changed: [...(map.changed ?? [])] };
  return pack(FORMAT, saved);
}

export function loadMap(given: unknown): TileMap {
  const saved = unpack(checkedBytes(given), FORMAT) as SavedMap;
  if (!isWhole(saved)) throw damaged();
  const { rows, cols, preparation } = saved;
  const { prepared, changed } = (preparation?.format === PREPARED_FORMAT && preparation) || {};
  // A preparation numbers the cells as its own grid did.
  const shape = { rows, cols, width: prepared?.passable.width ?? cols + 2 };
  const grid = { ...shape, cells: withBorder(shape, saved.walls, filledBytes((rows + 2) * shape.width, WALL)) };
  return { ...tileMapOf(grid, saved, terrainIn(grid, saved)), prepared, changed: prepared && new Set(changed) };
}

function checkedBytes(given: unknown): Uint8Array {
  // Unlike `instanceof`, the tag knows the buffers of another frame or context.
  const isBuffer = Object(given)[Symbol.toStringTag]?.endsWith('ArrayBuffer');
  if (!isBuffer && !ArrayBuffer.isView(given))
    throw wrongValue('a saved map', 'the Uint8Array that save returned', given, '');
  if ((given as ArrayBuffer).byteLength === 0)
    throw invalid('these bytes are empty, as they are once postMessage has transferred them');
  return ArrayBuffer.isView(given)
    ? new Uint8Array(given.buffer, given.byteOffset, given.byteLength)
    : new Uint8Array(given as ArrayBuffer);
}

function isWhole(saved: SavedMap | null): boolean {
  if (!saved || ![saved.rows, saved.cols, saved.agentSize].every((count) => Number.isInteger(count) && count > 0))
    return false;
  const { walls, kinds, costs } = saved;
  const cells = saved.rows * saved.cols;
  if (walls?.length !== cells || (kinds && kinds.length !== cells)) return false;
  return !costs || costs.length === (kinds ? FEW_KINDS : cells);
}

function terrainIn(grid: Grid, { walls, kinds, costs }: SavedMap): Terrain | undefined {
  if (!costs) return undefined;
  if (kinds) return terrainOf(grid, withBorder(grid, kinds, newBytes(grid.cells.length)), costs);
  const terrain = plainTerrain({ ...grid, cells: filledBytes(grid.cells.length, WALL) });
  for (let at = 0; at < walls.length; at++)
    if (walls[at] === OPEN) layCost(terrain, cellAt(grid, Math.floor(at / grid.cols), at % grid.cols), costs[at]);
  return terrain;
}
