import { describe, expect, it } from 'vitest';
import { createGame } from '../../src/index.ts';
import { everythingIn, expectShotsToRace, OPPOSITE, startGame, TORUS } from '../support/games.ts';
import { launch } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService({ MAX_TURNS: '200' });

/** The player stands one move from the only monster. */
async function besideTheEnd(settings = {}) {
  const game = await startGame(service, { monsters: 1, treasurePercent: 0, ...settings });
  const { directions } = createGame({ seed: 7 }).hint();
  const { json } = await game.move({ directions: directions.slice(0, -1) });
  return { game, way: directions.at(-1), turn: json.turn };
}

describe('a shot', () => {
  it('wounds, then kills, and each format says so', async () => {
    const { game, way, turn } = await besideTheEnd();
    const signs = async () => (await game.get()).json.drawing.join('').replace(/[^MmB]/g, '');
    expect([await signs(), (await game.get('?format=text')).text]).toEqual([
      'M',
      expect.stringContaining('Smell: STRONG'),
    ]);
    expect((await game.shoot(way)).text).toMatch(/Wounded!.*Arrows: 2\./s);
    expect([await signs(), (await game.get('?format=svg')).text.match(/>m</g).length]).toEqual(['m', 2]);
    expect((await game.shoot({ direction: way })).json).toMatchObject({
      shot: 'killed',
      applied: 1,
      location: { smell: 'none' },
    });
    expect(await signs()).toBe('B');
    expect((await game.move(way)).text).toContain(
      `Score: ${122 - turn} (0 for treasure, 25 for 1 kill, 100 for the quest, less ${turn + 3} turns)\nSeed: 7`,
    );
    expect((await game.get('/log')).json.moves[turn]).toMatchObject({
      direction: way,
      shot: { distance: 1, result: 'wounded' },
    });
    expect((await game.get('/log?format=text')).text).toMatch(
      new RegExp(`${turn + 2}. shoot ${way} 1 from .*: killed`),
    );
  });

  it('sent again with its turn is made once, and tells what it did even later', async () => {
    const { game, way, turn } = await besideTheEnd();
    const answers = [];
    for (const at of [turn, turn, turn + 1, turn]) answers.push((await game.shoot({ direction: way, turn: at })).json);
    expect(answers.map(({ shot, applied, player }) => [shot, applied, player.arrows])).toEqual([
      ['wounded', 1, 2],
      ['wounded', 0, 2],
      ['killed', 1, 1],
      ['wounded', 0, 1],
    ]);
    const others = [
      game.shoot({ direction: way, distance: 2, turn }),
      game.move({ direction: way, turn }),
      game.shoot({ direction: way, turn: 0 }),
    ];
    expect((await Promise.all(others)).map(({ json }) => json.code)).toEqual(Array(3).fill('stale_turn'));
  });

  it('spends one arrow among those that race', () => expectShotsToRace([service]));

  it.each([
    ['E2'],
    ['east 2\n'],
    ['e,2'],
    ['E2&turn=0'],
    ['E&distance=2'],
    ['direction=E&distance=2'],
    [undefined, '?direction=E&distance=2'],
  ])('can be %j', async (body, query) => {
    const game = await startGame(service, { ...TORUS, monsters: 1 });
    await game.shoot(body, query);
    expect((await game.get()).json.lastShot).toMatchObject({ direction: 'E', distance: 2 });
  });

  it.each([
    ['E6', 'from 1 to 5'],
    ['E0', 'from 1 to 5'],
    ['Q', 'N, S, E or W'],
    ['2E', 'such as N2'],
    ['E,E', 'such as N2'],
    ['E-1', 'such as N2'],
    ['E2&distance=3', 'once'],
    [undefined, 'direction is missing'],
  ])('is refused as %j, and costs nothing', async (body, words) => {
    const game = await startGame(service, { ...TORUS, monsters: 1 });
    expect(await game.shoot(body)).toMatchObject({ status: 400, text: expect.stringContaining(words) });
    expect((await game.get()).json).toEqual(game.first);
  });

  it('is no move', async () => {
    const game = await startGame(service, { ...TORUS, monsters: 1 });
    expect((await game.move('N2')).text).toContain('POST /sessions/:id/shoot');
  });

  it('needs a passage, an arrow and a game that goes on', async () => {
    const { game, way } = await besideTheEnd();
    const { exits } = (await game.get()).json.location;
    const wall = [...'NSEW'].find((each) => !exits.includes(each));
    expect((await game.shoot({ direction: wall })).json).toMatchObject({ status: 409, code: 'blocked', exits });
    expect((await game.move({ directions: [way, 'Q'] })).json).toMatchObject({ status: 'dead', applied: 1 });
    expect((await game.shoot({ direction: way })).json.code).toBe('game_over');
    const calm = await startGame(service, TORUS);
    expect([calm.first.player.arrows, (await calm.shoot({ direction: 'N' })).json]).toMatchObject([
      0,
      { status: 409, code: 'no_arrows', detail: expect.stringContaining('monsters=3') },
    ]);
  });
});

describe('a hunt', () => {
  it('is refused with too many monsters, and works with as many as the refusal allows', async () => {
    const { json } = await service.post('/sessions', { monsters: 99, seed: 7 });
    expect(json).toMatchObject({ status: 422, code: 'gave_up' });
    const most = Number(/room for (\d+)/.exec(json.detail)[1]);
    const statuses = [most, most + 1].map(
      async (monsters) => (await service.post('/sessions', { monsters, seed: 7 })).status,
    );
    expect(await Promise.all(statuses)).toEqual([201, 422]);
  });

  it('has a hint that says that it ignores monsters', async () => {
    const game = await startGame(service, { monsters: 2 });
    expect([(await game.get('/hint')).json.ignoresMonsters, (await game.get('/hint?format=text')).text]).toEqual([
      true,
      expect.stringContaining('Ignoring monsters'),
    ]);
  });

  it("is played over HTTP by the example's bot as it is through the library", async () => {
    const [local, remote] = [[], [service.origin]].map((args) =>
      launch(process.execPath, ['examples/hunter.js', ...args], { env: { SEED: '1', PAUSE_MS: '0' } }),
    );
    expect([await local.exit, await remote.exit, local.stdout]).toEqual([0, 0, expect.stringMatching(/^won on turn/)]);
    expect(remote.stdout).toMatch(new RegExp(`#watch/\\w{64}\\n${local.stdout}$`));
  });
});

describe('under fog', () => {
  // One seed gives one dungeon, with more monsters or fewer. Only the number is told.
  const pairOf = (seed) =>
    Promise.all([2, 5].map((monsters) => startGame(service, { monsters, fog: true, treasurePercent: 0, seed })));
  const shownBy = async (game) => (await everythingIn(game)).map((text) => text.replace(/monsters\\":\d/, ''));

  it('games look the same in every route and format, while the player has smelled and found the same', async () => {
    let compared = 0;
    for (let seed = 0; seed < 6; seed++) {
      const games = await pairOf(seed);
      for (const direction of createGame({ seed }).hint().directions) {
        const [a, b] = await Promise.all(games.map(async (game) => (await game.move({ direction })).json));
        if (
          a.status !== 'playing' ||
          b.status !== 'playing' ||
          JSON.stringify(a.location) !== JSON.stringify(b.location)
        )
          break;
        expect(await shownBy(games[0])).toEqual(await shownBy(games[1]));
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(10);
  });

  it('a list of moves is refused in the same way whatever monsters are on it', async () => {
    const games = await pairOf(7);
    const way = createGame({ seed: 7 }).hint().directions;
    const back = way.map((direction) => OPPOSITE[direction]).reverse();
    for (const [directions, code] of [
      [[...way, ...Array(8).fill('N')], 'blocked'],
      [
        Array(40)
          .fill([...way, ...back])
          .flat(),
        'turn_limit',
      ],
    ]) {
      const [a, b] = await Promise.all(games.map(async (game) => (await game.move({ directions })).json));
      expect([a.code, a]).toEqual([code, b]);
    }
  });

  it('a wounded monster is not drawn, even where the player has been, until the game is over', async () => {
    let [game] = [];
    for (let seed = 0; !game; seed++) {
      const tried = createGame({ monsters: 1, mode: 'explore', fog: true, seed });
      const { directions } = createGame({ seed }).hint();
      tried.move(directions.slice(0, -1));
      tried.shoot(directions.at(-1));
      if (tried.move(directions.at(-1)).status !== 'playing') continue;
      tried.move(OPPOSITE[directions.at(-1)]);
      game = tried;
    }
    const tells = () => [
      game
        .map()
        .cells.flat()
        .some((cell) => cell?.monster),
      /m/.test(game.state().drawing),
      />m</.test(game.state({ format: 'svg' })),
    ];
    expect(tells()).toEqual([false, false, false]);
    game.move('Q');
    expect(tells()).toEqual([true, true, true]);
  });
});
