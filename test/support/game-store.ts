import { expect, it } from 'vitest';
import { newGame, play } from '../../src/core/dungeon/game.ts';
import { generateLayout } from '../../src/core/dungeon/generate.ts';
import { TORUS } from './games.ts';
import { eventually } from './processes.ts';

const settings = { ...TORUS, treasurePercent: 50, monsters: 0, fog: false, seed: '7' };
export const game = newGame({ name: 'Zoë 🧭', settings, layout: generateLayout(settings) });
export const after = (moves) => play(game, [...moves], Infinity);

/** The tests that every store of games passes. `open` takes a time to live, and gives an empty store. */
export function behavesAsAStore(open) {
  it('gives back the game that it was given', async () => {
    const store = await open(60_000);
    const expiresAt = await store.create('a', game);
    expect(await store.read('a')).toEqual({ game, expiresAt });
    expect([await store.read('b'), await store.count(), await store.isUp()]).toEqual([undefined, 1, true]);
  });

  it('appends only at the turn that the moves start from', async () => {
    const store = await open(60_000);
    await store.create('a', game);
    const written = await Promise.all(['NE', 'S', 'NE'].map((moves) => store.append('a', moves, after(moves))));
    expect(written).toEqual([expect.any(Number), undefined, undefined]);
    expect(await store.append('b', 'N', after('N'))).toBeUndefined();
    expect([(await store.read('a')).game.progress, await store.moves('a', 0, 9)]).toEqual([after('NE'), 'NE']);
  });

  it('reads any stretch of a long log', async () => {
    const store = await open(60_000);
    const moves = Array.from({ length: 1500 }, (_, i) => 'NSEW'[Math.floor((i * i) / 7) % 4]).join('');
    await store.create('a', game);
    for (const [from, to] of [
      [0, 1],
      [1, 256],
      [256, 257],
      [257, 1200],
      [1200, 1500],
    ])
      await store.append('a', moves.slice(from, to), after(moves.slice(0, to)));
    for (const [from, count] of [
      [0, 0],
      [0, 1500],
      [255, 2],
      [512, 256],
      [1499, 5],
    ])
      expect(await store.moves('a', from, count)).toBe(moves.slice(from, from + count));
  });

  it('tells a listener of each change, and of the end', async () => {
    const store = await open(60_000);
    await store.create('a', game);
    const heard = [];
    await store.listen('a', (change) => heard.push(change));
    const expiresAt = await store.append('a', 'N', after('N'));
    expect([await store.lastChange('a'), await store.lastChange('b')]).toEqual([{ turn: 1, expiresAt }, undefined]);
    await store.delete('a');
    await eventually(() => heard.some(Boolean) && heard.at(-1) === undefined).toBe(true);
    expect(heard.filter(Boolean)).toEqual([{ progress: after('N'), expiresAt }]);
  });

  it('forgets a deleted game', async () => {
    const store = await open(60_000);
    await store.create('a', game);
    await store.append('a', 'N', after('N'));
    expect([await store.delete('a'), await store.delete('a')]).toEqual([true, false]);
    expect([await store.read('a'), await store.moves('a', 0, 1), await store.count()]).toEqual([undefined, '', 0]);
  });

  it('lets a game expire without being asked, counting from its last move', async () => {
    const store = await open(1500);
    const first = await store.create('a', game);
    await eventually(() => Date.now() > first - 1490).toBe(true);
    expect(await store.append('a', 'N', after('N'))).toBeGreaterThan(first);
    await eventually(() => store.count()).toBe(0);
    expect([await store.read('a'), await store.moves('a', 0, 1)]).toEqual([undefined, '']);
  });
}
