// Refusing a request whose body is still on its way.
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyReply } from 'fastify';
import type { Answer } from '../wire/answer.ts';
import { withHeaders } from './exchange.ts';

const PEEK_MS = 200;
const DRAIN_MS = 5000;

/** The beginning of a body that will not be read, which tells what format its sender expects. */
export async function firstBytes(request: IncomingMessage): Promise<Buffer | undefined> {
  const { 'content-length': length, 'transfer-encoding': encoding } = request.headers;
  if (!encoding && !Number(length)) return undefined;
  const [chunk] = await once(request, 'data', { signal: AbortSignal.timeout(PEEK_MS) }).catch(() => []);
  return chunk;
}

/**
 * Many clients read the answer only when they have sent everything, and see a broken pipe if the socket closes first.
 * So the whole answer goes out at once, but the reply ends only when the rest of the body has been thrown away.
 */
export function sendDuringUpload(request: IncomingMessage, reply: FastifyReply, answer: Answer): void {
  const bytes = Buffer.from(answer.body);
  async function* answerThenDrain(): AsyncGenerator<Buffer> {
    yield bytes;
    await finished(request.resume(), { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => request.destroy());
  }
  withHeaders(reply, answer).header('content-length', bytes.length).send(Readable.from(answerThenDrain()));
}
