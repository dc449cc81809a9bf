// The games that this browser has begun. An id is the only key to a game, so starting another never forgets one.
import * as z from 'zod';
import { GameState, LONGEST_SHOT } from '../../schemas/session.ts';
import { COMPASS } from '../../src/core/grid/points.ts';
import { load, loadText, saveText } from '../storage.ts';
import { type Play, type Smells, withUnmade } from './play.ts';

const SavedSmells = z.object({ kills: z.int(), places: z.record(z.string(), GameState.shape.location.shape.smell) });
const Games = z.array(z.object({ id: z.string(), title: z.string(), smells: SavedSmells.optional() }));
type Games = z.output<typeof Games>;

const Press = z.object({ direction: z.enum([...COMPASS, 'Q']), distance: z.int().optional() });
/** What the player of this tab was in the middle of. */
const Unfinished = z.object({
  id: z.string(),
  aim: z.object({ distance: z.int().min(1).max(LONGEST_SHOT), isHeld: z.boolean() }).optional(),
  unmade: z.object({ presses: z.array(Press), turn: z.int() }).optional(),
});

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

export function unfinishedIn(id: string | undefined): Pick<Play, 'aim' | 'unmade'> {
  const saved = load('unfinished', Unfinished, ['tab']);
  return saved && saved.id === id ? { aim: saved.aim, unmade: saved.unmade } : {};
}

/** A reload or another view ends the queue, so what is waiting is kept as not made. */
export function keepUnfinished(id: string, play: Play): void {
  const { aim, unmade } = withUnmade(play, play.queue);
  saveText('unfinished', JSON.stringify({ id, aim, unmade }), ['tab']);
}
