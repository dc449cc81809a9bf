import { fileURLToPath } from 'node:url';

/** The package's root is one folder up from the source, and two from the build. */
const ROOT = new URL(import.meta.url.endsWith('.ts') ? '../' : '../../', import.meta.url);

export function packageFile(path: string): string {
  return fileURLToPath(new URL(path, ROOT));
}
