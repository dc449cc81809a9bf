import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { printable } from '../core/wording.ts';
import type { JobName } from '../services/jobs.ts';
import type { Answer } from '../wire/answer.ts';
import type { Part } from '../wire/call.ts';
import { connect } from './connect.ts';
import { inFlagTerms } from './flags.ts';
import { CommandError, textOf } from './transport.ts';

export const STANDARD_INPUT = '-';
export const EXIT = { failedVerification: 1, badInput: 2 } as const;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function readPart(name: string, path: string): Promise<Part> {
  if (path === STANDARD_INPUT) {
    if (process.stdin.isTTY)
      console.error(`Type or paste the ${name}, then press Ctrl-D (on Windows, Ctrl-Z and Enter).`);
    return { name, isFile: true, bytes: await buffer(process.stdin) };
  }
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new CommandError(`can't read ${printable(path)}: ${FILE_FAULTS[error.code ?? ''] ?? error.code}`);
  });
  return { name, isFile: true, bytes };
}

export function refusalOf(answer: Answer): CommandError {
  const text = textOf(answer).trimEnd();
  if (!answer.type.includes('json')) return new CommandError(inFlagTerms(text));
  const { line, detail } = JSON.parse(text);
  return new CommandError(inFlagTerms(line ? `line ${line}: ${detail}` : detail));
}

/** `files` maps each field to a path, or to undefined if it wasn't given. */
export async function runJob(
  name: JobName,
  options: URLSearchParams,
  files: Record<string, string | undefined>,
  url?: string,
): Promise<void> {
  const paths = Object.entries(files).filter((entry): entry is [string, string] => entry[1] !== undefined);
  if (paths.filter(([, path]) => path === STANDARD_INPUT).length > 1)
    throw new CommandError('only one file can be standard input');
  const transport = await connect(url);
  try {
    const parts = await Promise.all(paths.map(([field, path]) => readPart(field, path)));
    const answer = await transport.job(name, options, parts);
    if (answer.status !== 200) throw refusalOf(answer);
    const cannotStop = name === 'solveRoll' && answer.type.includes('plain') && textOf(answer).startsWith('NO PATH');
    process.stdout.write(cannotStop ? inFlagTerms(textOf(answer)) : answer.body);

    const seed = answer.headers?.['mazeway-seed'];
    if (seed && !options.has('seed') && process.stderr.isTTY) console.error(`(--seed ${seed} makes this again)`);
    if (name === 'verifyMaze' && !/^(PASS|\{"valid":true)/.test(textOf(answer)))
      process.exitCode = EXIT.failedVerification;
  } finally {
    await transport.close();
  }
}
