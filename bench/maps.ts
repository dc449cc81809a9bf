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

export function mazeMap(loopPercent: number, side = SIDE): ByteMap {
  const settings = { rows: side, cols: side, algorithm: 'backtracker', loopPercent, placeEnds: 'corners' } as const;
  const { grid } = generateMaze(settings, seededRandom('maze'));
  return mapOfGrid(loopPercent === 0 ? 'perfect maze' : `maze, ${loopPercent}% loops`, grid);
}

/** With a door in each wall of each room. `side` is one less than a multiple of 16. */
export function roomsMap(side = SIDE, doorWidth = 1): ByteMap {
  const random = seededRandom('maps');
  const doors = Array.from({ length: (2 * (side + 1) ** 2) / ROOM ** 2 }, () => random.below(ROOM - doorWidth));
  const isDoor = (along: number, door: number): boolean => along % ROOM >= door && along % ROOM < door + doorWidth;
  return mapOf('rooms', { rows: side, cols: side }, (row, col) => {
    const room = 2 * (Math.floor(row / ROOM) * ((side + 1) / ROOM) + Math.floor(col / ROOM));
    return (
      (row % ROOM === ROOM - 1 && !isDoor(col, doors[room])) ||
      (col % ROOM === ROOM - 1 && !isDoor(row, doors[room + 1]))
    );
  });
}

export function rubbleMap(percent: number): ByteMap {
  const random = seededRandom('rubble');
  return mapOf(`${percent}% walls`, { rows: SIDE, cols: SIDE }, () => random.fraction() < percent / 100);
}

export const openMap = (): ByteMap => mapOf('open ground', { rows: SIDE, cols: SIDE }, () => false);

export function standardMaps(): ByteMap[] {
  return [mazeMap(0), mazeMap(5), rubbleMap(25), roomsMap(), openMap()];
}

/** Open country with lakes and ragged shores, as a game has. */
export function gameMap(side = SIDE): ByteMap {
  const random = seededRandom('lakes');
  const bytes = new Uint8Array(side * side);
  for (let lake = Math.round(70 * (side / SIDE) ** 2); lake > 0; lake--) {
    const [top, left, radius, turn] = [random.below(side), random.below(side), 8 + random.below(26), random.below(7)];
    eachAround({ rows: side, cols: side }, [top, left], 2 * radius, (at, down, across) => {
      if (Math.hypot(down, across) < radius * (1 + 0.25 * Math.sin(3 * Math.atan2(down, across) + turn))) bytes[at] = 1;
    });
  }
  return { name: 'lakes', rows: side, cols: side, bytes };
}

/** Each cell of the map that is at most `reach` rows and columns from a point. */
export function eachAround(
  { rows, cols }: Size,
  [top, left]: Point,
  reach: number,
  visit: (at: number, down: number, across: number) => void,
): void {
  for (let row = Math.max(top - reach, 0); row <= Math.min(top + reach, rows - 1); row++)
    for (let col = Math.max(left - reach, 0); col <= Math.min(left + reach, cols - 1); col++)
      visit(row * cols + col, row - top, col - left);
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
