import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { figure, printTable } from './measure.ts';
import { endlessGame, type Service, withService } from './service.ts';

const CONNECTIONS = 32;
const ROUND_MS = 1500;
const ROUNDS = 4;

/** What one connection sends, in rotation. */
interface Script {
  path: string;
  bodies: string[];
}

/** The client is raw sockets, so that the server is the slower side. */
export async function hammer(port: number, scripts: Script[]): Promise<{ answered: number; perSecond: number }> {
  const began = performance.now();
  let answered = 0;
  const connections = scripts.map(({ path, bodies }) => {
    const head = `POST ${path} HTTP/1.1\r\nHost: localhost\r\nAccept: */*\r\nContent-Type: application/x-www-form-urlencoded\r\n`;
    const requests = bodies.map((body) => Buffer.from(`${head}Content-Length: ${body.length}\r\n\r\n${body}`));
    return new Promise<void>((resolve, reject) => {
      let sent = 0;
      const buffer = Buffer.alloc(16_384);
      const next = (): void => {
        if (sent % requests.length === 0 && performance.now() - began > ROUND_MS) socket.end(resolve);
        else socket.write(requests[sent++ % requests.length]);
      };
      const callback = (length: number): boolean => {
        // Each answer is small enough to come in one piece.
        if (buffer.toString('latin1', 0, 12) !== 'HTTP/1.1 200')
          reject(new Error(buffer.toString('latin1', 0, length)));
        answered++;
        next();
        return true;
      };
      const socket = connect({ port, host: '127.0.0.1', noDelay: true, onread: { buffer, callback } }, next).on(
        'error',
        reject,
      );
    });
  });
  await Promise.all(connections);
  return { answered, perSecond: answered / ((performance.now() - began) / 1000) };
}

async function compare(name: string, scripts: Script[], service: Service, echo: Service): Promise<(string | number)[]> {
  const echoed = scripts.map(({ bodies }) => ({ path: '/echo', bodies }));
  let [bare, ours] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    bare = Math.max(bare, (await hammer(echo.port, echoed)).perSecond);
    ours = Math.max(ours, (await hammer(service.port, scripts)).perSecond);
  }
  return [name, bare, ours, `${figure(ours / bare)}×`];
}

export function benchThroughput(): Promise<void> {
  const same = (path: string, body: string): Script[] =>
    Array.from({ length: CONNECTIONS }, () => ({ path, bodies: [body] }));
  const board = '{"rows":4,"cols":5,"start":[0,0],"end":[3,2],"walls":[[0,3]]}';
  async function run(service: Service, echo: Service): Promise<void> {
    const games = await Promise.all(Array.from({ length: CONNECTIONS }, () => endlessGame(service)));
    const rows = [
      await compare('the sample maze', same('/maze/solve', readFileSync('examples/test1.dat', 'utf8')), service, echo),
      await compare('a small /roll', same('/roll', board), service, echo),
      await compare(
        'a move',
        games.map(({ path, moves }) => ({ path, bodies: moves })),
        service,
        echo,
      ),
    ];
    printTable(
      'Requests a second, 32 connections, logs off',
      ['request', 'bare Fastify echo', 'Mazeway', 'ratio'],
      rows,
    );
  }
  return withService((service) => withService((echo) => run(service, echo), { args: ['build/bench/echo-server.js'] }));
}
