import { type Config, limitsOf, readConfig } from '../config.ts';
import { DEFAULT_LIMITS, MEGABYTE, unmetered } from '../core/limits.ts';
import type { Film } from '../core/trace/film.ts';
import { gamesIn } from '../services/dungeon/sessions.ts';
import { memoryStore } from '../store/memory.ts';
import { problemAnswer } from '../wire/answer.ts';
import { bodyTooLarge } from '../wire/body-size.ts';
import type { Call } from '../wire/call.ts';
import { filmFor, ownHost, perform } from '../wire/perform.ts';
import type { Client, Order } from './client.ts';

const LARGE_BYTES = 4 * MEGABYTE;
const A_YEAR_MS = 365 * 86_400_000;

/** The MAX_ settings apply here as they do in a server, so that advice to raise one is true. */
export function localConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([name]) => name.startsWith('MAX_')));
  // There are no workers here, and their default takes reading the system's files.
  return readConfig({ ...given, WORKERS: '1' });
}

function callOf({ options = new URLSearchParams(), body = '', ...order }: Order): Call {
  return { ...order, body: Buffer.from(body), query: String(options), accept: 'text/plain', audience: 'command' };
}

/** A film is always made here, even where a server gives the answer: it is small work, and the same anywhere. */
export function localFilm(order: Order): Promise<Film | undefined> {
  return filmFor(callOf(order), unmetered(DEFAULT_LIMITS));
}

export function localClient(environment: Record<string, string | undefined>): Client {
  const config = localConfig(environment);
  const limits = limitsOf(config);
  const store = memoryStore({ ttlMs: A_YEAR_MS, maxBytes: Infinity });
  const host = ownHost(limits, gamesIn(store, config.MAX_TURNS));
  return {
    mostBytes: limits.maxBodyBytes,
    async send(order) {
      const size = (order.parts ?? []).reduce((sum, { bytes }) => sum + bytes.length, 0);
      if (size > limits.maxBodyBytes)
        return problemAnswer(bodyTooLarge(limits.maxBodyBytes, 'the input'), true, 'command');
      if (size > LARGE_BYTES) (await import('../workers/collect.ts')).collectEarly();
      return perform(callOf(order), host);
    },
    close: store.close,
  };
}
