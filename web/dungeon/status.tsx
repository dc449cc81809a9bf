// What the Dungeon view says of the game, and of the player's presses.
import type { JSX } from 'preact';
import { mention } from '../../schemas/labels.ts';
import type { WatchedState } from '../../schemas/session.ts';
import { HEADING_NAMES } from '../../src/core/grid/points.ts';
import { counted } from '../../src/core/wording.ts';
import { Status } from '../parts/status.tsx';
import type { Reply } from '../server/use-answer.ts';
import { headlineOfGame, Smelled } from './news.tsx';
import { isJustMade, type Press } from './play.ts';
import { calledOff, nameOfPress, resent } from './presses.ts';
import type { Game } from './use-game.ts';
import { hintFor } from './way.ts';

interface Props {
  game: Game;
  /** Of a new game. */
  starting: Reply;
  /** The seed in the form, if this game was made from it. */
  seed?: string;
  /** Starts a game in another dungeon, or in the same one. */
  startAnother(): void;
  startAgain(): void;
}

/** A quick player is a few turns on before looking up. */
const TURNS_SAID_FOR = 3;
const MOST_NAMED = 6;

function namesOf(presses: Press[]): string {
  const more = presses.length > MOST_NAMED ? ` and ${presses.length - MOST_NAMED} more` : '';
  return presses.slice(0, MOST_NAMED).map(nameOfPress).join(', ') + more;
}

/** What became of the latest press. */
function Remark({ game: { play, update }, state }: { game: Game; state: WatchedState }): JSX.Element | null {
  const { sent, doubt, queue, remark } = play;
  const cancel = (
    <button type="button" onClick={() => update(calledOff)}>
      Cancel
    </button>
  );
  if (doubt && queue.length > 0)
    return (
      <b>
        Next: {namesOf(queue)}. {cancel}
      </b>
    );
  if (!sent || doubt !== 'lost') return remark ? <b>{remark}</b> : null;
  if (state.turn !== sent.turn)
    return <b>The answer was lost, but {isJustMade(sent, state) ? 'that was done' : 'this is the game now'}.</b>;
  return (
    <p class="error" role="alert">
      {remark} This may not have been done: {nameOfPress(sent)}. Do it again: it counts once.{' '}
      <button type="button" onClick={() => update(resent)}>
        Try again
      </button>{' '}
      {cancel}
    </p>
  );
}

function Remarks({ game, state }: { game: Game; state: WatchedState }): JSX.Element {
  const { unmade } = game.play;
  const hint = hintFor(game.play);
  return (
    <>
      <Remark game={game} state={state} />
      {unmade && state.turn <= unmade.turn + TURNS_SAID_FOR && (
        <b>
          Not made, after turn {unmade.turn}: {namesOf(unmade.presses)}.
        </b>
      )}
      {game.link === 'lost' && state.status === 'playing' && <b>Not live, so this may be out of date. Reconnecting…</b>}
      {hint && (
        <span>
          The end is {counted(hint.length, 'move')} away{hint.length > 0 && `: go ${HEADING_NAMES[hint[0]]}`}
          {state.settings.monsters > 0 && ', monsters aside'}.
        </span>
      )}
      <Smelled state={state} />
    </>
  );
}

function headlineWithNoGame({ trouble, isWaiting }: Reply): string {
  if (trouble) return "Your game can't be read just now";
  return isWaiting ? 'Reading your game…' : 'No game yet';
}

export function GameStatus({ game, starting, seed, startAnother, startAgain }: Props): JSX.Element {
  const { play, looking, acting, hinting, isGone, update } = game;
  const { state } = play;
  const another = (
    <button type="button" class="main" onClick={startAnother}>
      New game
    </button>
  );
  if (starting.isWaiting) return <Status id="dungeon" headline="Digging a dungeon…" replies={[starting]} />;
  if (isGone)
    return (
      <Status id="dungeon" headline="This game is gone" tone="bad" replies={[starting]}>
        <span>It has expired, or the server was restarted.</span>
        {another}
        <button type="button" onClick={looking.retry}>
          Look again
        </button>
      </Status>
    );
  if (!state) return <Status id="dungeon" headline={headlineWithNoGame(looking)} replies={[starting, looking]} />;

  const [headline, tone] = headlineOfGame(state);
  const overdue = { ...acting, trouble: undefined, retry: () => update(resent) };
  const isOver = state.status !== 'playing';
  return (
    <Status id="dungeon" headline={headline} tone={tone} replies={[starting, overdue, hinting]}>
      <Remarks game={game} state={state} />
      {seed && state.turn === 0 && <span>{mention('seed', seed)} gives this dungeon each time.</span>}
      {isOver && another}
      {isOver && (
        <button type="button" onClick={startAgain}>
          Play this one again
        </button>
      )}
    </Status>
  );
}
