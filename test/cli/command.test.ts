import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { COMMAND, mazeway } from '../support/command.ts';
import { freePort, launch, scratchFolder, startInstance } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const [sample, expected] = ['dat', 'out'].map((ending) => readFileSync(`examples/test1.${ending}`, 'utf8'));

describe.each([
  ['in its own process', () => ''],
  ['through a server', () => `--url ${service.origin}`],
])('the command, %s,', (_, url) => {
  const run = (words, input?) => mazeway(`${words} ${url()}`, input);

  it('prints exactly what the assignment specifies', async () => {
    expect(await run('solve', sample)).toEqual({ code: 0, stdout: expected, stderr: '' });
  });

  it('solves a picture into the file that --output names, and writes none after a refusal', async () => {
    const [solved, refused] = ['solved.png', 'refused.png'].map((name) => join(scratchFolder(), name));
    expect(await run(`solve examples/round.png --output ${solved}`)).toEqual({ code: 0, stdout: '', stderr: '' });
    expect(readFileSync(solved).equals(readFileSync('docs/pictures/round.png'))).toBe(true);
    expect((await run('solve examples/round.png')).stdout).toContain('--output solved.png');
    expect([(await run(`solve --output ${refused}`, 'S.\n')).code, existsSync(refused)]).toEqual([2, false]);
    expect((await run(`solve ${solved} --output ${solved}`)).stderr).toContain('would overwrite');
    expect((await run(`roll examples/ice.txt --output ${refused}`)).stderr).toContain(
      '.json, .txt, .svg, .html or .htm',
    );
  });

  it('gives advice on an end that is a wall, on standard error', async () => {
    expect(await run('solve --start 0,0 --end 0,2', '101\n111\n')).toEqual({
      code: 0,
      stdout: 'NO PATH EXISTS\n',
      stderr: expect.stringContaining('--wall-chars 0'),
    });
  });

  it('takes the options of the API as flags', async () => {
    const { stdout } = await run(
      'roll --rows 4 --cols 5 --start 0,0 --end 3,2 --walls 0,3 --walls 1,4:2,4 --no-path --all --max-solutions 0 --format json',
    );
    expect(JSON.parse(stdout)).toMatchObject({ drawing: ['A**#-', '--*-#', '--*-#', '--B--'], solutions: [] });
    expect(stdout).not.toContain('"path"');
    expect((await run('solve examples/arena.map --scenario examples/arena.map.scen --no-diagonal')).stdout).toBe(
      '9\n2\n6\n',
    );
  });

  it('exits 0 for no path, 1 for a failed verification, and 2 for bad input', async () => {
    expect(await run('roll', 'A-B-\n')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^NO PATH EXISTS\n.*--arrival pass/),
    });
    expect(await run('verify examples/test1.dat -', expected)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^PASS 3\/3\n/),
    });
    expect((await run('verify examples/test1.dat - --format json', expected)).code).toBe(0);
    expect(await run('verify examples/test1.dat -', '')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^FAIL 0\/3\n/),
    });
    expect(await run('solve', '2 4\n1 1 4 2\n....\n....\n')).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^mazeway: line 2: .*--coords colrow\n$/),
    });
  });

  it("names its own flags in a refusal, and quotes the user's words as they were", async () => {
    const stderrOf = async (words, input) => (await run(words, input)).stderr;
    expect(await stderrOf('solve --algorithm minRolls', sample)).toBe(
      'mazeway: --algorithm must be dfs or shortest, but it is "minRolls"\n',
    );
    expect(await stderrOf('generate roll --rows 2 --cols 2 --format json')).toContain('lower --min-rolls or');
    expect(await stderrOf('solve', 'A--#\n--B-\n')).toMatch(/--wall-chars '#'\)\. Try mazeway roll\n/);
    expect(await stderrOf('roll', '{"grid":["A-B"],"maxSolutions":-1}')).toMatch(/^mazeway: maxSolutions must be/);
  });

  it('stops reading an input that is past the limit, even one that never ends', async () => {
    const running = launch(process.execPath, [COMMAND, 'solve', ...url().split(' ').filter(Boolean)], { env: {} });
    const block = Buffer.alloc(1 << 16, '.');
    new Readable({
      read() {
        this.push(block);
      },
    })
      .pipe(running.child.stdin)
      .on('error', () => {});
    expect([await running.exit, running.stderr]).toEqual([2, expect.stringContaining('MAX_BODY_MB')]);
  });

  it('solves what it generates', async () => {
    expect((await run('solve', (await run('generate maze --rows 3 --cols 3 --format json')).stdout)).stdout).toMatch(
      /^a/,
    );
    expect((await run('roll --metric rolls', (await run('generate roll --min-rolls 9')).stdout)).stdout).toContain(
      '\n9. ',
    );
  });

  it("checks a player's moves, and exits 1 for wrong ones", async () => {
    const [right, wrong] = [
      await run('check examples/board.txt --moves RD'),
      await run('check examples/board.txt --moves R'),
    ];
    expect([right.code, right.stdout.slice(0, 4), wrong.code, wrong.stdout.slice(0, 4)]).toEqual([
      0,
      'PASS',
      1,
      'FAIL',
    ]);
  });

  it('says the flags that a drawn puzzle is to be solved with', async () => {
    const { stdout, stderr } = await run('generate roll --arrival pass --edge drop --max-rolls 5 --seed 1');
    const [, words] = /mazeway (.*)\)/.exec(stderr);
    expect([words, (await run(words, stdout)).stdout]).toEqual([
      'roll --metric rolls --arrival pass --edge drop',
      expect.stringContaining('5 rolls'),
    ]);
    expect((await run('generate roll --arrival pass --format json')).stderr).toBe('');
  });

  it('plays line by line from a pipe, past a wrong move, to the end', async () => {
    const [, way] = /away: (.*)/.exec((await run('play --seed 1', 'hint\n')).stdout);
    const { code, stdout, stderr } = await run('play --name Ada --seed 1', `jump\n${way.replaceAll(',', '\r\n')}\nN\n`);
    expect([code, stderr.split('\n').length]).toEqual([0, 2]);
    expect(stdout).toMatch(/Ada reached the end cave .* You win!\n(.+\n){1,2}Score: 127 .*\nSeed: 1\n$/);
    expect(stdout).not.toContain('\x1b');
  });
});

describe('the command', () => {
  it.each([
    ['solve nowhere.dat', 'no such file'],
    ['solve --algoritm dfs', '--algorithm'],
    ['generate maze --rows many', 'whole number'],
    ['play --rows 2 --cols 2', 'at least 7'],
    ['solve --url ftp://localhost', '--url must be'],
    ['', 'Usage'],
  ])('explains %j on standard error', async (words, part) => {
    expect(await mazeway(words)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(part) });
  });

  it.each(['\x1b[2J', 'solve --\x1b[2J', 'generate \x1b[2J', 'solve \x1b[2J', 'serve --host \x1b[2J'])(
    'shows %j without obeying it',
    async (words) => {
      const { code, stderr } = await mazeway(words);
      expect([code, stderr.includes('\x1b'), stderr.includes('\\u{1b}[2J')]).toEqual([2, false, true]);
    },
  );

  it.skipIf(!existsSync('/dev/full')).each(['verify examples/test1.dat examples/test1.out', 'play', '--help'])(
    "exits 2 with one line when it can't write the output of %s",
    (words) => {
      const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
      const { status, stderr } = spawnSync(process.execPath, [COMMAND, ...words.split(' ')], { stdio });
      expect([status, String(stderr)]).toEqual([2, "mazeway: can't write to standard output: the disk is full\n"]);
    },
  );

  it("says when it can't reach the server", async () => {
    expect(await mazeway(`solve --url 127.0.0.1:${await freePort()}`, sample)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("can't reach"),
    });
  });

  it('gives no verdict when a proxy has removed the header that holds it', async () => {
    const proxy = createServer((_, response) =>
      response.writeHead(200, { 'x-request-id': '1', 'content-type': 'text/plain' }).end('FAIL\n'),
    );
    await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
    expect(await mazeway(`check examples/board.txt --moves R --url 127.0.0.1:${proxy.address().port}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no Mazeway-Valid header'),
    });
  });

  it('has a version, and help with examples', async () => {
    expect(await mazeway('--version')).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
    expect(await mazeway('roll --help')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/--metric <distance\|rolls>.*Examples:/s),
    });
  });

  it('offers only the formats that work', async () => {
    expect((await mazeway('verify --help')).stdout).toContain('--format <json|text> ');
    expect((await mazeway('solve --help')).stdout).toContain('--format <json|text|svg|png|html> ');
  });

  it("doesn't load the server to solve", async () => {
    const { stderr } = await mazeway('solve', sample, { NODE_DEBUG: 'esm' });
    expect(stderr).toContain('node_modules/zod');
    expect(stderr).not.toMatch(/node_modules.(fastify|undici|piscina|pino|ioredis)\b/);
  });

  it('serves', async () => {
    expect((await (await startInstance({}, [COMMAND, 'serve'])).post('/maze/solve', sample)).text).toBe(expected);
  });
});
