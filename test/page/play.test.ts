// The dungeon's presses against a real game, behind a link that is slow and loses requests, answers and events.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGame, Problem } from '../../src/index.ts';
import { answered, withDoubt, withNews } from '../../web/dungeon/play.ts';
import { aimed, pressed, tapped } from '../../web/dungeon/presses.ts';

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
  let play = withNews({ queue: [], smells: { kills: 0, places: {} } }, game.state());
  const link = {
    arrives: () => void serve(game, play.sent),
    answers: () => answered(play, play.sent, serve(game, play.sent)),
    breaks: () => answered(play, play.sent, { trouble: { detail: 'broken', isRefusal: false } }),
    stalls: () => withDoubt(play, play.doubt ?? 'overdue'),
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
    else if (event === 'tells') play = withNews(play, game.state());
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
        expect(isTakenUp || after.unmade !== before.unmade || (after.remark !== undefined && after !== before)).toBe(
          true,
        );
      });
    }),
    { numRuns: 500 },
  );
});

/** Words for what happens: a heading is a press, with "+" for Shift; a digit, Shoot or Walk takes aim; a point is a tap. */
function acted(settings, ahead, script) {
  const game = createGame(settings);
  if (ahead) game.move(ahead.split(','));
  let play = withNews({ queue: [], smells: { kills: 0, places: {} } }, game.state());
  const answer = () => answered(play, play.sent, serve(game, play.sent));
  const events = {
    answer,
    stall: () => withDoubt(play, 'overdue'),
    event: () => serve(game, play.sent) && withNews(play, game.state()),
    Shoot: () => aimed(play, { distance: 1, isHeld: true }),
  };
  for (const word of script.split(' ')) {
    if (word in events) play = events[word]();
    else if (/^\d$/.test(word)) play = aimed(play, { distance: Number(word), isHeld: Boolean(play.aim?.isHeld) });
    else if (word.includes(',')) play = tapped(play, word.split(',').map(Number));
    else play = pressed(play, word.at(-1), word.startsWith('+'));
  }
  while (play.sent) play = answer();
  const made = game.log().moves.slice(ahead?.split(',').length);
  return [made.map((move) => nameOf({ ...move, ...move.shot })), play.unmade?.presses.map(nameOf) ?? []].join(' / ');
}

it.each([
  [15, 'S stall E', 'S,E / '],
  [15, 'S event stall S', 'S,S / '],
  [15, 'S stall S E', 'S / E'],
  [3, '5,4 5,4', 'E / '],
  [3, '5,4 5,5', 'E,E / '],
])('in the dungeon of seed %i, %s makes and leaves %s', (seed, script, outcome) => {
  expect(acted({ seed, interconnectivity: 10 }, undefined, script)).toBe(outcome);
});

it.each([
  ['1 N answer E N', 'N1 / '],
  ['1 N E answer N', 'N1 / '],
  ['+N N', 'N1 / N'],
  ['+N answer +N answer 1 N W', 'N1,N1,W1 / '],
  ['Shoot N answer N 2 answer W', 'N1,N1,W2 / '],
  ['+N answer +N answer N', 'N1,N1,N / '],
])('beside a monster, %s makes and leaves %s', (script, outcome) => {
  const hunt = { seed: 4, monsters: 3, fog: true, interconnectivity: 3, treasurePercent: 30 };
  expect(acted(hunt, 'S,E,N,E,E,E', script)).toBe(outcome);
});
