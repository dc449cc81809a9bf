import { startBall } from './ball.ts';
import { byId } from './dom.ts';
import { startDungeon } from './dungeon.ts';
import { startMaze } from './maze.ts';
import { startWatching, watchKeyInAddress } from './watch.ts';

function once<Result>(start: () => Result): () => Result {
  let started: { result: Result } | undefined;
  return () => {
    started ??= { result: start() };
    return started.result;
  };
}

/** A view starts when it is first shown, so that a visit creates no game that nobody plays. */
const views = { maze: once(startMaze), ball: once(startBall), dungeon: once(startDungeon), watch: once(startWatching) };
const names = Object.keys(views) as (keyof typeof views)[];

function showView(): void {
  const isNamed = (name: string): boolean => (name === 'watch' ? !!watchKeyInAddress() : location.hash === `#${name}`);
  const current = names.find(isNamed) ?? names[0];
  for (const name of names) {
    byId(`${name}-view`).hidden = name !== current;
    const link = document.querySelector(`nav [href="#${name}"]`);
    if (link) link.ariaCurrent = name === current ? 'page' : null;
  }
  views[current]();
}

addEventListener('hashchange', showView);
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  location.hash = 'maze';
  views.maze()(file);
});
showView();
