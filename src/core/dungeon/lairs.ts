// Where a hunt's monsters and arrows are. It has random numbers of its own, so the rest of the dungeon is the same with or
// without them. What a seed gives is promised never to change: keep the order in which they are drawn.
import { type Random, seededRandom, shuffle } from '../grid/random.ts';
import { Problem } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { counted, numeral } from '../wording.ts';
import {
  bitsAt,
  distancesFrom,
  isTunnel,
  type Lairs,
  type Layout,
  packBits,
  type Settings,
  shareOf,
  shortestWay,
} from './dungeon.ts';
import { FIRST_ARROWS, HITS_TO_KILL, SMELL_REACH } from './hunt.ts';

const LARGEST_BUNDLE = 3;

export function generateLairs(settings: Settings, layout: Layout): Lairs {
  const random = seededRandom(`monsters\n${settings.seed}`);
  const monsters = placeMonsters(settings, layout, random);
  const arrows = scatterArrows(settings, layout, random);
  const way = shortestWay(settings, layout.exits, layout.start, layout.end).map(({ place }) => place);
  armTheWay(way, monsters, arrows, random);
  return { monsters: packBits(monsters), arrows: packBits(arrows) };
}

function placeMonsters(settings: Settings, { exits, start, end }: Layout, random: Random): Uint8Array {
  const distances = distancesFrom(settings, exits, start);
  const caves = [...distances.keys()].filter(
    (place) => place !== end && distances[place] > SMELL_REACH && !isTunnel(bitsAt(exits, place)),
  );
  if (settings.monsters > caves.length + 1) {
    const room = `this dungeon has room for ${counted(caves.length + 1, 'monster')}, not ${numeral(settings.monsters)}`;
    throw new Problem(
      'gave_up',
      say`${room}, since each needs a cave of its own, away from the start; lower ${option('monsters')}, or try a larger size or another ${option('seed')}`,
      { pointer: '/monsters' },
    );
  }
  shuffle(caves, random);
  const monsters = new Uint8Array(exits.length);
  for (const cave of [end, ...caves.slice(0, settings.monsters - 1)]) monsters[cave] = 1;
  return monsters;
}

/** The start comes last, so that the player begins with just the first arrows unless every place has some. */
function scatterArrows({ treasurePercent }: Settings, { exits, start }: Layout, random: Random): Uint8Array {
  const arrows = new Uint8Array(exits.length);
  const places = [...arrows.keys()].filter((place) => place !== start);
  shuffle(places, random);
  for (const place of [...places, start].slice(0, shareOf(treasurePercent, exits.length)))
    arrows[place] = 1 + random.below(LARGEST_BUNDLE);
  return arrows;
}

/** Adds arrows until whoever walks this way can kill each monster on it. No bundle grows past the usual, which would betray one. */
function armTheWay(way: number[], monsters: Uint8Array, arrows: Uint8Array, random: Random): void {
  const withRoom: number[] = [];
  let held = FIRST_ARROWS;
  for (const place of way) {
    if (monsters[place]) held -= HITS_TO_KILL;
    // The last monster's own cave always has room for what the next one takes.
    for (; held < 0; held++) {
      const pick = random.below(withRoom.length);
      if (++arrows[withRoom[pick]] === LARGEST_BUNDLE) withRoom.splice(pick, 1);
    }
    held += arrows[place];
    if (arrows[place] < LARGEST_BUNDLE) withRoom.push(place);
  }
}
