import type { Game, World } from '../core/dungeon/game.ts';
import { MEGABYTE } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import { keyOf } from './game-key.ts';
import type { GameStore, Listener } from './store.ts';

interface Entry {
  game: Game;
  expiresAt: number;
  /** Moves in runs of CHUNK letters, so that neither adding nor reading a few depends on how many there are. */
  log: string[];
}

const CHUNK = 256;
/** What a game takes besides its places and moves. The benchmark checks it against the real heap. */
const BYTES_PER_GAME = 1000;
/** Exits, treasure and visits. */
const BYTES_PER_PLACE = 3;
/** Monsters, arrows and hits come on top. */
const HUNT_BYTES_PER_PLACE = 3;
const BYTES_PER_HUNT = 300;
const BYTES_PER_MOVE = 1.25;
const LONGEST_SWEEP_MS = 30_000;

function sizeOf({ progress }: Game): number {
  const places = progress.visited.length;
  const hunt = progress.hunt ? BYTES_PER_HUNT + HUNT_BYTES_PER_PLACE * places : 0;
  return BYTES_PER_GAME + BYTES_PER_PLACE * places + hunt + BYTES_PER_MOVE * progress.turn;
}

export function memoryStore({ ttlMs, maxBytes }: { ttlMs: number; maxBytes: number }): GameStore {
  const entries = new Map<string, Entry>();
  /** In the order in which they ended. */
  const finished = new Set<string>();
  const listeners = new Map<string, Listener>();
  let bytes = 0;
  let finishedBytes = 0;
  /** No game expires before this. */
  let nextExpiry = Infinity;

  function remove(key: string): boolean {
    const entry = entries.get(key);
    if (!entry) return false;
    bytes -= sizeOf(entry.game);
    if (finished.delete(key)) finishedBytes -= sizeOf(entry.game);
    entries.delete(key);
    listeners.get(key)?.();
    return true;
  }

  function sweep(): void {
    const now = Date.now();
    if (now < nextExpiry) return;
    nextExpiry = Infinity;
    for (const [key, { expiresAt }] of entries) {
      if (expiresAt <= now) remove(key);
      else nextExpiry = Math.min(nextExpiry, expiresAt);
    }
  }

  function live(key: string): Entry | undefined {
    const entry = entries.get(key);
    if (!entry || entry.expiresAt > Date.now()) return entry;
    remove(key);
    return undefined;
  }

  function makeRoom(needed: number): void {
    if (bytes + needed <= maxBytes) return;
    sweep();
    if (bytes - finishedBytes + needed > maxBytes) {
      const limit = `${maxBytes / MEGABYTE} MB (SESSION_MEMORY_MB raises it)`;
      throw new Problem('store_full', `games in play fill the store's ${limit}; try again when some have ended`);
    }
    evictFinished(needed);
  }

  function evictFinished(needed: number): void {
    for (const key of finished) {
      if (bytes + needed <= maxBytes) break;
      remove(key);
    }
  }

  const sweeper = setInterval(sweep, Math.min(ttlMs, LONGEST_SWEEP_MS)).unref();

  return {
    keyOf,
    async create(key, game) {
      makeRoom(sizeOf(game));
      const expiresAt = Date.now() + ttlMs;
      entries.set(key, { game: { ...game, world: ownCopyOf(game.world) }, expiresAt, log: [] });
      bytes += sizeOf(game);
      nextExpiry = Math.min(nextExpiry, expiresAt);
      return expiresAt;
    },
    async read(key) {
      const entry = live(key);
      return entry && { game: entry.game, expiresAt: entry.expiresAt };
    },
    async lastChange(key) {
      const entry = live(key);
      return entry && { turn: entry.game.progress.turn, expiresAt: entry.expiresAt };
    },
    async append(key, moves, progress) {
      const entry = live(key);
      if (entry?.game.progress.turn !== progress.turn - moves.length) return undefined;
      addToLog(entry.log, moves);
      entry.game = { world: entry.game.world, progress };
      entry.expiresAt = Date.now() + ttlMs;
      bytes += BYTES_PER_MOVE * moves.length;
      if (bytes > maxBytes) evictFinished(0);
      if (progress.status !== 'playing') {
        finished.add(key);
        finishedBytes += sizeOf(entry.game);
      }
      listeners.get(key)?.({ progress, expiresAt: entry.expiresAt });
      return entry.expiresAt;
    },
    async moves(key, from, count) {
      const chunks = live(key)?.log.slice(Math.floor(from / CHUNK), Math.ceil((from + count) / CHUNK)) ?? [];
      return chunks.join('').slice(from % CHUNK, (from % CHUNK) + count);
    },
    delete: async (key) => live(key) !== undefined && remove(key),
    listen: async (key, listener) => void listeners.set(key, listener),
    ignore: (key) => void listeners.delete(key),
    count: async () => entries.size,
    isUp: async () => true,
    close: async () => clearInterval(sweeper),
  };
}

/** A name or a seed may be a slice of its request's body, and would keep all of that alive. */
function ownCopyOf({ name, settings, layout }: World): World {
  const copy = (text: string): string => Buffer.from(text).toString();
  return { name: copy(name), settings: { ...settings, seed: copy(settings.seed) }, layout };
}

function addToLog(log: string[], moves: string): void {
  // `join` makes a flat string. With `+`, each move would keep a node of 32 bytes alive.
  const tail = [log.length > 0 && log[log.length - 1].length < CHUNK ? log.pop() : '', moves].join('');
  for (let from = 0; from < tail.length; from += CHUNK) log.push(tail.slice(from, from + CHUNK));
}
