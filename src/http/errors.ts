import { STATUS_CODES } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { invalid, Problem } from '../core/problem.ts';
import { listed } from '../core/wording.ts';
import { problemAnswer } from '../wire/answer.ts';
import { wantsText } from '../wire/negotiate.ts';
import { preferenceOf } from '../wire/read-call.ts';
import { callOf, payloadOf } from './exchange.ts';
import { firstBytes, sendDuringUpload } from './unread-body.ts';

const ROUTES = 'the main routes are /maze/solve, /roll and /sessions, and /docs lists them all';

export function handleErrors(app: FastifyInstance): void {
  app.setErrorHandler(onError);
  app.addHook('onRequest', (request, reply, done) =>
    done(request.is404 ? noSuchRoute(app, request, reply) : undefined),
  );
  app.setNotFoundHandler(() => {
    throw new Problem('not_found', `there is no such file; ${ROUTES}`);
  });
}

export async function onError(error: unknown, request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  const problem = problemOf(error, request);
  if (!request.bytes && !request.raw.readableEnded) request.bytes = await firstBytes(request.raw);
  const call = callOf(request, undefined);
  const answer = problemAnswer(problem, wantsText(preferenceOf(call)), call.audience);
  if (request.raw.complete || problem.code === 'request_timeout') reply.send(payloadOf(reply, answer));
  else sendDuringUpload(request.raw, reply, answer);
  return reply;
}

function problemOf(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  const { statusCode = 500, code } = error as { statusCode?: number; code?: string };
  if (code === 'FST_ERR_BAD_URL') return invalid('the URL has a % that starts no valid escape; write % as %25');
  if (statusCode === 414 || statusCode === 404 || statusCode === 403)
    return new Problem('not_found', `there is no such page; ${ROUTES}`);
  if (statusCode < 500) return invalid(`the request can't be served: ${STATUS_CODES[statusCode]}`);
  request.log.error({ reqId: request.id, err: error }, 'a request failed');
  return new Problem('internal', `something went wrong on our side; the request id is ${request.id}`);
}

function noSuchRoute(app: FastifyInstance, { url, method }: FastifyRequest, reply: FastifyReply): Problem {
  const path = url.split('?')[0];

  const allowed = (['GET', 'HEAD', 'POST', 'DELETE'] as const).filter((each) =>
    app.findRoute({ method: each, url: path }),
  );
  if (allowed.length === 0) return new Problem('not_found', `there is no such route; ${ROUTES}`);
  reply.header('allow', allowed.join(', '));
  const advice = allowed.includes('POST') ? '; curl sends a POST with -d, --data-binary or -X POST' : '';
  return new Problem('method_not_allowed', `this route takes ${listed(allowed)}, not ${method}${advice}`);
}
