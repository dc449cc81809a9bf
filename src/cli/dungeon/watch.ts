import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { request } from 'undici';
import { WATCH_EVENTS } from '../../../routes/watch.ts';
import type { WatchedState } from '../../../schemas/session.ts';
import { describeState } from '../../core/dungeon/describe.ts';
import { asJson, CommandError, refusalOf } from '../client.ts';
import { remoteClient } from '../remote.ts';
import { type Scene, sceneAfter } from './screen.ts';
import { openTerminal } from './terminal.ts';

const USUAL_URL = 'http://localhost:3000';
const LINK = /^(.+)\/(?:#watch|watch)\/(\w+)(?:\/events)?$/;
const RETRY_MS = 1000;
/** A server sends something every ten seconds. */
const LONGEST_SILENCE_MS = 25_000;

interface Audience {
  see(state: WatchedState): void;
  /** That the stream has broken. */
  wait(): void;
  close(): void;
}

function onScreen(): Audience {
  const terminal = openTerminal();
  let scene: Scene | undefined;
  return {
    see(state) {
      scene = sceneAfter(scene, state, state.status === 'playing' ? ['Watching. Ctrl-C leaves.'] : []);
      terminal.show(scene);
    },
    wait: () => scene && terminal.show({ ...scene, footer: ['The connection is lost; trying again. Ctrl-C leaves.'] }),
    close: terminal.close,
  };
}

function inLines(): Audience {
  let turn: number | undefined;
  let isWaiting = false;
  return {
    see(state) {
      if (state.turn !== turn) console.log(`${turn === undefined ? '' : '\n'}${describeState(state).join('\n')}`);
      [turn, isWaiting] = [state.turn, false];
    },
    wait() {
      if (!isWaiting) console.error('mazeway: the connection is lost; trying again');
      isWaiting = true;
    },
    close: () => {},
  };
}

/** It ends quietly if the connection fails or breaks, since the caller tries again. */
async function* textFrom(url: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  try {
    const { body } = await request(url, {
      headersTimeout: LONGEST_SILENCE_MS,
      bodyTimeout: LONGEST_SILENCE_MS,
      reset: true,
    });
    for await (const bytes of body) yield decoder.decode(bytes, { stream: true });
  } catch {}
}

async function follow(url: string, see: (state: WatchedState) => void): Promise<void> {
  const parser = createParser({ onEvent: ({ event, data }) => event === 'state' && see(JSON.parse(data)) });
  for await (const text of textFrom(url)) parser.feed(text);
}

/** `given` is a watch key, or a link that holds one. */
export async function watch(given: string, url?: string): Promise<void> {
  const [, linked = USUAL_URL, key = given] = LINK.exec(given) ?? [];
  const client = remoteClient(url ?? linked);
  const audience = process.stdout.isTTY ? onScreen() : inLines();
  const look = { operation: 'watchGame', id: key, options: asJson(new URLSearchParams('drawing=false')) } as const;
  let isOver = false;
  try {
    const first = await client.send(look);
    if (first.status !== 200) throw refusalOf(first);
    for (;;) {
      await follow(client.url + WATCH_EVENTS.url.replace(':key', key), (state) => {
        isOver = state.status !== 'playing';
        audience.see(state);
      });
      if (isOver) return;
      const answer = await client
        .send(look)
        .catch((error) => (error instanceof CommandError ? undefined : Promise.reject(error)));
      if (answer?.status === 404) throw refusalOf(answer);
      audience.wait();
      await sleep(RETRY_MS);
    }
  } finally {
    audience.close();
    await client.close();
  }
}
