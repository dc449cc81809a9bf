// A game on the stage: what it says, and the keys, buttons and taps that play it.
import type { JSX } from 'preact';
import type { WatchedState } from '../../schemas/session.ts';
import { HEADING_NAMES, type Heading } from '../../src/core/dungeon/dungeon.ts';
import { LONGEST_SHOT } from '../../src/core/dungeon/hunt.ts';
import type { Point } from '../../src/core/grid/grid.ts';
import { counted } from '../../src/core/wording.ts';
import { arrowOf } from '../board/compass.ts';
import { Select } from '../parts/fields.tsx';
import { Pad } from '../parts/pad.tsx';
import { Stage } from '../parts/stage.tsx';
import { Status } from '../parts/status.tsx';
import { useKeys } from '../parts/use-listener.ts';
import type { Reply } from '../server/use-answer.ts';
import { DungeonBoard } from './board.tsx';
import { headlineOfGame, Smelled, Tally } from './news.tsx';
import { headingTo, hintFor, pressed, remarking, resent } from './play.ts';
import type { Game } from './use-game.ts';

interface Props {
  game: Game;
  /** Of a new game. */
  starting: Reply;
  start(): void;
}

const DISTANCES = Object.fromEntries(Array.from({ length: LONGEST_SHOT }, (_, i) => [i + 1, counted(i + 1, 'cave')]));

function Remarks({ game: { play, link, update }, state }: { game: Game; state: WatchedState }): JSX.Element {
  const { lost, aim } = play;
  const remark = play.remark?.turn === state.turn && play.remark.text;
  const hint = hintFor(play);
  if (lost && state.turn === lost.turn)
    return (
      <p class="error" role="alert">
        {remark} That may not have been done. Do it again: it counts once.{' '}
        <button type="button" onClick={() => update(resent)}>
          Try again
        </button>
      </p>
    );
  return (
    <>
      {aim && <b>Which way? The arrow flies {counted(aim, 'cave')}.</b>}
      {lost
        ? state.turn === lost.turn + 1 && <b>The answer was lost, but this is the game now.</b>
        : remark && <b>{remark}</b>}
      {link === 'lost' && state.status === 'playing' && <b>Not live, so this may be out of date. Reconnecting…</b>}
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

export function GameStatus({ game, starting, start }: Props): JSX.Element {
  const { play, looking, acting, hinting, isGone, update } = game;
  const { state } = play;
  const again = (
    <button type="button" class="main" onClick={start}>
      New game
    </button>
  );
  if (starting.isWaiting) return <Status id="dungeon" headline="Digging a dungeon…" replies={[starting]} />;
  if (isGone)
    return (
      <Status id="dungeon" headline="This game is gone" tone="bad" replies={[starting]}>
        <span>It has expired, or the server was restarted.</span>
        {again}
        <button type="button" onClick={looking.retry}>
          Look again
        </button>
      </Status>
    );
  if (!state) {
    const headline = looking.trouble
      ? "Your game can't be read just now"
      : looking.isWaiting
        ? 'Reading your game…'
        : 'No game yet';
    return <Status id="dungeon" headline={headline} replies={[starting, looking]} />;
  }
  const [headline, tone] = headlineOfGame(state);
  const overdue = { ...acting, trouble: undefined, retry: () => update(resent) };
  return (
    <Status id="dungeon" headline={headline} tone={tone} replies={[starting, overdue, hinting]}>
      <Remarks game={game} state={state} />
      {state.status !== 'playing' && again}
    </Status>
  );
}

export function GameStage({ game, starting }: Omit<Props, 'start'>): JSX.Element {
  const { play, update, acting, isGone, askHint } = game;
  const { state, aim } = play;
  const isPlaying = state?.status === 'playing' && !isGone && !starting.isWaiting;
  const isHunt = Boolean(state?.settings.monsters);
  const canHint = isPlaying && !state.settings.fog;
  const aimAt = (distance: number | undefined, isAimHeld = false): void =>
    update((now) => ({ ...now, aim: distance, isAimHeld }));
  const go = (heading: Heading): void =>
    update((now) => pressed(now, heading, acting.isSlow && now.sent === play.sent));

  useKeys((event) => {
    if (!isPlaying) return false;
    const key = event.key.toUpperCase();
    const heading = arrowOf(event) ?? (/^[NSEW]$/.test(key) ? (key as Heading) : undefined);
    // A key that is held down is no stream of presses to be made later.
    if (heading && event.repeat && (play.sent || play.lost || isHunt)) return true;
    if (isHunt && event.shiftKey && arrowOf(event)) update((now) => ({ ...now, aim: now.aim ?? 1 }));
    if (heading) go(heading);
    else if (key === 'H' && canHint) askHint();
    else if (isHunt && key in DISTANCES) aimAt(Number(key));
    else if (key === 'ESCAPE') aimAt(undefined);
    else return false;
    return true;
  });

  function tap(at: Point): void {
    const heading = state && headingTo(at, state);
    if (heading) go(heading);
    else update((now) => remarking(now, 'Tap a place beside P.'));
  }

  if (!state) return <Stage id="dungeon" />;
  const help = (
    <>
      You are P. {isHunt ? 'Two hits kill a monster. Rings mark smells. ' : 'Pick up the gems, and reach B. '}
      <span class="for-mice">The arrow keys move{isHunt && ', and with Shift, or after 1 to 5, they shoot'}.</span>
      <span class="for-fingers">You can tap beside P.</span>
    </>
  );
  return (
    <Stage id="dungeon" isOutgoing={isGone || starting.isWaiting} help={isPlaying && help}>
      <DungeonBoard
        id="dungeon"
        state={state}
        hint={hintFor(play)}
        smells={play.smells.places}
        onTap={isPlaying ? tap : undefined}
      >
        <Tally id="dungeon" state={state} />
        {isPlaying && <Pad id="dungeon" open={state.location.exits} isAiming={aim !== undefined} go={go} />}
        {isPlaying && isHunt && (
          <span class="joined">
            <button type="button" aria-pressed={aim !== undefined} onClick={() => aimAt(aim ? undefined : 1, !aim)}>
              Shoot
            </button>
            <Select
              label="Distance"
              value={String(aim ?? 1)}
              choices={DISTANCES}
              onChange={(chosen) => aimAt(Number(chosen), true)}
            />
          </span>
        )}
        {canHint && (
          <button type="button" onClick={askHint}>
            Hint
          </button>
        )}
      </DungeonBoard>
    </Stage>
  );
}
