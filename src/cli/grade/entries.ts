// The folders that the teacher has named.
import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, win32 } from 'node:path';
import { printable } from '../../core/wording.ts';
import { CommandError } from '../client.ts';
import { folderFaultOf } from '../files.ts';

export interface Entry {
  name: string;
  folder: string;
  /** Why it can't be built, where that is known beforehand. */
  fault?: string;
}

/** A file among the folders gets a row too, since it may be a student's archive. */
export function entriesOf(given: string[]): Entry[] {
  // Windows' shells leave the * to the program.
  const expanded = (path: string): string[] =>
    basename(path) === '*' && !existsSync(path) && existsSync(dirname(path))
      ? readdirSync(dirname(path))
          .filter((name) => !name.startsWith('.'))
          .sort()
          .map((name) => join(dirname(path), name))
      : [path];
  const folders = [...new Map(given.flatMap(expanded).map((path) => [resolve(path), path])).values()];
  if (folders.length === 0) throw new CommandError(`there is nothing in ${printable(dirname(given[0]))}`);
  const names = folders.map((folder) => basename(resolve(folder)));
  return folders.map((folder, i) => {
    const name = names.indexOf(names[i]) === names.lastIndexOf(names[i]) ? names[i] : folder;
    return { name, folder, fault: faultOfEntry(folder) };
  });
}

/** A path that names nothing is the teacher's slip, and is refused. What a student handed in costs only its own row. */
function faultOfEntry(path: string): string | undefined {
  try {
    if (lstatSync(path).isSymbolicLink() && !existsSync(path)) return 'it is a link that leads nowhere';
    return statSync(path).isDirectory() ? undefined : 'it is a file, not a folder';
  } catch (error) {
    // Node has put this in place of bytes that it couldn't decode.
    if (basename(path).includes('\ufffd')) return "its name is not in UTF-8, so it can't be opened; rename it";
    throw new CommandError(`can't open ${printable(path)}: ${folderFaultOf(error as Error)}`);
  }
}

/** Given a folder such as \\server\class, cmd.exe works in C:\Windows instead, where every program would seem to crash. */
export function refuseNetworkShares(entries: Entry[], platform: string): void {
  const share = entries.find(({ folder }) => platform === 'win32' && win32.resolve(folder).startsWith('\\\\'));
  if (!share) return;
  const cure = 'map it to a drive letter, or copy the folders to this computer';
  throw new CommandError(`${printable(share.folder)} is on a network share, where cmd.exe can't do --run; ${cure}`);
}
