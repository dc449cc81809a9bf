import { setImmediate as turnOfTheLoop } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { feedsOf } from '../../src/store/feeds.ts';

it('a follower is never told of a turn that is announced late, or twice', async () => {
  const changeTo = (turn) => ({ progress: { turn }, expiresAt: 0 });
  let [announce] = [];
  const feeds = feedsOf({
    listen: async (_, listener) => (announce = listener),
    read: async () => ({ game: changeTo(3), expiresAt: 0 }),
    turnOf: async () => 5,
  });
  onTestFinished(feeds.close);
  const turns = [];
  await feeds.follow('key', ({ game }) => turns.push(game.progress.turn));
  for (const turn of [2, 3, 5, 4]) announce(changeTo(turn));
  await turnOfTheLoop();
  expect(turns).toEqual([3, 5]);
});
