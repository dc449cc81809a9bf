// A large answer stays in memory until its caller has read it, so all of them share one account.
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { MEGABYTE } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import type { Answer } from '../wire/answer.ts';
import { bufferOf } from '../wire/call.ts';
import { payloadOf, withHeaders } from './exchange.ts';

export interface Outbox {
  /** Refuses with `busy` unless there is room for so many bytes. To make room, it hangs up on callers who have stopped reading. */
  checkRoom(bytes: number): void;
  /** What a handler returns for an answer. */
  send(request: FastifyRequest, reply: FastifyReply, answer: Answer): string | Buffer | Readable;
}

interface Unread {
  bytes: number;
  lastReadAt: number;
  hangUp(): void;
}

/** Unread answers share this many times MAX_ANSWER_MB. */
const LARGE_ANSWERS_AT_ONCE = 2;
/** The largest game's map fits, however low MAX_ANSWER_MB is. */
const LEAST_ROOM = 8 * MEGABYTE;
/** The system's own buffers take an answer of this size at once. */
const SMALL_ANSWER_BYTES = 64 * 1024;
const PIECE_BYTES = 128 * 1024;
/** The system holds megabytes for a connection and asks for more only now and then, so a slow reader can seem silent for long. */
const LONGEST_SILENCE_MS = 30_000;
const LONGEST_SILENCE_AT_SHUTDOWN_MS = 5000;
const CHECK_MS = 500;

interface OutboxOptions {
  maxAnswerBytes: number;
  timeoutMs: number;
  isClosing(): boolean;
}

export function createOutbox(app: FastifyInstance, { maxAnswerBytes, timeoutMs, isClosing }: OutboxOptions): Outbox {
  const stallMs = Math.min(timeoutMs, LONGEST_SILENCE_MS);
  const answers = new Set<Unread>();
  let free = Math.max(LARGE_ANSWERS_AT_ONCE * maxAnswerBytes, LEAST_ROOM);

  // A caller who has stopped reading must not hold up a shutdown.
  const watch = setInterval(() => {
    if (!isClosing()) return;
    for (const unread of answers)
      if (performance.now() - unread.lastReadAt > Math.min(stallMs, LONGEST_SILENCE_AT_SHUTDOWN_MS)) unread.hangUp();
  }, CHECK_MS).unref();
  app.addHook('onClose', async () => clearInterval(watch));

  function checkRoom(bytes: number): void {
    if (bytes <= SMALL_ANSWER_BYTES) return;
    for (const unread of answers) {
      if (bytes <= free) return;
      if (performance.now() - unread.lastReadAt > stallMs) unread.hangUp();
    }
    if (bytes > free) throw new Problem('busy', 'too many large answers are waiting to be read; try again shortly');
  }

  function send(
    { raw: { socket }, id: reqId }: FastifyRequest,
    reply: FastifyReply,
    answer: Answer,
  ): string | Buffer | Readable {
    const { body } = answer;
    if (body.length <= SMALL_ANSWER_BYTES || socket.destroyed) return payloadOf(reply, answer);
    const bytes = typeof body === 'string' ? Buffer.from(body) : bufferOf(body);
    const unread: Unread = {
      bytes: bytes.length,
      lastReadAt: performance.now(),
      hangUp() {
        app.log.warn({ reqId }, 'hanging up on a caller who has stopped reading');
        release();
        socket.destroy();
      },
    };
    function release(): void {
      if (answers.delete(unread)) free += unread.bytes;
      socket.off('close', release);
    }
    answers.add(unread);
    free -= unread.bytes;
    // The socket too, because a pipelined reply never hears that its connection broke.
    socket.setMaxListeners(0).once('close', release);
    reply.raw.once('close', release);
    withHeaders(reply, answer).header('content-length', bytes.length);
    return bytes.length <= PIECE_BYTES ? bytes : Readable.from(piecesOf(bytes, unread), { objectMode: false });
  }

  return { checkRoom, send };
}

/** Each piece is asked for when the last has gone, which shows that the caller is still reading. */
function* piecesOf(bytes: Buffer, unread: Unread): Generator<Buffer, void> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    unread.lastReadAt = performance.now();
    yield bytes.subarray(at, at + PIECE_BYTES);
  }
}
