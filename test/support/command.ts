import manifest from '../../package.json';
import { launch } from './processes.ts';

export const COMMAND = manifest.bin.mazeway;

/** `words` is a list, or text with blanks between. */
export async function mazeway(words, input = '', env = {}) {
  const running = launch(
    process.execPath,
    [COMMAND, ...(Array.isArray(words) ? words : words.split(' ').filter(Boolean))],
    { env },
  );
  running.child.stdin.on('error', () => {}).end(input);
  return { code: await running.exit, stdout: running.stdout, stderr: running.stderr };
}
