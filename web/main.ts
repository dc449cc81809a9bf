import { startBall } from './ball.ts';
import { byId } from './dom.ts';
import { startDungeon } from './dungeon.ts';
import { startMaze } from './maze.ts';

/** A view starts when it is first shown, so that a visit creates no game that nobody plays. */
const unstarted = new Map(Object.entries({ maze: startMaze, ball: startBall, dungeon: startDungeon }));
const names = [...unstarted.keys()];

function showView(): void {
  const current = names.find((name) => location.hash === `#${name}`) ?? names[0];
  for (const name of names) {
    byId(`${name}-view`).hidden = name !== current;
    const link = document.querySelector(`nav [href="#${name}"]`);
    if (link) link.ariaCurrent = name === current ? 'page' : null;
  }
  unstarted.get(current)?.();
  unstarted.delete(current);
}

addEventListener('hashchange', showView);
showView();
