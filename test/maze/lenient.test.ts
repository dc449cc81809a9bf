import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judge } from '../../src/core/judge/judge.ts';
import { DEFAULT_LIMITS } from '../../src/core/limits.ts';
import { mazeOfDrawing } from '../../src/core/maze/read.ts';
import { readAssignment } from '../../src/core/read/formats/assignment.ts';
import { splitLines } from '../../src/core/read/lines.ts';
import { generateMaze, verifyMaze } from '../../src/index.ts';
import { markedBoards, randomOf, seeds } from '../support/boards.ts';
import { answersTo, MISTAKES } from '../support/student.js';

const NO_PATH = 'NO PATH EXISTS';
const drawings = (change) => (answer) => (answer === NO_PATH ? answer : change(answer.split('\n')).join('\n'));
const framed = (corner, top, side) =>
  drawings((rows) => {
    const rule = corner + top.repeat(rows[0].length) + corner;
    return [rule, ...rows.map((row) => side + row + side), rule];
  });

/** Each is given an answer, and its maze as the input has it. */
const HABITS = {
  none: (answer) => answer,
  prompts: (answer) => `Enter rows and columns:\nEnter the start and the finish\nNow enter the maze:\n${answer}`,
  'prompts with no line break': (answer) => `Size? Start and finish: Maze > ${answer}`,
  'a bare prompt with no line break': (answer) => `Please enter the maze ${answer}`,
  'a prompt that trails off': (answer) => `Solving...${answer}`,
  'a count at the end': (answer) => `${answer}\nSolved 1, unsolvable 0`,
  'a cleared screen and colours': (answer) => `\x1b[H\x1b[2J${answer.replace(/[a-z]/g, '\x1b[1;32m$&\x1b[0m')}`,
  headings: (answer) => `=== Solution ===\nsolving...\n${answer}\ndone.\nElapsed: 3 ms`,
  'an echo': (answer, maze) => `${maze}\n${answer}`,
  'a titled echo': (answer, maze) => `You entered:\n${maze}\n\nResult:\n${answer}`,
  'a frame of walls': framed('*', '*', '*'),
  'a frame of #': framed('#', '#', '#'),
  'a frame of lines': framed('+', '-', '|'),
  'a frame of box drawing': framed('┼', '─', '│'),
  'spaced cells': drawings((rows) => rows.map((row) => `${[...row].join(' ')} `)),
  "Java's arrays": drawings((rows) => rows.map((row) => `[${[...row].join(', ')}]`)),
  'a ruled table': drawings((rows) =>
    rows.flatMap((row) => [`| ${[...row].join(' | ')} |`, `+${'---+'.repeat(row.length)}`]),
  ),
  'a remark with no line break before it': (answer) => (answer === NO_PATH ? answer : `${answer}Goodbye!`),
  'a remark after each path': (answer) => (answer === NO_PATH ? answer : `${answer}\nPath found!`),
  'numbered rows': drawings((rows) => rows.map((row, i) => `${i + 1} ${row}`)),
  'other words': (answer) => (answer === NO_PATH ? 'Sorry, this maze cannot be solved.' : `Path found!\n${answer}`),
  'it said twice': (answer) => (answer === NO_PATH ? `No solution found.\n${NO_PATH}` : answer),
};

function outputOf(input, answers, habit, gap = '\n\n') {
  const mazes = input.trim().split('\n\n').slice(1);
  return `${answers.map((answer, i) => HABITS[habit](answer, mazes[i])).join(gap)}\n`;
}

const files = fc.array(markedBoards(7, 1), { minLength: 1, maxLength: 4 }).map((all) => {
  const cases = all.map(({ rows, cols, start, end, grid }) =>
    [
      `${rows} ${cols}`,
      [...start, ...end].map((at) => at + 1).join(' '),
      ...grid.map((row) => row.map((cell) => '.*'[cell]).join('')),
    ].join('\n'),
  );
  return `${[all.length, ...cases].join('\n\n')}\n`;
});
const habits = fc.constantFrom(...Object.keys(HABITS));
const ONE = { solvable: '1\n\n2 3\n1 1 2 3\n..*\n*..\n', blocked: '1\n\n2 3\n1 1 2 3\n.*.\n*..\n' };
const leniently = (input, output) => verifyMaze({ input, output, lenient: true });

describe('a lenient judge', () => {
  it.each(Object.keys(HABITS))('passes a right suite with %s', (habit) => {
    for (let seed = 0; seed < 8; seed++) {
      const input = generateMaze({ suite: true, seed, format: 'text' });
      const output = outputOf(
        input,
        answersTo(input, { order: seed % 2 ? 'WNES' : 'SENW' }),
        habit,
        seed % 4 < 2 ? '\n\n' : '\n',
      );
      expect(leniently(input, output)).toMatchObject({ valid: true, passed: 20 });
    }
  });

  it('passes a file just if the strict one passes its bare answers, whatever the habit and the mistake', () => {
    const mistakes = fc.constantFrom('', '', '', '', ...MISTAKES);
    fc.assert(
      fc.property(files, habits, mistakes, seeds, (input, habit, mistake, seed) => {
        let answers = [];
        try {
          answers = answersTo(input, { mistake });
        } catch {
          fc.pre(false);
        }
        const random = randomOf(seed);
        if (random() < 0.3) {
          const which = Math.floor(random() * answers.length);
          const at = Math.floor(random() * answers[which].length);
          if (/[a-z.*]/.test(answers[which][at]))
            answers[which] =
              answers[which].slice(0, at) + 'abcdz.*'[Math.floor(random() * 7)] + answers[which].slice(at + 1);
        }
        const cases = input.trim().split('\n\n').slice(1);
        const isRight = answers.every((output, i) => verifyMaze({ input: `1\n\n${cases[i]}\n`, output }).valid);
        expect(leniently(input, outputOf(input, answers, habit)).valid).toBe(isRight);
      }),
      { numRuns: Math.max(fc.readConfigureGlobal().numRuns, 3000) },
    );
  });

  it.each([
    'No path exists.',
    'no path',
    'NO_PATH',
    'NOPATHEXISTS',
    'Sorry, but no path exists.',
    'No path exists for this input',
    'No path from start',
    'No path or route exists',
    'Path found: false',
    'Solvable? No',
    'Error: no path exists',
    'No path found, giving in :(',
    'There is no solution!',
    'Maze 1: unsolvable',
    'Path not found',
    "Sorry, I couldn't find a path",
    'No path from (1,1) to (2,3)',
    'Enter maze: No valid route',
    'A path does not exist',
    'The finish is unreachable',
    '*** NO WAY OUT ***',
    "Can't find a path",
    'There are no solutions',
    'No paths were found',
    'No exit',
    'No path exists. Try another maze?',
    'There is no path in the given maze',
    'There is no solution to this problem',
    'There is no path from the starting point to the ending point',
    'Unable to find a solution for the maze provided',
  ])('takes %j for no path', (line) => {
    expect([leniently(ONE.blocked, line).valid, leniently(ONE.solvable, line).results[0].fault]).toEqual([
      true,
      'path_exists',
    ]);
  });

  it.each([
    '',
    '-1',
    'false',
    'Path exists',
    'Path found',
    'File not found',
    'The system cannot find the path specified.',
    'Invalid input: no path given',
    'TODO: handle no path',
    'Usage: java MazeSolver <path>; no path argument',
    'Error: unable to solve',
    'Invalid maze, cannot solve',
    'Impossible maze size',
    'unsolvable = 0',
    `${NO_PATH}\nPath found!`,
    `Path found!\n${NO_PATH}`,
    'No path yet, backtracking',
    'no path from (1,1)',
    'No path going east',
    'Prints NO PATH EXISTS if there is none',
    'Is there no path?',
    'Mazes with no path: 0',
    '0 mazes unsolvable',
    'DEBUG: no path',
    'noPath = false',
    'This maze is not unsolvable',
    'Not implemented: no solution',
    'No path given',
    'There is no path to the left',
    'There is no path from (1,1)',
  ])('does not take %j for no path', (line) => {
    expect(leniently(ONE.blocked, line).valid).toBe(false);
  });

  it.each([
    'Exception in thread "main" java.lang.StackOverflowError\n\tat Maze.findpath(Maze.java:31)',
    'java.util.NoSuchElementException: No path found\n\tat java.base/java.util.Scanner.next(Scanner.java:1478)',
    'Traceback (most recent call last):\n  File "maze.py", line 3, in <module>\nKeyError: \'no path\'',
    'Error: no path\n    at solve (/maze.js:3:9)',
    'Segmentation fault (core dumped)',
    'java.lang.Exception: boom',
    'Error: boom',
    'Index 3 out of bounds for length 3',
    'list index out of range',
    'An error occurred',
    'null',
    'double free or corruption (out)',
    '[Main.solve(Main.java:3), Main.main(Main.java:9)]',
    '   at Maze.Program.Main(String[] args)',
    'fatal error: all goroutines are asleep',
    "main.rb:3:in 'foo': boom",
    'maze: maze.c:9: main: Assertion `n > 0` failed.',
  ])('never passes a stack trace, alone or beside a right answer: %j', (trace) => {
    for (const [input, answer] of [
      [ONE.blocked, NO_PATH],
      [ONE.solvable, 'ab*\n*cd'],
    ])
      for (const output of [trace, `${trace}\n${answer}`, `${answer}\n${trace}`])
        expect(leniently(input, output).valid).toBe(false);
    expect(leniently(ONE.blocked, trace)).toMatchObject({ passed: 0, results: [{ cause: 'crashed' }] });
  });

  it.each([
    ['a path and then no path', ONE.solvable, `ab*\n*cd\n${NO_PATH}`],
    ['no path and then a path', ONE.solvable, `${NO_PATH}\nab*\n*cd`],
    ['a wrong path and then a right one', ONE.solvable, 'abc\n*.d\n\nab*\n*cd'],
    ['a right path and then a wrong one', ONE.solvable, 'ab*\n*cd\n\nabc\n*.d'],
    ['a wrong path behind a prompt, and then no path', ONE.blocked, `Maze: ab.\n*cd\n${NO_PATH}`],
    ['a path through the frame', ONE.solvable, '##b##\n#ab*#\n#*cd#\n#####'],
    ['a path a row too high, below an echo', '1\n\n3 3\n2 1 2 3\n...\n...\n...\n', '...\n...\n...\nabc\n...\n...'],
    ['a path a column too far, in a wider maze', '1\n\n1 3\n1 1 1 3\n...\n', '.abc.'],
  ])('fails %s', (_, input, output) => {
    expect(leniently(input, output).valid).toBe(false);
  });

  it('keeps its place past answers that it does not understand, or that are backward', () => {
    const input = generateMaze({ suite: true, seed: 1, format: 'text' });
    const answers = answersTo(input);
    const passesOf = (output) => leniently(input, output).results.map(({ valid }) => valid);
    expect(passesOf(answers.join('\n\n').replaceAll(NO_PATH, 'Kein Weg'))).toEqual(
      answers.map((answer) => answer !== NO_PATH),
    );
    const backward = leniently(input, answersTo(input, { mistake: 'swaps the ends' }).join('\n\n'));
    expect(backward.results.slice(0, 8).map(({ cause }) => cause)).toEqual([
      ...Array(4).fill('swapped_ends'),
      undefined,
      ...Array(3).fill('swapped_ends'),
    ]);
    const lettered = answers.map((answer, i) =>
      answer === NO_PATH ? `Maze ${String.fromCharCode(65 + i)} has no path` : answer,
    );
    expect(leniently(input, lettered.join('\n')).valid).toBe(true);
    expect(leniently('1\n\n1 1\n1 1 1 1\n.\n', 'Please enter a').valid).toBe(false);
  });

  it('does a bounded amount of work on an output with a false start on every line', () => {
    const workOn = (rows) => {
      let work = 0;
      const budget = { ...DEFAULT_LIMITS, spend: (steps) => (work += steps) };
      const mazes = readAssignment(
        splitLines(`${rows} 1\n${rows} 1 ${rows} 1\n${'.\n'.repeat(rows - 2)}*\n.\n`, budget),
        { budget },
      ).map((drawing) => mazeOfDrawing(drawing));
      judge(mazes, '.\n'.repeat(rows) + 'a\n'.repeat(2 * rows), budget, { lenient: true });
      return work;
    };
    expect(workOn(4000) / workOn(1000)).toBeLessThan(5);
  });

  it('takes a word with many dots for no path of letters', () => {
    expect(leniently(ONE.solvable, 'Solving.....\nab*\n*cd').valid).toBe(true);
  });

  it("takes an error's bare message for no title, even when it is strict", () => {
    const passes = (title) => verifyMaze({ input: ONE.blocked, output: `${title}\n${NO_PATH}` }).valid;
    expect(['Maze solver', 'Index 3 out of bounds for length 3'].map(passes)).toEqual([true, false]);
  });

  it('is named by the strict one, where only the format is wrong', () => {
    const request = { input: ONE.solvable, output: '*****\n*ab**\n**cd*\n*****\n' };
    expect(verifyMaze(request)).toMatchObject({ valid: false, results: [{ cause: 'format' }] });
    expect(verifyMaze({ ...request, format: 'text' })).toContain('lenient=true would pass it');
    expect(verifyMaze({ ...request, output: request.output.replace('d', 'e'), format: 'text' })).not.toContain(
      'lenient',
    );
  });

  it('names capitals, and a drawing that is turned over', () => {
    const causes = ['AB*\n*CD', 'a*\nbc\n*d'].map((output) =>
      [false, true].map((lenient) => verifyMaze({ input: ONE.solvable, output, lenient }).results[0].cause),
    );
    expect(causes).toEqual([Array(2).fill('upper_case'), Array(2).fill('swapped_axes')]);
  });
});
