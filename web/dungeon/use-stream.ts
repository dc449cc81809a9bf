// Following a game's events. EventSource can't tell a silent connection from a live one, nor a full server from a game that is gone.
import { createParser } from 'eventsource-parser';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { WatchedState } from '../../schemas/session.ts';
import { useListener } from '../parts/use-listener.ts';
import { send, urlOf } from '../server/call.ts';

export type Link = 'connecting' | 'live' | 'lost' | 'gone';

const [RETRY_MS, POLL_MS] = [2000, 700];
/** A stream begins with a state, and then has a heartbeat every 10 seconds. */
const [LONGEST_WAIT_MS, LONGEST_SILENCE_MS] = [5000, 25_000];
/** A browser allows six connections to a server, for all its pages together, and a stream holds one. */
const MOST_STREAMS = 3;
const PAGE = Math.random();

/** It is also aborted when `outer` is. */
function within(outer: AbortSignal): AbortController {
  const inner = new AbortController();
  outer.addEventListener('abort', () => inner.abort(), { signal: inner.signal });
  if (outer.aborted) inner.abort();
  return inner;
}

/**
 * The streams go to the pages that asked last. Returns a function that gives a signal for this page's next stream, which is
 * aborted as soon as enough later pages are open.
 */
function claimStreams(leaving: AbortSignal): () => AbortSignal {
  const [channel, later] = [new BroadcastChannel('mazeway-streams'), new Set<number>()];
  let claim = within(leaving);
  channel.onmessage = ({ data: { page, isOpen } }) => {
    if (isOpen) later.add(page);
    else later.delete(page);
    if (later.size >= MOST_STREAMS) claim.abort();
    else if (claim.signal.aborted) claim = within(leaving);
  };
  const tell = (isOpen: boolean): void => channel.postMessage({ page: PAGE, isOpen });
  tell(true);
  addEventListener('pagehide', () => tell(false), { signal: leaving });
  leaving.addEventListener('abort', () => {
    tell(false);
    channel.close();
  });
  return () => claim.signal;
}

/** Returns when the stream ends, breaks or falls silent. */
async function listen(key: string, leaving: AbortSignal, hear: (state: WatchedState) => void): Promise<void> {
  const stream = within(leaving);
  let watchdog = setTimeout(() => stream.abort(), LONGEST_WAIT_MS);
  const parser = createParser({ onEvent: ({ data }) => hear(JSON.parse(data)) });
  try {
    const { ok, body } = await fetch(urlOf({ path: `watch/${key}/events` }), {
      signal: stream.signal,
      cache: 'no-store',
    });
    const reader = ok ? body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => stream.abort(), LONGEST_SILENCE_MS);
      parser.feed(piece.value);
    }
  } catch {
    // The caller finds out why.
  }
  clearTimeout(watchdog);
  stream.abort();
}

/** It looks at the game between its attempts to get a stream, and a page that has no claim to one only looks. */
async function follow(
  key: string,
  leaving: AbortSignal,
  tell: (link: Link, state?: WatchedState) => void,
): Promise<void> {
  const nextClaim = claimStreams(leaving);
  let isOver = false;
  function hear(link: Link, state?: WatchedState): void {
    isOver = link === 'gone' || (state !== undefined && state.status !== 'playing');
    if (!leaving.aborted) tell(link, state);
  }
  while (!leaving.aborted && !isOver) {
    const claim = nextClaim();
    await listen(key, claim, (state) => hear('live', state));
    if (isOver || leaving.aborted) return;
    if (!claim.aborted) hear('lost');
    const { value, trouble } = await send<WatchedState>({ path: `watch/${key}` }, AbortSignal.timeout(LONGEST_WAIT_MS));
    const isPolling = claim.aborted && value !== undefined;
    if (trouble?.code === 'not_found') hear('gone');
    else hear(isPolling ? 'live' : 'lost', value);
    await new Promise((resolve) => setTimeout(resolve, isPolling ? POLL_MS : RETRY_MS));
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
