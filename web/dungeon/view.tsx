import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { GameState, WatchedState } from '../../schemas/session.ts';
import { CurlBox } from '../parts/curl-box.tsx';
import type { Form } from '../parts/fields.tsx';
import { revealStage, View } from '../parts/stage.tsx';
import { type Call, Settings } from '../server/call.ts';
import { curlOf } from '../server/curl.ts';
import { explained, type Reply, useAnswer } from '../server/use-answer.ts';
import { load, saveText } from '../storage.ts';

import { NewGame, OtherGames, ThisGame } from './forms.tsx';
import { currentGame, takeUp } from './games.ts';
import { GameStage } from './stage.tsx';
import { GameStatus } from './status.tsx';
import { pathOf, useGame } from './use-game.ts';

/** Which game is on show, and the next one. */
interface Lobby {
  id?: string;
  /** Of one that was made here: its first state, and the seed in the form if it was made from that. */
  first?: { state: GameState; seed?: string };
  settings: Settings;
  starting?: Call;
}

interface TableProps extends Pick<Lobby, 'id' | 'first'> {
  form: Form;
  starting: Reply;
  /** Asks for a new game, or with no call, stops asking. */
  start(call: Call | undefined): void;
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
function Table({ id, first, form, starting, start, choose }: TableProps): JSX.Element {
  const game = useGame(id, first?.state);
  // Whoever plays on no longer wants the new game that failed, and its "Try again" would pass for the move's.
  useEffect(() => (game.play.sent && starting.trouble ? start(undefined) : undefined), [game.play.sent]);
  const anew = game.play.state && sameDungeon(game.play.state);
  const startWith = (settings: Settings): void => start({ path: 'sessions', form: settings });
  function startAnother(): void {
    form.set({ seed: '' });
    startWith({ ...form.values, seed: '' });
  }

  const commands = (
    <>
      {id && (
        <CurlBox
          id="dungeon"
          command={curlOf({ path: pathOf(id), query: { format: 'text' } })}
          note="To play from a terminal, put /move before the ? and add -d N. The id in it is the only key to this game."
        />
      )}
      {anew && <CurlBox id="dungeon-anew" title="The same dungeon, from its start" command={curlOf(anew)} />}
    </>
  );
  return (
    <View id="dungeon" label="Dungeon" below={commands}>
      <div class="main-column">
        <GameStatus
          game={game}
          starting={starting}
          seed={first?.seed}
          startAnother={startAnother}
          startAgain={() => start(anew)}
        />
        <GameStage game={game} starting={starting} />
      </div>
      <div class="side">
        <NewGame form={form} start={() => startWith(form.values)} />
        <ThisGame game={game} />
        <OtherGames id={id} onChoose={choose} />
      </div>
    </View>
  );
}

export function DungeonView(): JSX.Element {
  const [lobby, update] = useState(firstLobby);
  const { id, first, settings } = lobby;
  const starting = useAnswer<GameState>(lobby.starting, {
    settled: ({ value }) => value && show(value.id, value),
  });

  function show(chosen: string, state?: GameState): void {
    const seed = lobby.starting?.form?.seed === settings.seed ? settings.seed : undefined;
    update((now) => ({ id: chosen, first: state && { state, seed }, settings: now.settings }));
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
  return (
    <Table
      key={id}
      id={id}
      first={first}
      form={form}
      starting={explained(starting, 'No new game')}
      start={(call) => update((now) => ({ ...now, starting: call }))}
      choose={show}
    />
  );
}
