// Reads every body as bytes, whatever its Content-Type, within limits on its size, its pace, and all bodies together.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { MEGABYTE } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import { numeral } from '../core/wording.ts';
import { bodyTooLarge, SMALL_BODY_BYTES } from '../wire/body-size.ts';

interface Account {
  free: number;
}

interface Upload {
  silentTicks: number;
  stall(): void;
}

type Done = (error: Error | null, body?: Buffer) => void;

/** Large bodies that are uploading, waiting or being worked on share this many times MAX_BODY_MB. */
const LARGE_BODIES_AT_ONCE = 8;
/** Small bodies have an account of their own, so that games go on while large uploads are refused. */
const SMALL_BODIES_BYTES = 64 * MEGABYTE;

const GROWTH = 8;
const TICKS_PER_STALL = 4;

const waitingToSend = new WeakMap<IncomingMessage, ServerResponse>();
const releases = new WeakMap<FastifyRequest, () => void>();

export function receiveBodies(
  app: FastifyInstance,
  { maxBodyBytes, stallMs }: { maxBodyBytes: number; stallMs: number },
): void {
  const large: Account = { free: LARGE_BODIES_AT_ONCE * maxBodyBytes };
  const small: Account = { free: SMALL_BODIES_BYTES };

  // One timer watches all uploads, because one for each would be a real share of a small request's time.
  const uploads = new Set<Upload>();
  const watch = setInterval(() => {
    for (const upload of uploads) if (++upload.silentTicks > TICKS_PER_STALL) upload.stall();
  }, stallMs / TICKS_PER_STALL).unref();
  app.addHook('onClose', async () => clearInterval(watch));

  function receive(request: FastifyRequest, stream: Readable, done: Done): void {
    const limit = request.routeOptions.bodyLimit;
    const declared = Number(request.headers['content-length'] ?? 0);
    let bytes: Buffer | undefined;
    let length = 0;
    let account = small;
    let held = 0;

    function release(): void {
      account.free += held;
      held = 0;
    }

    function finish(error: Error | null): void {
      if (!uploads.delete(upload)) return;
      if (error) stream.off('data', onData).off('end', onEnd).off('error', onBreak);
      if (error || account === small) release();
      else releases.set(request, release);
      request.bytes = bytes && (length === bytes.length ? bytes : bytes.subarray(0, length));
      done(error, request.bytes);
    }

    function reserve(size: number): Problem | undefined {
      if (size > limit) return bodyTooLarge(limit);
      release();
      account = size > SMALL_BODY_BYTES ? large : small;
      if (size > account.free) return new Problem('busy', 'too many large requests are under way; try again shortly');
      account.free -= size;
      held = size;
      return undefined;
    }

    function onData(chunk: Buffer): void {
      const needed = length + chunk.length;
      if (needed > held) {
        // Room follows what has really come, so that merely declaring a large body holds none.
        const refusal = reserve(Math.max(Math.min(GROWTH * needed, declared || limit), needed));
        if (refusal) {
          [bytes, length] = bytes ? [bytes, length] : [chunk, chunk.length];
          finish(refusal);
          return;
        }
        const earlier = bytes;
        bytes = chunk.length === declared && account === small ? chunk : Buffer.allocUnsafe(held);
        earlier?.copy(bytes, 0, 0, length);
      }
      if (bytes && bytes !== chunk) chunk.copy(bytes, length);
      length = needed;
      upload.silentTicks = 0;
    }

    const onEnd = (): void => finish(null);
    const onBreak = (): void =>
      finish(new Problem('request_timeout', 'the connection broke before the whole body had come'));
    const onStall = (): void =>
      finish(new Problem('request_timeout', `the upload stalled for ${numeral(stallMs)} ms; send it again`));
    const upload = { silentTicks: 0, stall: onStall };
    uploads.add(upload);
    if (declared > limit) {
      finish(bodyTooLarge(limit));
      return;
    }
    stream.on('data', onData).on('end', onEnd).on('error', onBreak);
    waitingToSend.get(request.raw)?.writeContinue();
  }

  // Node would tell each caller who asks to go ahead, even with a body that is sure to be refused.
  app.server.on('checkContinue', (request, response) => {
    waitingToSend.set(request, response);
    app.server.emit('request', request, response);
  });
  app.decorateRequest('declaredType');
  app.decorateRequest('bytes');
  app.addHook('onRequest', (request, _reply, done) => {
    // Fastify refuses a Content-Type that it can't parse, and the body decides here anyway.
    const { headers } = request;
    request.declaredType = headers['content-type'];
    if (request.declaredType !== undefined) headers['content-type'] = undefined;
    done();
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', receive);
}

/** A large body keeps its room until its job is over. Any route that raises `bodyLimit` must call this. */
export function releaseBody(request: FastifyRequest): void {
  releases.get(request)?.();
}
