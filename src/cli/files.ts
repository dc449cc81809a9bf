import { createReadStream } from 'node:fs';
import { printable } from '../core/wording.ts';
import { CommandError, type InputFile } from './client.ts';

export const STANDARD_INPUT = '-';

const FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

export function faultOf({ code = 'it failed' }: NodeJS.ErrnoException): string {
  return FAULTS[code] ?? code;
}

/** For a path of which only a folder can be missing. */
export function folderFaultOf(error: NodeJS.ErrnoException): string {
  return error.code === 'ENOENT' ? 'there is no such folder' : faultOf(error);
}

/** `paths` has a path for each field that was given one. Each file is read only until it is over `most` bytes. */
export function readFiles(paths: [field: string, path: string][], most: number): Promise<InputFile[]> {
  if (paths.filter(([, path]) => path === STANDARD_INPUT).length > 1)
    throw new CommandError('only one file can be standard input');
  return Promise.all(paths.map(([field, path]) => readBeginning(field, path, most)));
}

async function readBeginning(name: string, path: string, most: number): Promise<InputFile> {
  const isStandard = path === STANDARD_INPUT;
  if (isStandard && process.stdin.isTTY)
    console.error(`Type or paste the ${name}, then press Ctrl-D (on Windows, Ctrl-Z and Enter).`);
  const stream = isStandard ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) break;
    }
  } catch (error) {
    throw new CommandError(`can't read ${isStandard ? 'standard input' : printable(path)}: ${faultOf(error as Error)}`);
  }
  return { name, isFile: true, bytes: Buffer.concat(chunks), rest: size > most ? stream : undefined };
}
