// The rules of monsters: what they smell of, whom they kill, and where an arrow lands.

import { COMPASS, type Heading } from '../grid/points.ts';
import { seededRandom } from '../grid/random.ts';
import { bitsAt, isTunnel, neighbour, waysOf } from './dungeon.ts';
import type { Game } from './game.ts';

export const FIRST_ARROWS = 3;
export const HITS_TO_KILL = 2;
export const LONGEST_SHOT = 5;
/** In moves. */
export const SMELL_REACH = 2;

export const SMELLS = ['none', 'faint', 'strong'] as const;
export type Smell = (typeof SMELLS)[number];
/** By the hits that a monster has taken. */
export const HEALTHS = ['unhurt', 'wounded'] as const;
export type Health = (typeof HEALTHS)[number];
/** By the hits that a monster has after the shot. */
export const SHOT_RESULTS = ['missed', 'wounded', 'killed'] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

export interface Aim {
  direction: Heading;
  /** In caves. */
  distance: number;
}

export interface Shot extends Aim {
  result: ShotResult;
}

/** Null unless a live one is there. */
export function monsterAt({ world: { layout }, progress: { hunt } }: Game, place: number): Health | null {
  if (!layout.lairs || !hunt || !bitsAt(layout.lairs.monsters, place)) return null;
  return HEALTHS[bitsAt(hunt.hits, place)] ?? null;
}

export function smellOf(game: Game): Smell {
  const { settings, layout } = game.world;
  if (!layout.lairs) return 'none';
  const withNeighbours = (place: number): number[] => [
    place,
    ...waysOf(bitsAt(layout.exits, place)).map((way) => neighbour(settings, place, way)),
  ];
  const monstersIn = (places: number[]): number => new Set(places.filter((place) => monsterAt(game, place))).size;
  const withinOne = withNeighbours(game.progress.at);
  const withinTwo = monstersIn(withinOne.flatMap(withNeighbours));
  if (monstersIn(withinOne) > 0 || withinTwo > 1) return 'strong';
  return withinTwo > 0 ? 'faint' : 'none';
}

/** Whether it is death to enter that place on that turn. A stored log is replayed by this, so it must never change. */
export function isDeadly(game: Game, place: number, turn: number): boolean {
  const monster = monsterAt(game, place);
  if (monster !== 'wounded') return monster === 'unhurt';
  return seededRandom(`turn ${turn}\n${game.world.settings.seed}`).below(2) === 0;
}

/** The cave at exactly that distance, or undefined if the arrow drops before it. There must be a passage to shoot along. */
export function caveHit({ world: { settings, layout }, progress }: Game, aim: Aim): number | undefined {
  let [place, way, caves] = [progress.at, COMPASS.indexOf(aim.direction), 0];
  for (;;) {
    place = neighbour(settings, place, way);
    const exits = bitsAt(layout.exits, place);
    if (isTunnel(exits)) [way] = waysOf(exits & ~(1 << (way ^ 1)));
    else if (++caves === aim.distance) return place;
    else if (!(exits & (1 << way))) return undefined;
  }
}
