import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blankPicture, paintRow } from '../../src/core/draw/picture.ts';
import { judgeChain } from '../../src/core/judge/chain.ts';
import { untangle } from '../../src/core/judge/untangle.ts';
import { asAssignment, boards, drawn, markedBoards, randomOf, seeds } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { backtrack, isLetterChain, lettered, SOUTH_EAST_NORTH_WEST } from '../support/maze-oracle.ts';

const input = readFileSync('examples/test1.dat', 'utf8');
const output = readFileSync('examples/test1.out', 'utf8');
const verify = (text, mazes = input) => job('verifyMaze', { input: mazes, output: text });

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
const ORDERS = permutations(SOUTH_EAST_NORTH_WEST);

function answerTo(board, ways) {
  const path = backtrack(drawn(board), board.start, board.end, ways);
  return path && lettered(drawn(board, { wall: '*' }), path);
}

describe('valid answers', () => {
  it('pass, from all 24 search orders', async () => {
    // Sides of 13 and 14 make a winding path meet itself at the very next letter, over and over.
    const sizes = [13, 14, 26, 27, 40, 79];
    for (const [i, ways] of ORDERS.entries()) {
      for (const [side, share] of sizes.flatMap((side) => [0, 0.01, 0.1].map((share) => [side, share]))) {
        const random = randomOf(i * side);
        const grid = Array.from({ length: side }, () => Array.from({ length: side }, () => Number(random() < share)));
        const board = { rows: side, cols: side, grid, start: [0, 0], end: [side - 1, side - 1] };
        const answer = answerTo(board, ways)?.join('\n') ?? 'NO PATH EXISTS';
        expect(await verify(answer, asAssignment(board))).toMatchObject({ valid: true, exactFormat: true });
      }
    }
  });

  it('pass in any number, however small and alike, with or without blank lines between', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(boards(4), { minLength: 1, maxLength: 6 }),
        fc.constantFrom(...ORDERS),
        fc.constantFrom('\n', '\n\n'),
        async (cases, ways, gap) => {
          const mazes = cases.map((board) => asAssignment(board).slice(2)).join('');
          const answers = cases.map((board) => answerTo(board, ways)?.join('\n') ?? 'NO PATH EXISTS');
          expect(await verify(answers.join(gap), `${cases.length}\n${mazes}`)).toMatchObject({ valid: true });
        },
      ),
      { numRuns: 5000 },
    );
  });

  it('give the steps beside those of the shortest path', async () => {
    const { results } = await verify(output.replace('a..\nb..\ncde', 'abc\nfed\nghi'));
    expect(results).toEqual([
      { valid: true, steps: 8, shortestSteps: 4 },
      { valid: true, steps: 16, shortestSteps: 16 },
      { valid: true },
    ]);
  });

  it.each([
    ['CRLF', output.replaceAll('\n', '\r\n'), true],
    ['no last newline', output.trimEnd(), true],
    ['no blank lines', output.replaceAll('\n\n', '\n'), false],
    ['double spacing', output.replaceAll('\n', '\n\n'), false],
    ['an indent and trailing blanks', output.replace(/^(.+)$/gm, '  $1 '), false],
    ['spaces between cells', output.replace(/[a-z.*]/g, '$& '), false],
    ['a title', `Maze solver, version 2\n${output}`, false],
    ['prompts', `prompt$ java mazeapp < test1.dat\n${output}prompt$\n`, false],
    ['a code fence', `\`\`\`text\n${output}\`\`\`\n`, false],
  ])('pass with %s', async (_, text, exactFormat) => {
    expect(await verify(text)).toMatchObject({ valid: true, passed: 3, exactFormat, extraOutput: false });
  });
});

describe('a damaged answer', () => {
  const first = (rows) => output.replace('a..\nb..\ncde', rows);

  it.each([
    ['claims there is no path', first('NO PATH EXISTS'), 0, { fault: 'path_exists', line: 1 }],
    ['crosses a wall', output.replace('ab*', 'abc'), 1, { fault: 'through_wall', at: [0, 2], line: 5 }],
    ['removes a wall', output.replace('ab*', 'ab.'), 1, { fault: 'maze_changed', at: [0, 2], line: 5 }],
    ['adds a wall', first('a.*\nb..\ncde'), 0, { fault: 'maze_changed', at: [0, 2] }],
    [
      'uses capitals',
      first('A..\nB..\nCDE'),
      0,
      { fault: 'maze_changed', detail: expect.stringContaining('lower case') },
    ],
    ['loses a row', first('a..\ncde'), 0, { fault: 'maze_changed' }],
    ['repeats a row', first('a..\nb..\nb..\ncde'), 0, { fault: 'maze_changed' }],
    ['has a short row', first('a..\nb.\ncde'), 0, { fault: 'maze_changed', line: 2 }],
    ['draws no path', first('...\n...\n...'), 0, { fault: 'broken_path', at: [0, 0] }],
    [
      'skips a letter',
      first('a..\nb..\ncef'),
      0,
      { fault: 'broken_path', at: [2, 0], line: 3, detail: expect.stringContaining('row 3, column 1') },
    ],
    ['steps diagonally', first('a..\n.b.\n..c'), 0, { fault: 'broken_path', at: [0, 0] }],
    ['stops short', first('a..\nb..\ncd.'), 0, { fault: 'broken_path', at: [2, 1] }],
    ['runs past the finish', first('a..\nb.f\ncde'), 0, { fault: 'broken_path', at: [1, 2] }],
    ['leaves a dead end', first('ab.\nb..\ncde'), 0, { fault: 'broken_path', at: [0, 1] }],
    ['has a stray letter', first('a.q\nb..\ncde'), 0, { fault: 'broken_path', at: [0, 2] }],
    ['forks and rejoins', first('ab.\nbc.\n.de'), 0, { fault: 'broken_path' }],
    ['is left out', output.slice(13), 0, { fault: 'missing_answer' }],
    ['follows a prompt on its line', `Enter size: ${output}`, 0, { fault: 'maze_changed', line: 1 }],
    ['uses another character', first('+..\n+..\n+++'), 0, { fault: 'maze_changed', at: [0, 0] }],
    ['is missing', output.replace('NO PATH EXISTS', ''), 2, { fault: 'missing_answer' }],
    [
      'words it differently',
      output.replace('NO PATH EXISTS', 'No solution found'),
      2,
      { fault: 'missing_answer', line: 15 },
    ],
  ])('fails alone if it %s', async (_, text, index, verdict) => {
    const answer = await verify(text);
    expect(answer).toMatchObject({ status: 200, valid: false, passed: 2, total: 3 });
    expect(answer.results[index]).toMatchObject({ valid: false, ...verdict });
  });

  it.each(['', 'Exception in thread "main" java.lang.StackOverflowError\n\tat Maze.findpath(Maze.java:42)\n'])(
    'gets a verdict for %j',
    async (text) => {
      const { results } = await verify(text);
      expect(results.map(({ fault }) => fault)).toEqual(Array(3).fill('missing_answer'));
    },
  );

  it.each([
    `${output}Done.\n`,
    `${output}\nNO PATH EXISTS\n`,
    output.replace('cde\n', 'cde\ndebug: visited 5 cells\n'),
  ])('fails for extra output', async (text) => {
    expect(await verify(text)).toMatchObject({ valid: false, passed: 3, extraOutput: true });
  });

  it.each([
    ['a word above', `solving\n\n${output}`, false],
    ['a heading above each', output.replace(/^(?=a|NO)/gm, 'Maze 1:\n'), false],
    ['a debug word above', `debug\n${output}`, true],
    ['a crash above', `Segmentation fault (core dumped)\n${output}`, true],
    ['a word below a row', output.replace('cde\n', 'cde\nfound\n'), true],
    ['a word between answers', output.replace('cde\n', 'cde\n\nnext\n'), true],
    ['the maze printed bare first', `...\n...\n...\n\n${output}`, true],
    [
      'the maze printed above NO PATH EXISTS',
      output.replace('NO', `${input.split('\n').slice(-10).join('\n')}NO`),
      true,
    ],
  ])('loses no right answer to %s', async (_, text, extraOutput) => {
    expect(await verify(text)).toMatchObject({ passed: 3, extraOutput });
  });

  it('is told from a word of its own width', async () => {
    expect(await verify('start\nabcde\n', '1 5\n1 1 1 5\n.....\n')).toMatchObject({ passed: 1 });
  });

  it('is judged as a search of every reading judges it', async () => {
    await fc.assert(
      fc.asyncProperty(markedBoards(16, 10), fc.constantFrom(...ORDERS), async (board, ways) => {
        const rows = answerTo(board, ways);
        fc.pre(rows !== undefined);
        const random = randomOf(board.seed);
        const [row, col] = [Math.floor(random() * board.rows), Math.floor(random() * board.cols)];
        fc.pre(!board.grid[row][col]);
        rows[row] = [...rows[row]].with(col, 'abcdefghijklmnopqrstuvwxyz.'[Math.floor(random() * 27)]).join('');
        const { valid } = await verify(rows.join('\n'), asAssignment(board));
        expect(valid).toBe(isLetterChain(rows, board.start, board.end));
      }),
    );
  });

  it('is refused if a closed ring of letters lies beside the path', async () => {
    const rows = ['abcdefghijklm', '.............', 'abcdefghijklm', 'zyxwvutsrqpon'];
    const mazes = `4 13\n1 1 1 13\n${'.............\n'.repeat(4)}`;
    expect((await verify(rows.join('\n'), mazes)).results[0]).toMatchObject({ fault: 'broken_path', at: [2, 0] });
  });
});

describe('the search over readings', () => {
  it('finds one ring exactly when some perfect matching is one', () => {
    const findings = new Set();
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 14 }), seeds, (size, seed) => {
        const random = randomOf(seed);
        const shuffled = () =>
          [...Array(size).keys()]
            .map((i) => [random(), i])
            .sort()
            .map(([, i]) => i);
        const layers = [
          shuffled(),
          shuffled(),
          shuffled().map((head) => (random() < 0.3 ? head : -1)),
          Array(size).fill(-1),
        ];
        const heads = layers[0].map((_, tail) =>
          layers.map((layer) => layer[tail]).map((head, i, all) => (all.indexOf(head) === i ? head : -1)),
        );
        const closes = (path) =>
          heads[path.at(-1)].some((head) =>
            path.length === size ? head === 0 : head >= 0 && !path.includes(head) && closes([...path, head]),
          );
        const own = Int32Array.from(heads.keys());
        const finding = untangle(
          { size, options: Int32Array.from(heads.flat()), tailPart: own, headPart: own, parts: size },
          () => true,
        );
        expect(finding).toBe(closes([0]) ? 'one_ring' : 'no_ring');
        findings.add(finding);
      }),
      { numRuns: 5000 },
    );
    expect(findings.size).toBe(2);
  });

  it('says undecided, and neither valid nor broken, when its effort runs out', () => {
    // Each of its two a's touches both b's.
    const picture = blankPicture({ rows: 2, cols: 14 });
    paintRow(picture, 0, 'abcdefghijklmn');
    paintRow(picture, 1, 'bazyxwvutsrqpo');
    expect(judgeChain(picture, 17, 33, () => true)).toEqual({ steps: 27 });
    expect(judgeChain(picture, 17, 33, () => false)).toMatchObject({ fault: 'undecided' });
  });
});
