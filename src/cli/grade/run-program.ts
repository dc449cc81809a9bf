// Runs a student's program, and leaves nothing of it running.
import { type ChildProcess, type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

export interface Run {
  stdout: Buffer;
  /** Its beginning. */
  stderr: Buffer;
  /** How it ended, if not by exiting 0. */
  failure?: { kind: 'timeout' | 'flood' } | { kind: 'exit'; how: string };
}

/** A line for the shell; or a program and its arguments, which no shell sees. */
export type CommandLine = string | string[];

export interface RunOptions {
  folder: string;
  input: string;
  timeoutMs: number;
  /** It is stopped if it prints more. Without, only the beginning is kept. */
  mostBytes?: number;
}

const KEPT_BYTES = 64 * 1024;
/** Every process of a run inherits it, which finds those that have left the group. */
const TAG = 'MAZEWAY_RUN';
/** For output that was written just before the end. It is waited out only if some process still holds the pipe. */
const LAST_WORDS_MS = 500;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const running = new Set<() => void>();

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

function processesTagged(tag: string): number[] {
  const hasTag = (pid: string): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(tag);
    } catch {
      return false;
    }
  };
  return process.platform === 'linux'
    ? readdirSync('/proc')
        .filter((name) => /^\d+$/.test(name) && hasTag(name))
        .map(Number)
    : [];
}

function killAll({ pid, exitCode }: ChildProcess, tag: string): void {
  if (pid === undefined) return;
  if (process.platform !== 'win32') kill(-pid);
  else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  // One may start another while the list is being made.
  for (let round = 0, left = processesTagged(tag); left.length > 0 && round < 20; round++, left = processesTagged(tag))
    for (const each of left) kill(each);
}

/**
 * Does work that runs programs, with a temporary folder to build them in. However the work ends, no run and no folder is
 * left. A run has a process group of its own, so Ctrl-C wouldn't reach it.
 */
export async function leavingNothing<Result>(work: (scratch: string) => Promise<Result>): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'mazeway-'));
  const cleanUp = (): void => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.off('exit', cleanUp);
    for (const end of running) end();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  process.on('exit', cleanUp);
  return work(scratch).finally(cleanUp);
}

function gather(stream: Readable, most: number, onExcess = (): void => {}): () => Buffer {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on('data', (chunk: Buffer) => {
    if (size < most) chunks.push(chunk);
    size += chunk.length;
    if (size > most) onExcess();
  });
  return () => Buffer.concat(chunks).subarray(0, most);
}

/** A real file, as with `< FILE`. Node's pipes are sockets, which a program can't open as /dev/stdin. */
function withFileOf<Result>(text: string, use: (descriptor: number) => Result): Result {
  const path = join(tmpdir(), `mazeway-${randomUUID()}`);
  writeFileSync(path, text, { flag: 'wx', mode: 0o600 });
  const descriptor = openSync(path, 'r');
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
    rmSync(path);
  }
}

/** The folder is only ever the working directory, so its name never meets the shell. */
export function runProgram(command: CommandLine, { folder, input, timeoutMs, mostBytes }: RunOptions): Promise<Run> {
  const tag = randomUUID();
  const env = { ...process.env, [TAG]: tag };
  const [program, ...words] = [command].flat();
  const child = withFileOf(input, (stdin) =>
    spawn(program, words, {
      cwd: folder,
      env,
      shell: typeof command === 'string',
      stdio: [stdin, 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    }),
  ) as ChildProcessByStdio<null, Readable, Readable>;
  const end = (): void => killAll(child, tag);
  let failure: Run['failure'];
  const stop = (kind: 'timeout' | 'flood'): void => {
    if (!failure) end();
    failure ??= { kind };
  };
  const stdout = mostBytes ? gather(child.stdout, mostBytes, () => stop('flood')) : gather(child.stdout, KEPT_BYTES);
  const stderr = gather(child.stderr, KEPT_BYTES);
  let timer = setTimeout(stop, timeoutMs, 'timeout');
  running.add(end);

  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      running.delete(end);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      resolve({ stdout: stdout(), stderr: stderr(), failure });
    };
    child.on('exit', (code, signal) => {
      if (code !== 0) failure ??= { kind: 'exit', how: signal ? `was ended by ${signal}` : `exited with code ${code}` };
      end();
      clearTimeout(timer);
      timer = setTimeout(finish, LAST_WORDS_MS);
    });
    child.on('error', ({ code }: NodeJS.ErrnoException) => {
      failure ??= { kind: 'exit', how: `could not be started (${code})` };
      finish();
    });
    child.on('close', finish);
  });
}
