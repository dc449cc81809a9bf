// The games that this browser has begun. An id is the only key to a game, so starting another never forgets one.
import * as z from 'zod';
import { GameState } from '../../schemas/session.ts';
import { load, loadText, saveText } from '../storage.ts';
import type { Smells } from './play.ts';

const SavedSmells = z.object({ kills: z.int(), places: z.record(z.string(), GameState.shape.location.shape.smell) });
const Games = z.array(z.object({ id: z.string(), title: z.string(), smells: SavedSmells.optional() }));
type Games = z.output<typeof Games>;

const MOST_GAMES = 50;

/** This tab's own, or else the one that any tab took up last. */
export function currentGame(): string | undefined {
  return loadText('game', 'tab') ?? loadText('game', 'browser');
}

export function takeUp(id: string): void {
  saveText('game', id);
}

/** The latest first. */
export function knownGames(): Games {
  return load('games', Games, ['browser']) ?? [];
}

export function remember(id: string, { player, settings }: Pick<GameState, 'player' | 'settings'>): void {
  const games = knownGames();
  if (games.some((game) => game.id === id)) return;
  const when = new Date().toLocaleString('en-GB', { weekday: 'short', hour: '2-digit', minute: '2-digit' });
  const title = `${when}, ${settings.rows} × ${settings.cols}${settings.monsters > 0 ? ' hunt' : ''}, ${player.name}`;
  saveText('games', JSON.stringify([{ id, title }, ...games].slice(0, MOST_GAMES)), ['browser']);
}

export function smellsOf(id: string | undefined): Smells {
  return knownGames().find((game) => game.id === id)?.smells ?? { kills: 0, places: {} };
}

export function keepSmells(id: string, smells: Smells): void {
  saveText('games', JSON.stringify(knownGames().map((game) => (game.id === id ? { ...game, smells } : game))), [
    'browser',
  ]);
}
