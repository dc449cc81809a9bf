// Ground of several costs, laid over the open cells of a map.
import type { Point } from '../src/core/grid/grid.ts';
import { type Random, seededRandom } from '../src/core/grid/random.ts';
import { type ByteMap, eachAround } from './maps.ts';

const [WALL, ROAD, SWAMP, MUD] = [1, 2, 3, 5];
/** By a cell's byte. */
export const COSTS = [1, Infinity, 0.5, 3, 1, 5];

function openPoint({ rows, cols, bytes }: ByteMap, random: Random): Point {
  for (;;) {
    const point: Point = [random.below(rows), random.below(cols)];
    if (bytes[point[0] * cols + point[1]] !== WALL) return point;
  }
}

function painted(map: ByteMap, paint: (bytes: Uint8Array, random: Random) => void): ByteMap {
  const bytes = map.bytes.slice();
  paint(bytes, seededRandom('terrain'));
  return { ...map, bytes: bytes.map((byte, at) => (map.bytes[at] === WALL ? WALL : byte)) };
}

export function withCostlyCells(map: ByteMap, count: number): ByteMap {
  return painted(map, (bytes, random) => {
    for (let i = 0; i < count; i++) eachAround(map, openPoint(map, random), 0, (at) => bytes.fill(MUD, at, at + 1));
  });
}

/** Ten round ones, 20 to 60 cells across. */
export function withSwamps(map: ByteMap): ByteMap {
  return painted(map, (bytes, random) => {
    for (let i = 0; i < 10; i++) {
      const radius = 10 + random.below(21);
      eachAround(map, openPoint(map, random), radius, (at, down, across) => {
        if (Math.hypot(down, across) <= radius) bytes[at] = SWAMP;
      });
    }
  });
}

/** Swamps, and eight straight roads from edge to edge, two cells wide. */
export function withRoads(map: ByteMap): ByteMap {
  return painted(withSwamps(map), (bytes, random) => {
    for (let i = 0; i < 8; i++) {
      eachAround(map, openPoint(map, random), map.rows + map.cols, (at, down, across) => {
        if ((i % 2 === 0 ? down : across) >> 1 === 0) bytes[at] = ROAD;
      });
    }
  });
}

/** Half of the squares of this side cost 3 or 5. */
export function withPatches(map: ByteMap, side: number): ByteMap {
  return painted(map, (bytes, random) => {
    const patches = Array.from(bytes, () => [0, 0, SWAMP, MUD][random.below(4)]);
    for (let at = 0; at < bytes.length; at++)
      bytes[at] = patches[Math.floor(at / map.cols / side) * map.cols + Math.floor((at % map.cols) / side)];
  });
}
