// A bot that hunts by smell.
//   node examples/hunter.js                         through the library
//   node examples/hunter.js http://localhost:3000   on a server, slowly enough to be watched
import { realpathSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createGame } from 'mazeway';

/** @import { PlayerState } from 'mazeway' */
/** @typedef {PlayerState['location']['exits'][number]} Heading */
/** @typedef {{ move(way: Heading): PlayerState | Promise<PlayerState>, shoot(way: Heading): PlayerState | Promise<PlayerState> }} Game */
/** @typedef {{ way: Heading, to: string }} Passage */

const STEPS = { N: [-1, 0], S: [1, 0], E: [0, 1], W: [0, -1] };

/** @param {PlayerState} state @returns {Passage[]} */
function passagesOf({ player: { at }, location, settings: { rows, cols } }) {
  return location.exits.map((way) => ({
    way,
    to: String([(at[0] + STEPS[way][0] + rows) % rows, (at[1] + STEPS[way][1] + cols) % cols]),
  }));
}

/** The first move toward the nearest place that is wanted. @param {Map<string, Passage[]>} visited @param {string} from @param {(place: string) => boolean} isWanted @returns {Passage | undefined} */
function toward(visited, from, isWanted) {
  const firsts = new Map((visited.get(from) ?? []).map((passage) => [passage.to, passage]));
  for (const [place, first] of firsts) {
    if (isWanted(place)) return first;
    for (const { to } of visited.get(place) ?? []) if (!firsts.has(to)) firsts.set(to, first);
  }
  return undefined;
}

/** Plays to the end. @param {Game} game @param {PlayerState} state @returns {Promise<PlayerState>} */
export async function hunt(game, state, { shoots = true } = {}) {
  /** @type {Map<string, Passage[]>} */
  const visited = new Map();
  // Monsters never move, so a place that was once safe stays safe.
  const safe = new Set();
  while (state.status === 'playing') {
    const here = String(state.player.at);
    visited.set(here, passagesOf(state));
    if (state.location.smell !== 'strong') for (const { to } of passagesOf(state)) safe.add(to);

    // Safe places come first, since they may hold arrows.
    const next =
      toward(visited, here, (place) => !visited.has(place) && safe.has(place)) ??
      toward(visited, here, (place) => !visited.has(place));
    if (!next) break;
    if (visited.has(next.to) || safe.has(next.to) || state.player.arrows === 0 || !shoots) {
      state = await game.move(next.way);
      continue;
    }
    // After a miss the next cave that way is empty, and after a kill it is too. A wound takes a second arrow.
    state = await game.shoot(next.way);
    if (state.shot !== 'wounded') safe.add(next.to);
  }
  return state;
}

/** @param {string} url @param {object} body @returns {Promise<PlayerState & { id: string, watchKey: string }>} */
async function post(url, body) {
  const answer = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

/** @param {string} url @param {object} settings @returns {Promise<PlayerState>} */
async function huntOnServer(url, settings) {
  const first = await post(`${url}/sessions`, settings);
  console.log(`Watch at ${url}/#watch/${first.watchKey}`);
  /** @param {string} route @returns {Game['move']} */
  const act = (route) => async (direction) => {
    await sleep(Number(process.env.PAUSE_MS ?? 400));
    return post(`${url}/sessions/${first.id}/${route}`, { direction });
  };
  return hunt({ move: act('move'), shoot: act('shoot') }, first);
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const settings = { name: 'Hunter', monsters: 3, fog: true, seed: process.env.SEED };
  const url = process.argv[2]?.replace(/\/$/, '');
  const game = url ? undefined : createGame(settings);
  const { status, turn, score } = await (game ? hunt({ move: game.move, shoot: (way) => game.shoot(way) }, game.state()) : huntOnServer(url, settings));
  console.log(`${status} on turn ${turn}, with ${score} points`);
}
