import { rmSync } from 'node:fs';

export const children = new Set();
export const folders = [];

/** setup.ts calls it after each file of tests. */
export function cleanUp() {
  for (const child of children) child.kill('SIGKILL');
  children.clear();
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
