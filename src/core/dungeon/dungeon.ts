import { textOfAscii } from '../grid/bytes.ts';
import type { Point, Size } from '../grid/grid.ts';
import { COMPASS, type Heading } from '../grid/points.ts';

export interface Settings extends Size {
  wrapping: boolean;
  interconnectivity: number;
  treasurePercent: number;
  monsters: number;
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
  /** Only in a game with monsters. */
  lairs?: Lairs;
}

/** Packed as a Layout's places are. */
export interface Lairs {
  /** 1 where a monster is, or was. */
  monsters: string;
  /** How many lie there at first. */
  arrows: string;
}

const ZERO = 48;

export function packBits(places: Uint8Array): string {
  return textOfAscii(places.map((bits) => ZERO + bits));
}

export function bitsAt(packed: string, place: number): number {
  return packed.charCodeAt(place) - ZERO;
}

export function withBits(packed: string, place: number, bits: number): string {
  // `join` makes a flat string. With `+`, the new one would keep the old one alive.
  return [packed.slice(0, place), packed.slice(place + 1)].join(String.fromCharCode(ZERO + bits));
}

/** As indexes of COMPASS. */
export function waysOf(exits: number): number[] {
  return [0, 1, 2, 3].filter((way) => exits & (1 << way));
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

/** That many per cent of `count`, rounded up. */
export function shareOf(percent: number, count: number): number {
  // In whole millionths and multiplied first, because in floating point 28 / 100 * 25 is just over 7.
  return Math.ceil((Math.ceil(Number((percent * 1e6).toPrecision(15))) * count) / 1e8);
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

/** Each move, with the place that it leads to. */
export function shortestWay(
  size: Size,
  exits: string,
  from: number,
  to: number,
): { heading: Heading; place: number }[] {
  const distances = distancesFrom(size, exits, to);
  let place = from;
  return Array.from({ length: distances[from] }, () => {
    const [way] = waysOf(bitsAt(exits, place)).filter(
      (each) => distances[neighbour(size, place, each)] < distances[place],
    );
    place = neighbour(size, place, way);
    return { heading: COMPASS[way], place };
  });
}
