import { CreateSessionRequest, MoveRequest } from '../schemas/session.ts';
import { limitsOf, readConfig } from '../src/config.ts';
import { MEGABYTE, unmetered } from '../src/core/limits.ts';
import { type Caller, createSessions } from '../src/services/sessions/sessions.ts';
import { memoryStore } from '../src/store/memory.ts';
import { performTask } from '../src/workers/tasks.ts';
import { figure, printTable, timed } from './measure.ts';

const GAMES = 100_000;
const MOVES = 2000;

function heapMegabytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MEGABYTE;
}

export async function benchGames(): Promise<void> {
  const budget = unmetered(limitsOf(readConfig({})));
  const caller: Caller = { format: 'json', run: (name, input) => performTask(name, input, budget) };
  const store = memoryStore({ ttlMs: 3_600_000, maxBytes: 200 * MEGABYTE });
  const sessions = createSessions(store, Infinity);
  const create = async (fields: object): Promise<{ id: string; location: { exits: string[] } }> =>
    JSON.parse(String((await sessions.create(CreateSessionRequest.parse(fields), caller, '')).body));

  const before = heapMegabytes();
  for (let game = 0; game < GAMES; game++) await create({});
  const megabytes = heapMegabytes() - before;

  const { id, location } = await create({ mode: 'explore' });
  const [out] = location.exits;
  const moves = [out, 'SNWE'['NSEW'.indexOf(out)]].map((direction) => MoveRequest.parse({ direction }));
  async function walk(count: number): Promise<void> {
    for (let move = 0; move < count; move++) await sessions.move(id, moves[move % 2], caller);
  }
  const early = (await timed(() => walk(MOVES))).ms / MOVES;
  await walk(200_000);
  const late = (await timed(() => walk(MOVES))).ms / MOVES;
  printTable(
    'Games in memory',
    ['measure', 'figure'],
    [
      [
        `heap for ${(await store.count()) - 1} default games, all accepted with SESSION_MEMORY_MB=200`,
        `${figure(megabytes)} MB`,
      ],
      ['a move in the first 18,000 turns', `${figure(early * 1000)} µs`],
      ['a move after 200,000 turns', `${figure(late * 1000)} µs (${figure(late / early)}×)`],
    ],
  );
  await store.close();
}
