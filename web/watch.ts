// Follows the game whose watch key is in the page's address.
import type { GameMap, WatchedState } from '../schemas/session.ts';
import { newsOf } from '../src/core/dungeon/describe.ts';
import { coalesced } from './api.ts';
import { byId } from './dom.ts';
import { paintDungeon, type Scene } from './dungeon-map.ts';
import { Painter } from './painter.ts';

const RETRY_MS = 2000;

export function watchKeyInAddress(): string | undefined {
  return /^#watch\/(\w+)$/.exec(location.hash)?.[1];
}

export function startWatching(): void {
  const [status, news, link, canvas] = ['status', 'news', 'link', 'canvas'].map((name) => byId(`watch-${name}`));
  let scene: Scene | undefined;
  let leaving = new AbortController();
  const draw = (): void => scene && paintDungeon(painter, scene);
  const painter = new Painter(canvas as HTMLCanvasElement, draw);

  function show(state: WatchedState, { cells }: GameMap): void {
    scene = { state, cells, hint: [] };
    const [headline, ...rest] = newsOf(state).filter(({ about }) => about !== 'moves');
    status.textContent = headline.text;
    news.replaceChildren(...rest.map(({ text }) => Object.assign(document.createElement('p'), { textContent: text })));
    link.textContent = state.status === 'playing' ? 'You are watching this game live.' : 'This game is over.';
    canvas.hidden = false;
    draw();
  }

  function follow(key: string, signal: AbortSignal): void {
    const source = new EventSource(`watch/${key}/events?drawing=false`);
    signal.addEventListener('abort', () => source.close());
    let latest: WatchedState;
    let hasFailed = false;
    const mapOf = (): Promise<Response | undefined> => fetch(`watch/${key}/map`, { signal }).catch(() => undefined);

    async function fail(): Promise<void> {
      source.close();
      if (hasFailed) return;
      hasFailed = true;
      const isGone = (await mapOf())?.status === 404;
      if (signal.aborted) return;
      link.textContent = isGone
        ? 'There is no game to watch here. It may have expired or been deleted.'
        : 'The connection is lost. Trying again…';
      if (!isGone) setTimeout(() => signal.aborted || follow(key, signal), RETRY_MS);
    }

    const refresh = coalesced(async () => {
      const [state, response] = [latest, await mapOf()];
      const map = response?.ok ? await response.json().catch(() => undefined) : undefined;
      if (map && !signal.aborted && !hasFailed) show(state, map);
      else await fail();
    });
    source.addEventListener('error', fail);
    source.addEventListener('state', ({ data }) => {
      latest = JSON.parse(data);
      if (latest.status !== 'playing') source.close();
      void refresh();
    });
  }

  function restart(): void {
    leaving.abort();
    leaving = new AbortController();
    const key = watchKeyInAddress();
    [scene, canvas.hidden, status.textContent, link.textContent] = [undefined, true, '', 'Connecting…'];
    news.replaceChildren();
    if (key) follow(key, leaving.signal);
  }
  addEventListener('hashchange', restart);
  restart();
}
