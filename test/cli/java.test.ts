import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { generateMaze } from '../../src/index.ts';
import { COMMAND, mazeway } from '../support/command.ts';
import { eventually, launch, scratchFolder } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';

const javac = findProgram('javac', 'javac.exe');
const { PATH } = process.env;
const ONE_MAZE = '1\n\n2 3\n1 1 2 3\n..*\n*..\n';
const [MAZE, SOLVER] = ['Maze', 'MazeSolver'].map((name) => readFileSync(`examples/class/tidy/${name}.java`, 'utf8'));
const TIDY = { 'Maze.java': MAZE, 'MazeSolver.java': SOLVER };

/** Each submission is its files, by their paths. */
function classOf(submissions) {
  const root = scratchFolder();
  return Object.entries(submissions).map(([name, files]) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name, path)), { recursive: true });
      writeFileSync(join(root, name, path), content);
    }
    return join(root, name);
  });
}

async function marksOf(folders, env = {}) {
  const words = ['grade', '-', ...folders, '--format', 'json', '--jobs', '2', '--timeout', '60'];
  const { code, stdout, stderr } = await mazeway(words, ONE_MAZE, { PATH, ...env });
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout).submissions;
}

const byName = (marks, pick) => Object.fromEntries(marks.map((each) => [each.name, pick(each)]));
const withMain = (name, body, members = '') =>
  `class ${name} { ${members} public static void main(String[] args) { ${body} } }`;

it('with no JDK, says so once and marks nobody', async () => {
  expect(await mazeway(['grade', '-', ...classOf({ a: TIDY, b: TIDY })], ONE_MAZE, { PATH: scratchFolder() })).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^mazeway: marking Java needs a JDK[^\n]*--run\n$/),
  });
});

it('refuses a build with nothing to run', async () => {
  const { code, stderr } = await mazeway('grade examples/test1.dat examples --build make');
  expect([code, stderr]).toEqual([2, expect.stringContaining('--build needs --run')]);
});

describe.skipIf(!javac)('a folder of Java', () => {
  it('passes in any shape, and is left as it was', async () => {
    const remark = '// the student’s “café”\r\n';
    const submissions = {
      'Zoë $(x) "Z" & co': {
        'Project 1/src/Maze.java': MAZE,
        'Project 1/src/App.java': SOLVER.replace('MazeSolver', 'App'),
      },
      packages: {
        'src/main/java/edu/maze/model/Maze.java': `package edu.maze.model;${MAZE}`,
        'MazeSolver.java': `package edu.maze; import edu.maze.model.Maze;${SOLVER}`,
        'src/test/java/Fixtures.java': 'class Fixtures { MazeTest test; }',
        'src/module-info.java': 'module maze { requires org.junit.jupiter.api; }',
        'src/test/java/MazeTest.java': 'import org.junit.jupiter.api.Test; class MazeTest { @Test void solves() {} }',
      },
      encodings: {
        'Maze.java': Buffer.from(`// the student\x92s caf\xe9\r\n${MAZE}`, 'latin1'),
        'MazeSolver.java': `\ufeff${remark}${SOLVER}`,
        'Point.java': Buffer.from(`\ufeff${remark}class Point {}`, 'utf16le'),
      },
      clutter: {
        ...TIDY,
        '__MACOSX/._Maze.java': Buffer.from([0, 5, 22, 7]),
        '._MazeSolver.java': Buffer.from([0, 5, 22, 7]),
        '.history/Maze_2024.java': MAZE,
        'Maze.class': 'stale',
      },
      'writes a log': {
        ...TIDY,
        'MazeSolver.java': SOLVER.replace('args) {', 'args) throws Exception { new java.io.FileWriter("log").close();'),
      },
      varargs: { ...TIDY, 'MazeSolver.java': SOLVER.replace('String[] args', 'final String... words') },
    };
    const [folders, TMPDIR] = [classOf(submissions), scratchFolder()];
    const listing = () => folders.map((folder) => readdirSync(folder, { recursive: true }).sort());
    const before = listing();
    const marks = await marksOf(folders, { TMPDIR });
    expect(marks.map(({ name, mainFault, passed, recursive }) => [name, mainFault, passed, recursive])).toEqual(
      Object.keys(submissions).map((name) => [name, undefined, 2, true]),
    );
    expect([listing(), readdirSync(TMPDIR)]).toEqual([before, []]);
  });

  it('of several classes with main, runs the one that reads standard input', async () => {
    const scanner = 'new Scanner(System.in)';
    const trial = withMain('APoint', 'System.out.println("(1, 2)");');
    const marks = await marksOf(
      classOf({
        itself: { ...TIDY, 'APoint.java': trial },
        'through a method': {
          ...TIDY,
          'APoint.java': `import java.util.*; ${trial.replace('{', `{ static Scanner open() { return ${scanner}; }`)}`,
          'MazeSolver.java': SOLVER.replace(scanner, 'APoint.open()'),
        },
        'through a field': {
          ...TIDY,
          'APoint.java': `import java.util.*; ${trial.replace('{', `{ static Scanner in = ${scanner};`)}`,
          'MazeSolver.java': SOLVER.replace(scanner, 'APoint.in'),
        },
        'beside a trial that reads too': {
          ...TIDY,
          'APoint.java': `import java.util.*; ${withMain('APoint', 'open().next();', `static Scanner open() { return ${scanner}; }`)}`,
          'MazeSolver.java': SOLVER.replace(scanner, 'APoint.open()'),
        },
        'on a thread': {
          ...TIDY,
          'APoint.java': trial,
          'Start.java': withMain('Start', 'new Thread(null, () -> MazeSolver.main(args), "deep", 1 << 26).start();'),
        },
        'with a harness': {
          ...TIDY,
          'Check.java': withMain(
            'Check',
            'System.setIn(new java.io.ByteArrayInputStream(new byte[] { 48 })); MazeSolver.main(args);',
          ),
        },
      }),
    );
    expect(marks.map(({ mainFault, passed }) => [mainFault, passed])).toEqual(Array(6).fill([undefined, 2]));
  });

  it('says why it has no program', async () => {
    const marks = await marksOf(
      classOf({
        'two readers': { ...TIDY, 'Other.java': SOLVER.replace('MazeSolver', 'Other') },
        'no reader': { 'A.java': withMain('A', ''), 'B.java': withMain('B', '') },
        'no main': { 'Maze.java': MAZE },
        'no class': { 'Maze.java': '// To do' },
        broken: { 'my src/Maze.java': MAZE.replace('visited[row][col] = true;', 'oops();'), 'MazeSolver.java': SOLVER },
        twice: { ...TIDY, 'old/Maze.java': MAZE },
        zipped: { 'project.zip': 'PK' },
        python: { 'maze.py': '' },
      }),
    );
    expect(marks.map((each) => [each.passed, each.wholeFile, each.recursive])).toEqual(
      Array(8).fill([0, 'not_built', undefined]),
    );
    expect(byName(marks, (each) => each.mainFault)).toEqual({
      'two readers': expect.stringMatching(/^can't tell .*MazeSolver and Other .* each reads/),
      'no reader': expect.stringMatching(/^can't tell .*A and B .* none/),
      'no main': 'no class has a main method',
      'no class': 'no class has a main method',
      broken: expect.stringMatching(/: my src.Maze\.java:\d+: error: cannot find symbol, symbol: method oops/),
      twice: expect.stringMatching(/old.Maze\.java:\d+: error: duplicate class: Maze, which Maze\.java has too/),
      zipped: expect.stringContaining('unpack project.zip'),
      python: expect.stringContaining('give --run'),
    });
  });

  it.each([
    [
      true,
      {
        mutual: 'static void f() { g(); } static void g() { B.h(); } static class B { static void h() { f(); } }',
        lambda: 'boolean f(int n) { return Arrays.stream(new int[n]).anyMatch(i -> f(i)); }',
        reference: 'void f(Integer n) { Arrays.asList(n).forEach(this::f); }',
        'lambda in a field': 'static IntConsumer f; static { f = n -> f.accept(n); }',
        inherited: 'static class B { void f() { new C().f(); } } static class C extends B {}',
        overriding:
          'interface I<T> { void f(); } static class B<T extends List<T>> implements Cloneable, I<T> { public void f() { g(this); } } static void g(I<?> i) { i.f(); }',
        constructor: 'A(int n) { new A(n); }',
      },
    ],
    [
      false,
      {
        overloads:
          'A() { this(1); } A(int n) {} static void f() { f(1); } static void f(int n) { f(1L); } static void f(long n) {}',
        namesakes: 'static void print() { B.print(); } static class B { static void print() { System.out.print(1); } }',
        super: 'static class B { void f() {} } static class C extends B { void f() { super.f(); } }',
        wrapper:
          'static class B implements Iterator<String> { Iterator<String> in; public boolean hasNext() { return in.hasNext(); } public String next() { return in.next(); } public String toString() { return in.toString(); } }',
        'only in words':
          '/* f(); */ static String f() { return "\\n 1: invokestatic #1 // Method f:()Ljava/lang/String;"; } enum E { X }',
        'two lambdas': 'void f() { Runnable r = () -> g(); r.run(); } void g() { Runnable r = () -> {}; r.run(); }',
        lambda: 'void f() { Arrays.asList(1).forEach(n -> g()); } void g() {}',
      },
    ],
  ])('is recursive: %s', async (recursive, members) => {
    const submissions = Object.entries(members).map(([name, text]) => [
      name,
      { 'A.java': `package p; import java.util.*; import java.util.function.*; ${withMain('A', '', text)}` },
    ]);
    expect(byName(await marksOf(classOf(Object.fromEntries(submissions))), (each) => each.recursive)).toEqual(
      Object.fromEntries(submissions.map(([name]) => [name, recursive])),
    );
  });

  it("names the student's own line in a crash", async () => {
    const [{ mainFault }] = await marksOf(
      classOf({ a: { ...TIDY, 'Maze.java': MAZE.replace('in.next().', 'new Scanner("").next().') } }),
    );
    expect(mainFault).toMatch(/NoSuchElementException, at Maze\.<init>\(Maze\.java:\d+\)$/);
  });

  it('loses one mark for unmarking cells, and is told why', async () => {
    const suite = generateMaze({ suite: true, seed: 'unmarks', format: 'text' });
    const { stdout } = await mazeway('grade - examples/class/unmarks --format json', suite, { PATH });
    const [{ passed, cases, wholeFile }] = JSON.parse(stdout).submissions;
    expect([passed, wholeFile, cases[19]]).toMatchObject([20, 'pass', { verdict: 'timeout', cause: 'revisits_cells' }]);
  });

  it.skipIf(process.platform === 'win32')('leaves no build behind when it is interrupted', async () => {
    const TMPDIR = scratchFolder();
    const [folder] = classOf({ hangs: { 'A.java': withMain('A', 'new java.io.File("begun").mkdir(); for (;;);') } });
    const words = [COMMAND, 'grade', 'examples/test1.dat', folder, '--timeout', '999'];
    const running = launch(process.execPath, words, { env: { PATH, TMPDIR } });
    await eventually(() => readdirSync(TMPDIR, { recursive: true }).join()).toContain('begun');
    running.child.kill('SIGINT');
    await running.exit;
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  it.skipIf(process.platform === 'win32')("is marked by the example's autograder", async () => {
    const [root] = classOf({
      autograder: {
        'source/week1.dat': readFileSync('examples/test1.dat'),
        'results/.keep': '',
        'bin/mazeway': `#!/bin/sh\nexec "${process.execPath}" "${resolve(COMMAND)}" "$@"`,
      },
    });
    cpSync('examples/class/chatty', join(root, 'submission'), { recursive: true });
    cpSync('examples/gradescope/run_autograder', join(root, 'run_autograder'));
    await launch('chmod', ['+x', join(root, 'bin/mazeway')]).exit;
    const running = launch(join(root, 'run_autograder'), [], { env: { PATH: join(root, 'bin') + delimiter + PATH } });
    expect([await running.exit, running.stderr]).toEqual([0, '']);
    const { output, tests } = JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
    expect([output, tests.map(({ score }) => score)]).toEqual([expect.stringContaining('recursive'), [1, 1, 0, 0]]);
  });
});
