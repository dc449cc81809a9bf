// Starts Redis for a benchmark, from the redis-server and redis-cli on the PATH.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './service.ts';

export interface Servers {
  /** For Mazeway. */
  env: Record<string, string>;
  /** For each server, the sum of some figures of its INFO. */
  info(...names: string[]): number[];
}

export const hasRedis = (): boolean => !spawnSync('redis-server', ['--version']).error;

const cli = (...words: (string | number)[]): string => String(execFileSync('redis-cli', words.map(String)));

/** One server, or a cluster of so many shards. Each writes an append-only file, and syncs it every second. */
export async function withRedis<Result>(shards: number, use: (servers: Servers) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'mazeway-'));
  const ports: number[] = [];
  const children: ChildProcess[] = [];
  try {
    while (ports.length < shards) {
      const port = await freePort();
      const settings = `--port ${port} --bind 127.0.0.1 --appendonly yes --appenddirname ${port}`;
      const clustered = `--cluster-enabled yes --cluster-port ${await freePort()} --cluster-config-file ${port}.conf`;
      const words = `${settings}${shards > 1 ? ` ${clustered}` : ''}`.split(' ');
      children.push(spawn('redis-server', [...words, '--save', ''], { cwd: folder, stdio: 'ignore' }));
      ports.push(port);
    }
    await sleep(500);
    if (shards > 1) {
      cli('--cluster', 'create', ...ports.map((port) => `127.0.0.1:${port}`), '--cluster-yes');
      for (const port of ports) while (!cli('-p', port, 'cluster', 'info').includes('state:ok')) await sleep(100);
    }
    return await use({
      env: { REDIS_URL: `redis://127.0.0.1:${ports[0]}`, REDIS_CLUSTER: String(shards > 1) },
      info: (...names) =>
        ports.map((port) => {
          const text = cli('-p', port, 'info');
          return names.reduce((sum, name) => sum + Number(new RegExp(`^${name}:(.*)`, 'm').exec(text)?.[1]), 0);
        }),
    });
  } finally {
    for (const child of children) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
