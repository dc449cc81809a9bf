// Follows the game whose watch key is in the page's address.
import type { WatchedState } from '../schemas/session.ts';
import { newsOf } from '../src/core/dungeon/describe.ts';
import { spotOf } from '../src/core/dungeon/draw.ts';
import { type Heading, STEPS } from './compass.ts';
import { byId } from './dom.ts';
import { paintDungeon, type Scene } from './dungeon-map.ts';
import { Painter } from './painter.ts';

const RETRY_MS = 2000;

export function watchKeyInAddress(): string | undefined {
  return /^#watch\/(\w+)/.exec(location.hash)?.[1];
}

/** From the drawing, since asking for the map after each event would take a connection and count against the rate limit. */
function cellsOf({ settings, drawing = [] }: WatchedState): Scene['cells'] {
  const cellAt = (place: number): Scene['cells'][number][number] => {
    const [line, column] = spotOf(settings, place);
    const sign = drawing[line][column];
    const isOpen = ([down, across]: readonly number[]): boolean =>
      /[|-]/.test(drawing[line + down]?.[column + across] ?? '');
    const exits = (Object.keys(STEPS) as Heading[]).filter((heading) => isOpen(STEPS[heading]));
    const monster = sign === 'M' ? 'unhurt' : sign === 'm' ? 'wounded' : null;
    const treasure = { diamonds: Number(sign === '$'), rubies: 0, sapphires: 0 };
    return sign === ' ' ? null : { kind: exits.length === 2 ? 'tunnel' : 'cave', exits, treasure, monster };
  };
  const { rows, cols } = settings;
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cellAt(row * cols + col)));
}

export function startWatching(): void {
  const [status, news, link, canvas] = ['status', 'news', 'link', 'canvas'].map((name) => byId(`watch-${name}`));
  let scene: Scene | undefined;
  let leaving = new AbortController();
  const draw = (): void => scene && paintDungeon(painter, scene);
  const painter = new Painter(canvas as HTMLCanvasElement, draw);

  function show(state: WatchedState): void {
    scene = { state, cells: cellsOf(state), hint: [] };
    const [headline, ...rest] = newsOf(state).filter(({ about }) => about !== 'moves');
    status.textContent = headline.text;
    news.replaceChildren(...rest.map(({ text }) => Object.assign(document.createElement('p'), { textContent: text })));
    link.textContent = state.status === 'playing' ? 'You are watching this game live.' : 'This game is over.';
    canvas.hidden = false;
    draw();
  }

  function follow(key: string, signal: AbortSignal): void {
    const source = new EventSource(`watch/${key}/events`);
    signal.addEventListener('abort', () => source.close());
    source.addEventListener('state', ({ data }) => {
      const state: WatchedState = JSON.parse(data);
      if (state.status !== 'playing') source.close();
      show(state);
    });
    source.addEventListener('error', async () => {
      source.close();
      link.textContent = 'The connection is lost, or the server has too many watchers. Trying again…';
      const look = await fetch(`watch/${key}?drawing=false`, { signal }).catch(() => undefined);
      if (look?.status === 404)
        link.textContent = 'There is no game to watch here. It may have expired or been deleted.';
      else setTimeout(() => signal.aborted || follow(key, signal), RETRY_MS);
    });
  }

  function restart(): void {
    leaving.abort();
    leaving = new AbortController();
    const key = watchKeyInAddress();
    [scene, canvas.hidden, status.textContent, link.textContent] = [undefined, true, '', 'Connecting…'];
    news.replaceChildren();
    // A browser allows only six connections to a server, so a hidden tab gives up its own.
    if (key && !document.hidden) follow(key, leaving.signal);
  }
  addEventListener('hashchange', restart);
  document.addEventListener('visibilitychange', restart);
  restart();
}
