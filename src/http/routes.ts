// Serves what routes/ declares.

import type { FastifyInstance } from 'fastify';
import { changesStore, usesStore } from '../../routes/operation.ts';
import { OPERATION_IDS, OPERATIONS } from '../../routes/operations.ts';
import { PROBES, type Watched } from '../../routes/probes.ts';
import { WATCH_EVENTS } from '../../routes/watch.ts';
import type { Limits } from '../core/limits.ts';
import type { Games } from '../services/dungeon/sessions.ts';
import { parseForm } from '../services/input/form.ts';
import { validate } from '../services/input/validate.ts';
import type { Shelf } from '../services/stores.ts';
import { bodyLimitOf, SMALL_BODY_BYTES } from '../wire/body-size.ts';
import { type Host, perform } from '../wire/perform.ts';
import type { Pool } from '../workers/pool.ts';
import type { EventStreams } from './event-streams.ts';
import { callOf, onLeaveOf } from './exchange.ts';
import type { Outbox } from './outbox.ts';
import { originOf } from './proxy.ts';
import { releaseBody } from './receive.ts';

const BEGINNING = 512;

/** For a page on another origin to read. */
export const ANSWER_HEADERS = [
  ...new Set(Object.values(OPERATIONS).flatMap(({ answer }) => Object.keys(answer?.headers ?? {}))),
];

interface Parts {
  pool: Pool;
  outbox: Outbox;
  games: Games;
  maps: Shelf;
  limits: Limits;
}

export function serveOperations(app: FastifyInstance, { pool, outbox, games, maps, limits }: Parts): void {
  for (const operation of OPERATION_IDS) {
    const declared = OPERATIONS[operation];
    const isPrivate = usesStore(declared);
    app.route<{ Params: { id?: string; key?: string } }>({
      method: declared.method,
      url: declared.url,
      bodyLimit: bodyLimitOf(declared, limits),
      async handler(request, reply) {
        const call = callOf(request, operation, request.params.id ?? request.params.key);
        // The body may move to a worker, and an error's format depends on how it began.
        if (call.body.length > SMALL_BODY_BYTES) request.bytes = Buffer.from(call.body.subarray(0, BEGINNING));
        // A game changes, a map expires, and the address of either is its key.
        if (isPrivate) reply.header('cache-control', 'no-store');
        const host: Host = {
          limits,
          games,
          maps,
          origin: () => originOf(request),
          run: (name, input, isOwed) => pool.run(name, input, isOwed ? 'owed' : 'asked', onLeaveOf(request)),
          checkRoom(steps, bytes) {
            pool.checkRoom(steps);
            outbox.checkRoom(bytes);
          },
        };
        try {
          const answer = await perform(call, host);
          if (!changesStore(declared)) outbox.checkRoom(answer.body.length);
          return outbox.send(request, reply, answer);
        } finally {
          releaseBody(request);
        }
      },
    });
  }
}

export function serveEvents(app: FastifyInstance, streams: EventStreams): void {
  app.get<{ Params: { key: string } }>(WATCH_EVENTS.url, async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const query = validate(WATCH_EVENTS.request, parseForm(callOf(request, undefined).query));
    await streams.serve(request, reply, request.params.key, query);
  });
}

export function serveProbes(app: FastifyInstance, watched: Watched): void {
  for (const { url, serve } of Object.values(PROBES)) {
    app.get(url, async (_request, reply) => {
      const { status, type, body } = await serve(watched);
      if (type) reply.type(type);
      reply.code(status);
      return body;
    });
  }
}
