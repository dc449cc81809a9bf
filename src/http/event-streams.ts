// Server-sent events for those who watch a game. They are written here, and not by a plugin, so that all watchers share the
// bytes of an event, and nothing queues up for one who has stopped reading.
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { EVENT_STREAM } from '../../schemas/formats.ts';
import type { EventsQuery } from '../../schemas/session.ts';
import { Problem } from '../core/problem.ts';
import { counted } from '../core/wording.ts';
import { checkWatchKey, eventOf, noGameToWatch } from '../services/dungeon/watching.ts';
import { feedsOf } from '../store/feeds.ts';
import type { GameStore, Stored } from '../store/store.ts';

export interface EventStreams {
  serve(request: FastifyRequest, reply: FastifyReply, key: string, query: EventsQuery): Promise<void>;
  count(): number;
}

export interface StreamOptions {
  maxWatchers: number;
  /** A reader who has taken nothing for this long is hung up on. */
  stallMs: number;
  heartbeatMs?: number;
}

interface Stream {
  response: ServerResponse;
  query: EventsQuery;
  /** The latest state, until it has been written. */
  unsent?: Stored;
  isOver: boolean;
  /** Set while the reader has yet to take what was written. */
  stall?: NodeJS.Timeout;
}

/** Well within the time after which proxies drop a silent connection. */
const HEARTBEAT_MS = 10_000;
/** So that one game can't take every stream, the last tenth are only for games that have under a hundredth. */
const [RESERVED_ONE_IN, FEW_IS_ONE_IN] = [10, 100];
const HEARTBEAT = ':\n';
const HEADERS = {
  'content-type': `${EVENT_STREAM}; charset=utf-8`,
  'cache-control': 'no-store, no-transform',
  'x-content-type-options': 'nosniff',
  // Or nginx would hold events back.
  'x-accel-buffering': 'no',
};

const events = new WeakMap<Stored, Record<string, Buffer>>();

function bytesOf(stored: Stored, key: string, query: EventsQuery): Buffer {
  const known = events.get(stored) ?? {};
  events.set(stored, known);
  const form = `${query.format} ${query.drawing}`;
  known[form] ??= Buffer.from(eventOf({ ...stored, key, drawing: query.drawing }, query.format));
  return known[form];
}

/** It must be set up before whatever waits for the requests in flight at shutdown. */
export function createEventStreams(app: FastifyInstance, store: GameStore, options: StreamOptions): EventStreams {
  const { maxWatchers, stallMs, heartbeatMs = HEARTBEAT_MS } = options;
  const feeds = feedsOf(store);
  const streams = new Set<Stream>();
  let isClosing = false;

  function flush(stream: Stream, key: string): void {
    const { response, unsent } = stream;
    if (stream.stall || !response.headersSent || response.writableEnded) return;
    stream.unsent = undefined;
    const hasRoom = !unsent || response.write(bytesOf(unsent, key, stream.query));
    if (stream.isOver) response.end();
    if (hasRoom && !response.writableEnded) return;
    stream.stall = setTimeout(() => response.destroy(), stallMs);
    response.once('drain', () => {
      clearTimeout(stream.stall);
      stream.stall = undefined;
      flush(stream, key);
    });
  }

  const heart = setInterval(() => {
    for (const { response, stall } of streams)
      if (response.headersSent && !response.writableEnded && !stall) response.write(HEARTBEAT);
  }, heartbeatMs).unref();

  app.addHook('preClose', async () => {
    isClosing = true;
    clearInterval(heart);
    feeds.close();
    for (const { response } of streams) if (response.headersSent) hangUp(response);
  });

  function checkRoom(key: string): void {
    const advice = '(MAX_WATCHERS raises it); try again shortly';
    const free = maxWatchers - streams.size;
    if (free <= 0) throw new Problem('busy', `this instance has its ${counted(maxWatchers, 'watcher')} ${advice}`);
    if (free <= Math.ceil(maxWatchers / RESERVED_ONE_IN) && feeds.count(key) >= maxWatchers / FEW_IS_ONE_IN)
      throw new Problem('busy', `this instance keeps its last streams for games with fewer watchers ${advice}`);
  }

  async function serve(request: FastifyRequest, reply: FastifyReply, key: string, query: EventsQuery): Promise<void> {
    checkWatchKey(key);
    checkRoom(key);
    const { socket } = request.raw;
    const stream: Stream = { response: reply.raw, query, isOver: false };
    streams.add(stream);
    const stop = await feeds
      .follow(key, (stored) => {
        stream.unsent = stored ?? stream.unsent;
        stream.isOver = stored?.game.progress.status !== 'playing';
        flush(stream, key);
      })
      .catch((error: unknown) => {
        streams.delete(stream);
        throw error;
      });
    function release(): void {
      socket.off('close', release);
      clearTimeout(stream.stall);
      if (streams.delete(stream)) stop();
    }
    const first = stream.unsent;
    const hasSeenAll = stream.isOver && request.headers['last-event-id'] === String(first?.game.progress.turn);
    if (!first) {
      release();
      throw noGameToWatch();
    }
    // Fastify would give an answer to HEAD a content-length of 0, where a stream has none.
    const response = reply.hijack().raw;
    const headers = reply.getHeaders() as OutgoingHttpHeaders;
    response.writeHead(hasSeenAll ? 204 : 200, hasSeenAll ? headers : { ...headers, ...HEADERS });
    if (hasSeenAll || request.method === 'HEAD' || socket.destroyed) {
      release();
      response.end();
      return;
    }
    // The socket too, because a pipelined reply never hears that its connection broke.
    socket.setMaxListeners(0).once('close', release);
    response.once('close', release);
    flush(stream, key);
    if (isClosing) hangUp(response);
  }

  return { serve, count: () => streams.size };
}

/** Ends the stream properly if that takes no waiting. */
function hangUp(response: ServerResponse): void {
  response.end();
  setImmediate(() => response.writableFinished || response.destroy());
}
