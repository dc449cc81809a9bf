import { createGame } from '../src/index.ts';
import { perform } from './jobs.ts';
import { figure, printTable, timed } from './measure.ts';

const HEADER = '1\n2 2\n1 1 2 2\n..\n';

/** Each makes a body of about so many bytes, of a kind that a careless pattern or loop would take quadratic time on. */
const BODIES: Record<string, (size: number) => string> = {
  'commas in a row': (size) => `${HEADER}..${','.repeat(size)}x\n`,
  'spaces in a row': (size) => `${HEADER}.${' '.repeat(size)}x\n`,
  'digits in a header': (size) => `${'1'.repeat(size)} 2\n..\n`,
  'a fence and blank lines': (size) => `\`\`\`${'\n'.repeat(size)}x`,
  'a fence in JSON': (size) => `\`\`\`\n{${'``` '.repeat(size / 4)}`,
  'titles as wide as the rows': (size) => `${'qwz\n'.repeat(size / 8)}S.E\n${'.\n'.repeat(size / 4)}`,
  'titles full of spaces': (size) => `${`qwz${' '.repeat(390)}k\n`.repeat(size / 400)}S.E\n`,
  prompts: (size) => `${`aa$ ${'a'.repeat(390)}\n`.repeat(size / 400)}S.E\n`,
  'end-of-file marks': (size) => `S.E\n${'\x1a '.repeat(size / 2)}x`,
  'a scenario with one long field': (size) =>
    JSON.stringify({
      file: 'type octile\nheight 1\nwidth 1\nmap\n.\n',
      scenario: `version 1\n0 ${' 1'.repeat(size / 2)}x`,
    }),
  'a point full of spaces': (size) => `start=${'+'.repeat(size)}x`,
  'a shot full of spaces': (size) => `N${' '.repeat(size)}x`,
  'an unclosed bracket': (size) => `[${' '.repeat(size)}x`,
  'escaped quotes': (size) => `{"file":"${'\\\\\\"'.repeat(size / 4)}`,
};

export async function benchAwkward(): Promise<void> {
  const game = createGame({ monsters: 1, seed: 1 });
  const rows: (string | number)[][] = [];
  for (const [name, make] of Object.entries(BODIES)) {
    const times: number[] = [];
    for (const body of [make(10_000), make(100_000)]) {
      const judged = (lenient: boolean): string => JSON.stringify({ input: `${HEADER}..\n`, output: body, lenient });
      const read = (): Promise<unknown> =>
        Promise.allSettled([
          perform('solveMaze', body),
          ...[false, true].map((lenient) => perform('verifyMaze', judged(lenient))),
          Promise.resolve().then(() => game.shoot(body as 'N')),
        ]);
      times.push((await timed(read)).ms);
    }
    rows.push([name, ...times, `${figure(times[1] / times[0])}×`]);
  }
  printTable(
    'Awkward bodies, read as a maze, as an answer and as a shot (ms)',
    ['body', '10 KB', '100 KB', 'ratio'],
    rows,
  );
}
