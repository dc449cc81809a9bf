// From the options of `new MazeMap` to its cells and their costs.
import { gridOfBits } from '../grid/bits.ts';
import { withBorder } from '../grid/border.ts';
import { newBytes } from '../grid/bytes.ts';
import { cellAt, type Grid, OPEN, openGrid, type Size, solidGrid, WALL } from '../grid/grid.ts';
import { showPoint } from '../grid/points.ts';
import { translate } from '../grid/translate.ts';
import { MOST_CELLS } from '../limits.ts';
import { invalid, Problem } from '../problem.ts';
import { numeral, quote } from '../wording.ts';
import { checkOptions, isCost, wrongCost, wrongValue } from './map-input.ts';
import type { MazeMapOptions } from './map-types.ts';
import { refuseMixes } from './mixes.ts';
import { countedTerrain, FEW_KINDS, layCost, type Terrain } from './terrain.ts';
import { type TileMap, tileMapOf } from './tile-map.ts';

interface Cells {
  grid: Grid;
  terrain?: Terrain;
}

export function buildMap(options: MazeMapOptions): TileMap {
  checkOptions(options, ['diagonal', 'cutCorners'], ['rows', 'cols', 'cost', 'cells', 'costs', 'agentSize']);
  const { rows, cols, diagonal = false, cutCorners = false, agentSize = 1 } = options;
  refuseMixes({ diagonal, cutCorners });
  for (const [name, value] of Object.entries({ rows, cols, agentSize }))
    if (!Number.isInteger(value) || value < 1) throw wrongValue(name, 'a whole number, 1 or more', value);
  if (rows * cols > MOST_CELLS)
    throw new Problem('too_large', `a map can have ${numeral(MOST_CELLS)} cells, but this one is ${rows} × ${cols}`);
  const { grid, terrain } = cellsOf({ rows, cols }, options);
  return tileMapOf(grid, { diagonal, cutCorners, agentSize }, terrain);
}

function cellsOf(size: Size, { cost, cells, costs }: MazeMapOptions): Cells {
  if (cost !== undefined && typeof cost !== 'function') throw wrongValue('cost', 'a function of row and col', cost);
  if (cells === undefined) {
    if (costs !== undefined)
      throw invalid('costs gives the cost of each byte of cells, so it needs cells', { pointer: '/costs' });
    return cost ? askEachCell(size, cost) : { grid: openGrid(size) };
  }
  if (cost) throw invalid('give either cost or cells, not both', { pointer: '/cells' });
  const bytes = checkedBytes(cells, size);
  return costs === undefined ? { grid: gridOfWalls(bytes, size) } : priceEachByte(bytes, size, tableOf(costs));
}

function askEachCell(size: Size, costAt: (row: number, col: number) => number): Cells {
  const grid = solidGrid(size);
  const terrain = countedTerrain(newBytes(grid.cells.length), new Float64Array(FEW_KINDS), new Int32Array(FEW_KINDS));
  for (let row = 0; row < size.rows; row++) askRow(grid, row, costAt, terrain);
  return { grid, terrain };
}

/** Opens the cells of a solid row that have a cost. Neighbours mostly cost the same, and then take the same kind. */
function askRow(grid: Grid, row: number, costAt: (row: number, col: number) => number, terrain: Terrain): void {
  const { cols, cells } = grid;
  const { kinds } = terrain;
  let lastCost = Number.NaN;
  let lastKind = 0;
  let uncounted = 0;
  for (let col = 0, cell = cellAt(grid, row, 0); col < cols; col++, cell++) {
    const cost = costAt(row, col);
    if (cost === Infinity) continue;
    cells[cell] = OPEN;
    if (cost === lastCost) {
      if (lastKind !== 0) kinds[cell] = lastKind;
      uncounted++;
      continue;
    }
    if (!isCost(cost)) throw wrongCost(`cost(${row}, ${col})`, cost);
    if (terrain.counts) terrain.counts[lastKind] += uncounted;
    uncounted = 0;
    layCost(terrain, cell, cost);
    lastCost = terrain.counts ? cost : Number.NaN;
    lastKind = kinds[cell];
  }
  if (terrain.counts) terrain.counts[lastKind] += uncounted;
}

function checkedBytes(cells: Uint8Array | Uint8ClampedArray, { rows, cols }: Size): Uint8Array {
  // Unlike `instanceof`, this knows the arrays of another frame or context.
  if (!ArrayBuffer.isView(cells) || cells.BYTES_PER_ELEMENT !== 1) throw wrongValue('cells', 'a Uint8Array', cells);
  if (cells.length === rows * cols) return new Uint8Array(cells.buffer, cells.byteOffset, cells.length);
  const needed = `${rows} × ${cols} is ${numeral(rows * cols)}`;
  throw invalid(`cells has a length of ${numeral(cells.length)}, but ${needed}`, { pointer: '/cells' });
}

const nameOfCell = (at: number, { cols }: Size): string =>
  `the cell at ${showPoint([Math.floor(at / cols), at % cols])}`;

function gridOfWalls(bytes: Uint8Array, size: Size): Grid {
  const grid = gridOfBits(bytes, size);
  if (grid) return grid;
  const at = bytes.findIndex((byte) => byte > 1);
  throw wrongValue(nameOfCell(at, size), '0 (open) or 1 (wall), unless there are costs', bytes[at], `/cells/${at}`);
}

/** A byte that has no cost gets 0. */
function tableOf(costs: unknown): Float64Array {
  if (typeof costs !== 'object' || costs === null || costs instanceof Map)
    throw wrongValue('costs', 'a list with the cost of each byte, such as [1, Infinity, 3]', costs);
  const table = new Float64Array(FEW_KINDS);
  for (const [key, cost] of Object.entries(costs)) {
    if (!/^\d+$/.test(key) || Number(key) >= FEW_KINDS)
      throw invalid(`costs goes by the bytes of cells, from 0 to 255, but it has ${quote(key)}`, { pointer: '/costs' });
    if (!isCost(cost)) throw wrongCost(`costs[${key}]`, cost, '/costs');
    table[Number(key)] = cost;
  }
  return table;
}

function priceEachByte(bytes: Uint8Array, size: Size, costs: Float64Array): Cells {
  const { rows, cols } = size;
  const grid = solidGrid(size);
  const kinds = withBorder(grid, bytes, newBytes(grid.cells.length));
  const walls = new Uint8Array(FEW_KINDS).map((_, byte) => (costs[byte] === Infinity ? WALL : OPEN));
  const counts = translate(kinds, walls, grid.cells);
  // The border was taken for cells of kind 0.
  counts[0] -= kinds.length - rows * cols;
  grid.cells.fill(WALL, 0, grid.width).fill(WALL, -grid.width);
  for (let first = grid.width; first < kinds.length; first += grid.width)
    grid.cells[first - 1] = grid.cells[first] = WALL;

  const stray = counts.findIndex((count, byte) => count > 0 && costs[byte] === 0);
  if (stray >= 0) {
    const at = bytes.indexOf(stray);
    throw invalid(`${nameOfCell(at, size)} is ${stray}, but there is no costs[${stray}]`, { pointer: `/cells/${at}` });
  }
  const open = counts.map((count, byte) => (walls[byte] === OPEN ? count : 0));
  return { grid, terrain: countedTerrain(kinds, costs, open) };
}
