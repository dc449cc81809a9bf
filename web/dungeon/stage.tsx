// A game on the stage, and the keys, buttons and taps that play it.
import type { JSX } from 'preact';
import { LONGEST_SHOT, type WatchedState } from '../../schemas/session.ts';
import { COMPASS, type Heading } from '../../src/core/grid/points.ts';
import { counted } from '../../src/core/wording.ts';
import { arrowOf } from '../board/compass.ts';
import { Select } from '../parts/fields.tsx';
import { Pad } from '../parts/pad.tsx';
import { Stage } from '../parts/stage.tsx';
import { useKeys } from '../parts/use-listener.ts';
import type { Reply } from '../server/use-answer.ts';
import { DungeonBoard } from './board.tsx';
import { goalOf, Tally } from './news.tsx';
import { aimed, aimedByDigit, calledOff, pressed, tapped, unclearDirection } from './presses.ts';
import type { Game } from './use-game.ts';
import { hintFor } from './way.ts';

const DISTANCES = Object.fromEntries(Array.from({ length: LONGEST_SHOT }, (_, i) => [i + 1, counted(i + 1, 'cave')]));
const NO_HINTS = 'There are no hints under fog, since one would give away what it hides.';

function useGameKeys({ play, update, askHint }: Game, state: WatchedState | undefined): void {
  useKeys((event) => {
    if (!state) return false;
    const isHunt = state.settings.monsters > 0;
    const key = event.key.toUpperCase();
    const heading = arrowOf(event) ?? COMPASS.find((letter) => letter === key);
    // With Shift, a digit's key has another name.
    const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(event.code)?.[1];
    // A key that is held down is no stream of presses to be made later.
    if (heading && event.repeat && (play.sent || isHunt)) return true;
    if (heading) update((now) => pressed(now, heading, isHunt && event.shiftKey));
    else if (key === 'H' && state.settings.fog) update((now) => ({ ...now, remark: NO_HINTS }));
    else if (key === 'H') askHint();
    else if (isHunt && digit) update((now) => aimedByDigit(now, Number(digit)));
    else if (key === 'ESCAPE') update((now) => aimed(now.doubt ? calledOff(now) : now, undefined));
    else return false;
    return true;
  });
}

/** Each button chooses, and neither toggles, so a second press changes nothing. */
function WalkOrShoot({ game: { play, update } }: { game: Game }): JSX.Element {
  const { aim } = play;
  const hold = (distance: number): void => update((now) => aimed(now, { distance, isHeld: true }));
  return (
    <span class="joined">
      <button
        type="button"
        aria-pressed={!aim && !unclearDirection(play)}
        onClick={() => update((now) => aimed(now, undefined))}
      >
        Walk
      </button>
      <button type="button" aria-pressed={aim !== undefined} onClick={() => hold(aim?.distance ?? 1)}>
        Shoot
      </button>
      <Select
        label="Distance"
        value={String(aim?.distance ?? 1)}
        choices={DISTANCES}
        onChange={(chosen) => hold(Number(chosen))}
      />
    </span>
  );
}

function Help({ state }: { state: WatchedState }): JSX.Element {
  const isHunt = state.settings.monsters > 0;
  return (
    <>
      You are P. {goalOf(state)}{' '}
      <span class="for-mice">
        The arrow keys move{isHunt && '. To shoot, hold Shift, or first press 1 to 5. Esc is “Walk”'}.
      </span>
      <span class="for-fingers">{isHunt ? 'To shoot, press “Shoot” and then an arrow.' : 'You can tap beside P.'}</span>
    </>
  );
}

export function GameStage({ game, starting }: { game: Game; starting: Reply }): JSX.Element {
  const { play, update, isGone, askHint } = game;
  const { state, aim } = play;
  const isPlaying = state?.status === 'playing' && !isGone && !starting.isWaiting;
  const go = (heading: Heading): void => update((now) => pressed(now, heading));
  useGameKeys(game, isPlaying ? state : undefined);

  if (!state) return <Stage id="dungeon" />;
  const isHunt = state.settings.monsters > 0;
  const isAiming = isPlaying && aim !== undefined;
  return (
    <Stage
      id="dungeon"
      isOutgoing={isGone || starting.isWaiting}
      isTall={isHunt}
      help={isPlaying && <Help state={state} />}
    >
      <DungeonBoard
        id="dungeon"
        state={state}
        hint={hintFor(play)}
        smells={play.smells.places}
        onTap={isPlaying ? (at) => update((now) => tapped(now, at)) : undefined}
      >
        <div class={isAiming ? 'stacked covered' : 'stacked'}>
          <Tally id="dungeon" state={state} />
          <b class="error" aria-live="polite">
            {isAiming && `Shoot which way, ${DISTANCES[aim.distance]} away? ${counted(state.player.arrows, 'arrow')}.`}
          </b>
        </div>
        {isPlaying && <Pad id="dungeon" open={state.location.exits} isAiming={isAiming} go={go} />}
        {isPlaying && isHunt && <WalkOrShoot game={game} />}
        {isPlaying && !state.settings.fog && (
          <button type="button" onClick={askHint}>
            Hint
          </button>
        )}
      </DungeonBoard>
    </Stage>
  );
}
