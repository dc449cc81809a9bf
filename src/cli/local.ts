import { CreateSessionRequest, MoveRequest } from '../../schemas/session.ts';
import { limitsOf, readConfig } from '../config.ts';
import { unmetered } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import { JOBS } from '../services/jobs.ts';
import { movesFromText } from '../services/sessions/moves.ts';
import { type Caller, createSessions } from '../services/sessions/sessions.ts';
import { validate } from '../services/validate.ts';
import { memoryStore } from '../store/memory.ts';
import { type Answer, problemAnswer } from '../wire/answer.ts';
import { bodyTooLarge } from '../wire/body-size.ts';
import { parseForm } from '../wire/form.ts';
import { performTask } from '../workers/tasks.ts';
import { idOf, type Transport } from './transport.ts';

const A_YEAR_MS = 365 * 86_400_000;

async function answered(work: () => Promise<Answer>): Promise<Answer> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Problem) return problemAnswer(error, true);
    throw error;
  }
}

/** The MAX_ settings apply here as they do in a server, so that advice to raise one is true. */
export function localTransport(environment: Record<string, string | undefined>): Transport {
  const config = readConfig(
    Object.fromEntries(Object.entries(environment).filter(([name]) => name.startsWith('MAX_'))),
  );
  const budget = unmetered(limitsOf(config));
  const caller: Caller = { format: 'text', run: (name, input) => performTask(name, input, budget) };

  return {
    job: (name, options, parts) =>
      answered(async () => {
        if (parts.reduce((sum, { bytes }) => sum + bytes.length, 0) > budget.maxBodyBytes)
          throw bodyTooLarge(budget.maxBodyBytes, 'the input');
        return JOBS[name].perform({ body: new Uint8Array(), query: String(options), parts }, budget);
      }),
    async createGame(options) {
      const store = memoryStore({ ttlMs: A_YEAR_MS, maxBytes: Infinity });
      const sessions = createSessions(store, config.MAX_TURNS);
      const created = await answered(async () =>
        sessions.create(validate(CreateSessionRequest, parseForm(String(options))), caller, ''),
      );
      const id = idOf(created);
      if (!id) return created;
      return {
        move: (direction) =>
          answered(async () => sessions.move(id, validate(MoveRequest, movesFromText(direction)), caller)),
        hint: () => answered(() => sessions.hint(id, caller)),
        look: () => sessions.state(id, { drawing: true }, caller),
        isOver: async () => (await store.read(id))?.game.progress.status !== 'playing',
      };
    },
    close: async () => {},
  };
}
