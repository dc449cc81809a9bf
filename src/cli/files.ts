import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { printable } from '../core/wording.ts';
import type { Part } from '../wire/call.ts';
import { CommandError } from './client.ts';

export const STANDARD_INPUT = '-';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** `paths` has a path for each field that was given one. */
export function readFiles(paths: [field: string, path: string][]): Promise<Part[]> {
  if (paths.filter(([, path]) => path === STANDARD_INPUT).length > 1)
    throw new CommandError('only one file can be standard input');
  return Promise.all(paths.map(([field, path]) => readPart(field, path)));
}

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
