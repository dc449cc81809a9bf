import { Agent, FormData, request } from 'undici';
import type { GameState } from '../../schemas/session.ts';
import { printable, quote } from '../core/wording.ts';
import type { JobName } from '../services/jobs.ts';
import type { Answer } from '../wire/answer.ts';
import { CommandError, idOf, type Transport, textOf } from './transport.ts';

const PATHS: Record<JobName, string> = {
  solveMaze: '/maze/solve',
  verifyMaze: '/maze/verify',
  generateMaze: '/maze/generate',
  solveRoll: '/roll',
  analyzeRoll: '/roll/analyze',
  generateRoll: '/roll/generate',
};

export function remoteTransport(url: string): Transport {
  const base = (url.includes('://') ? url : `http://${url}`).replace(/\/+$/, '');
  if (!/^https?:\/\/[^?#]+$/.test(base) || !URL.canParse(base)) {
    throw new CommandError(`--url must be an address such as http://localhost:3000, but it is ${quote(url)}`);
  }
  const dispatcher = new Agent();

  async function send(method: 'GET' | 'POST', path: string, body?: string | FormData): Promise<Answer> {
    const answer = await request(base + path, { method, body, dispatcher, headers: { accept: 'text/plain' } })
      .then(async (reply) => ({ ...reply, bytes: await reply.body.bytes() }))
      .catch((error: NodeJS.ErrnoException) => {
        throw new CommandError(
          `can't reach ${printable(base)} (${error.code ?? error.message}); is the server running?`,
        );
      });
    const { statusCode: status, headers, bytes } = answer;
    const type = String(headers['content-type']);
    if (!headers['x-request-id'] || !/json|plain|svg/.test(type)) {
      throw new CommandError(`${printable(base)} answered ${status}, and not as Mazeway does; check --url`);
    }
    return {
      status,
      type,
      body: bytes,
      headers: { location: String(headers.location ?? ''), 'mazeway-seed': String(headers['mazeway-seed'] ?? '') },
    };
  }

  return {
    job(name, options, files) {
      const form = new FormData();
      for (const file of files) form.append(file.name, new Blob([Buffer.from(file.bytes)]), file.name);
      return send('POST', `${PATHS[name]}?${options}`, files.length > 0 ? form : undefined);
    },
    async createGame(options) {
      const created = await send('POST', `/sessions?${options}`);
      if (!idOf(created)) return created;
      const path = `/sessions/${idOf(created)}`;
      return {
        move: (direction) => send('POST', `${path}/move`, direction),
        hint: () => send('GET', `${path}/hint`),
        look: () => send('GET', path),
        async isOver() {
          const state: Partial<GameState> = JSON.parse(textOf(await send('GET', `${path}?format=json&drawing=false`)));
          return state.status === 'won' || state.status === 'quit';
        },
      };
    },
    close: () => dispatcher.close(),
  };
}
