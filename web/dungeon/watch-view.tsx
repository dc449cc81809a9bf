// Someone else's game, by the watch key in the page's address.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WatchedState } from '../../schemas/session.ts';
import { newsOf } from '../../src/core/dungeon/describe.ts';
import { CurlBox } from '../parts/curl-box.tsx';
import { Stage, View } from '../parts/stage.tsx';
import { Status } from '../parts/status.tsx';
import { curlOf } from '../server/curl.ts';
import { DungeonBoard } from './board.tsx';
import { headlineOfGame, Smelled, Tally } from './news.tsx';
import { type Link, useStream } from './use-stream.ts';

const LINKS: Record<Link, string> = {
  connecting: 'Connecting…',
  live: 'You are watching this game live.',
  lost: 'The connection is lost, or the server has too many watchers. Trying again…',
  gone: 'There is no game to watch here. It may have expired or been deleted.',
};

const KEY = 'P is the player, A the start and B the end. M is a monster, and m a wounded one.';

export function WatchView({ watchKey }: { watchKey: string }): JSX.Element {
  const [state, setState] = useState<WatchedState>();
  const link = useStream(watchKey, setState);
  const [headline, tone] = state ? headlineOfGame(state) : ["Someone's dungeon"];
  const isOver = state && state.status !== 'playing' && link !== 'gone';
  const command = curlOf({ path: `watch/${watchKey}/events`, query: { format: 'text' } }, '-N ');
  return (
    <View id="watch" label="Someone's dungeon" below={<CurlBox id="watch" command={command} />}>
      <div class="main-column">
        <Status id="watch" headline={headline} tone={tone}>
          <span id="watch-link">{isOver ? 'This game is over.' : LINKS[link]}</span>
          {state && <Smelled state={state} />}
        </Status>
        <Stage id="watch" isOutgoing={link === 'gone'} help={state && KEY}>
          {state && (
            <DungeonBoard id="watch" state={state}>
              <Tally id="watch" state={state} />
            </DungeonBoard>
          )}
        </Stage>
      </div>
      {state && (
        <div class="side">
          <div class="card news" id="watch-news">
            <h2>This turn</h2>
            {newsOf(state, 'watcher').map(
              ({ about, text }) => about !== 'moves' && about !== 'smell' && <p key={about}>{text}</p>,
            )}
          </div>
        </div>
      )}
    </View>
  );
}
