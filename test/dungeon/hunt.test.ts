import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hunt } from '../../examples/hunter.js';
import { generateLayout } from '../../src/core/dungeon/generate.ts';
import { recordOf, turnsOf } from '../../src/core/dungeon/record.ts';
import { seededRandom } from '../../src/core/grid/random.ts';
import { createGame } from '../../src/index.ts';
import { plainDungeon, plainHunt } from '../support/hunt-oracle.ts';

const settings = fc.record({
  rows: fc.integer({ min: 2, max: 7 }),
  cols: fc.integer({ min: 5, max: 8 }),
  wrapping: fc.boolean(),
  interconnectivity: fc.integer({ min: 0, max: 20 }),
  treasurePercent: fc.constantFrom(0, 7, 20, 100),
  monsters: fc.integer({ min: 1, max: 9 }),
  mode: fc.constantFrom('quest', 'explore'),
  seed: fc.nat(),
});

function attempt(act) {
  try {
    return act();
  } catch (error) {
    if (!error.code) throw error;
    return { code: error.code };
  }
}

/** Settings with no room are left out. */
function gameOf(chosen) {
  const game = attempt(() => createGame({ ...chosen, drawing: false }));
  fc.pre(!game.code);
  return game;
}

describe('a hunt', () => {
  it('is played as a plain second implementation plays it, with fog or without', () => {
    const seen = new Set();
    fc.assert(
      fc.property(settings, (chosen) => {
        const [game, fogged] = [gameOf(chosen), gameOf({ ...chosen, fog: true })];
        const plain = plainHunt(game.map().cells, game.state());
        const random = seededRandom(`play ${chosen.seed}`);
        const results = [];
        for (let step = 0; step < 150 && game.state().status === 'playing'; step++) {
          const [way, distance] = ['NSEW'[random.below(4)], random.below(2) ? 1 : 1 + random.below(5)];
          const monster = plain.monsterBeyond(way);
          const shoots = random.below(100) < (monster === 'unhurt' ? 90 : monster ? 50 : 4);
          const [got, underFog] = [game, fogged].map((each) =>
            attempt(() => (shoots ? each.shoot(way, distance) : each.move(way))),
          );
          const expected = shoots ? plain.shoot(way, distance) : plain.move(way, got.status === 'dead');
          expect([got, underFog]).toMatchObject([expected, expected]);
          if (!got.code) results.push(got.shot && { distance, result: got.shot });
          seen
            .add(got.code ?? got.status)
            .add(got.location?.smell)
            .add(got.shot && `${got.shot} ${distance > 1 ? 'far' : 'near'}`);
          if (!shoots && monster === 'wounded') seen.add(`${got.status} by a wounded one`);
        }
        const contents = ({ arrows, monster, treasure }) => ({ arrows, monster, treasure });
        expect(game.map().cells.flat().map(contents)).toEqual(plain.rooms.map(contents));
        expect(game.log().moves.map(({ shot }) => shot)).toEqual(results);
      }),
    );
    expect([...seen]).toEqual(
      expect.arrayContaining([
        ...[
          'won',
          'dead',
          'blocked',
          'no_arrows',
          'none',
          'faint',
          'strong',
          'missed near',
          'wounded far',
          'killed far',
        ],
        ...['dead', 'won', 'playing'].map((status) => `${status} by a wounded one`),
      ]),
    );
  });

  it('leaves the dungeon as it is, keeps monsters from the start, and arms some shortest way', () => {
    fc.assert(
      fc.property(settings, (chosen) => {
        const [game, calm] = [gameOf(chosen), gameOf({ ...chosen, monsters: 0 })];
        const { start, end, player, location } = game.state();
        const bare = (each) =>
          each
            .map()
            .cells.flat()
            .map(({ arrows, monster, ...cell }) => cell);
        expect([bare(game), start, end]).toEqual([bare(calm), calm.state().start, calm.state().end]);

        const { rooms, roomAt, beyond, distancesFrom } = plainDungeon(game.map().cells);
        const [fromStart, fromEnd] = [start, end].map((point) => distancesFrom(roomAt(point)));
        const others = rooms.filter((room) => room.monster && room !== roomAt(end));
        expect([roomAt(end).monster, others.length]).toEqual(['unhurt', chosen.monsters - 1]);
        expect(others.filter((room) => room.kind !== 'cave' || fromStart.get(room) <= 2)).toEqual([]);

        const bundles = [location.arrowsFound, ...rooms.map(({ arrows }) => arrows)].filter(Boolean);
        const least = Math.ceil((chosen.treasurePercent * rooms.length) / 100);
        expect([bundles.length >= least, Math.max(...bundles) <= 3, player.arrows]).toEqual([
          true,
          true,
          3 + location.arrowsFound,
        ]);
        if (chosen.monsters === 1) expect(bundles).toHaveLength(least);
        const isArmed = (room, held) =>
          room === roomAt(end) ||
          room.exits
            .map((way) => beyond(room, way))
            .filter((next) => fromEnd.get(next) < fromEnd.get(room) && (held >= 2 || !next.monster))
            .some((next) => isArmed(next, held - (next.monster ? 2 : 0) + next.arrows));
        expect(isArmed(roomAt(start), player.arrows)).toBe(true);
      }),
    );
  });

  it('has a wounded monster kill half of the time, and the same way in a replay', () => {
    const outcomeOf = (seed) => {
      const game = createGame({ monsters: 1, seed, drawing: false });
      const { directions } = game.hint();
      game.move(directions.slice(0, -1));
      expect(game.shoot(directions.at(-1)).shot).toBe('wounded');
      return game.move(directions.at(-1)).status;
    };
    const outcomes = Array.from({ length: 600 }, (_, seed) => outcomeOf(seed));
    expect(Math.abs(outcomes.filter((status) => status === 'won').length - 300)).toBeLessThan(40);
    // A stored log is replayed, so these must never change.
    expect(
      outcomes
        .slice(0, 24)
        .map((status) => status[0])
        .join(''),
    ).toMatchInlineSnapshot(`"wwdddwddwwddwdwdddwwdddd"`);
  });

  it('has the monsters and arrows that its seed has always given', () => {
    const layout = generateLayout({
      ...createGame({ monsters: 6, treasurePercent: 10, seed: 7 }).state().settings,
      seed: '7',
    });
    expect(layout.lairs).toMatchInlineSnapshot(`
      {
        "arrows": "000030000001000000020000000000002000000200000000",
        "monsters": "000000000000000010000000000010100000010010000010",
      }
    `);
  });

  it('has a letter for every shot, which is no move', () => {
    const shots = [...'NSEW'].flatMap((direction) =>
      [1, 2, 3, 4, 5].flatMap((distance) =>
        ['missed', 'wounded', 'killed'].map((result) => ({ direction, distance, result })),
      ),
    );
    const record = shots.map((shot) => recordOf([shot], { hunt: { shot } })).join('');
    expect(record).toMatchInlineSnapshot(`"auFbvGcwHdxIeyJfzKg0Lh1Mi2Oj3Pk4Rl5Tm6Un7Vo8Xp9YqAZrB+sC-tD*"`);
    expect(turnsOf(`${record}NSEWQ`)).toEqual([...shots, ...'NSEWQ']);
  });

  it('takes an aim in any of its forms', () => {
    const shotOf = (...aim) =>
      createGame({ monsters: 1, seed: 7, rows: 4, cols: 4, wrapping: true, interconnectivity: 17 }).shoot(...aim);
    const forms = [['N', 2], ['n2'], ['north 2'], [{ direction: 'North', distance: 2 }]];
    expect(forms.map((aim) => shotOf(...aim).lastShot)).toEqual(
      Array(4).fill({ direction: 'N', distance: 2, result: expect.any(String) }),
    );
    for (const aim of [
      ['N', { format: 'text' }],
      ['N', 1, { format: 'text' }],
      ['N', undefined, { format: 'text' }],
    ])
      expect(shotOf(...aim)).toContain('(shot north, 1 cave)');
    for (const aim of [['N', 6], ['N2', 2], ['Q'], [], ['N', 1.5]])
      expect(attempt(() => shotOf(...aim)).code).toBe('invalid_input');
  });

  it("is won by the example's bot, but not without shooting", async () => {
    const winsOf = async (shoots) => {
      const games = Array.from({ length: 60 }, (_, seed) =>
        createGame({ monsters: 3, fog: true, wrapping: seed % 2 > 0, seed }),
      );
      const ends = await Promise.all(games.map((game) => hunt(game, game.state(), { shoots })));
      return ends.filter(({ status }) => status === 'won').length;
    };
    expect([(await winsOf(true)) >= 57, await winsOf(false)]).toEqual([true, 0]);
  });
});
