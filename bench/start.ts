import { execFileSync } from 'node:child_process';
import { figure, printTable, timed } from './measure.ts';

export async function benchStart(): Promise<void> {
  const run = async (...args: string[]): Promise<number> =>
    (await timed(() => execFileSync(process.execPath, args))).ms;
  const bare = await run('--eval', '');
  const times = {
    'mazeway solve, on the sample': await run('dist/src/cli/main.js', 'solve', 'examples/test1.dat'),
    "import 'mazeway'": await run('dist/src/index.js'),
  };
  const rows = Object.entries(times).map(([name, ms]) => [name, bare, ms, `${figure(ms / bare)}×`]);
  printTable('From start to exit (ms)', ['process', 'bare Node', 'Mazeway', 'ratio'], rows);
}
