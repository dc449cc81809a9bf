import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMAND, mazeway } from '../support/command.ts';
import { eventually, launch, scratchFolder } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';
import { useService } from '../support/service.ts';

const service = useService();
const script = process.platform === 'linux' && findProgram('script');
const MAZE = 'solve examples/test1.dat --lines 3-7 --trace';
const BALL = 'roll examples/board.txt --trace';

function inTerminal(words, { size = 'rows 24 cols 80', env = { NO_COLOR: '1' } } = {}) {
  const line = `stty ${size}; exec "${process.execPath}" ${COMMAND} ${words}`;
  return launch(script, ['-qec', line, '/dev/null'], { env: { PATH: process.env.PATH, ...env } });
}

/** What was on show after each drawing, for a terminal that knows only how to go up a line and how to clear. */
function screensOf(output) {
  let lines = ['$ mazeway', ''];
  return output
    .split('\x1b[?25l')
    .slice(1)
    .map((drawing) => {
      const up = drawing.split('\x1b[A').length - 1;
      // biome-ignore lint/suspicious/noControlCharactersInRegex: it takes the escape codes out
      const text = drawing.replace(/\x1b\[[?\d;]*[a-zA-Z]|\r/g, '');
      lines = [...lines.slice(0, -1 - up), ...text.split('\n')];
      return lines.join('\n');
    });
}

it.each([MAZE, BALL])('from a pipe, %s prints the text form, with no escape codes', async (words) => {
  const { code, stdout } = await mazeway(words);
  expect([code, stdout.includes('\x1b')]).toEqual([0, false]);
  expect(stdout).toMatch(/Tried and given up|After roll 2/);
});

describe.skipIf(!script)('at a terminal', () => {
  it('a search plays in place, and leaves the text form there', async () => {
    const running = inTerminal(MAZE);
    expect(await running.exit).toBe(0);
    expect(screensOf(running.stdout)).toEqual(
      [
        'a..\n...\n..E\n\nDepth 1, step 0 of 4: start',
        'a..\nb..\n..E\n\nDepth 2, step 1 of 4: forward',
        'a..\nb..\nc.E\n\nDepth 3, step 2 of 4: forward',
        'a..\nb..\ncdE\n\nDepth 4, step 3 of 4: forward',
        'a..\nb..\ncde\n\nDepth 5, step 4 of 4: forward',
        (await mazeway(MAZE)).stdout,
      ].map((screen) => `$ mazeway\n${screen}`),
    );
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour begins with an escape
    expect(running.stdout).not.toMatch(/\x1b\[[\d;]*m/);
  });

  it("the ball rolls in colour, and leaves a server's plain answer", async () => {
    const running = inTerminal(`${BALL} --url ${service.origin}`, { env: {} });
    expect(await running.exit).toBe(0);
    const screens = screensOf(running.stdout);
    const places = screens.slice(0, -1).map((screen) => screen.replace(/^.*|\n/g, '').indexOf('@'));
    expect([...new Set(places)]).toEqual([0, 1, 2, 7, 12, 17]);
    expect(screens.at(-1)).toBe(`$ mazeway\n${(await mazeway('roll examples/board.txt')).stdout}`);
    expect(running.stdout).toContain('\x1b[1;30;43m@');
  });

  it('a letter among emoji takes two columns, as they do', async () => {
    const file = join(scratchFolder(), 'emoji.txt');
    writeFileSync(file, 'S⬜E\n🧱🧱🧱\n');
    const running = inTerminal(`solve ${file} --trace --algorithm dfs --wall-chars 🧱`);
    await running.exit;
    expect(screensOf(running.stdout)[1]).toContain('a b E \n🧱🧱🧱\n');
  });

  it('a large board scrolls with the ball, and Ctrl-C gives the cursor back', async () => {
    const running = inTerminal('roll --rows 200 --cols 200 --start 0,0 --end 199,199 --trace', {
      size: 'rows 10 cols 40',
    });
    await eventually(() => screensOf(running.stdout).length > 30).toBe(true);
    running.child.stdin.write('\x03');
    expect(await running.exit).toBe(130);
    for (const screen of screensOf(running.stdout).slice(0, -1))
      expect(screen).toMatch(/^\$ mazeway\n(?=[^@]*@)(.{39}\n){8}\nRoll \d of 2: .*$/);
    expect(running.stdout.trimEnd().endsWith('\x1b[?25h')).toBe(true);
  });

  it.each([
    ['in JSON', `${MAZE} --format json`, {}, '"trace":'],
    ['on a dumb terminal', MAZE, { TERM: 'dumb' }, 'Tried and given up'],
    ['for a ball with no path', 'roll --rows 3 --cols 3 --start 0,0 --end 1,1 --trace', {}, 'A-!'],
    ['after a refusal', 'solve examples/test1.dat --trace', {}, 'with --lines'],
  ])('nothing plays %s', async (_, words, env, printed) => {
    const running = inTerminal(words, { env });
    await running.exit;
    expect([running.stdout.includes('\x1b'), running.stdout]).toEqual([false, expect.stringContaining(printed)]);
  });
});
