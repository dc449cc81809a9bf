import type { Game, Progress } from '../core/dungeon/game.ts';

export interface Stored {
  game: Game;
  /** In milliseconds since 1970. */
  expiresAt: number;
}

/** Where games live. A failure is a Problem: `store_full` or `store_unavailable`. */
export interface GameStore {
  /** Returns when the game expires. */
  create(id: string, game: Game): Promise<number>;
  read(id: string): Promise<Stored | undefined>;
  /**
   * Appends the moves, one letter each, if the game is still at the turn that they start from, and returns when it now
   * expires. If it has moved on or is gone, nothing changes and the result is undefined.
   */
  append(id: string, moves: string, progress: Progress): Promise<number | undefined>;
  /** Up to `count` moves, beginning with the one that was made at turn `from`. */
  moves(id: string, from: number, count: number): Promise<string>;
  /** False if there was no such game. */
  delete(id: string): Promise<boolean>;
  count(): Promise<number>;
  /** Whether a game could be made and played now. */
  isUp(): Promise<boolean>;
  close(): Promise<void>;
}
