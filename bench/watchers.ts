import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, printTable } from './measure.ts';
import { endlessGame, type Service, withService } from './service.ts';

const GAMES = 100;
const LOAD_MS = 8000;
/** Each player moves about five times a second, as one who holds a key down might. */
const PAUSE_MS = 200;

async function movesWatchedBy(watchersPerGame: number, service: Service): Promise<(string | number)[]> {
  const games = await Promise.all(Array.from({ length: GAMES }, () => endlessGame(service)));
  let events = 0;
  const watch = (key: string): Promise<void> =>
    new Promise((resolve, reject) => {
      get(`http://127.0.0.1:${service.port}/watch/${key}/events`, { agent: false }, (response) => {
        response.on('error', () => {}).setEncoding('latin1');
        response.on('data', (text: string) => {
          events += text.split('event: state').length - 1;
          resolve();
        });
      }).on('error', reject);
    });
  for (const { watchKey } of games) await Promise.all(Array.from({ length: watchersPerGame }, () => watch(watchKey)));

  events = 0;
  const times: number[] = [];
  const until = performance.now() + LOAD_MS;
  await Promise.all(
    games.map(async ({ path, moves }, game) => {
      await sleep((game * PAUSE_MS) / GAMES);
      for (let turn = 0; performance.now() < until; turn++) {
        const from = performance.now();
        await service.post(path, moves[turn % 2]);
        times.push(performance.now() - from);
        await sleep(PAUSE_MS);
      }
    }),
  );
  const delivered = watchersPerGame ? `${((100 * events) / (times.length * watchersPerGame)).toFixed(1)}%` : '';
  return [
    GAMES * watchersPerGame,
    times.length,
    delivered,
    percentile(times, 0.5),
    percentile(times, 0.99),
    percentile(times, 1),
  ];
}

/** With REDIS_URL set, the games are kept there, and REDIS_CLUSTER counts too. */
export async function benchWatchers(): Promise<void> {
  const env = { REDIS_URL: process.env.REDIS_URL ?? '', REDIS_CLUSTER: process.env.REDIS_CLUSTER ?? '' };
  const rows: (string | number)[][] = [];
  for (const watchers of [0, 10]) rows.push(await withService((service) => movesWatchedBy(watchers, service), { env }));
  const header = ['watchers', 'moves', 'events delivered', 'median ms', '99th percentile', 'worst'];
  printTable(`A move, while 100 games are played ${env.REDIS_URL ? 'in Redis' : 'in memory'}`, header, rows);
}
