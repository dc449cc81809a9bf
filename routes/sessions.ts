import type { FastifyInstance } from 'fastify';
import { FORMATS } from '../schemas/fields.ts';
import { CreateSessionRequest, FormatQuery, MoveRequest, type SessionParams, StateQuery } from '../schemas/session.ts';
import type { Limits } from '../src/core/limits.ts';
import { originOf, payloadOf } from '../src/http/exchange.ts';
import { bodyRoute, callerOf, queryRoute } from '../src/http/fields.ts';
import { movesFromText } from '../src/services/sessions/moves.ts';
import type { Sessions } from '../src/services/sessions/sessions.ts';
import { WITHOUT_PICTURE } from '../src/wire/format.ts';
import { refuseText } from '../src/wire/mistakes.ts';
import type { Pool } from '../src/workers/pool.ts';

interface OfGame {
  Params: SessionParams;
}

export function sessionRoutes(app: FastifyInstance, sessions: Sessions, pool: Pool, limits: Limits): void {
  const settings = bodyRoute({ schema: CreateSessionRequest, fromText: refuseText('name=Ada&rows=4') }, limits);
  const moves = bodyRoute({ schema: MoveRequest, fromText: movesFromText }, limits);
  const formatOnly = queryRoute(FormatQuery, limits);

  app.post<{ Body: CreateSessionRequest }>('/sessions', settings, async (request, reply) =>
    payloadOf(reply, await sessions.create(request.body, callerOf(request, pool, FORMATS), originOf(request))),
  );
  app.post<OfGame & { Body: MoveRequest }>('/sessions/:id/move', moves, async (request, reply) =>
    payloadOf(reply, await sessions.move(request.params.id, request.body, callerOf(request, pool, FORMATS))),
  );
  app.get<OfGame & { Querystring: StateQuery }>(
    '/sessions/:id',
    queryRoute(StateQuery, limits),
    async (request, reply) =>
      payloadOf(reply, await sessions.state(request.params.id, request.query, callerOf(request, pool, FORMATS))),
  );
  app.get<OfGame>('/sessions/:id/map', formatOnly, async (request, reply) =>
    payloadOf(reply, await sessions.map(request.params.id, callerOf(request, pool, FORMATS))),
  );
  app.get<OfGame>('/sessions/:id/hint', formatOnly, async (request, reply) =>
    payloadOf(reply, await sessions.hint(request.params.id, callerOf(request, pool, WITHOUT_PICTURE))),
  );
  app.get<OfGame>('/sessions/:id/log', formatOnly, async (request, reply) =>
    payloadOf(reply, await sessions.log(request.params.id, callerOf(request, pool, WITHOUT_PICTURE))),
  );
  app.delete<OfGame>('/sessions/:id', formatOnly, async (request, reply) => {
    await sessions.remove(request.params.id);
    return reply.code(204).send();
  });
}
