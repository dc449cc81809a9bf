import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asAssignment, drawn, markedBoards, wallsOf } from '../support/boards.ts';
import { job } from '../support/jobs.ts';

const example = (name) => readFileSync(`examples/${name}`, 'utf8');
const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);

const WAYS_TO_SAVE = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  'a BOM': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'a title in Windows-1251': (text) => Buffer.from(`\xcb\xe0\xe1\xe8\xf0\xe8\xed\xf2\n${text}`, 'latin1'),
  'a title in Windows-1252': (text) => Buffer.from(`Labyrinthe numéro 3\n${text}`, 'latin1'),
  gzip: (text) => gzipSync(text),
  'no last newline': (text) => text.trimEnd(),
  "DOS's end mark": (text) => `${text}\x1a`,
  'blank lines around it': (text) => `\n\n${text}\n \n`,
  'double spacing': (text) => text.replaceAll('\n', '\n\n'),
  'trailing blanks': eachLine('$& \t'),
  'an indent of spaces': eachLine('    $&'),
  'an indent of tabs': eachLine('\t$&'),
  'no-break spaces': (text) => text.replaceAll(' ', '\xa0'),
  'an ellipsis for three dots': (text) => text.replaceAll('...', '…'),
  'a title': (text) => `My first test\n=============\n\n${text}`,
  'a comment': (text) => `# made by hand, 2 May\n// second try\n${text}`,
  'a prompt': (text) => `prompt$ cat test1.dat\n${text}prompt$\n`,
  'a bash prompt': (text) => `ada@box:~/cs2$ cat a.txt\n${text}ada@box:~/cs2$ `,
  'a PowerShell prompt': (text) => `PS C:\\Users\\ada> type a.txt\n${text}PS C:\\Users\\ada>`,
  'a code fence': (text) => `\`\`\`text\n${text}\`\`\`\n`,
};

const FILES = [
  ['test1.dat', 'solveMaze'],
  ['drawn.txt', 'solveMaze'],
  ['boxes.txt', 'solveMaze'],
  ['grid.csv', 'solveMaze', 'start=0,0&end=3,4'],
  ['arena.map', 'solveMaze', 'start=0,0&end=5,9'],
  ['board.txt', 'solveRoll'],
  ['ice.txt', 'solveRoll'],
];

describe.each(FILES)('%s', (name, route, query) => {
  it.each(Object.entries(WAYS_TO_SAVE))('gives the same answer with %s', async (_, save) => {
    const clean = await job(route, example(name), query);
    expect((clean.results?.[0] ?? clean).found).toBe(true);
    expect(await job(route, save(example(name)), query)).toEqual(clean);
  });
});

const spaced = (separator) => (text) => text.replace(/^[^\d\n]+$/gm, (row) => [...row].join(separator));

it.each([
  ['test1.dat', 'no blank lines', (text) => text.replaceAll('\n\n', '\n')],
  ['test1.dat', 'tabs between numbers', (text) => text.replaceAll(' ', '\t')],
  ['test1.dat', 'commas between numbers', (text) => text.replaceAll(' ', ', ')],
  ['test1.dat', 'six numbers on one line', (text) => text.replace(/(\d \d)\n(\d)/g, '$1 $2')],
  ['test1.dat', 'one number on each line', (text) => text.replaceAll(' ', '\n')],
  ['test1.dat', 'no count', (text) => text.slice(3)],
  ['test1.dat', 'spaces between cells', spaced(' ')],
  ['test1.dat', 'comments between and beside', (text) => text.replace(/^9 9$/gm, '# the next maze\n9 9 // its size')],
  ['test1.dat', "a spreadsheet's commas", (text) => spaced(',')(text).replaceAll(' ', ',').replace(/^.*$/gm, '$&,,')],
  ['drawn.txt', 'spaces between cells', spaced(' ')],
  ['boxes.txt', 'spaces between cells', spaced(' ')],
  ['grid.csv', 'semicolons', (text) => text.replaceAll(',', ';')],
  ['grid.csv', "Excel's sep= line", (text) => `sep=;\n${text.replaceAll(',', ';')}`],
  ['grid.csv', 'an empty row above the end', (text) => text.replace('\n', '\n,,,,\n')],
  ['grid.csv', 'exponents', (text) => text.replace(/\d/g, '$&E+00')],
  ['grid.csv', "pandas's header", (text) => `0,1,2,3,4\n${text}`],
  [
    'grid.csv',
    "pandas's header and index",
    (text) =>
      `,0,1,2,3,4\n${text
        .trim()
        .split('\n')
        .map((row, i) => `${i},${row}\n`)
        .join('')}`,
  ],
  ['grid.csv', "R's header", (text) => `"V1","V2","V3","V4","V5"\n${text}`],
  ['grid.csv', "a spreadsheet's letters", (text) => `A,B,C,D,E\n${text}`],
  ['grid.csv', 'tabs', (text) => text.replaceAll(',', '\t')],
  ['grid.csv', 'spaces', (text) => text.replaceAll(',', ' ')],
  ['grid.csv', 'nothing between cells', (text) => text.replaceAll(',', '')],
  ['grid.csv', 'quotes', (text) => text.replace(/\d/g, '"$&"')],
  ['grid.csv', 'decimals', (text) => text.replace(/\d/g, '$&.000e+00').replaceAll(',', ' ')],
  ['grid.csv', 'a header and empty rows', (text) => `col1,col2,col3,col4,col5\n${text},,,,\n`],
])('%s gives the same answer with %s', async (name, _, save) => {
  const [, route, query] = FILES.find(([file]) => file === name);
  expect(await job(route, save(example(name)), query)).toEqual(await job(route, example(name), query));
});

describe('writing and then reading', () => {
  const layouts = fc.constantFrom(
    (rows) => `${rows.join('\n')}\n`,
    (rows) => `${rows.map((row) => [...row].join(' ')).join('\r\n')}\r\n`,
    (rows) => JSON.stringify(rows),
  );
  const marks = (...pairs) => fc.constantFrom('', ...pairs, ...pairs.map((pair) => pair.toLowerCase()));
  const pointsUnlessMarked = (board, look) => (look.marks ? '' : `start=${board.start}&end=${board.end}`);
  const pathOf = async (board) =>
    (await job('solveMaze', { grid: board.grid, start: board.start, end: board.end })).results[0].path;

  it('gives the same maze in each dialect, and keeps its characters', async () => {
    const looks = fc.oneof(
      fc.record({
        wall: fc.constantFrom('#', '*', 'X', '█', '+', '|'),
        floor: fc.constant('.'),
        marks: marks('SE', 'SF', 'SG', 'AB'),
      }),
      fc.record({ wall: fc.constant('1'), floor: fc.constant('0'), marks: marks('SE', 'AB') }),
    );
    await fc.assert(
      fc.asyncProperty(markedBoards(9), looks, layouts, async (board, look, layout) => {
        // With no floor in sight, spaces between cells could be the floor, and are refused.
        fc.pre(drawn(board, look).join('').includes(look.floor));
        const [result] = (await job('solveMaze', layout(drawn(board, look)), pointsUnlessMarked(board, look))).results;
        expect(result.path).toEqual(await pathOf(board));
        if (result.found)
          expect(result.drawing.map((row) => row.replace(/[a-z]/g, look.floor))).toEqual(
            drawn(board, { ...look, marks: '' }),
          );
      }),
    );
  });

  it('gives the same maze on a floor of spaces, or refuses where a blank could be a margin', async () => {
    let read = 0;
    await fc.assert(
      fc.asyncProperty(markedBoards(9), async (board) => {
        const rows = drawn(board, { floor: ' ', marks: 'SE' });
        const path = await pathOf(board);
        expect((await job('solveMaze', rows)).results[0].path).toEqual(path);
        const answer = await job('solveMaze', `${rows.join('\n')}\n`);
        if (answer.status === 200) read++;
        if (answer.status === 200) expect(answer.results[0].steps).toBe(path && path.length - 1);
        else expect(answer.detail).toContain('could be floor');
      }),
    );
    expect(read).toBeGreaterThan(100);
  });

  it('gives the same maze in the assignment format, with either order of coordinates', async () => {
    await fc.assert(
      fc.asyncProperty(markedBoards(9, 1), async (board) => {
        const swapped = { ...board, start: board.start.toReversed(), end: board.end.toReversed() };
        for (const [text, coords] of [
          [asAssignment(board), 'rowcol'],
          [asAssignment(swapped), 'colrow'],
        ]) {
          expect((await job('solveMaze', text, `algorithm=shortest&coords=${coords}`)).results[0].path).toEqual(
            await pathOf(board),
          );
        }
      }),
    );
  });

  it('gives the same board in each dialect', async () => {
    const look = (wall, floor, pair) =>
      fc.record({ wall: fc.constant(wall), floor: fc.constant(floor), marks: marks(pair) });
    const looks = fc.oneof(look('#', '-', 'AB'), look('#', '.', 'AB'), look('0', '.', 'SF'), look('1', '0', 'AB'));
    await fc.assert(
      fc.asyncProperty(markedBoards(9, 3), looks, layouts, async (board, look, layout) => {
        const { rows, cols, start, end } = board;
        const listed = await job(
          'solveRoll',
          { rows, cols, start, end, walls: wallsOf(board) },
          'arrival=pass&drawing=false',
        );
        expect(
          await job(
            'solveRoll',
            layout(drawn(board, look)),
            `arrival=pass&drawing=false&${pointsUnlessMarked(board, look)}`,
          ),
        ).toEqual(listed);
      }),
    );
  });

  it('takes a first row of rocks for a row, and not for a count', async () => {
    expect(await job('solveRoll', '000\n...\n..0\n', 'start=1,0&end=2,1')).toMatchObject({ found: true, distance: 2 });
  });

  it('takes any characters with wallChars', async () => {
    const { results } = await job('solveMaze', '🧱🧱🧱🧱\nS🌱🧱E\n🧱🌱🌱🌱\n', `wallChars=${encodeURIComponent('🧱')}`);
    expect(results[0].drawing).toEqual(['🧱🧱🧱🧱', 'ab🧱f', '🧱cde']);
  });

  it("takes an earlier answer's trail as open", async () => {
    const { drawing } = await job('solveRoll', example('board.txt'));
    expect((await job('solveRoll', drawing)).drawing).toEqual(drawing);
  });
});
