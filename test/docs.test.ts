import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../package.json';
import { launch, scratchFolder } from './support/processes.ts';
import { findProgram } from './support/programs.ts';
import { useService } from './support/service.ts';

const service = useService();
const bash = findProgram('curl') && findProgram('bash');
const javac = findProgram('javac');
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
/** These install or start something, which other tests and checks do in their own way. */
const SET_UP = /^(\w+=\S+ )*(npm|docker|mazeway serve|redis-cli|redis-server)\b/m;
const BREAK = '--- next example ---';

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');
  const examples = [...text.matchAll(/```sh\n([^`]*)```\n(?:\n```(?:text|json)\n([^`]*)```)?/g)].filter(
    ([, script]) => !SET_UP.test(script),
  );

  if (examples.length > 0) {
    it.skipIf(!bash || (text.includes('examples/class') && !javac))(
      'has examples that work as pasted, and print what it shows',
      async () => {
        const cwd = scratchFolder();
        for (const name of ['examples', 'package.json']) cpSync(name, join(cwd, name), { recursive: true });
        symlinkSync(resolve('dist'), join(cwd, 'dist'));
        symlinkSync(resolve(manifest.bin.mazeway), join(cwd, 'mazeway'));
        const steps = examples.map(([, script]) => script.replaceAll('localhost:3000', `127.0.0.1:${service.port}`));
        const script = `set -e; curl() { command curl --silent --show-error --fail "$@"; }\n${steps.join(`echo '${BREAK}'\n`)}`;
        const running = launch(bash, ['--norc', '-c', script], {
          cwd,
          env: { PATH: [cwd, dirname(process.execPath), process.env.PATH].join(delimiter) },
        });
        running.child.stdin.end();
        expect([await running.exit, running.stderr]).toEqual([0, '']);
        const outputs = running.stdout.split(`${BREAK}\n`);
        for (const [i, [, , shown]] of examples.entries()) {
          if (shown?.startsWith('{')) expect(JSON.parse(outputs[i])).toEqual(JSON.parse(shown));
          else if (shown) expect(outputs[i]).toBe(shown);
        }
      },
    );
  }

  const programs = [...text.matchAll(/```js\n([^`]*)```/g)].map(([, program]) => program);
  it.each(programs)('has a program that logs what its comments show (%#)', async (program) => {
    const running = launch(process.execPath, ['--input-type=module', '--eval', program]);
    const shown = [...program.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
    expect([await running.exit, running.stderr, running.stdout]).toEqual([0, '', shown]);
  });

  it('links only to files that exist', () => {
    const targets = [...text.matchAll(/(?:\]\(|src=")(?!http|#)([^)"#]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });
});
