import type { Point } from '../grid/grid.ts';
import type { Heading } from '../grid/points.ts';
import { Problem } from '../problem.ts';
import { bitsAt, pointOfPlace, type Settings, shortestWay, type Treasure, treasureOf } from './dungeon.ts';
import { type Command, type Game, hasVisited, newGame, type Progress, play, scoreOf } from './game.ts';
import { type Health, monsterAt, type Shot, type Smell, smellOf } from './hunt.ts';
import { turnsOf } from './record.ts';

/** All that a player may see. Every format is made from this and nothing else, so none can leak what fog hides. */
export interface View {
  status: Progress['status'];
  turn: number;
  score: number;
  settings: Omit<Settings, 'seed'> & { seed: string | null };
  name: string;
  at: number;
  start: number;
  end: number | null;
  treasure: Treasure;
  pickedUp: Treasure;
  arrows: number;
  arrowsFound: number;
  kills: number;
  smell: Smell;
  lastShot?: Shot;
  /** Whether fog hides anything now. */
  foggy: boolean;
  /** A place's exits as bits, or 0 if it is hidden: every real place has an exit. */
  exitsAt(place: number): number;
  /** The bits of the treasure still lying in a place, or 0 if it is hidden. */
  treasureAt(place: number): number;
  /** How many still lie in a place, or 0 if it is hidden. */
  arrowsAt(place: number): number;
  /** Fog hides every monster, even in a place that has been visited. */
  monsterAt(place: number): Health | null;
  visited(place: number): boolean;
}

export interface Hint {
  distance: number;
  directions: Heading[];
  ignoresMonsters?: true;
}

export interface LogEntry {
  turn: number;
  direction: Command;
  to: Point;
  pickedUp: Treasure;
  arrowsFound?: number;
  shot?: Omit<Shot, 'direction'>;
}

export function viewOf(game: Game): View {
  const { world, progress } = game;
  const { settings, layout } = world;
  const { hunt } = progress;
  const foggy = settings.fog && progress.status === 'playing';
  const visited = (place: number): boolean => hasVisited(progress, place);
  return {
    status: progress.status,
    turn: progress.turn,
    score: scoreOf(progress),
    settings: foggy ? { ...settings, seed: null } : settings,
    name: world.name,
    at: progress.at,
    start: layout.start,
    end: foggy ? null : layout.end,
    treasure: progress.treasure,
    pickedUp: treasureOf(progress.found),
    arrows: hunt?.arrows ?? 0,
    arrowsFound: hunt?.arrowsFound ?? 0,
    kills: hunt?.kills ?? 0,
    smell: smellOf(game),
    lastShot: hunt?.shot,
    foggy,
    exitsAt: (place) => (foggy && !visited(place) ? 0 : bitsAt(layout.exits, place)),
    treasureAt: (place) => (foggy || visited(place) ? 0 : bitsAt(layout.treasure, place)),
    arrowsAt: (place) => (foggy || visited(place) || !layout.lairs ? 0 : bitsAt(layout.lairs.arrows, place)),
    monsterAt: (place) => (foggy ? null : monsterAt(game, place)),
    visited: (place) => visited(place) || place === progress.at,
  };
}

/** A shortest way from the player to the end, whatever monsters are on it. */
export function hintFor(game: Game): Hint {
  const { settings, at, end } = viewOf(game);
  if (end === null) throw new Problem('hidden_by_fog', 'a hint would give away what the fog hides');
  const directions = shortestWay(settings, game.world.layout.exits, at, end).map(({ heading }) => heading);
  return { distance: directions.length, directions, ignoresMonsters: settings.monsters > 0 || undefined };
}

/** Replays the record. It only ever touches places that the player has seen. */
export function logOf({ world }: Game, record: string): LogEntry[] {
  let { progress } = newGame(world);
  return turnsOf(record).map((action) => {
    progress = play({ world, progress }, [action], Infinity);
    const { turn, at, found, hunt } = progress;
    const direction = typeof action === 'string' ? action : action.direction;
    const entry: LogEntry = { turn, direction, to: pointOfPlace(world.settings, at), pickedUp: treasureOf(found) };
    if (hunt?.arrowsFound) entry.arrowsFound = hunt.arrowsFound;
    if (hunt?.shot) entry.shot = { distance: hunt.shot.distance, result: hunt.shot.result };
    return entry;
  });
}
