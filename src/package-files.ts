import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The package's root is one folder up from the source, and two from the build. */
const ROOT = new URL(import.meta.url.endsWith('.ts') ? '../' : '../../', import.meta.url);

export function packageFile(path: string): string {
  return fileURLToPath(new URL(path, ROOT));
}

const manifest: { version: string; description: string } = JSON.parse(
  readFileSync(packageFile('package.json'), 'utf8'),
);

export const { version: VERSION, description: DESCRIPTION } = manifest;
