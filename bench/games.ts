import type { OperationId } from '../routes/operations.ts';
import { DEFAULT_LIMITS, MEGABYTE } from '../src/core/limits.ts';
import { gamesIn } from '../src/services/dungeon/sessions.ts';
import { memoryStore } from '../src/store/memory.ts';
import { ownHost, perform } from '../src/wire/perform.ts';
import { figure, printTable, timed } from './measure.ts';

const GAMES = 100_000;
const MOVES = 2000;

function heapMegabytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MEGABYTE;
}

export async function benchGames(): Promise<void> {
  const store = memoryStore({ ttlMs: 3_600_000, maxBytes: 200 * MEGABYTE });
  const host = ownHost(DEFAULT_LIMITS, gamesIn(store, Infinity));
  async function send(operation: OperationId, query: string, id?: string): Promise<string> {
    const { status, body } = await perform({ operation, id, query, body: new Uint8Array() }, host);
    if (status >= 300) throw new Error(`${operation} answered ${status}: ${body}`);
    return String(body);
  }

  const before = heapMegabytes();
  for (let game = 0; game < GAMES; game++) await send('createSession', '');
  const megabytes = heapMegabytes() - before;

  const { id, location } = JSON.parse(await send('createSession', 'mode=explore'));
  const [out] = location.exits;
  const moves = [out, 'SNWE'['NSEW'.indexOf(out)]].map((direction) => `direction=${direction}`);
  async function walk(count: number): Promise<void> {
    for (let move = 0; move < count; move++) await send('movePlayer', moves[move % 2], id);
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
