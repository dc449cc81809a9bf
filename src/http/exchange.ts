// Between Fastify's request and reply, and a Call and Answer.

import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Answer } from '../wire/answer.ts';
import { bufferOf, type Unrouted } from '../wire/call.ts';
import { AUDIENCE_HEADER } from '../wire/terms.ts';
import type { OnLeave } from '../workers/pool.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** The caller's Content-Type, which Fastify isn't shown. */
    declaredType: string | undefined;
    /** The body, or as much of its beginning as is known. */
    bytes: Buffer | undefined;
  }
}

const VARY = `accept, ${AUDIENCE_HEADER}`;
const NO_BYTES = Buffer.alloc(0);

export function callOf<Id>(request: FastifyRequest, operation: Id, id?: string): Unrouted & { operation: Id } {
  const { headers, url } = request;
  const question = url.indexOf('?');
  return {
    operation,
    id,
    body: request.bytes ?? NO_BYTES,
    query: question < 0 ? '' : url.slice(question + 1),
    contentType: request.declaredType,
    contentEncoding: headers['content-encoding'],
    accept: headers.accept,
    audience: headers[AUDIENCE_HEADER]?.toString(),
  };
}

export function withHeaders(reply: FastifyReply, { status, type, headers }: Answer): FastifyReply {
  if (headers) reply.headers(headers);
  // CORS may have added Origin.
  const vary = reply.getHeader('vary');
  reply.header('vary', vary ? `${vary}, ${VARY}` : VARY);
  // Text is the one format that a browser might take for another, and it can hold the caller's own.
  if (type.startsWith('text/')) reply.header('x-content-type-options', 'nosniff');
  if (type) reply.header('content-type', type);
  return reply.code(status);
}

/** For a handler to return. Returning the reply instead would make Fastify watch its stream, at some cost. */
export function payloadOf(reply: FastifyReply, answer: Answer): string | Buffer {
  withHeaders(reply, answer);
  return typeof answer.body === 'string' ? answer.body : bufferOf(answer.body);
}

/** `request.signal` also fires on healthy requests, so the socket is watched instead. */
export function onLeaveOf({ raw: { socket } }: FastifyRequest): OnLeave {
  return (abort) => {
    if (socket.destroyed) abort();
    socket.once('close', abort);
    return () => socket.off('close', abort);
  };
}
