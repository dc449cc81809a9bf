// A state in words. What happened comes first, and the player's name last, since it may be long.
import type { JSX } from 'preact';
import type { WatchedState } from '../../schemas/session.ts';
import { describeFinds, HEARD, SMELLED } from '../../src/core/dungeon/describe.ts';
import { counted } from '../../src/core/wording.ts';
import type { Tone } from '../parts/status.tsx';

export function headlineOfGame({ status, turn, location, settings, lastShot, score }: WatchedState): [string, Tone?] {
  const turns = counted(turn, settings.monsters > 0 ? 'turn' : 'move');
  if (status === 'won') return [`Won in ${turns}, with ${counted(score, 'point')}!`, 'good'];
  if (status === 'dead') return [`Eaten by a monster on turn ${turn}`, 'bad'];
  if (status === 'quit') return [`Quit on turn ${turn}`];
  const found = describeFinds(location.pickedUp, location.arrowsFound);
  return [`Turn ${turn}: ${lastShot ? HEARD[lastShot.result] : found ? `found ${found}!` : `in a ${location.kind}`}`];
}

export function goalOf({ settings: { mode, monsters }, end }: WatchedState): string {
  if (mode === 'explore') return `Pick up gems${monsters > 0 ? ' and kill monsters' : ''} until you press “Quit…”.`;
  const cave = end ? 'Reach the end cave, B,' : 'Find the end cave';
  return monsters > 0 ? `${cave} to win. A monster guards it.` : `Pick up gems on the way. ${cave} to win.`;
}

export function Smelled({ state: { status, settings, location } }: { state: WatchedState }): JSX.Element | null {
  return status === 'playing' && settings.monsters > 0 ? (
    <span class={`smell ${location.smell}`}>{SMELLED[location.smell]}</span>
  ) : null;
}

export function Tally({ id, state: { player, score, settings } }: { id: string; state: WatchedState }): JSX.Element {
  return (
    <p class="tally" id={`${id}-tally`}>
      <b>Score {score}</b>
      {settings.monsters > 0 && <b>{counted(player.arrows, 'arrow')}</b>}
      {settings.monsters > 0 && (
        <span>
          {player.kills} of {settings.monsters} killed
        </span>
      )}
      <span>{describeFinds(player.treasure) || 'No treasure yet'}</span>
      <span class="clipped">{player.name}</span>
    </p>
  );
}
