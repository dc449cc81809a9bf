import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { clientOf } from './client.ts';
import { children, folders } from './leftovers.ts';

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'mazeway-')));
  return folders.at(-1);
}

const PORTS_PER_WORKER = 2000;
let portsTried = process.pid * 100;

/**
 * From this worker's own range, below those that the system gives to outgoing connections. One of those could take the port
 * of a server that a test has stopped, and keep it from starting again.
 */
export async function freePort() {
  for (let tries = 0; tries < PORTS_PER_WORKER; tries++) {
    const port = 10_000 + Number(process.env.VITEST_POOL_ID) * PORTS_PER_WORKER + (portsTried++ % PORTS_PER_WORKER);
    const probe = createServer().listen(port, '127.0.0.1');
    if (await once(probe, 'listening').catch(() => false)) return once(probe.close(), 'close').then(() => port);
  }
  throw new Error('no port is free');
}

export function launch(program, args, options = {}) {
  const child = spawn(program, args, options);
  const running = { child, stdout: '', stderr: '', exit: once(child, 'close').then(([code]) => code) };
  children.add(child);
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (running[name] += text));
  return running;
}

/** Like `expect.poll`, which hooks may not use. */
export function eventually(read) {
  const waiting = (matcher) => (expected) =>
    vi.waitFor(async () => expect(await read())[matcher](expected), { timeout: 30_000, interval: 20 });
  return { toBe: waiting('toBe'), toContain: waiting('toContain'), toMatch: waiting('toMatch') };
}

/** The built service, in a process of its own. */
export async function startInstance(environment = {}, args = ['dist/src/main.js']) {
  const running = launch(process.execPath, args, { env: { PORT: '0', ...environment } });
  await eventually(() => running.stdout + running.stderr).toContain('listening at');
  const origin = /listening at (http:[^"]+)/.exec(running.stdout)[1];
  return Object.assign(
    running,
    { origin },
    clientOf(() => origin),
  );
}
