import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { job } from '../support/jobs.ts';

const sample = readFileSync('examples/test1.dat', 'utf8');
const board = { rows: 4, cols: 5, start: [0, 0], end: [3, 2] };
const map = 'type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n';

async function expectRefusal(route, body, words, place = {}, query = '') {
  const answer = await job(route, body, query);
  expect(answer).toMatchObject({
    status: 400,
    code: 'invalid_input',
    detail: expect.stringContaining(words),
    ...place,
  });
}

it.each([
  ['stripped newlines', sample.replaceAll('\n', ''), '--data-binary', { line: 1 }],
  ['a drawing with stripped newlines', 'S.#..#..E', '--data-binary', { line: 1 }],
  ['a count that is too high', sample.replace('3', '4'), 'holds 4 mazes, but it holds 3', { line: 1 }],
  ['a count that is too low', sample.replace('3', '2'), 'holds 2 mazes, but it holds 3', { line: 1 }],
  [
    'a short row',
    sample.replace('...***...', '...***..'),
    'this row has 8 cells, but line 9 says that maze 2 has 9 columns',
    { line: 13 },
  ],
  ['a long row', sample.replace('...\n', '....\n'), 'has 4 cells', { line: 5 }],
  ['a missing row', sample.replace('...\n', ''), 'has 3 rows, but it ends here after 2', { line: 6 }],
  ['an extra row', sample.replace('...\n', '...\n...\n'), 'one too many', { line: 8 }],
  ['a stray character', sample.replace('...***...', '...*o*...'), '"o" in column 5', { line: 13 }],
  ['a missing number', sample.replace('1 1 3 3', '1 1 3'), 'has 3 numbers', { line: 4 }],
  ['a letter for a digit', sample.replace('1 1 3 3', '1 l 3 3'), '"1 l 3 3"', { line: 4 }],
  ['a negative number', sample.replace('1 1 3 3', '-1 1 3 3'), '"-1 1 3 3"', { line: 4 }],
  ['points counted from 0', sample.replace('1 1 3 3', '0 0 2 2'), 'counts from 1', { line: 4 }],
  ['points that fit swapped', '2 4\n1 1 4 2\n....\n....\n', 'coords=colrow', { line: 2 }],
  ['rows and columns swapped', '4 2\n1 1 2 2\n....\n....\n', 'swapped', { line: 3 }],
  ['a header with no rows', '1\n\n3 3\n1 1 3 3\n', 'ends here after 0', { line: 4 }],
  ['a mistyped size', '1\n3x3\n1 1 3 3\n...\n', '"3x3"', { line: 2 }],
  ['a size that does not fit', '3 3\nS.#\n..E\n', 'which has 2 rows and 3 columns', { line: 1 }],
  ['a corridor that could be spaced', '# S #\n#   #\n# E #\n', 'every second column', { line: 1 }],
  ['two rows that could be spaced', '# #\nE S #\n', 'every second column', { line: 2 }],
  ['two columns that could be spaced', '# A\nB #\n', 'every second column', { line: 1 }],
  ['margins that meet at a corner', '    \n S# \n #E \n', 'could be floor'],
  ['no start', '...\n..E\n', 'there is no start', { line: 1 }],
  ['two starts', 'S..\nS.E\n', 'second start; line 1', { line: 2 }],
  ['two pairs of marks', 'S.A\nB.E\n', 'could mean S to E or A to B', { line: 1 }],
  ['a typo that could be a wall', '#####\n#SoE#\n#...#\n#####\n', '"o" in column 3', { line: 2 }],
  ['a first row with a word in it', '#oops#\n#S..E#\n######\n', '"#oops#" could be a row', { line: 1 }],
  ['a typo in a first row of 0 and 1', '0,2,1\n0,1,0\nS,0,E\n1,1,1\n', '"2" in column 2', { line: 1 }, 'diagonal=true'],
  ['two kinds of wall', '#####\n#S*E#\n#...#\n', '"*" in column 3', { line: 2 }],
  ['a short drawn row', 'S...\n.#.\n...E\n', 'has 3 cells, but line 1 has 4', { line: 2 }],
  ['an empty cell', 'S,0,0\n0,,0\n0,0,E\n', 'cell 2 of this row is empty', { line: 2 }],
  ['a margin that could be floor', '  S#E\n   # \n     \n', 'could be floor', { line: 3 }],
  ['a blank line that could be floor', '#####\n#S#E#\n\n#####\n', 'could be a row of floor', { line: 3 }],
  ['a control character', 'S.\x1b\n..E\n', '"\\u{1b}"', { line: 1 }],
  ['a board for the ball', 'A--#-\n--B--\n', '/roll', { line: 1 }],
  ['a board with no walls', 'A----\n--B--\n', '/roll', { line: 1 }],
  ['an icy board', 'S..0\n0..F\n', '/roll'],
  ['an empty body', '', 'the body is empty'],
  ['a file name', 'examples/test1.dat', 'name of a file'],
  ['a file name with its @', '@maze', 'name of a file'],
  ['UTF-16 with no mark', Buffer.from('S.E\n', 'utf16le'), 'save it as UTF-8'],
  ['a cell that is not UTF-8', Buffer.from('S\xdb.\n..E\n', 'latin1'), 'save the file as UTF-8', { line: 1 }],
  [
    'the same in an assignment',
    Buffer.from(sample.replace('...', '\x85'), 'latin1'),
    'save the file as UTF-8',
    { line: 5 },
  ],
  ['an object with options in a program', 'r = {grid: ["S..", "..E"], agentSize: 2};\n', '"agentSize" would be lost'],
  ['a Word file', Buffer.from('PK\x03\x04\x14\x00'), 'Word or Excel'],
  ['cut-off gzip', Buffer.from([0x1f, 0x8b, 8, 0]), 'gzip'],
  ['a trailing comma', '{\n"grid": ["S.E",],\n}', 'no comma before', { line: 2 }],
  ['single quotes', "{'grid': 1}", 'double quotes', { line: 1 }],
  ['JSON that ends early', '{"grid": ["S.E"', 'ends too soon'],
  ['JSON in quotes', `'{grid:1}'`, 'quotes around it'],
  ['a repeated key', '{"grid":["S.E"],\n"grid":["E.S"]}', 'given twice', { line: 2 }],
  ['x and y', { grid: ['..'], start: { x: 0, y: 0 }, end: [0, 1] }, '[row, col]', { pointer: '/start' }],
  ['a misspelt field', { gird: ['S.E'] }, 'did you mean grid?', { pointer: '/gird' }],
  [
    'a misspelt field in a list',
    { mazes: [{ grid: ['SE'] }, { grid: ['..'], strat: [0, 0] }] },
    'did you mean start?',
    { pointer: '/mazes/1/strat' },
  ],
  [
    'a bad cell',
    {
      grid: [
        [0, 0],
        [0, 'ab'],
      ],
    },
    'a cell must be',
    { pointer: '/grid/1/1' },
  ],
  ['a ragged grid', { grid: ['S..', '..E', '.'] }, 'has 1 cell', { pointer: '/grid/2' }],
  [
    'a query off the board',
    { grid: ['..'], queries: [{ start: [0, 0], end: [1, 0] }] },
    'swapped',
    { pointer: '/queries/0/end' },
  ],
  [
    'an object for a format',
    { grid: ['SE'], format: { toString: 1 } },
    'must be json, text, svg, png or html',
    { pointer: '/format' },
  ],
  ['a cost of zero', { grid: ['S~E'], costs: { '~': 0 } }, 'above 0', { pointer: '/costs/~0' }],
  ['dfs with diagonals', { grid: ['SE'], algorithm: 'dfs', diagonal: true }, 'Try algorithm=shortest'],
  [
    'a scenario for another map',
    { file: map, scenario: 'version 1\n0 a.map 2 3 0 0 1 1 2\n' },
    '2 wide and 3 high',
    { line: 2 },
  ],
  ['a map with no ends', map, 'marks no ends'],
  ['a misspelt option', sample, 'did you mean algorithm?', {}, 'algoritm=dfs'],
  [
    'an option given twice',
    { grid: ['SE'], path: true },
    'in the URL, but true in the body',
    { pointer: '/path' },
    'path=false',
  ],
  ['an empty wallChars', 'S#\n.E\n', '%23', {}, 'wallChars='],
  ['a plus in wallChars', 'S+\n.E\n', '%2B', {}, 'wallChars=+-|'],
  ['two drawings', '00\n00\n\n00\n00\n', 'could part two', { line: 3 }, 'start=0,0&end=1,1'],
])('/maze/solve names the cause of %s', (_, body, words, place, query) =>
  expectRefusal('solveMaze', body, words, place, query),
);

it.each([
  ['an assignment file', sample, '/maze/solve', { line: 1 }],
  ['a drawn maze', '#####\n#S.E#\n#####\n', '/maze/solve', { line: 1 }],
  ['a maze on spaces', '## ##\n#A B#\n# # #\n', '/maze/solve', { line: 1 }],
  ['a board on spaces', 'A    \n    B\n', 'wallChars', { line: 1 }],
  ['a JSON board on spaces', { grid: ['A   ', ' #  ', '   B'] }, 'wallChars', { pointer: '/grid' }],
  ['stars that could be walls', 'A.*\n..B\n', 'wallChars', { line: 1 }],
  ['zeros that could be rocks', 'S00\n00F\n', 'wallChars', { line: 1 }],
  ['stripped newlines', 'A--#----B-', '--data-binary'],
  ['a missing size', { start: [0, 0], end: [1, 1] }, 'rows and cols are missing', { pointer: '/rows' }],
  [
    'a wall off the board',
    {
      ...board,
      walls: [
        [0, 3],
        [4, 5],
      ],
    },
    'count from 0',
    { pointer: '/walls/1' },
  ],
  ['a wall as x and y', { ...board, walls: [{ x: 1, y: 1 }] }, '[row, col]', { pointer: '/walls/0' }],
  ['a flat list of walls', { ...board, walls: [0, 3] }, 'must be a point', { pointer: '/walls/0' }],
  ['a fraction', { ...board, rows: 4.5 }, 'whole number', { pointer: '/rows' }],
  ['a repeated field', 'rows=4&rows=5&cols=5&start=0,0&end=1,1', 'more than once', { pointer: '/rows' }],
  ['a size that contradicts the drawing', { grid: ['A-B'], rows: 2 }, 'the drawing has 1', { pointer: '/rows' }],
])('/roll names the cause of %s', (_, body, words, place) => expectRefusal('solveRoll', body, words, place));
