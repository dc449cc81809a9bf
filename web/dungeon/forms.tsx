// The forms beside the dungeon.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HOW_TO_SCORE, RULES_OF_THE_HUNT } from '../../src/core/dungeon/describe.ts';
import { Card, Check, Choice, Fold, type Form, Input } from '../parts/fields.tsx';
import { revealStage } from '../parts/stage.tsx';
import { LinkBox } from '../parts/take-away.tsx';
import { knownGames } from './games.ts';
import { quit } from './presses.ts';
import type { Game } from './use-game.ts';

export function NewGame({ form, start }: { form: Form; start(): void }): JSX.Element {
  return (
    <Card id="dungeon-settings" title="New game" onSubmit={start} refusal={form.trouble}>
      <Input form={form} name="name" example="Player" />
      <Input form={form} name="monsters" least={0} example="0" />
      <Input form={form} name="rows" least={1} />
      <Input form={form} name="cols" least={1} />
      <Check form={form} name="fog" />
      <Check form={form} name="wrapping" />
      <Fold title="Seed, passages and treasure" isNeeded={form.trouble?.isRefusal || Boolean(form.values.seed)}>
        <Input form={form} name="seed" example="random" />
        <Input form={form} name="interconnectivity" least={0} example="0" />
        <Input form={form} name="treasurePercent" least={0} example="20" />
        <Choice form={form} name="mode" />
      </Fold>
      <button type="submit" class="main wide">
        Start
      </button>
    </Card>
  );
}

/** It takes two presses, far from the buttons of play, and the second is not where the first was. */
function Quit({ game: { update } }: { game: Game }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  function end(): void {
    update(quit);
    setAsked(false);
    revealStage();
  }
  return (
    <div class="fields wide">
      <button type="button" onClick={() => setAsked(!isAsked)}>
        {isAsked ? 'Keep playing' : 'Quit…'}
      </button>
      {isAsked && (
        <button type="button" class="danger" onClick={end}>
          End this game
        </button>
      )}
    </div>
  );
}

export function ThisGame({ game }: { game: Game }): JSX.Element | null {
  const { state } = game.play;
  if (!state || game.isGone) return null;
  const isHunt = state.settings.monsters > 0;
  return (
    <Card id="dungeon-game" title="This game">
      <p class="help wide">Others can watch, but not play, at this link:</p>
      <LinkBox label="The link for watching" link={new URL(`#watch/${state.watchKey}`, location.href).href} />
      <Fold title={isHunt ? 'The rules of the hunt, and the score' : 'The score'} isNeeded={isHunt}>
        {isHunt && <p class="help wide">{RULES_OF_THE_HUNT.join(' ')} Rings mark where you smelled a monster.</p>}
        <p class="help wide">{HOW_TO_SCORE}</p>
      </Fold>
      {state.status === 'playing' && <Quit game={game} />}
    </Card>
  );
}

export function OtherGames({ id, onChoose }: { id?: string; onChoose(id: string): void }): JSX.Element | null {
  const games = knownGames().filter((game) => game.id !== id);
  return games.length === 0 ? null : (
    <div class="card" id="dungeon-others">
      <Fold title="Your other games">
        {games.map((game) => (
          <button type="button" key={game.id} class="wide clipped" onClick={() => onChoose(game.id)}>
            {game.title}
          </button>
        ))}
      </Fold>
    </div>
  );
}
