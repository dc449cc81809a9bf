import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Agent, request } from 'undici';
import { OPERATIONS, pathOf } from '../../routes/operations.ts';
import { DEFAULT_LIMITS } from '../core/limits.ts';
import { printable, quote } from '../core/wording.ts';
import type { Answer } from '../wire/answer.ts';
import { AUDIENCE_HEADER } from '../wire/terms.ts';
import { type Client, CommandError, type InputFile, type Order } from './client.ts';

const HEADERS = { accept: 'text/plain', [AUDIENCE_HEADER]: 'command' };

const BEHIND = 'is the server behind that proxy running?';
const PROXY_ADVICE: Record<number, string> = {
  413: 'the input is too large for a proxy in front of it',
  502: BEHIND,
  504: BEHIND,
};

export function remoteClient(url: string): Client {
  const base = (url.includes('://') ? url : `http://${url}`).replace(/\/+$/, '');
  if (!/^https?:\/\/[^?#]+$/.test(base) || !URL.canParse(base)) {
    throw new CommandError(`--url must be an address such as http://localhost:3000, but it is ${quote(url)}`);
  }
  const dispatcher = new Agent();

  async function send({ operation, id, options = new URLSearchParams(), parts = [], body }: Order): Promise<Answer> {
    const { method } = OPERATIONS[operation];
    const sent = { method, dispatcher, ...(parts.length > 0 ? uploadOf(parts) : { body, headers: HEADERS }) };
    const answer = await request(`${base}${pathOf(operation, id)}?${options}`, sent)
      .then(async (reply) => ({ ...reply, bytes: await reply.body.bytes() }))
      .catch((error: NodeJS.ErrnoException) => {
        throw new CommandError(
          `can't reach ${printable(base)} (${printable(error.code ?? error.message)}); is the server running?`,
        );
      });
    const { statusCode: status, bytes } = answer;
    const headers = Object.fromEntries(Object.entries(answer.headers).map(([name, value]) => [name, String(value)]));
    const type = headers['content-type'] ?? '';
    if (!headers['x-request-id'] || !/json|plain|svg|png/.test(type)) {
      const advice = PROXY_ADVICE[status] ?? 'check --url';
      throw new CommandError(`${printable(base)} answered ${status}, and not as Mazeway does; ${advice}`);
    }
    return { status, type, body: bytes, headers };
  }

  // The server's limit may be higher, so the rest of a larger file is passed on as it comes.
  return { url: base, mostBytes: DEFAULT_LIMITS.maxBodyBytes, send, close: () => dispatcher.destroy() };
}

/** FormData takes no stream of unknown length. */
function uploadOf(parts: InputFile[]): { body: Buffer | Readable; headers: Record<string, string> } {
  const boundary = randomUUID();
  const pieces = parts.flatMap(({ name, bytes, rest }) => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; name="${name}"; filename="${name}"\r\n\r\n`),
    bytes,
    ...(rest ? [rest] : []),
    Buffer.from('\r\n'),
  ]);
  pieces.push(Buffer.from(`--${boundary}--\r\n`));
  async function* streamed(): AsyncGenerator<Uint8Array> {
    for (const piece of pieces) yield* piece instanceof Uint8Array ? [piece] : piece;
  }
  const body = pieces.every((piece) => piece instanceof Uint8Array) ? Buffer.concat(pieces) : Readable.from(streamed());
  return { body, headers: { ...HEADERS, 'content-type': `multipart/form-data; boundary=${boundary}` } };
}
