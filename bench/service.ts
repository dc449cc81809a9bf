import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';

export interface Service {
  port: number;
  pid: number;
  post(path: string, body: string | Buffer): Promise<Buffer>;
}

interface Launch {
  args?: string[];
  env?: Record<string, string>;
  /** A command that runs Node in its own place. */
  under?: string[];
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as { port: number };
  await once(probe.close(), 'close');
  return port;
}

/** Runs a server in a process of its own, with its logs off, for as long as `use` takes. */
export async function withService<Result>(
  use: (service: Service) => Promise<Result>,
  { args = ['dist/src/main.js'], env = {}, under = [] }: Launch = {},
): Promise<Result> {
  const port = await freePort();
  const [program, ...words] = [...under, process.execPath, ...args];
  const child = spawn(program, words, {
    env: { PORT: String(port), LOG_LEVEL: 'silent', ...env },
    stdio: 'inherit',
  });
  const origin = `http://127.0.0.1:${port}`;
  async function post(path: string, body: string | Buffer): Promise<Buffer> {
    const answer = await request(origin + path, { method: 'POST', body });
    const bytes = Buffer.from(await answer.body.arrayBuffer());
    if (answer.statusCode >= 300) throw new Error(`${path} answered ${answer.statusCode}: ${bytes.subarray(0, 300)}`);
    return bytes;
  }
  try {
    const isUp = (): Promise<boolean> =>
      request(`${origin}/health`).then(
        ({ body }) => body.dump().then(() => true),
        () => false,
      );
    for (let tries = 0; tries < 200 && !(await isUp()); tries++) await sleep(50);
    return await use({ port, pid: child.pid ?? 0, post });
  } finally {
    child.kill('SIGKILL');
  }
}

/** Two moves that undo each other, in a game that never ends. */
export async function endlessGame(
  service: Service,
): Promise<{ path: string; moves: [string, string]; watchKey: string }> {
  const { id, location, watchKey } = JSON.parse(
    String(await service.post('/sessions', '{"mode":"explore","seed":"1"}')),
  );
  const out: string = location.exits[0];
  return { path: `/sessions/${id}/move`, moves: [out, 'SNWE'['NSEW'.indexOf(out)]], watchKey };
}
