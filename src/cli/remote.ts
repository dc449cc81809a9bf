import { Agent, FormData, request } from 'undici';
import { OPERATIONS, pathOf } from '../../routes/operations.ts';
import { printable, quote } from '../core/wording.ts';
import type { Answer } from '../wire/answer.ts';
import type { Part } from '../wire/call.ts';
import { AUDIENCE_HEADER } from '../wire/terms.ts';
import { type Client, CommandError, type Order } from './client.ts';

const HEADERS = { accept: 'text/plain', [AUDIENCE_HEADER]: 'command' };

export function remoteClient(url: string): Client {
  const base = (url.includes('://') ? url : `http://${url}`).replace(/\/+$/, '');
  if (!/^https?:\/\/[^?#]+$/.test(base) || !URL.canParse(base)) {
    throw new CommandError(`--url must be an address such as http://localhost:3000, but it is ${quote(url)}`);
  }
  const dispatcher = new Agent();

  async function send({ operation, id, options = new URLSearchParams(), parts = [], body }: Order): Promise<Answer> {
    const { method } = OPERATIONS[operation];
    const sent = { method, body: parts.length > 0 ? formOf(parts) : body, dispatcher, headers: HEADERS };
    const answer = await request(`${base}${pathOf(operation, id)}?${options}`, sent)
      .then(async (reply) => ({ ...reply, bytes: await reply.body.bytes() }))
      .catch((error: NodeJS.ErrnoException) => {
        throw new CommandError(
          `can't reach ${printable(base)} (${error.code ?? error.message}); is the server running?`,
        );
      });
    const { statusCode: status, bytes } = answer;
    const headers = Object.fromEntries(Object.entries(answer.headers).map(([name, value]) => [name, String(value)]));
    const type = headers['content-type'] ?? '';
    if (!headers['x-request-id'] || !/json|plain|svg/.test(type)) {
      throw new CommandError(`${printable(base)} answered ${status}, and not as Mazeway does; check --url`);
    }
    return { status, type, body: bytes, headers };
  }

  return { send, close: () => dispatcher.close() };
}

function formOf(parts: Part[]): FormData {
  const form = new FormData();
  for (const { name, bytes } of parts) form.append(name, new Blob([Buffer.from(bytes)]), name);
  return form;
}
