import { describe, expect, it } from 'vitest';
import { backAndForth, everythingIn, expectRaceToReplay, OPPOSITE, startGame } from '../support/games.ts';
import { useService } from '../support/service.ts';

const service = useService({ MAX_TURNS: '1200' });
const total = (hoards) =>
  ['diamonds', 'rubies', 'sapphires'].map((gem) => hoards.reduce((sum, hoard) => sum + hoard[gem], 0));

/** Walks to every place and back, seeing only what a player sees. */
async function tour(game, each = async () => {}) {
  const seen = new Set([String(game.first.player.at)]);
  async function from({ location }) {
    for (const direction of location.exits) {
      const { json: there } = await game.move({ direction });
      await each(there, seen);
      if (!seen.has(String(there.player.at))) {
        seen.add(String(there.player.at));
        await from(there);
      }
      await game.move({ direction: OPPOSITE[direction] });
    }
  }
  await from(game.first);
  return seen;
}

describe("the statement's example runs", () => {
  it.each([
    { rows: 4, cols: 5, wrapping: false, interconnectivity: 0 },
    { rows: 7, cols: 7, wrapping: true, interconnectivity: 7 },
  ])('goes from start to end, collecting treasure: %j', async (settings) => {
    const game = await startGame(service, { ...settings, name: 'Ada', treasurePercent: 100 });
    const { cells } = (await game.get('/map')).json;
    const { directions, distance } = (await game.get('/hint')).json;
    const found = [game.first.location.pickedUp];
    for (const [i, direction] of directions.entries()) {
      const { json } = await game.move({ direction });
      const { kind, exits, treasure } = cells[json.player.at[0]][json.player.at[1]];
      expect(json).toMatchObject({
        turn: i + 1,
        applied: 1,
        status: i + 1 < distance ? 'playing' : 'won',
        location: { kind, exits, pickedUp: treasure },
      });
      expect(json.drawing.join('').match(/P/g)).toHaveLength(1);
      found.push(treasure);
    }
    const { player, end } = (await game.get()).json;
    expect([player.at, total([player.treasure])]).toEqual([end, total(found)]);
    expect(Math.min(distance - 4, Math.max(...total([found[0]])))).toBeGreaterThan(0);
    expect((await game.move({ direction: 'Q' })).json).toMatchObject({ status: 409, code: 'game_over' });
  });

  it('visits every place of a wrapping 4 × 5 with 4 extra passages, and quits', async () => {
    const game = await startGame(service, {
      rows: 4,
      cols: 5,
      wrapping: true,
      interconnectivity: 4,
      mode: 'explore',
      treasurePercent: 50,
    });
    const hoards = async () => (await game.get('/map')).json.cells.flat().map(({ treasure }) => treasure);
    const all = total([game.first.player.treasure, ...(await hoards())]);
    expect((await tour(game)).size).toBe(20);
    const { json } = await game.move({ direction: 'quit' });
    expect([json.status, total([json.player.treasure]), total(await hoards())]).toEqual(['quit', all, [0, 0, 0]]);
    expect((await game.get('/log')).json.moves.at(-1)).toMatchObject({
      turn: json.turn,
      direction: 'Q',
      to: json.player.at,
    });
  });
});

describe('a new game', () => {
  it('as text begins with its id and ends with a curl line that works', async () => {
    const { status, text, headers } = await service.post(
      '/sessions',
      'name=Zo%C3%AB&rows=4&cols=5&wrapping=true&interconnectivity=4&seed=7',
    );
    const [, id] = /^id: ([\da-f]{32})\n/.exec(text);
    expect([status, headers.location]).toEqual([201, `/sessions/${id}`]);
    expect(
      text
        .replaceAll(id, 'ID')
        .replaceAll(service.origin, 'ORIGIN')
        .replace(/[\da-f]{64}/, 'KEY'),
    ).toMatchInlineSnapshot(`
      "id: ID

          |   |
          T   C---T---C---B
          |   |       |
          T   C---P   C---T
          |   |       |   |
          T   T   $---T   T
          |   |           |
        --C---C---T---T---C--
          |   |

      P you  A start  B end  $ treasure  C cave  T tunnel

      Turn 0: Zoë is in a cave at [1, 2].
      Treasure: none
      Score: 0
      Moves: W (west), Q (quit)

      Others can watch at ORIGIN/#watch/KEY

      curl ORIGIN/sessions/ID/move -d W
      "
    `);
    const [, path, move] = /curl http:\/\/[^/]+(\S+) -d (.)\n$/.exec(text);
    expect((await service.post(path, move)).text).toContain('Turn 1: Zoë is in');
  });

  it('needs no body', async () => {
    expect((await service.post('/sessions')).json).toMatchObject({
      settings: { rows: 6, cols: 8, treasurePercent: 20, mode: 'quest' },
      player: { name: 'Player' },
    });
  });

  it('has the same dungeon whatever its name, mode and fog', async () => {
    const games = await Promise.all(
      [{ seed: 7 }, { seed: '7', name: 'Ada', mode: 'explore', fog: true }].map((settings) =>
        startGame(service, settings),
      ),
    );
    const maps = await Promise.all(games.map((game) => game.move('Q').then(() => game.get('/map'))));
    expect(maps[0].json).toEqual(maps[1].json);
  });

  it.each([
    [{ rows: 3, cols: 3 }, 400, 'at least 7'],
    [{ rows: 4, cols: 5, interconnectivity: 13 }, 400, 'at most 12'],
    [{ rows: 1, cols: 6, wrapping: true, interconnectivity: 1 }, 422, 'two caves'],
    [{ name: 'a\u001b[2J' }, 400, 'control characters'],
    [{ name: 'x'.repeat(65) }, 400, 'at most 64'],
    [{ seed: 2 ** 60 }, 400, 'in quotes'],
    [{ treasure: 5 }, 400, 'treasurePercent'],
  ])('is refused for %j', async (settings, status, words) => {
    expect((await service.post('/sessions', settings)).json).toMatchObject({
      status,
      detail: expect.stringContaining(words),
    });
  });

  it('can be 200 × 200, made and mapped on a worker', async () => {
    const game = await startGame(service, { rows: 200, cols: 200 });
    expect((await game.get('/map')).json.cells.flat()).toHaveLength(40_000);
    expect((await service.post('/sessions', { rows: 200, cols: 200, interconnectivity: 1e6 })).json).toMatchObject({
      status: 400,
      pointer: '/interconnectivity',
    });
  });

  it('is gone once deleted', async () => {
    const game = await startGame(service);
    expect((await service.send('DELETE', game.path)).status).toBe(204);
    const after = await Promise.all([game.get(), game.get('/log'), game.move('N'), service.send('DELETE', game.path)]);
    expect(after.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  });
});

describe('a move', () => {
  it('can be a bare word, a form, JSON or the query', async () => {
    const game = await startGame(service, { mode: 'explore' });
    const [out, back] = backAndForth(game, 2);
    const word = { N: 'North', S: 'South', E: 'East', W: 'West' }[out];
    for (const [body, query] of [
      [`${word}\n`],
      [`direction=${back.toLowerCase()}`],
      [`${out},${back}`],
      [undefined, `?direction=${out}`],
      [`${back}&turn=5`],
    ]) {
      expect((await game.move(body, query)).status).toBe(200);
    }
    expect((await game.move('sideways')).text).toContain('must be N, S, E, W or Q');
    expect((await game.get()).json.turn).toBe(6);
  });

  it('that is blocked undoes the whole request', async () => {
    const game = await startGame(service, { mode: 'explore' });
    const { exits } = game.first.location;
    const wall = [...'NSEW'].find((direction) => !exits.includes(direction));
    expect((await game.move({ directions: [...backAndForth(game, 2), wall] })).json).toMatchObject({
      status: 409,
      code: 'blocked',
      index: 2,
      exits,
    });
    expect((await game.get()).json).toEqual(game.first);
  });

  it('is not made if its answer cannot be given', async () => {
    const game = await startGame(service);
    expect((await service.post(`${game.path}/move`, 'Q', { accept: 'text/html' })).status).toBe(406);
    expect((await game.get()).json.status).toBe('playing');
  });

  it('with a turn is made once, however often it is sent', async () => {
    const game = await startGame(service);
    const { directions } = (await game.get('/hint')).json;
    const opening = { turn: 0, directions: directions.slice(0, 2) };
    const ending = { turn: 2, directions: [...directions.slice(2), 'N', 'N'] };
    const answers = [];
    for (const request of [opening, opening, ending, ending, opening]) answers.push((await game.move(request)).json);
    expect(answers.map(({ applied }) => applied)).toEqual([2, 0, directions.length - 2, 0, 0]);
    for (const stale of [
      { turn: 0, direction: 'Q' },
      { turn: 99, direction: 'N' },
    ]) {
      expect((await game.move(stale)).json).toMatchObject({ status: 409, code: 'stale_turn', turn: directions.length });
    }
  });

  it('is no retry if it goes on past the moves made', async () => {
    const game = await startGame(service, { mode: 'explore' });
    await game.move({ directions: backAndForth(game, 1) });
    expect((await game.move({ turn: 0, directions: backAndForth(game, 2) })).json.code).toBe('stale_turn');
  });

  it('is refused past MAX_TURNS, except for Q', async () => {
    const game = await startGame(service, { mode: 'explore' });
    expect((await game.move({ directions: backAndForth(game, 1001) })).status).toBe(400);
    expect((await game.move({ directions: backAndForth(game, 1000) })).json.turn).toBe(1000);
    expect((await game.move({ directions: backAndForth(game, 201) })).json).toMatchObject({
      code: 'turn_limit',
      index: 200,
    });
    expect((await game.move({ directions: [...backAndForth(game, 200), 'Q'] })).json).toMatchObject({
      status: 'quit',
      turn: 1201,
    });
  });

  it('gets a turn of its own among 300 that race', () => expectRaceToReplay([service]));
});

describe('fog', () => {
  const settings = { rows: 4, cols: 5, fog: true, mode: 'explore' };

  it('makes different dungeons look the same in every route and format, while the player has seen the same', async () => {
    const bySight = new Map();
    let compared = 0;
    for (let seed = 100; compared < 10; seed++) {
      const game = await startGame(service, { ...settings, seed });
      const sight = JSON.stringify([game.first.player, game.first.location]);
      if (bySight.has(sight)) {
        expect(await everythingIn(game)).toEqual(await everythingIn(bySight.get(sight)));
        compared++;
      }
      bySight.set(sight, game);
    }
  });

  it('shows exactly the places visited, never the end or the seed, until the game is over', async () => {
    const game = await startGame(service, { ...settings, seed: 'secret-seed' });
    await tour(game, async (state, seen) => {
      const shown = (await game.get('/map')).json.cells.flat().filter(Boolean).length;
      expect([shown, state.drawing.join('').match(/[A-Z$]/g).length]).toEqual(
        Array(2).fill(new Set([...seen, String(state.player.at)]).size),
      );
      expect([state.end, state.settings.seed]).toEqual([null, null]);
      expect((await everythingIn(game)).join()).not.toMatch(/secret-seed|end cave|\bB\b/);
    });
    expect((await game.get('/hint')).json.code).toBe('hidden_by_fog');
    expect((await game.move({ direction: 'Q' })).json).toMatchObject({
      settings: { seed: 'secret-seed' },
      end: expect.any(Array),
    });
  });

  it('hides the seed in the log too, which is then enough to replay the game', async () => {
    const game = await startGame(service, { ...settings, monsters: 1, seed: undefined });
    expect((await game.get('/log')).json).toEqual({ settings: game.first.settings, seed: null, moves: [] });
    const last = (await game.move({ directions: [game.first.location.exits[0], 'Q'] })).json;
    const log = (await game.get('/log')).json;
    expect([log.settings, log.seed]).toEqual([last.settings, expect.any(String)]);
    const again = await startGame(service, { ...log.settings, seed: log.seed });
    const replayed = (await again.move({ directions: log.moves.map(({ direction }) => direction) })).json;
    expect([replayed.player, replayed.drawing]).toEqual([last.player, last.drawing]);
  });

  it('keeps the exits of an unvisited place out of a refusal', async () => {
    const game = await startGame(service, settings);
    const { json } = await game.move({ directions: Array(6).fill(game.first.location.exits[0]) });
    expect([json.code, json.exits]).toEqual(['blocked', undefined]);
    expect(json.detail).not.toContain('you can go');
  });
});
