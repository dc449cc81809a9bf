import { setTimeout as sleep } from 'node:timers/promises';
import { perform } from './jobs.ts';
import { percentile, printTable } from './measure.ts';
import { endlessGame, type Service, withService } from './service.ts';

const LOAD_MS = 6000;
const HEAVY_CLIENTS = 3;

/** How long moves take while other clients keep sending `body`. */
async function movesUnder(service: Service, body?: Buffer): Promise<(string | number)[]> {
  const { path, moves } = await endlessGame(service);
  const until = performance.now() + LOAD_MS;
  let solved = 0;
  const heavy = Array.from({ length: body ? HEAVY_CLIENTS : 0 }, async () => {
    for (; body && performance.now() < until; solved++) await service.post('/maze/solve', body);
  });
  const times: number[] = [];
  while (performance.now() < until) {
    const from = performance.now();
    await service.post(path, moves[times.length % 2]);
    times.push(performance.now() - from);
    await sleep(2);
  }
  await Promise.all(heavy);
  return [solved, times.length, percentile(times, 0.5), percentile(times, 0.99), percentile(times, 1)];
}

export async function benchLoad(): Promise<void> {
  const text = Buffer.from(await perform('generateMaze', 'rows=3000&cols=3000&seed=1'));
  const [maze] = JSON.parse(await perform('generateMaze', '{"rows":3000,"cols":3000,"seed":1}')).mazes;
  const numbers = maze.grid.map((row: string) => [...row].map((cell) => (cell === '*' ? 1 : 0)));
  const bodies = {
    nothing: undefined,
    text,
    'JSON, rows as strings': Buffer.from(JSON.stringify(maze)),
    'JSON, 0 and 1': Buffer.from(JSON.stringify({ ...maze, grid: numbers })),
  };
  numbers.length = 0;
  globalThis.gc?.();
  await withService(async (service) => {
    const rows: (string | number)[][] = [];
    for (const [name, body] of Object.entries(bodies)) rows.push([name, ...(await movesUnder(service, body))]);
    const header = ['others send', 'mazes solved', 'moves', 'median ms', '99th percentile', 'worst'];
    printTable('A dungeon move while three clients send 3000 × 3000 mazes', header, rows);
  });
}
