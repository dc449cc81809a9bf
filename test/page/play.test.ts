// The dungeon's presses against a real game, behind a link that is slow and loses requests, answers and events.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGame, Problem } from '../../src/index.ts';
import { advanced, answered, seen } from '../../web/dungeon/play.ts';
import { aimed, pressed } from '../../web/dungeon/presses.ts';

const heading = fc.constantFrom('N', 'S', 'E', 'W');
const moments = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: fc.record({ press: heading, withShift: fc.constantFrom(false, false, false, true) }) },
    {
      weight: 1,
      arbitrary: fc.record({ aim: fc.option(fc.record({ distance: fc.constantFrom(1, 2), isHeld: fc.boolean() })) }),
    },
    {
      weight: 6,
      arbitrary: fc.record({ link: fc.constantFrom('arrives', 'answers', 'answers', 'breaks', 'stalls', 'tells') }),
    },
  ),
  { maxLength: 60, size: 'max' },
);
const nameOf = ({ direction, distance }) => direction + (distance ?? '');

/** What a server does with an order that names its turn. */
function serve(game, order) {
  const made = game.log().moves[order.turn];
  const isSame = made && nameOf({ ...made, ...made.shot }) === nameOf(order);
  if (isSame) return { value: { ...game.state(), applied: 0 } };
  if (made) return { trouble: { code: 'stale_turn', detail: 'stale', isRefusal: true } };
  try {
    return { value: order.distance ? game.shoot(order.direction, order.distance) : game.move(order.direction) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { trouble: { detail: error.detail, isRefusal: true } };
  }
}

function playOut(seed, steps, onPress) {
  const game = createGame({ seed, rows: 5, cols: 5, interconnectivity: 12, monsters: 2 });
  let play = seen({ queue: [], smells: { kills: 0, places: {} } }, game.state());
  const link = {
    arrives: () => void serve(game, play.sent),
    answers: () => answered(play, play.sent, serve(game, play.sent)),
    breaks: () => answered(play, play.sent, { trouble: { detail: 'broken', isRefusal: false } }),
    stalls: () => advanced({ ...play, doubt: 'overdue' }),
  };
  const isOnItsWay = () => play.sent && play.doubt !== 'lost';
  for (const { press, withShift, aim, link: event } of steps) {
    const before = play;
    if (press && play.state.status === 'playing') {
      play = pressed(play, press, withShift);
      onPress(
        before,
        play,
        nameOf({ direction: press, distance: before.aim?.distance ?? (withShift ? 1 : undefined) }),
      );
    } else if (aim !== undefined) play = aimed(play, aim ?? undefined);
    else if (event === 'tells') play = seen(play, game.state());
    else if (event && isOnItsWay()) play = link[event]() ?? play;
  }
  while (isOnItsWay()) play = link.answers();
  return { play, made: game.log().moves.map((move) => nameOf({ ...move, ...move.shot })) };
}

it('makes only what was pressed, in its order, and no shot as a step', () => {
  fc.assert(
    fc.property(fc.nat(50), moments, (seed, steps) => {
      const meant = [];
      const { made } = playOut(seed, steps, (_, __, name) => meant.push(name));
      const left = meant.reduce((rest, name) => (rest[0] === name ? rest.slice(1) : rest), made);
      expect(left).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

it('takes up each press, or says something of it', () => {
  fc.assert(
    fc.property(fc.nat(50), moments, (seed, steps) => {
      playOut(seed, steps, (before, after, name) => {
        const latest = after.queue.at(-1) ?? (after.sent === before.sent ? undefined : after.sent);
        const isTakenUp = latest !== undefined && latest !== before.queue.at(-1) && nameOf(latest) === name;
        expect(isTakenUp || after.unmade !== before.unmade || after.remark !== undefined).toBe(true);
      });
    }),
    { numRuns: 500 },
  );
});

it('makes every press of a walk, however slow the link', () => {
  const delay = fc.subarray(['stalls', 'arrives', 'tells', 'answers']);
  fc.assert(
    fc.property(fc.nat(50), fc.infiniteStream(delay), (seed, delays) => {
      const { directions } = createGame({ seed, rows: 5, cols: 5, interconnectivity: 12, monsters: 2 }).hint();
      // The same press again would count once, and the third step may meet a monster.
      const walk = [...new Set(directions.slice(0, 2)), { N: 'S', S: 'N', E: 'W', W: 'E' }[directions[1]]];
      const steps = walk.flatMap((press) => [{ press }, ...delays.next().value.map((link) => ({ link }))]);
      const { made, play } = playOut(seed, steps, () => {});
      expect([made, play.unmade]).toEqual([walk, undefined]);
    }),
  );
});
