import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Finds a program on the PATH. Without it, its tests are skipped with a warning, except in CI, where they fail. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  if (process.env.CI) throw new Error(`CI needs ${names[0]} on the PATH`);
  process.stderr.write(`\nSKIPPING the tests that need ${names[0]}: it is not on the PATH\n`);
  return undefined;
}
