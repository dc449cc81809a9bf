import { textOfAscii } from '../grid/bytes.ts';
import type { Point, Size } from '../grid/grid.ts';

export const COMPASS = ['N', 'S', 'E', 'W'] as const;
export type Heading = (typeof COMPASS)[number];
export const HEADING_NAMES = { N: 'north', S: 'south', E: 'east', W: 'west' } as const;

export interface Settings extends Size {
  wrapping: boolean;
  interconnectivity: number;
  treasurePercent: number;
  mode: 'quest' | 'explore';
  fog: boolean;
  seed: string;
}

export interface Treasure {
  diamonds: number;
  rubies: number;
  sapphires: number;
}

/**
 * Places are numbered row by row. `exits` and `treasure` hold one character for each, which keeps a game small and
 * lets it pass unchanged through JSON. A character's code is ZERO plus the place's bits.
 */
export interface Layout {
  /** One bit for each heading, in the order of COMPASS. */
  exits: string;
  /** Two bits each for diamonds, rubies and sapphires. */
  treasure: string;
  start: number;
  end: number;
}

const ZERO = 48;

export function packBits(places: Uint8Array): string {
  return textOfAscii(places.map((bits) => ZERO + bits));
}

export function bitsAt(packed: string, place: number): number {
  return packed.charCodeAt(place) - ZERO;
}

export function headingsOf(exits: number): Heading[] {
  return COMPASS.filter((_, way) => exits & (1 << way));
}

const EXIT_COUNTS = Array.from({ length: 16 }, (_, exits) => headingsOf(exits).length);

export function isTunnel(exits: number): boolean {
  return EXIT_COUNTS[exits] === 2;
}

export function treasureOf(bits: number): Treasure {
  return { diamonds: bits & 3, rubies: (bits >> 2) & 3, sapphires: bits >> 4 };
}

export function pointOfPlace({ cols }: Size, place: number): Point {
  return [Math.floor(place / cols), place % cols];
}

/** The place one step away, across the rim if need be. `way` indexes COMPASS, and `way ^ 1` leads back. */
export function neighbour({ rows, cols }: Size, place: number, way: number): number {
  if (way < 2) return (place + (way === 0 ? rows - 1 : 1) * cols) % (rows * cols);
  const col = place % cols;
  return place - col + ((col + (way === 2 ? 1 : cols - 1)) % cols);
}

/** The fewest moves from one place to each other. */
export function distancesFrom(size: Size, exits: string, from: number): Int32Array {
  const distances = new Int32Array(exits.length).fill(-1);
  const queue = [from];
  distances[from] = 0;
  for (const place of queue) {
    for (let way = 0; way < 4; way++) {
      if (!(bitsAt(exits, place) & (1 << way))) continue;
      const next = neighbour(size, place, way);
      if (distances[next] >= 0) continue;
      distances[next] = distances[place] + 1;
      queue.push(next);
    }
  }
  return distances;
}
