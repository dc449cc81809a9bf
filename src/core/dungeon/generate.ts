// The dungeon that a seed gives is promised never to change: keep the order in which random numbers are drawn.

import { DisjointSets } from '../grid/disjoint-sets.ts';
import { type Random, seededRandom, shuffle } from '../grid/random.ts';
import { invalid, Problem } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { counted } from '../wording.ts';
import { distancesFrom, isTunnel, type Layout, neighbour, packBits, type Settings, shareOf } from './dungeon.ts';
import { generateLairs } from './lairs.ts';

const LEAST_ROWS_PLUS_COLS = 7;
/** On a shorter side, a passage across the rim would double one that exists, or lead a place to itself. */
const SHORTEST_SIDE_THAT_WRAPS = 3;
const LEAST_DISTANCE = 5;
const ATTEMPTS = 200;
const [SOUTH, EAST] = [1, 2];

export function generateLayout(settings: Settings): Layout {
  const { rows, cols, wrapping, interconnectivity } = settings;
  if (rows + cols < LEAST_ROWS_PLUS_COLS) {
    throw invalid(
      say`${option('rows')} and ${option('cols')} must add up to at least ${LEAST_ROWS_PLUS_COLS}, but ${rows} + ${cols} is ${rows + cols}`,
      {
        pointer: '/rows',
      },
    );
  }
  const name = `a ${rows} × ${cols} ${wrapping ? 'wrapping ' : ''}dungeon`;
  const passages = possiblePassages(settings);
  const most = passages.length - (rows * cols - 1);
  if (interconnectivity > most) {
    throw invalid(
      say`${option('interconnectivity')} is ${interconnectivity}, but ${name} has room for at most ${most}`,
      {
        pointer: '/interconnectivity',
      },
    );
  }

  const random = seededRandom(settings.seed);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const bits = dig(settings, passages, random);
    const caves = [...bits.keys()].filter((place) => !isTunnel(bits[place]));
    if (caves.length < 2) continue;
    const exits = packBits(bits);
    const [start, end] = chooseEnds(settings, exits, caves, random);
    const layout = { exits, treasure: hideTreasure(settings, caves, random), start, end };
    return settings.monsters ? { ...layout, lairs: generateLairs(settings, layout) } : layout;
  }
  const why = `${name} with ${counted(interconnectivity, 'extra passage')} is all tunnels`;
  throw new Problem(
    'impossible',
    say`${why}, but a game needs two caves; lower ${option('interconnectivity')} or change the size`,
  );
}

/** Each as place × 4 + way. */
function possiblePassages({ rows, cols, wrapping }: Settings): number[] {
  const wraps = (side: number): boolean => wrapping && side >= SHORTEST_SIDE_THAT_WRAPS;
  const passages: number[] = [];
  for (let place = 0; place < rows * cols; place++) {
    if (place < (rows - 1) * cols || wraps(rows)) passages.push(place * 4 + SOUTH);
    if (place % cols < cols - 1 || wraps(cols)) passages.push(place * 4 + EAST);
  }
  return passages;
}

/** Kruskal's random spanning tree, and then some of the passages that it left over. */
function dig(settings: Settings, passages: number[], random: Random): Uint8Array {
  const exits = new Uint8Array(settings.rows * settings.cols);
  const joined = new DisjointSets(exits.length);
  const leftOver: number[] = [];
  const beyond = (passage: number): number => neighbour(settings, passage >> 2, passage & 3);
  const open = (passage: number): void => {
    exits[passage >> 2] |= 1 << (passage & 3);
    exits[beyond(passage)] |= 1 << ((passage & 3) ^ 1);
  };

  shuffle(passages, random);
  for (const passage of passages) {
    if (joined.join(passage >> 2, beyond(passage))) open(passage);
    else leftOver.push(passage);
  }
  shuffle(leftOver, random);
  for (const passage of leftOver.slice(0, settings.interconnectivity)) open(passage);
  return exits;
}

/** Two caves at least LEAST_DISTANCE apart, or failing that, two of the farthest apart. */
function chooseEnds(settings: Settings, exits: string, caves: number[], random: Random): [number, number] {
  let best = { start: 0, ends: [0], apart: 0 };
  shuffle(caves, random);
  for (const start of caves) {
    const distances = distancesFrom(settings, exits, start);
    const farthest = caves.reduce((most, cave) => Math.max(most, distances[cave]), 0);
    const apart = Math.min(farthest, LEAST_DISTANCE);
    if (apart > best.apart) best = { start, ends: caves.filter((cave) => distances[cave] >= apart), apart };
    if (apart === LEAST_DISTANCE) break;
  }
  return [best.start, best.ends[random.below(best.ends.length)]];
}

function hideTreasure({ rows, cols, treasurePercent }: Settings, caves: number[], random: Random): string {
  const treasure = new Uint8Array(rows * cols);
  const hoards = shareOf(treasurePercent, caves.length);
  shuffle(caves, random);
  for (const cave of caves.slice(0, hoards)) treasure[cave] = 1 + random.below(63);
  return packBits(treasure);
}
