// Following a game's events. EventSource can't tell a silent connection from a live one, nor a full server from a game that is gone.
import { createParser } from 'eventsource-parser';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { WatchedState } from '../../schemas/session.ts';
import { useListener } from '../parts/use-listener.ts';
import { send, urlOf } from '../server/call.ts';

export type Link = 'connecting' | 'live' | 'lost' | 'gone';

const RETRY_MS = 2000;
/** A stream begins with a state, and then has a heartbeat every 10 seconds. */
const [LONGEST_WAIT_MS, LONGEST_SILENCE_MS] = [5000, 25_000];

/** Returns when the stream ends, breaks or falls silent. */
async function listen(key: string, leaving: AbortSignal, hear: (state: WatchedState) => void): Promise<void> {
  const silent = new AbortController();
  let watchdog = setTimeout(() => silent.abort(), LONGEST_WAIT_MS);
  const parser = createParser({ onEvent: ({ data }) => hear(JSON.parse(data)) });
  try {
    const signal = AbortSignal.any([leaving, silent.signal]);
    const { ok, body } = await fetch(urlOf({ path: `watch/${key}/events` }), { signal, cache: 'no-store' });
    const reader = ok ? body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => silent.abort(), LONGEST_SILENCE_MS);
      parser.feed(piece.value);
    }
  } catch {
    // The caller finds out why.
  }
  clearTimeout(watchdog);
  silent.abort();
}

/** Without a stream, it looks at the game between its attempts to get one. */
async function follow(
  key: string,
  leaving: AbortSignal,
  tell: (link: Link, state?: WatchedState) => void,
): Promise<void> {
  let isOver = false;
  function hear(link: Link, state?: WatchedState): void {
    isOver = link === 'gone' || (state !== undefined && state.status !== 'playing');
    if (!leaving.aborted) tell(link, state);
  }
  while (!leaving.aborted && !isOver) {
    await listen(key, leaving, (state) => hear('live', state));
    if (isOver) return;
    hear('lost');
    const patience = AbortSignal.any([leaving, AbortSignal.timeout(LONGEST_WAIT_MS)]);
    const { value, trouble } = await send<WatchedState>({ path: `watch/${key}` }, patience);
    hear(trouble?.code === 'not_found' ? 'gone' : 'lost', value);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** A new `attempt` starts again after the game was found to be gone. */
export function useStream(key: string | undefined, onState: (state: WatchedState) => void, attempt?: unknown): Link {
  const [link, setLink] = useState<Link>('connecting');
  const [isHidden, setHidden] = useState(document.hidden);
  const latest = useRef(onState);
  latest.current = onState;
  useListener(document, 'visibilitychange', () => setHidden(document.hidden));
  useEffect(() => {
    setLink('connecting');
    // A browser allows only six connections to a server, so a hidden tab gives up its own.
    if (key === undefined || isHidden) return undefined;
    const leaving = new AbortController();
    follow(key, leaving.signal, (now, state) => {
      setLink(now);
      if (state) latest.current(state);
    });
    return () => leaving.abort();
  }, [key, isHidden, attempt]);
  return link;
}
