// The games that this browser has begun. An id is the only key to a game, so starting another never forgets one.
import * as z from 'zod';
import { GameState, LONGEST_SHOT } from '../../schemas/session.ts';
import { COMPASS } from '../board/compass.ts';
import { load, loadText, saveText } from '../storage.ts';
import { type Play, withUnmade } from './play.ts';

const Smells = z.object({ kills: z.int(), places: z.record(z.string(), GameState.shape.location.shape.smell) });
const Aim = z.object({ distance: z.int().min(1).max(LONGEST_SHOT), isHeld: z.boolean() });
const Press = z.object({ direction: z.enum([...COMPASS, 'Q']), distance: z.int().optional() });
/** What only the page knows of a game. */
const Notes = z.object({
  smells: Smells.default({ kills: 0, places: {} }),
  aim: Aim.optional(),
  unmade: z.object({ presses: z.array(Press), turn: z.int() }).optional(),
});
const Games = z.array(Notes.extend({ id: z.string(), title: z.string() }));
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

export function notesOn(id: string | undefined): z.output<typeof Notes> {
  return Notes.parse(knownGames().find((game) => game.id === id) ?? {});
}

/** A reload or another view ends the queue, so what is waiting is kept as not made. */
export function keepNotes(id: string, play: Play): void {
  const { smells, aim, unmade } = withUnmade(play, play.queue);
  const games = knownGames().map((game) => (game.id === id ? { ...game, smells, aim, unmade } : game));
  saveText('games', JSON.stringify(games), ['browser']);
}
