// Requests whose time could grow with the square of their size, and small ones that could hold the event loop.
import { readMap, solveMaze, verifyMaze } from '../src/index.ts';
import { figure, printTable, timed } from './measure.ts';
import { send } from './memory.ts';
import { type Service, withService } from './service.ts';

function judging(count: number): () => unknown {
  const input = '2 2 1 1 2 2\n..\n..\n'.repeat(count);
  const output = 'ab\n.c\n**\n**\n'.repeat(count / 2);
  return () => verifyMaze({ input, output });
}

function closest(count: number): () => unknown {
  const grid = Array.from({ length: 1000 }, (_, row) => (row < 3 ? '...' : '').padEnd(1000, '#'));
  const queries = Array.from({ length: count }, (_, i) => ({ start: [0, 0] as const, end: [999, i % 1000] as const }));
  return () => solveMaze({ grid, queries, closest: true });
}

function staircase(side: number): () => unknown {
  const grid = Array.from({ length: side }, (_, row) =>
    `${'#'.repeat(Math.max(row - 1, 0))}....`.padEnd(side, '#').slice(0, side),
  );
  const map = readMap({ grid });
  map.prepare();
  return () => map.find([0, 0], [side - 1, side - 1], { path: false, waypoints: true });
}

const SMALL_BODIES: Record<string, [path: string, body: string]> = {
  'lines like a prompt': ['/maze/solve', `${`[${'@'.repeat(385)} hello > ok\n`.repeat(270)}S.E\n`],
  'fewer of them': ['/maze/solve', `${`[${'@'.repeat(385)} hello > ok\n`.repeat(45)}S.E\n`],
  'mazes with empty queries': [
    '/maze/solve',
    JSON.stringify({ mazes: Array(39).fill({ queries: Array(1024).fill({}) }) }),
  ],
  'walls as text': ['/roll', `rows=9&cols=9&start=0,0&end=0,8&${'walls=1,1&'.repeat(2400)}`],
  'a 200 × 200 game as SVG': ['/sessions?format=svg', 'rows=200&cols=200'],
};

/** The longest that a probe waits while the request is served; the least of several tries. */
async function longestWait(service: Service, path: string, body: string): Promise<number> {
  let least = Infinity;
  for (let round = 0; round < 10; round++) {
    let [isDone, longest] = [false, 0];
    const served = send(service, path, body).finally(() => {
      isDone = true;
    });
    while (!isDone) longest = Math.max(longest, (await send(service, '/health')).seconds * 1000);
    await served;
    least = Math.min(least, longest);
  }
  return least;
}

export async function benchStalls(): Promise<void> {
  const rows: (string | number)[][] = [];
  const growing = [
    ['judging mazes, every second with wrong walls', judging, 10_000],
    ['closest, far from open ground on 1000 × 1000', closest, 1000],
    ['waypoints on a staircase of so many rows', staircase, 200],
  ] as const;
  for (const [name, make, count] of growing) {
    const [few, many] = [(await timed(make(count))).ms, (await timed(make(10 * count))).ms];
    rows.push([name, count, few, many, `${figure(many / few)}×`]);
  }
  printTable('Ten times the work (ms)', ['work', 'count', 'that many', 'ten times as many', 'ratio'], rows);

  await withService(async (service) => {
    const waits: (string | number)[][] = [];
    const usual = await longestWait(service, '/maze/solve', 'S.E\n');
    for (const [name, [path, body]] of Object.entries(SMALL_BODIES)) {
      const ms = await longestWait(service, path, body);
      waits.push([name, ms, `${figure(ms / usual)}×`]);
    }
    printTable('The longest wait of another caller', ['request', 'ms', 'against a tiny maze'], waits);
  });
}
