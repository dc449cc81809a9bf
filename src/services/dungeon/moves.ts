import { type Action, play } from '../../core/dungeon/game.ts';
import { isSameAction, recordOf, turnsOf } from '../../core/dungeon/record.ts';
import type { Outcome } from '../../core/dungeon/state.ts';
import { Problem } from '../../core/problem.ts';
import { operation, say } from '../../core/sentence.ts';
import { lineUp } from '../../store/line-up.ts';
import type { GameStore, Stored } from '../../store/store.ts';

export interface Moved extends Stored, Outcome {}

export interface Attempt {
  /** Moves, or one shot. */
  actions: Action[];
  /** They are made only if the game is at this turn. */
  turn?: number;
  /** It is told the size of the game, and may refuse before anything changes. */
  admit(places: number): void;
}

export type MakeMoves = (key: string, attempt: Attempt) => Promise<Moved>;

/** Each lost race means that another instance's move went in, so this many in a row takes a flood. */
const MOST_RACES = 1000;

export function noSuchGame(): Problem {
  return new Problem(
    'not_found',
    say`there is no game with this id; it may have expired or been deleted. ${operation('createSession')} starts one`,
  );
}

export function moveMaker(store: GameStore, maxTurns: number): MakeMoves {
  // The store's write is what keeps moves safe. Lining up the moves of one game here just saves them from racing.
  const inLine = lineUp<string>();

  async function apply(key: string, { actions, turn, admit }: Attempt): Promise<Moved> {
    for (let race = 0; race < MOST_RACES; race++) {
      const stored = await store.read(key);
      if (!stored) throw noSuchGame();
      const { game } = stored;
      admit(game.progress.visited.length);
      if (turn !== undefined && turn !== game.progress.turn) return retry(key, stored, actions, turn);
      const progress = play(game, actions, maxTurns);
      const applied = progress.turn - game.progress.turn;
      const expiresAt = await store.append(key, recordOf(actions.slice(0, applied), progress), progress);
      if (expiresAt !== undefined)
        return { game: { world: game.world, progress }, expiresAt, applied, shot: progress.hunt?.shot?.result };
    }
    throw new Problem('busy', 'too many other moves on this game got in first; try again');
  }

  async function retry(key: string, stored: Stored, actions: Action[], turn: number): Promise<Moved> {
    const now = stored.game.progress;
    // A request stops where the game ends, so its retry may hold moves that were never made.
    const expected = actions.slice(0, now.status === 'playing' ? undefined : now.turn - turn);
    const couldBe = turn < now.turn && turn + expected.length <= now.turn;
    const made = couldBe ? turnsOf(await store.moves(key, turn, expected.length)) : [];
    if (made.length > 0 && made.every((action, i) => isSameAction(action, expected[i])))
      return { ...stored, applied: 0, shot: typeof made[0] === 'string' ? undefined : made[0].result };
    throw new Problem('stale_turn', `the game is at turn ${now.turn}, not ${turn}; look at it again before you move`, {
      turn: now.turn,
    });
  }

  return (key, attempt) => inLine(key, () => apply(key, attempt));
}
