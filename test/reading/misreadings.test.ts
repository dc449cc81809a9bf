// Files that invite a wrong reading. Each answer was counted on the drawing.
import { expect, it } from 'vitest';
import { job } from '../support/jobs.ts';

const BLOCKED = { found: false };

it.each([
  ['underscore rooms three characters wide', ' ___ ___\n|   |   |\n|___|___|\n', 'start=0,0&end=0,1', BLOCKED],
  ['the same, between two gaps', ' ___ ___\n ___    |\n|___ ___\n', '', { rooms: 2 }],
  ['underscore rooms with dots for posts', '._._.\n| . |\n|_._|\n', 'start=1,0&end=0,1', { rooms: 2 }],
  ['posts only where walls meet', '+-----+\n|S    |\n|---- |\n|E    |\n+-----+\n', '', { rooms: 5 }],
  ['a door in the middle of a wall', '+-----+\n|S    |\n+-- --+\n|E    |\n+-----+\n', '', { steps: 6 }],
  ['quoted rows that read as words', '> SXO\n> XXO\n> EOO\n', 'wallChars=X', BLOCKED],
  ['a comment as wide as the rows', '  #####\n  #Soo#\n  ###o#\n  #Eoo#\n  #####\n# end\n', '', { steps: 6 }],
  ['a word as wide as the rows', 'maze\nS##.\n.##.\n....\n#E..\n', '', { steps: 4 }],
  ['a legend that names cells', 'cell types: S start, E end, W wall\nS#E\n...\n', '', { steps: 4 }],
  ['a call for each row', 'm = []\nm.append(list("S#E"))\nm.append(list(".#."))\n', 'wallChars=%23', BLOCKED],
  ['a list in YAML', 'maze:\n  - "S.."\n  - "###"\n  - "E.."\n', 'wallChars=%23', BLOCKED],
  ['a comma after the last cell', "m = [[' ','#','S',],\n[' ','#','#',],\n[' ','#','E',],]\n", '', BLOCKED],
  ['a long value and a blank floor', '{"grid":[[" ",10,"S"],[" ",10,10],[" ",10,"E"]]}', 'wallChars=10', BLOCKED],
  ['listed cells, every second one blank', '{"grid":[["S"," ","#"," ","."],["."," ","."," ","E"]]}', '', { steps: 5 }],
  ['a named wall that the table lacks', '0,2,0\n0,2,0\n', 'wallChars=1,12&start=0,0&end=0,2', { steps: 2 }],
  ['strings of digits in a program', 'maze = [\n "11111",\n "1S0E1",\n "11111",\n]\n', '', { steps: 2 }],
  ['tabs, ones and a blank floor', '1\t\t1\n1\t\t1\n1\t\t\n1\t1\t1\n', '', { steps: 3 }],
  ['a dot for the end, among blank cells', '%,%,%,%,%\nP, , , ,%\n%,%,%,.,%\n', '', { steps: 4 }],
  ['a dot for the end, among spaces', 'P%%%%\n    %\n%%%.%\n', '', { steps: 5 }],
  ['2 and 3 on an open rim', '2,0,0\n0,0,1\n0,0,3\n', 'marks=23', { steps: 4 }],
  ['wall codes above their solution', 'D53\nD56\n\n0,0\n2,1\nEES\n', '', { rooms: 3 }],
  ['a title above an underline, on a floor of dashes', 'Maze\n----\n# E - #\n# # - #\n# S - #\n', '', { steps: 4 }],
  [
    'a title as wide as the top wall',
    'Level\n-----\n|S| |\n|  E|\n-----\n',
    '',
    { drawing: ['-----', '|a| |', '|bcd|', '-----'] },
  ],
  ['a size as wide as rows of ones', `10 4\n1111\n${'1  1\n'.repeat(8)}1111\n`, 'start=1,1&end=8,2', { steps: 8 }],
  ['spaced rows with a letter for the floor', 'o S o E o o\no o o o o o\n', 'wallChars=%23', { steps: 2 }],
  ['four cells of a letter floor', 'aaaaa\naGaba\nabaaa\nabbRa\naaaaa\n', 'wallChars=a', { steps: 4 }],
  [
    'two points in two pieces, as a row is, with a digit in a note',
    '2 6\n6 4\n%%%%%%%\n%     %\n% % %%%\n% % % %\n% %%% %\n%     %\n%%%%%%%\nv2\n',
    'wallChars=%25&start=1,5&end=5,3',
    { steps: 10 },
  ],
  [
    'a rule as long as spaced rows',
    '~~~~~\nC # -\n- # -\nM - -\n',
    'wallChars=%23',
    { drawing: ['c#-', 'b#-', 'a--'] },
  ],
  ['points as long as rows of digits', '1 1\n3 1\n010\n010\n000\n111\n', 'wallChars=1&start=0,0&end=2,0', { steps: 2 }],
  ['a rule below an array', 'm = [\n  "S#E",\n  "...",\n]\n--------\n', '', { steps: 4 }],
  [
    'a legend that says which mark is the start',
    '#####\n#o x#\n#####\nx = start, o = exit\n',
    '',
    { path: [3, 2, 1].map((col) => [1, col]) },
  ],
  [
    'each number of the ends on its own line',
    'start_row = 1\nstart_col = 1\nend_row = 3\nend_col = 5\n#######\n#   # #\n# # # #\n# #   #\n#######\n',
    '',
    { steps: 6 },
  ],
])('reads %s', async (_, body, query, result) => {
  expect((await job('solveMaze', body, query)).results).toMatchObject([result]);
});

it.each([
  ['a compact box drawing', '╷ ┌─┐\n│ │ │\n│ ╵ │\n└─╴ ╵\n', '', 'compact box drawing'],
  ['an underscore maze with a trail', ' _ _ _\n|* * *|\n|_|_|_|\n', 'wallChars=_|', 'may hide a wall'],
  ['a rule above a blank floor', '-----\nS## E\n  #  \n', 'wallChars=%23', 'could be a row'],
  ['two unlike rules', '-=-=-\n%%%%%\n%   %\n%%%%%\n=====\n', 'wallChars=%25&start=1,1&end=1,3', 'could be a row'],
  ['an underline that could be floor', 'Maze\n----\nS#E-\n-#--\n', 'wallChars=%23', 'could be a row'],
  ['a short word on a blank floor', 'go\n#######\n#S # E#\n#     #\n#######\n', '', 'could be a row'],
  ['ragged digits that are no count', '8150000000010\n011101111101\n0000010000100\n', '', 'all rows must be as long'],
  ['a rule that is half floor', '-S#E-\n--#--\n--#--\n-=-=-\n', 'wallChars=%23', 'could be a row'],
  ['a rule above letters', '_____\naaaaa\nababa\nabbba\naaaaa\n', 'wallChars=a&start=1,1&end=1,3', 'could be a row'],
  [
    'a year and a date',
    '12/03/2024\n2024\n%%% %%%\n% %%% %\n%     %\n% %%%%%\n',
    'wallChars=%25',
    'no start and no end',
  ],
  ['a row that is not UTF-8', Buffer.from('\xb7\xb7\xb7\nS#E\n.#.\n', 'latin1'), '', 'not UTF-8'],
  ['"wall: 0"', 'wall: 0\nS00\n110\n11E\n', '', 'this line says'],
  ['"0s are walls"', '# 0s are walls, 1s are paths\nS00\n110\n11E\n', '', 'this line says'],
  ['". = wall"', '# = path, . = wall\nS.#\n#.#\n#.E\n', '', 'this line says'],
  ['a cell that the program changes', 'm = [[0,0,0],[1,0,1]]\nm[1][1] = 1\n', 'start=0,0&end=1,1', 'changes a cell'],
  ['a list of goals', 'm = [[0,0,0],[0,1,0]]\nstart = (0,0)\ngoals = [(1,2),(0,1)]\n', '', 'no end'],
  ['another list of pairs', 'a = [\n [0,1],\n [0,0],\n]\nb = [\n [0,0,0],\n [0,0,0],\n]\n', '', 'no start and no end'],
  [
    'points named x and y',
    'm = [[0,0,0],[0,0,0],[0,0,0]]\nstart_x, start_y = 0, 0\nend_x, end_y = 2, 0\n',
    '',
    'x first',
  ],
  ['true marks in a frame of zeros', '00000\n0Z0P0\n01010\n01010\n00000\n', 'marks=PZ', 'swapped'],
  ['a wrong count', '3\n3 5\n#####\n#S E#\n#####\n3 5\n#####\n#S#E#\n#####\n', '', 'its count says 3'],
  ['blank columns after one of walls', 'A,  ,  ,\n#,  ,  ,\nB,  ,  ,\n', '', 'could be floor'],
  ['a maze that begins as a form does', 'rows=3\ncols=5\n#####\n#S E#\n#####\n', '', 'read as a form'],
])('refuses %s', async (_, body, query, cause) => {
  expect(await job('solveMaze', body, query)).toMatchObject({ status: 400, detail: expect.stringContaining(cause) });
});

it.each(['0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n1 1 0 1 0\n0 0 0 0 0\n', '0,0,0\n0,1,0\n0,0,0\n', '[[0,1],[0,0]]'])(
  'first offers walls of 1, from the first cell, for %j',
  async (body) => {
    expect((await job('solveMaze', body)).choices[0].options).toMatchObject({ wallChars: '1', start: [0, 0] });
  },
);

it.each(['EASY', 'BASE', 'EOF', 'EASY\n====', 'My maze\n======='])(
  'finds no cell and no end in the title %j',
  async (title) => {
    for (const rows of ['#######\n#S # E#\n#     #\n#######\n', 'S.#.E..\n.......\n']) {
      const { results } = await job('solveMaze', rows);
      expect(results).toMatchObject([{ steps: 6 }]);
      expect((await job('solveMaze', `${title}\n${rows}`)).results).toEqual(results);
    }
  },
);

it('does not drop a mistyped last row as a line of numbers', async () => {
  const body = '111111\n100001\n101101\n100001\n111,121\n';
  expect(await job('solveMaze', body, 'wallChars=1&start=1,1&end=3,4')).toMatchObject({ status: 400, line: 5 });
});

it('takes no rule for the floor of a board of 1 and 0', async () => {
  const board = '1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n=========\n';
  expect(await job('solveRoll', board, 'openValues=0&start=1,1&end=1,3')).toMatchObject({ distance: 2 });
});

it('keeps every cell of rows whose numbers grow a digit longer', async () => {
  const rows = ['#S#', ...Array(9).fill('#.#'), '#E#'];
  const { results } = await job('solveMaze', rows.map((row, i) => `${i} ${row}\n`).join(''));
  expect(results).toMatchObject([{ steps: 10, drawing: expect.arrayContaining(['#a#', '#k#']) }]);
});

it('reads two arrays in one program as two mazes', async () => {
  const { results } = await job('solveMaze', 'a = [\n "S.#",\n "..E",\n]\nb = [\n "S.#",\n ".#E",\n]\n');
  expect(results).toMatchObject([{ steps: 3 }, BLOCKED]);
});

it('finds the open sides by the names of their columns', async () => {
  const table = 'N,id,cell,W,E,S\n0,7,"(1, 1)",0,1.0,0\n0,8,"(1, 2)",1.0,0,0\n';
  expect((await job('solveMaze', table, 'start=0,0&end=0,1')).results).toMatchObject([{ rooms: 1 }]);
});
