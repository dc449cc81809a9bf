import { setImmediate as turnOfTheLoop } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { feedsOf } from '../../src/store/feeds.ts';

it('a follower is never told of a turn that is announced late, or twice', async () => {
  const changeTo = (turn) => ({ progress: { turn }, expiresAt: 0 });
  let [announce] = [];
  const feeds = feedsOf({
    listen: async (_, listener) => (announce = listener),
    read: async () => ({ game: changeTo(3), expiresAt: 0 }),
  });
  onTestFinished(feeds.close);
  const turns = [];
  await feeds.follow('key', ({ game }) => turns.push(game.progress.turn));
  for (const turn of [2, 3, 5, 4]) announce(changeTo(turn));
  await turnOfTheLoop();
  expect(turns).toEqual([3, 5]);
});

it('a follower is told when a game has lost moves, even if others have brought it to the same turn', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let stored = { game: { progress: { turn: 5 } }, expiresAt: 100 };
  const feeds = feedsOf({
    listen: async () => {},
    read: async () => stored,
    lastChange: async () => ({ turn: stored.game.progress.turn, expiresAt: stored.expiresAt }),
  });
  const told = [];
  await feeds.follow('key', ({ game, expiresAt }) => told.push(`turn ${game.progress.turn} at ${expiresAt}`));
  for (const [turn, expiresAt] of [
    [5, 100],
    [5, 200],
    [3, 90],
  ]) {
    stored = { game: { progress: { turn } }, expiresAt };
    await vi.advanceTimersByTimeAsync(2000);
  }
  expect(told).toEqual(['turn 5 at 100', 'turn 5 at 200', 'turn 3 at 90']);
});
