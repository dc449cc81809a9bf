// A game for those who have its watch key: what the player sees, and never the id.
import type { EventsQuery, FormatQuery, GameMap, StateQuery, WatchedState } from '../../../schemas/session.ts';
import { describeState } from '../../core/dungeon/describe.ts';
import { Problem } from '../../core/problem.ts';
import type { Stored } from '../../store/store.ts';
import type { StoreContext, StoreService } from '../stores.ts';
import { mapFormats, playerStateOf, type Seen, type Shown, stateFormats } from './formats.ts';

export interface Watched extends Shown, Stored {
  key: string;
}

export function noGameToWatch(): Problem {
  return new Problem('not_found', 'there is no game with this watch key; it may have expired or been deleted');
}

export function checkWatchKey(key: string): void {
  if (/^[\da-f]{64}$/.test(key)) return;
  const advice = key.length === 32 ? 'this may be the id, which is for the player alone' : 'is this one whole?';
  throw new Problem('not_found', `a watch key has 64 letters and digits, and is in every state of its game; ${advice}`);
}

async function load({ games, id: key }: StoreContext): Promise<Stored> {
  checkWatchKey(key);
  const stored = await games.store.read(key);
  if (stored) return stored;
  throw noGameToWatch();
}

export function watchedStateOf(watched: Watched): WatchedState {
  return { watchKey: watched.key, expiresAt: new Date(watched.expiresAt).toISOString(), ...playerStateOf(watched) };
}

/** A server-sent event. No line of its data holds a line break, since a name and a seed can't. */
export function eventOf(watched: Watched, format: EventsQuery['format']): string {
  const lines =
    format === 'text' ? describeState(playerStateOf(watched), 'watcher') : [JSON.stringify(watchedStateOf(watched))];
  return `event: state\nid: ${watched.game.progress.turn}\n${lines.map((line) => `data: ${line}\n`).join('')}\n`;
}

export const watching: StoreService<StateQuery, Watched, WatchedState> = {
  serve: async ({ drawing }, context) => ({ key: context.id, ...(await load(context)), drawing, reader: 'watcher' }),
  formats: { ...stateFormats, json: watchedStateOf },
};

export const watchingMap: StoreService<FormatQuery, Seen, GameMap> = {
  serve: async (_, context) => ({ ...(await load(context)), reader: 'watcher' }),
  formats: mapFormats,
};
