import type { Point } from '../grid/grid.ts';
import { Problem } from '../problem.ts';
import {
  bitsAt,
  COMPASS,
  distancesFrom,
  type Heading,
  neighbour,
  pointOfPlace,
  type Settings,
  type Treasure,
  treasureOf,
} from './dungeon.ts';
import { type Command, type Game, hasVisited, newGame, type Progress, play } from './game.ts';

/** All that a player may see. Every format is made from this and nothing else, so none can leak what fog hides. */
export interface View {
  status: Progress['status'];
  turn: number;
  settings: Omit<Settings, 'seed'> & { seed: string | null };
  name: string;
  at: number;
  start: number;
  end: number | null;
  treasure: Treasure;
  pickedUp: Treasure;
  /** Whether fog hides anything now. */
  foggy: boolean;
  /** A place's exits as bits, or 0 if it is hidden: every real place has an exit. */
  exitsAt(place: number): number;
  /** The bits of the treasure still lying in a place, or 0 if it is hidden. */
  treasureAt(place: number): number;
  visited(place: number): boolean;
}

export interface LogEntry {
  turn: number;
  direction: Command;
  to: Point;
  pickedUp: Treasure;
}

export function viewOf({ world, progress }: Game): View {
  const { settings, layout } = world;
  const foggy = settings.fog && progress.status === 'playing';
  const visited = (place: number): boolean => hasVisited(progress, place);
  return {
    status: progress.status,
    turn: progress.turn,
    settings: foggy ? { ...settings, seed: null } : settings,
    name: world.name,
    at: progress.at,
    start: layout.start,
    end: foggy ? null : layout.end,
    treasure: progress.treasure,
    pickedUp: treasureOf(progress.found),
    foggy,
    exitsAt: (place) => (foggy && !visited(place) ? 0 : bitsAt(layout.exits, place)),
    treasureAt: (place) => (foggy || visited(place) ? 0 : bitsAt(layout.treasure, place)),
    visited,
  };
}

/** A shortest way from the player to the end. */
export function hintFor(game: Game): Heading[] {
  const view = viewOf(game);
  if (view.end === null) throw new Problem('hidden_by_fog', 'a hint would give away what the fog hides');
  const distances = distancesFrom(view.settings, game.world.layout.exits, view.end);
  const headings: Heading[] = [];
  for (let at = view.at; at !== view.end; ) {
    const nears = (way: number): boolean =>
      (view.exitsAt(at) & (1 << way)) !== 0 && distances[neighbour(view.settings, at, way)] < distances[at];
    const way = [0, 1, 2, 3].findIndex(nears);
    headings.push(COMPASS[way]);
    at = neighbour(view.settings, at, way);
  }
  return headings;
}

/** Replays the moves. They only ever touch places that the player has seen. */
export function logOf({ world }: Game, moves: readonly Command[]): LogEntry[] {
  let { progress } = newGame(world);
  return moves.map((direction) => {
    progress = play({ world, progress }, [direction], Infinity);
    const { turn, at, found } = progress;
    return { turn, direction, to: pointOfPlace(world.settings, at), pickedUp: treasureOf(found) };
  });
}
