// The settings for a 512 MB container, under a cap that the kernel enforces: with the store full, and with large uploads and
// unread answers waiting.
import { existsSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { MEGABYTE } from '../src/core/limits.ts';
import { cases, everyReading, judged, list, walledIn, zigzag } from './heavy-requests.ts';
import { printTable } from './measure.ts';
import { peakOf, send } from './memory.ts';
import { type Service, withService } from './service.ts';

const PRLIMIT = '/usr/bin/prlimit';
const CAP_MB = 512;
const ROUNDS = 2;

function pillars(side: number): string {
  const grid = Array.from({ length: side }, (_, row) =>
    (row % 7 === 3 ? `${'#'.repeat(row % 50)}..`.repeat(side) : '').padEnd(side, '.').slice(0, side),
  );
  const queries = Array.from({ length: 400 }, (_, i) => ({
    start: [0, i],
    end: [7 * Math.floor(side / 7) - 1, side - 1 - i],
  }));
  return JSON.stringify({ grid, queries, diagonal: true, path: false });
}

const LARGEST: [path: string, body?: string][] = [
  ['/maze/solve?diagonal=true&closest=true', walledIn(1000, 1000)],
  ['/maze/solve?diagonal=true&closest=true', walledIn(200_000, 5)],
  ['/maze/solve', pillars(1000)],
  ['/maze/solve', `{"mazes":${list('{"grid":["S.E"]}', 50_000)}}`],
  ['/maze/verify', judged(cases(50_000), 'ab\n'.repeat(50_000))],
  ['/maze/verify', everyReading(1000)],
  ['/roll/analyze', zigzag(60_000)],
  ['/maze/generate?rows=1000000&cols=1&algorithm=caves'],
  ['/roll/generate?rows=1000&cols=1000&arrival=pass&seed=1'],
];

async function fillAccounts(service: Service): Promise<Socket[]> {
  const makeGames = async (): Promise<void> => {
    while ((await send(service, '/sessions?drawing=false')).status === 201);
  };
  await Promise.all(Array.from({ length: 8 }, makeGames));
  const open = (text: string): Socket => {
    const socket = connect(service.port, '127.0.0.1').on('error', () => {});
    socket.write(text);
    return socket;
  };
  const length = 4 * MEGABYTE;
  const uploads = Array.from({ length: 7 }, () =>
    open(`POST /roll HTTP/1.1\r\nHost: a\r\nContent-Length: ${length}\r\n\r\n${' '.repeat(length - 1000)}`),
  );
  const trickle = setInterval(() => {
    for (const upload of uploads) upload.write(' ');
  }, 2000);
  uploads[0].on('close', () => clearInterval(trickle));
  const unread = Array.from({ length: 7 }, () =>
    open('POST /roll?rows=1000000&cols=1&start=0,0&end=0,0&drawing=true HTTP/1.1\r\nHost: a\r\n\r\n'),
  );
  return [...uploads, ...unread];
}

export async function benchContainer(): Promise<void> {
  if (!existsSync(PRLIMIT)) {
    console.log(`\nThe cap needs Linux's ${PRLIMIT}.`);
    return;
  }
  // This counts every page that the process could write, which is stricter than a container's count of those in use.
  const under = [PRLIMIT, `--data=${CAP_MB * MEGABYTE}`, `--stack=${2 * MEGABYTE}`];
  await withService(
    async (service) => {
      const sockets = await fillAccounts(service);
      const full = peakOf(service.pid);
      const statuses: number[] = [];
      for (let round = 0; round < ROUNDS; round++)
        for (const [path, body] of LARGEST) statuses.push((await send(service, path, body)).status);
      for (const socket of sockets) socket.destroy();
      const answered = `${statuses.filter((status) => status === 200).length} of ${statuses.length}`;
      printTable(
        `examples/512mb.env under a cap of ${CAP_MB} MB`,
        ['MB with the store full', 'the largest requests answered', 'peak MB'],
        [[full, answered, peakOf(service.pid)]],
      );
    },
    { args: ['--env-file=examples/512mb.env', 'dist/src/main.js'], under },
  );
}
