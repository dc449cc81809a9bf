import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { refuseNetworkShares } from '../../src/cli/grade/entries.ts';
import { generateMaze } from '../../src/index.ts';
import { COMMAND, mazeway } from '../support/command.ts';
import { eventually, launch, scratchFolder } from '../support/processes.ts';

const INPUT = 'examples/test1.dat';
const SOLVE = `"${process.execPath}" "${resolve('test/support/student.js')}"`;
const { PATH } = process.env;

/** Each submission is a script, run.sh, and perhaps another, build.sh. */
function classOf(scripts) {
  const root = scratchFolder();
  return Object.entries(scripts).map(([name, script]) => {
    const [run, build = ''] = [script].flat();
    mkdirSync(join(root, name), { recursive: true });
    writeFileSync(join(root, name, 'run.sh'), run);
    writeFileSync(join(root, name, 'build.sh'), build);
    return join(root, name);
  });
}

const wordsFor = (folders, more) => [
  'grade',
  INPUT,
  ...folders,
  '--build',
  'sh build.sh',
  '--run',
  'sh run.sh',
  ...more,
];
const grade = (folders, ...more) => mazeway(wordsFor(folders, more), '', { PATH });
const marksOf = async (folders, ...more) =>
  JSON.parse((await grade(folders, '--format', 'json', ...more)).stdout).submissions;
const verdictsOf = ({ cases, wholeFile }) => [...cases.map(({ verdict }) => verdict), wholeFile].join(' ');
const onTheSmallMaze = (command) =>
  `cat > input; if head -3 input | tr '\\n' / | grep -q '^1//3 3'; then ${command}; fi; ${SOLVE} < input`;
/** A process that is killed but not yet reaped still has an entry. */
const isAlive = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
const pidsIn = (folder) =>
  existsSync(join(folder, 'pids')) ? readFileSync(join(folder, 'pids'), 'utf8').trim().split('\n') : [];

describe.skipIf(process.platform === 'win32')('mazeway grade', () => {
  it('gives each kind of program its verdicts, and a fault costs only its own maze', async () => {
    const folders = classOf({
      right: `${SOLVE} < /dev/stdin`,
      lucky: `printf 'java.lang.Error\\n\\tat Maze.main(Maze.java:3)\\n' >&2; ${SOLVE}`,
      noisy: `yes debug | head -c 3000000 >&2; ${SOLVE}`,
      debugs: `printf 'visiting\\n  at cell (1, 2)\\n' >&2; ${SOLVE}`,
      prompts: `printf 'Enter the mazes: '; ${SOLVE} | sed 's/NO PATH EXISTS/No way out./'`,
      stateful: `${SOLVE} 'keeps its letter'`,
      crashes: onTheSmallMaze('echo "java.lang.ArrayIndexOutOfBoundsException: 3" >&2; exit 1'),
      catches: onTheSmallMaze('echo "java.lang.NullPointerException" >&2; exit 0'),
      floods: onTheSmallMaze('yes'),
      silent: 'true',
      unbuilt: [SOLVE, 'echo "Maze.java:3: error: ; expected" >&2; exit 1'],
      built: ['sh made.sh', `echo '${SOLVE}' > made.sh`],
    });
    const marks = await marksOf(folders, '--jobs', '2');
    expect(
      Object.fromEntries(marks.map((each) => [each.name, `${each.passed}/${each.total} ${verdictsOf(each)}`])),
    ).toEqual({
      right: '4/4 pass pass pass pass',
      lucky: '0/4 crash crash crash crash',
      noisy: '4/4 pass pass pass pass',
      debugs: '4/4 pass pass pass pass',
      prompts: '0/4 format format format format',
      stateful: '3/4 pass pass pass wrong',
      crashes: '3/4 crash pass pass pass',
      catches: '3/4 crash pass pass pass',
      floods: '3/4 wrong pass pass pass',
      silent: '0/4 wrong wrong wrong wrong',
      unbuilt: '0/4 not_built not_built not_built not_built',
      built: '4/4 pass pass pass pass',
    });
    expect([marks[5].wholeFileDetail, ...[6, 8, 10].map((i) => marks[i].cases[0].detail)]).toEqual(
      ['from an earlier maze', 'ArrayIndexOutOfBounds', 'was stopped', '; expected'].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });

  const family = 'sleep 999 & echo $! >> pids; (setsid sleep 999 & echo $! >> pids); echo $$ >> pids';

  it.runIf(process.platform === 'linux')(
    'ends a program and all its children, at the timeout or when it exits',
    async () => {
      const folders = classOf({
        hangs: onTheSmallMaze(`trap "" TERM; ${family}; sleep 999`),
        leaves: `${family}; ${SOLVE}`,
        slow: [SOLVE, `${family}; sleep 999`],
      });
      const marks = await marksOf(folders, '--timeout', '4', '--build-timeout', '2', '--jobs', '3');
      expect(marks.map(verdictsOf)).toEqual([
        'timeout pass pass pass',
        'pass pass pass pass',
        Array(4).fill('not_built').join(' '),
      ]);
      expect(folders.map((folder) => pidsIn(folder).length)).toEqual([3, 12, 3]);
      await eventually(() => folders.flatMap(pidsIn).some(isAlive)).toBe(false);
    },
  );

  it.runIf(process.platform === 'linux')('ends them too when it is interrupted', async () => {
    const folders = classOf({ hangs: `${family}; sleep 999` });
    const running = launch(process.execPath, [COMMAND, ...wordsFor(folders, ['--timeout', '999'])], { env: { PATH } });
    await eventually(() => pidsIn(folders[0]).length).toBe(3);
    running.child.kill('SIGINT');
    await running.exit;
    await eventually(() => pidsIn(folders[0]).some(isAlive)).toBe(false);
  });

  it('keeps names and output as text in the shell, the terminal and the spreadsheet', async () => {
    const names = ['=1+1', '$(touch made); `touch made`', 'a;=2', ' @x', 'Zoë "Z", \x1b[2J\n\x9b'];
    const folders = classOf(
      Object.fromEntries(names.map((name) => [name, "printf '=cmd\\033[2J\\n' | tee /dev/stderr; exit 3"])),
    );
    const csv = join(scratchFolder(), 'marks.csv');
    const [table, json] = [await grade(folders, '--output', csv), await grade(folders, '--format', 'json')];
    expect(JSON.parse(json.stdout).submissions.map(({ name }) => name)).toEqual(names);
    expect([table.code, table.stderr, /[^\P{C}\n]/u.test(table.stdout + json.stdout)]).toEqual([0, '', false]);
    expect([...folders, '.'].some((folder) => existsSync(join(folder, 'made')))).toBe(false);
    expect(
      readFileSync(csv, 'utf8')
        .split('\n')
        .map((line) => line.split(/,(0|passed),/)[0]),
    ).toEqual(['\ufeffname', "'=1+1", names[1], "a;'=2", "' @x", '"Zoë ""Z"", \\u{1b}[2J\\u{a}\\u{9b}"', '']);
  });

  it('takes a start that is the finish for the main fault only if other mazes are right', async () => {
    const folders = classOf({
      never: 'echo NO PATH EXISTS',
      nearly: `${SOLVE} 'fails when the start is the finish'`,
    });
    const input = '2\n\n1 2\n1 1 1 2\n..\n\n1 2\n1 1 1 1\n..\n';
    const { stdout } = await mazeway(['grade', '-', ...folders, '--run', 'sh run.sh'], input, { PATH });
    expect(stdout).toMatch(/never .* maze 1: path_exists.*\nnearly .* maze 2: .* a start that is the finish/);
  });

  it('runs the whole file without the mazes that stop a program, and names the others by their own numbers', async () => {
    const stopsOnTheSmallMaze = (how) => `cat > input; if grep -q '^3 3$' input; then ${how}; fi;`;
    const folders = classOf({
      crashes: `${stopsOnTheSmallMaze('exit 1')} ${SOLVE} < input`,
      hangs: `${stopsOnTheSmallMaze('sleep 999')} ${SOLVE} < input`,
      stateful: `${stopsOnTheSmallMaze('exit 1')} ${SOLVE} 'keeps its success' < input`,
      always: 'echo run >> runs; exit 1',
      floods: `${stopsOnTheSmallMaze('yes')} ${SOLVE} < input`,
      'one only': `cat > input; [ $(wc -l < input) = 7 ] && ${SOLVE} < input`,
    });
    const marks = await marksOf(folders, '--timeout', '4', '--jobs', '2');
    expect(marks.map((each) => [verdictsOf(each), each.wholeFileDetail])).toEqual([
      ['crash pass pass pass', 'ok (run without maze 1)'],
      ['timeout pass pass pass', 'ok (run without maze 1)'],
      ['crash pass pass wrong', expect.stringMatching(/^maze 3: .*without maze 1/)],
      ['crash crash crash crash', expect.stringContaining('finished no maze')],
      ['wrong pass pass pass', 'ok (run without maze 1)'],
      ['pass crash crash crash', expect.stringContaining('without mazes 2 and 3')],
    ]);
    expect(marks[1].cases[0].cause).toBeUndefined();
    expect(readFileSync(join(folders[3], 'runs'), 'utf8')).toBe('run\n'.repeat(3));
  });

  it('takes for the main fault the one that costs most', async () => {
    const suite = generateMaze({ suite: true, seed: 1, format: 'text' });
    const crashOn = (pattern, error) =>
      `if sed -n 3p input | grep -qE '${pattern}'; then echo ${error} >&2; exit 1; fi;`;
    const folders = classOf({
      prompts: `cat > input; ${crashOn('^1 ', 'IndexError')} echo 'Enter the mazes:'; ${SOLVE} < input | sed 's/./& /g; s/^N O.*/No way out./'`,
      crashes: `cat > input; ${crashOn('^[0-9] ', 'IndexError')} ${SOLVE} < input | sed 's/NO PATH EXISTS/No way out./'`,
      swaps: `${SOLVE} 'swaps the axes' < /dev/stdin`,
    });
    const faultsWith = async (...flags) => {
      const words = ['grade', '-', ...folders, '--run', 'sh run.sh', '--format', 'json', ...flags];
      return JSON.parse((await mazeway(words, suite, { PATH })).stdout).submissions.map((each) => each.mainFault);
    };
    const [format, crash, swap] = [/other wording/, /IndexError/, /rows and columns are swapped/].map((pattern) =>
      expect.stringMatching(pattern),
    );
    expect(await faultsWith()).toEqual([format, crash, swap]);
    expect(await faultsWith('--lenient')).toEqual([crash, crash, swap]);
  });

  it('says what is amiss in a layout, which --exact counts and --lenient forgives', async () => {
    const folders = classOf({
      right: SOLVE,
      cramped: `${SOLVE} | grep .`,
      wordy: `${SOLVE} | sed 's/NO PATH EXISTS/No way out./'`,
    });
    const summaryWith = async (...flags) =>
      (await marksOf(folders, ...flags)).map((each) => `${each.passed} ${verdictsOf(each)}`);
    const [right, cramped, wordy] = ['pass pass pass pass', 'pass pass pass format', 'pass pass format format'];
    expect(await summaryWith()).toEqual([`4 ${right}`, `4 ${right}`, `2 ${wordy}`]);
    expect(await summaryWith('--exact')).toEqual([`4 ${right}`, `3 ${cramped}`, `2 ${wordy}`]);
    expect(await summaryWith('--lenient')).toEqual([`4 ${right}`, `4 ${right}`, `4 ${wordy}`]);
    expect(
      (await marksOf(folders)).map((each) => [...each.cases.map((one) => one.exactFormat), each.wholeFileExactFormat]),
    ).toEqual([
      [true, true, true, true],
      [true, true, true, false],
      [true, true, false, false],
    ]);
    expect((await grade(folders)).stdout).toMatch(/cramped +4\/4 +\.\.\. +f +whole file: .*line 4 should be blank/);
  });

  it("writes Gradescope's results, and fails a CI step", async () => {
    const [folder] = classOf({ wordy: `${SOLVE} | sed 's/NO PATH EXISTS/No way out./'` });
    const output = join(scratchFolder(), 'results.json');
    expect(await grade([folder], '--format', 'gradescope', '--output', output, '--min-passed', '3')).toMatchObject({
      code: 1,
      stderr: 'mazeway: wordy passed 2 runs, but --min-passed is 3\n',
    });
    const found = expect.stringContaining('No way out.');
    expect(JSON.parse(readFileSync(output, 'utf8'))).toEqual({
      tests: [
        { name: 'Maze 1', score: 1, max_score: 1, output: 'ok, 4 steps' },
        { name: 'Maze 2', score: 1, max_score: 1, output: 'ok, 16 steps' },
        { name: 'Maze 3', score: 0, max_score: 1, output: found },
        { name: 'The whole file', score: 0, max_score: 1, output: found },
      ],
    });
    expect(await grade([folder], '--min-passed', '2')).toMatchObject({ code: 0, stderr: '' });
  });

  it('writes the marks and gives its exit code though nobody reads the table', async () => {
    const output = join(scratchFolder(), 'marks.csv');
    const words = wordsFor(classOf({ silent: 'true', right: SOLVE }), ['--output', output, '--min-passed', '1']);
    const running = launch(process.execPath, [COMMAND, ...words], { env: { PATH } });
    running.child.stdout.destroy();
    expect([await running.exit, readFileSync(output, 'utf8')]).toEqual([
      1,
      expect.stringMatching(/silent,0.*\nright,4/),
    ]);
  });

  it('names a stray character that is left in the maze', async () => {
    const [{ cases }] = await marksOf(classOf({ litters: `${SOLVE} | tr . '#'` }));
    expect(cases[1].detail).toContain('row 1, column 4 is "." in the maze, but "#" in the answer');
  });

  it('tells apart folders of one name, and gives a file a row', async () => {
    const folders = classOf({ 'a/src': 'true', 'b/src': 'true' });
    const marks = await marksOf([...folders, folders[0], INPUT]);
    expect(marks.map(({ name, wholeFile }) => [name, wholeFile])).toEqual([
      ...folders.map((name) => [name, 'wrong']),
      ['test1.dat', 'not_built'],
    ]);
  });

  it.runIf(process.platform === 'linux')('goes on past a broken link and a name that is not UTF-8', async () => {
    const root = join(classOf({ right: SOLVE })[0], '..');
    symlinkSync(join(root, 'gone'), join(root, 'link'));
    mkdirSync(Buffer.from(join(root, 'café'), 'latin1'));
    expect((await marksOf([join(root, '*')])).map(({ passed, wholeFileDetail }) => [passed, wholeFileDetail])).toEqual([
      [0, expect.stringContaining('rename it')],
      [0, expect.stringContaining('leads nowhere')],
      [4, 'ok'],
    ]);
  });

  it('writes the points column first when told', async () => {
    const [folder] = classOf({ swaps: `${SOLVE} 'swaps the axes'` });
    const { stdout } = await mazeway(
      ['grade', '-', folder, '--run', 'sh run.sh', '--coords', 'colrow'],
      '1\n\n1 3\n1 1 3 1\n...\n',
      { PATH },
    );
    expect(stdout).toContain('2/2');
  });

  it.each([
    [['nowhere'], 'no such folder'],
    [['--timeout', '0'], '--timeout must be'],
    [['--format', 'xlsx'], 'text, csv, json or gradescope'],
    [['examples', '--format', 'gradescope'], 'for one folder'],
    [['--min-passed', 'all'], '--min-passed must be'],
    [['--output', 'nowhere/marks.csv'], "can't write"],
    [['--output', INPUT, '--format', 'csv'], 'would overwrite'],
  ])('refuses %j before it runs anything', async (more, words) => {
    const folders = classOf({ first: ['', 'touch made'] });
    expect(await grade(folders, ...more)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
    expect(existsSync(join(folders[0], 'made'))).toBe(false);
  });
});

it('refuses a network share on Windows, and only there', () => {
  const refusal = (folder, platform) => () => refuseNetworkShares([{ folder: 'Z:\\class\\a' }, { folder }], platform);
  for (const folder of ['\\\\server\\class\\b', '//server/class/b', '\\\\?\\UNC\\server\\class\\b'])
    expect(refusal(folder, 'win32')).toThrow('map it to a drive letter');
  expect(refusal('C:\\class\\b', 'win32')).not.toThrow();
  expect(refusal('//server/class/b', 'linux')).not.toThrow();
});
