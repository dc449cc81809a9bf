import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { GameState, WatchedState } from '../../schemas/session.ts';
import { CurlBox } from '../parts/curl-box.tsx';
import type { Form } from '../parts/fields.tsx';
import { revealStage } from '../parts/stage.tsx';
import { type Call, Settings } from '../server/call.ts';
import { curlOf } from '../server/curl.ts';
import { explained, type Reply, useAnswer } from '../server/use-answer.ts';
import { load, saveText } from '../storage.ts';

import { NewGame, OtherGames, ThisGame } from './forms.tsx';
import { currentGame, takeUp } from './games.ts';
import { GameStage, GameStatus } from './stage.tsx';
import { pathOf, useGame } from './use-game.ts';

/** Which game is on show, and the next one. */
interface Lobby {
  id?: string;
  /** The state of one that was made here. */
  first?: GameState;
  settings: Settings;
  starting?: Call;
}

interface TableProps extends Pick<Lobby, 'id' | 'first'> {
  form: Form;
  starting: Reply;
  start(): void;
  giveUp(): void;
  choose(id: string): void;
}

const FIRST_SETTINGS = { rows: '6', cols: '8', interconnectivity: '3', treasurePercent: '30' };

function firstLobby(): Lobby {
  const [id, settings] = [currentGame(), load('dungeon', Settings) ?? FIRST_SETTINGS];
  // Only someone who has never had a game gets one unasked.
  return { id, settings, starting: id ? undefined : { path: 'sessions', form: settings } };
}

/** Undefined while fog hides the seed. */
function sameDungeon({ settings, player }: WatchedState): Call | undefined {
  const fields = Object.entries({ name: player.name, ...settings }).filter(([, value]) => value !== false);
  return settings.seed === null
    ? undefined
    : { path: 'sessions', form: Object.fromEntries(fields.map(([name, value]) => [name, String(value)])) };
}

/** All that belongs to one game, so that nothing of it outlives a change to another. */
function Table({ id, first, form, starting, start, giveUp, choose }: TableProps): JSX.Element {
  const game = useGame(id, first);
  // Whoever plays on no longer wants the new game that failed, and its "Try again" would pass for the move's.
  useEffect(() => (game.play.sent && starting.trouble ? giveUp() : undefined), [game.play.sent]);
  const anew = game.play.state && sameDungeon(game.play.state);
  return (
    <section id="dungeon-view" aria-label="Dungeon">
      <div class="main-column">
        <GameStatus game={game} starting={starting} start={start} />
        <GameStage game={game} starting={starting} />
      </div>
      <div class="side">
        <NewGame form={form} start={start} />
        <ThisGame game={game} />
        <OtherGames id={id} onChoose={choose} />
      </div>
      {id && (
        <CurlBox
          id="dungeon"
          command={curlOf({ path: pathOf(id), query: { format: 'text' } })}
          note="To play from a terminal, put /move before the ? and add -d N. The id in it is the only key to this game."
        />
      )}
      {anew && <CurlBox id="dungeon-anew" title="The same dungeon, from its start" command={curlOf(anew)} />}
    </section>
  );
}

export function DungeonView(): JSX.Element {
  const [lobby, update] = useState(firstLobby);
  const { id, first, settings } = lobby;
  const starting = useAnswer<GameState>(lobby.starting, {
    settled: ({ value }) => value && show(value.id, value),
  });

  function show(chosen: string, state?: GameState): void {
    update((now) => ({ id: chosen, first: state, settings: now.settings }));
    if (id) revealStage();
  }
  useLayoutEffect(() => (id ? takeUp(id) : undefined), [id]);
  useEffect(() => void saveText('dungeon', JSON.stringify(settings)), [settings]);

  const form: Form = {
    values: settings,
    // A refusal was about the settings as they were.
    set: (changes) =>
      update((now) => ({
        ...now,
        settings: { ...now.settings, ...changes },
        starting: starting.trouble ? undefined : now.starting,
      })),
    trouble: starting.trouble,
  };
  const start = (): void => update((now) => ({ ...now, starting: { path: 'sessions', form: now.settings } }));
  return (
    <Table
      key={id}
      id={id}
      first={first}
      form={form}
      starting={explained(starting, 'No new game')}
      start={start}
      giveUp={() => update((now) => ({ ...now, starting: undefined }))}
      choose={show}
    />
  );
}
