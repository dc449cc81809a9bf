import type { MoveRequest } from '../../../schemas/session.ts';
import { type Command, play } from '../../core/dungeon/game.ts';
import { Problem } from '../../core/problem.ts';
import { operation, say } from '../../core/sentence.ts';
import type { GameStore, Stored } from '../../store/store.ts';
import { commandsOf } from './read-request.ts';

export interface Moved extends Stored {
  applied: number;
}

/** `admit` is told the size of the game, and may refuse before anything changes. */
export type MakeMoves = (id: string, request: MoveRequest, admit: (places: number) => void) => Promise<Moved>;

/** Each lost race means that another instance's move went in, so this many in a row takes a flood. */
const MOST_ATTEMPTS = 1000;

export function noSuchGame(id: string): Problem {
  if (id === '') return new Problem('not_found', 'the id of the game is missing from the URL; is $ID set?');
  return new Problem(
    'not_found',
    say`there is no game with this id; it may have expired or been deleted. ${operation('createSession')} starts one`,
  );
}

export function moveMaker(store: GameStore, maxTurns: number): MakeMoves {
  // The store's write is what keeps moves safe. Lining up the moves of one game here just saves them from racing.
  const lines = new Map<string, Promise<unknown>>();

  async function apply(
    id: string,
    commands: Command[],
    turn: number | undefined,
    admit: (places: number) => void,
  ): Promise<Moved> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const stored = await store.read(id);
      if (!stored) throw noSuchGame(id);
      const { game } = stored;
      admit(game.progress.visited.length);
      if (turn !== undefined && turn !== game.progress.turn) return retry(id, stored, commands, turn);
      const progress = play(game, commands, maxTurns);
      const applied = progress.turn - game.progress.turn;
      const expiresAt = await store.append(id, commands.slice(0, applied).join(''), progress);
      if (expiresAt !== undefined) return { game: { world: game.world, progress }, expiresAt, applied };
    }
    throw new Problem('busy', 'too many other moves on this game got in first; try again');
  }

  async function retry(id: string, stored: Stored, commands: Command[], turn: number): Promise<Moved> {
    const now = stored.game.progress;
    // A request stops where the game ends, so its retry may hold moves that were never made.
    const expected = commands.slice(0, now.status === 'playing' ? undefined : now.turn - turn).join('');
    const couldBe = turn < now.turn && turn + expected.length <= now.turn;
    if (couldBe && (await store.moves(id, turn, expected.length)) === expected) return { ...stored, applied: 0 };
    throw new Problem('stale_turn', `the game is at turn ${now.turn}, not ${turn}; look at it again before you move`, {
      turn: now.turn,
    });
  }

  return (id, request, admit) => {
    const commands = commandsOf(request);
    const next = (): Promise<Moved> => apply(id, commands, request.turn, admit);
    // If the store has just failed the move ahead, waiting for it to fail each of the others would add up.
    const afterFailure = (error: unknown): Promise<Moved> =>
      error instanceof Problem && error.code === 'store_unavailable' ? Promise.reject(error) : next();
    const moved = lines.get(id)?.then(next, afterFailure) ?? next();
    const leave = (): void => {
      if (lines.get(id) === moved) lines.delete(id);
    };
    lines.set(id, moved);
    moved.then(leave, leave);
    return moved;
  };
}
