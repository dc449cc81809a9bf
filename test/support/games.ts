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
  };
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
