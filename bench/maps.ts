import { gridOfBits } from '../src/core/grid/bits.ts';
import type { Ends } from '../src/core/grid/grid.ts';
import { cellAt, type Grid, type Point, type Size, WALL } from '../src/core/grid/grid.ts';
import { seededRandom } from '../src/core/grid/random.ts';
import { generateMaze } from '../src/core/maze/generate/generate.ts';
import { labelRegions } from '../src/core/path/regions.ts';

/** Where every side starts from: one byte a cell, row after row, 0 for open and 1 for a wall. */
export interface ByteMap extends Size {
  name: string;
  bytes: Uint8Array;
}

const SIDE = 511;
const ROOM = 16;

export function mapOf(name: string, { rows, cols }: Size, isWall: (row: number, col: number) => boolean): ByteMap {
  const bytes = new Uint8Array(rows * cols).map((_, at) => Number(isWall(Math.floor(at / cols), at % cols)));
  return { name, rows, cols, bytes };
}

export function gridOf(map: ByteMap): Grid {
  const grid = gridOfBits(map.bytes, map);
  if (!grid) throw new Error(`${map.name} has terrain`);
  return grid;
}

function mapOfGrid(name: string, grid: Grid): ByteMap {
  return mapOf(name, grid, (row, col) => grid.cells[cellAt(grid, row, col)] === WALL);
}

export function standardMaps(): ByteMap[] {
  const size = { rows: SIDE, cols: SIDE };
  const random = seededRandom('maps');
  const maze = (loopPercent: number): Grid =>
    generateMaze({ ...size, algorithm: 'backtracker', loopPercent, placeEnds: 'corners' }, true, seededRandom('maze'))
      .grid;
  // One door in each wall of each room.
  const doors = Array.from({ length: (2 * (SIDE + 1) ** 2) / ROOM ** 2 }, () => random.below(ROOM - 1));
  const inRoomWall = (row: number, col: number): boolean => {
    const room = 2 * (Math.floor(row / ROOM) * ((SIDE + 1) / ROOM) + Math.floor(col / ROOM));
    return (
      (row % ROOM === ROOM - 1 && col % ROOM !== doors[room]) ||
      (col % ROOM === ROOM - 1 && row % ROOM !== doors[room + 1])
    );
  };
  return [
    mapOfGrid('perfect maze', maze(0)),
    mapOfGrid('maze, 5% loops', maze(5)),
    mapOf('25% walls', size, () => random.fraction() < 0.25),
    mapOf('rooms', size, inRoomWall),
    mapOf('open ground', size, () => false),
  ];
}

/** Open country with lakes and ragged shores, as a game has. */
export function gameMap(): ByteMap {
  const random = seededRandom('lakes');
  const lakes = Array.from({ length: 70 }, () => [
    random.below(SIDE),
    random.below(SIDE),
    8 + random.below(26),
    random.below(7),
  ]);
  const isIn = (row: number, col: number, [top, left, radius, turn]: number[]): boolean =>
    Math.hypot(row - top, col - left) < radius * (1 + 0.25 * Math.sin(3 * Math.atan2(row - top, col - left) + turn));
  return mapOf('lakes', { rows: SIDE, cols: SIDE }, (row, col) => lakes.some((lake) => isIn(row, col, lake)));
}

/** Random pairs of cells that are connected. */
export function randomTrips(map: ByteMap, count: number): Ends[] {
  const random = seededRandom(`${map.name} ${count}`);
  const grid = gridOf(map);
  const regions = labelRegions(grid);
  const anywhere = (): Point => [random.below(map.rows), random.below(map.cols)];
  const trips: Ends[] = [];
  while (trips.length < count) {
    const [start, end] = [anywhere(), anywhere()];
    const [from, to] = [cellAt(grid, ...start), cellAt(grid, ...end)];
    if (from !== to && regions[from] !== 0 && regions[from] === regions[to]) trips.push({ start, end });
  }
  return trips;
}

export function drawnRows({ rows, cols, bytes }: ByteMap, floor = '.'): string[] {
  const text = Buffer.from(bytes.map((cell) => (cell === 1 ? '#' : floor).charCodeAt(0))).toString('latin1');
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}

/** Half of the open ground gets a cost of 3 or 5 as its byte, in patches of 8 × 8. */
export function withTerrain(map: ByteMap): ByteMap {
  const random = seededRandom('terrain');
  const patches = Array.from({ length: map.bytes.length }, () => [0, 0, 3, 5][random.below(4)]);
  const patchOf = (at: number): number => (Math.floor(at / map.cols) >> 3) * map.cols + ((at % map.cols) >> 3);
  return { ...map, bytes: map.bytes.map((cell, at) => (cell === 1 ? 1 : patches[patchOf(at)])) };
}
