import { expect } from 'vitest';

export const OPPOSITE = { N: 'S', S: 'N', E: 'W', W: 'E' };

/** Every place of this dungeon has all four exits, so no move is ever blocked. */
export const TORUS = { rows: 4, cols: 4, wrapping: true, interconnectivity: 17, mode: 'explore' };

export async function startGame(service, settings = {}) {
  const { json: first } = await service.call('createSession', { body: { seed: 7, ...settings } });
  const path = `/sessions/${first.id}`;
  return {
    first,
    path,
    get: (rest = '') => service.get(path + rest),
    move: (body, query = '') => service.call('movePlayer', { id: first.id, body, query }),
    shoot: (body, query = '') => service.call('shootArrow', { id: first.id, body, query }),
    watch: (rest = '') => service.get(`/watch/${first.watchKey}${rest}`),
  };
}

/** All that a player or a watcher can look at, in every format, without what differs between any two games. */
export async function everythingIn(game) {
  const inEachFormat = (paths) =>
    paths.flatMap((path) => ['json', 'text', 'svg'].map((format) => `${path}?format=${format}`));
  const answers = await Promise.all([
    ...inEachFormat(['', '/map', '/hint', '/log']).map((path) => game.get(path)),
    ...inEachFormat(['', '/map']).map((path) => game.watch(path)),
  ]);
  return answers.map(({ text, headers: { date, 'x-request-id': _, ...headers } }) =>
    JSON.stringify([text, headers])
      .replaceAll(game.first.id, '')
      .replaceAll(game.first.watchKey, '')
      .replace(/\d{4}-[\d-]+T[\d:.]+Z/, ''),
  );
}

export function backAndForth(game, count) {
  const [out] = game.first.location.exits;
  return Array.from({ length: count }, (_, i) => (i % 2 ? OPPOSITE[out] : out));
}

/** 300 moves at once, spread over the services. */
export async function expectRaceToReplay(services) {
  const game = await startGame(services[0], TORUS);
  const directions = Array.from({ length: 300 }, (_, i) => 'NSEWN'[i % 5]);
  const answers = await Promise.all(
    directions.map((direction, i) => services[i % services.length].post(`${game.path}/move`, { direction })),
  );
  const { moves } = (await game.get('/log')).json;
  expect(answers.map(({ json }) => json.turn).sort((a, b) => a - b)).toEqual(directions.map((_, i) => i + 1));
  for (const [i, { json }] of answers.entries())
    expect(moves[json.turn - 1]).toMatchObject({ direction: directions[i], to: json.player.at });

  const replay = await startGame(services[0], TORUS);
  const replayed = await replay.move({ directions: moves.map(({ direction }) => direction) });
  expect(replayed.json.player).toEqual((await game.get()).json.player);
}

/** One shot sent twice with its turn, and then twelve at once, spread over the services. The player has only three arrows. */
export async function expectShotsToRace(services) {
  const game = await startGame(services[0], { ...TORUS, monsters: 1 });
  const send = (i, body) => services[i % services.length].post(`${game.path}/shoot`, body);
  const twice = await Promise.all([0, 1].map((i) => send(i, { direction: 'N', turn: 0 })));
  expect(twice.map(({ json }) => json.applied).sort()).toEqual([0, 1]);
  const answers = await Promise.all(Array.from({ length: 12 }, (_, i) => send(i, { direction: 'NSEW'[i % 4] })));
  expect(answers.map(({ json }) => json.code ?? json.turn).sort()).toEqual([2, 3, ...Array(10).fill('no_arrows')]);
  expect((await game.get('/log')).json.moves.filter(({ shot }) => shot)).toHaveLength(3);
}
