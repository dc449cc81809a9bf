import type { Game, Progress } from '../core/dungeon/game.ts';
import type { StoredMap } from '../services/maps/stored-map.ts';

export interface Stored {
  game: Game;
  /** In milliseconds since 1970. */
  expiresAt: number;
}

export interface Change {
  progress: Progress;
  expiresAt: number;
}

/** Called with a game's change, or with nothing if it must be looked at again. */
export type Listener = (change?: Change) => void;

/** Where games live. A failure is a Problem: `store_full` or `store_unavailable`. */
export interface GameStore {
  /** What the other methods know a game by, and also its watch key. */
  keyOf(id: string): string;
  /** Returns when the game expires. */
  create(key: string, game: Game): Promise<number>;
  read(key: string): Promise<Stored | undefined>;
  /** A cheap way to tell whether a game has changed. Undefined if there is no such game. */
  lastChange(key: string): Promise<{ turn: number; expiresAt: number } | undefined>;
  /**
   * Appends the moves, one letter each, if the game is still at the turn that they start from, and returns when it now
   * expires. If it has moved on or is gone, nothing changes and the result is undefined.
   */
  append(key: string, moves: string, progress: Progress): Promise<number | undefined>;
  /** Up to `count` moves, beginning with the one that was made at turn `from`. */
  moves(key: string, from: number, count: number): Promise<string>;
  /** False if there was no such game. */
  delete(key: string): Promise<boolean>;
  /** One listener for each game, which may miss changes. Resolves once it hears them, or is known not to. */
  listen(key: string, listener: Listener): Promise<void>;
  ignore(key: string): void;
  count(): Promise<number>;
  /** Whether a game could be made and played now. */
  isUp(): Promise<boolean>;
  close(): Promise<void>;
}

/** Where maps live. A failure is a Problem, as for games. */
export interface MapStore {
  /** Whether the maps are in this process's memory. */
  isLocal: boolean;
  /** Returns when the map expires. */
  create(id: string, map: StoredMap): Promise<number>;
  /** Puts off its expiry and returns that, or undefined if there is no such map. */
  touch(id: string): Promise<number | undefined>;
  /** Unlike `touch`, it is no use of the map. */
  has(id: string): Promise<boolean>;
  read(id: string): Promise<StoredMap | undefined>;
  /** False if there was no such map. */
  delete(id: string): Promise<boolean>;
  usage(): Promise<{ count: number; bytes: number }>;
  localBytes(): number;
  close(): Promise<void>;
}
