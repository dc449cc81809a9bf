import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { request } from 'undici';
import { WATCH_EVENTS } from '../../../routes/watch.ts';
import type { WatchedState } from '../../../schemas/session.ts';
import { describeState } from '../../core/dungeon/describe.ts';
import { quote } from '../../core/wording.ts';
import { PROBLEM_TYPE } from '../../wire/answer.ts';
import { asJson, CommandError, refusalOf, textOf } from '../client.ts';
import { remoteClient } from '../remote.ts';
import { openTerminal } from '../terminal.ts';
import { type Scene, sceneAfter, screenOf } from './screen.ts';

const USUAL_URL = 'http://localhost:3000';
const LINK = /^(.+)\/(?:#watch|watch)\/(\w+)/;
const RETRY_MS = 1000;
/** A server sends something every ten seconds. */
const LONGEST_SILENCE_MS = 25_000;

interface Audience {
  see(state: WatchedState): void;
  /** Why there is no stream just now. */
  wait(reason: string): void;
  close(): void;
}

function onScreen(): Audience {
  const terminal = openTerminal('top');
  const show = (shown: Scene): void => terminal.show((size) => screenOf({ ...shown, reader: 'watcher' }, size));
  let scene: Scene | undefined;
  return {
    see(state) {
      scene = sceneAfter(scene, state, state.status === 'playing' ? ['Watching. Ctrl-C leaves.'] : []);
      show(scene);
    },
    wait(reason) {
      if (scene) show({ ...scene, footer: [`Trying again: ${reason}`, 'Ctrl-C leaves.'] });
      else console.error(`mazeway: trying again: ${reason}`);
    },
    close: terminal.close,
  };
}

function inLines(): Audience {
  let turn: number | undefined;
  let waitsFor = '';
  return {
    see(state) {
      if (state.turn !== turn)
        console.log(`${turn === undefined ? '' : '\n'}${describeState(state, 'watcher').join('\n')}`);
      [turn, waitsFor] = [state.turn, ''];
    },
    wait(reason) {
      if (reason !== waitsFor) console.error(`mazeway: trying again: ${reason}`);
      waitsFor = reason;
    },
    close: () => {},
  };
}

/** Ends quietly if the connection fails or breaks, since the caller tries again. Throws a refusal. */
async function* textFrom(url: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  try {
    const options = { headersTimeout: LONGEST_SILENCE_MS, bodyTimeout: LONGEST_SILENCE_MS, reset: true };
    const { statusCode: status, headers, body } = await request(url, options);
    const type = String(headers['content-type']);
    if (type === PROBLEM_TYPE) throw refusalOf({ status, type, body: await body.text() });
    for await (const bytes of body) yield decoder.decode(bytes, { stream: true });
  } catch (error) {
    if (error instanceof CommandError) throw error;
  }
}

/** Resolves to why the stream has ended, or to nothing if the game has. */
async function follow(url: string, audience: Audience): Promise<string | undefined> {
  let isOver = false;
  const parser = createParser({
    onEvent({ event, data }) {
      if (event !== 'state') return;
      const state: WatchedState = JSON.parse(data);
      isOver = state.status !== 'playing';
      audience.see(state);
    },
  });
  try {
    for await (const text of textFrom(url)) parser.feed(text);
  } catch (error) {
    if (!(error instanceof CommandError) || error.status === 404) throw error;
    return error.message;
  }
  return isOver ? undefined : 'the connection is lost';
}

/** `given` is a watch key, or a link that holds one. */
export async function watch(given: string, url?: string): Promise<void> {
  const [, linked = USUAL_URL, key = given] = LINK.exec(given) ?? [];
  if (!/^\w+$/.test(key)) throw new CommandError(`${quote(given)} is neither a watch key nor a link for watchers`);
  const client = remoteClient(url ?? linked);
  // A wrong address is refused at once, where a stream would be tried for ever.
  const first = await client.send({ operation: 'watchGame', id: key, options: asJson() }).finally(client.close);
  if (first.status === 404) throw refusalOf(first);
  const audience = process.stdout.isTTY ? onScreen() : inLines();
  try {
    if (first.status === 200) audience.see(JSON.parse(textOf(first)));
    for (;;) {
      const reason = await follow(client.url + WATCH_EVENTS.url.replace(':key', key), audience);
      if (reason === undefined) return;
      audience.wait(reason);
      await sleep(RETRY_MS);
    }
  } finally {
    audience.close();
  }
}
