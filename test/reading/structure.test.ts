import { describe, expect, it } from 'vitest';
import { job, pass } from '../support/jobs.ts';

const FRAMED = '#####\n#S#E#\n#...#\n#####\n';
const CORNERS = 'start=0,0&end=0,2';

describe('a maze is read from its structure', () => {
  it.each([
    ['a count above, with wallChars', '0\nxSxEx\nx x x\nxxxxx\n', 'wallChars=x', { found: false }],
    [
      'a size above and points below, with wallChars',
      '6 4\n0100\n0100\n0100\n0100\n0100\n0000\n0 0\n0 2\n',
      'wallChars=1&start=0,0&end=0,2',
      { steps: 12 },
    ],
    [
      'a Python list, with wallChars',
      'maze = [\n    [0, 1, 0],\n    [0, 1, 0],\n    [0, 0, 0]\n]\n',
      'wallChars=1&start=0,0&end=0,2',
      { steps: 6 },
    ],
    ['water to water', 'type octile\nheight 2\nwidth 3\nmap\nWWW\n...\n', 'start=0,0&end=0,2', { steps: 2 }],
    ['a size above', '4 6\n######\n#A.#B#\n#....#\n######\n', '', { steps: 5 }],
    ['a size above, and no way through', '3 5\n#####\n#A#B#\n#####\n', '', { found: false }],
    ['columns first, with an x', '6x4\n######\n#S #E#\n#    #\n######\n', '', { steps: 5 }],
    [
      'size, start and end, then # walls: the shortest way',
      '5 5\n2 2\n2 4\n#####\n#...#\n#...#\n#...#\n#####\n',
      '',
      { steps: 2 },
    ],
    ['two gaps in the frame', '# #####\n#   # #\n### # #\n#     #\n##### #\n', '', { steps: 8 }],
    ['Pac-Man', '%%%%%%%\n%P% %.%\n%     %\n%%%%%%%\n', '', { steps: 6 }],
    [
      '0 is the wall, and 2 and 3 are the ends',
      '0,0,0,0,0\n0,2,0,3,0\n0,1,0,1,0\n0,1,1,1,0\n0,0,0,0,0\n',
      '',
      { steps: 6 },
    ],
    ['a floor of dashes', '# s # # #\n# - # - #\n# - - - #\n# # # g #\n', '', { steps: 5 }],
    ['box drawing', '┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘\n', '', { steps: 8 }],
    ['emoji', '⬛️⬛️⬛️⬛️⬛️\n⬛️🐭⬛️🧀⬛️\n⬛️⬜️⬜️⬜️⬛️\n⬛️⬛️⬛️⬛️⬛️\n', '', { steps: 4 }],
    ['a Java array', 'int[][] maze = {\n  {0, 1, 0},\n  {0, 0, 0}\n};\n', 'start=0,0&end=0,2', { steps: 4 }],
    ['bare braces', '{{0,1,0},{0,0,0}}\n', 'start=0,0&end=0,2', { steps: 4 }],
    ['as numpy prints it', '[[0 1 0]\n [0 0 0]]\n', 'start=0,0&end=0,2', { steps: 4 }],
    ['quoted rows', '"#S#E#",\n"#   #",\n"#####",\n', '', { steps: 4 }],
    ['the second of two mazes', 'S#E\n.#.\n\nS#E\n...\n', 'lines=4-5', { steps: 4 }],
    ['named marks', 'o#x\n...\n', 'wallChars=%23&marks=ox', { steps: 4 }],
    ['a tile map', '-1,12,-1\n-1,-1,-1\n', 'openValues=-1&start=0,0&end=0,2', { steps: 4 }],
    ['a size below', `${FRAMED}4,5\n`, '', { steps: 4 }],
    ['the rooms of a 2n + 1 drawing', '1 2\n#####\n#S.E#\n#####\n', '', { steps: 2 }],
    ['points alone, from 0', '0 0\n0 2\n.#.\n...\n', '', { steps: 4 }],
    ['points in words', 'start: 0 0\nend: 0 2\n.#.\n...\n', '', { steps: 4 }],
    ['points as wide as the rows', '3 4\n1 1 1 4\n0 1 1 0\n0 1 1 0\n0 0 0 0\n', '', { steps: 7 }],
    ['a start and one gap', '#####\n#S# #\n#   #\n### #\n', '', { steps: 4 }],
    ['posts', 'o--o--o\n|S |E |\no  o  o\n|     |\no--o--o\n', '', { steps: 7 }],
    ['a wall in lower case', 'SxE\n...\n', '', { steps: 4 }],
    ['a piece beside the way', '######\n#S..E#\n#.$..#\n######\n', '', { steps: 3 }],
    ['marks of three digits', '1,1,1,1,1\n1,200,1,201,1\n1,0,0,0,1\n1,1,1,1,1\n', '', { steps: 4 }],
    ['a wall of -1', '0,-1,0\n0,0,0\n', `wallChars=-1&${CORNERS}`, { steps: 4 }],
    ['a longer value that holds the wall', '0,12,0\n0,0,0\n', `wallChars=1&${CORNERS}`, { steps: 2 }],
    ['a tile map with marks', '7,31,8\n0,-1,0\n', 'openValues=0,-1&marks=78', { steps: 4 }],
    [
      'a tile map in JSON',
      {
        grid: [
          [-1, 12, -1],
          [-1, -1, -1],
        ],
        openValues: [-1],
      },
      CORNERS,
      { steps: 4 },
    ],
    ['one mark twice', '*#*\n...\n', 'marks=**', { steps: 4 }],
    ['emoji on double spaces', '🧱🧱🧱🧱🧱\n🧱🐭🧱🧀🧱\n🧱      🧱\n🧱🧱🧱🧱🧱\n', '', { steps: 4 }],
    ['characters in lists', "m = [['S', '#', 'E'],  # top\n     [' ', ' ', ' ']]\n", '', { steps: 4 }],
    ['a list without spaces', 'maze=[[0,1,0],[0,0,0]]', CORNERS, { steps: 4 }],
    [
      'a list among others',
      'dirs = [(0,1),(1,0)]\nm = [[0,1,0],\n[0,0,0],]\nstart = (0, 0)\ngoal = (0, 2)\n',
      '',
      { steps: 4 },
    ],
    ['strings in Java', 'String[] m = {"S#E", "..."};\n', '', { steps: 4 }],
    ['triple quotes', `maze = """\n${FRAMED}"""\n`, '', { steps: 4 }],
    ['floats from numpy', 'array([[0., 1., 0.],\n       [0., 0., 0.]])\n', CORNERS, { steps: 4 }],
    ['a rule that changes nothing', '#####\n#S#E#\n#####\n~~~~~\n', 'wallChars=%23', { found: false }],
    ['a row of floor outside, with wallChars', '.....\nS###E\n#####\n', 'wallChars=%23', { steps: 6 }],
    ['rows that could be numbers', '1 1\n0 0\nS E\n', '', { steps: 1 }],
    [
      'walls of a digit on spaces',
      ' 111111\n1     1\n1      \n1111111\n',
      'wallChars=1&start=1,1&end=2,6',
      { steps: 6 },
    ],
    ['a title in quotes', '"Maze one"\n"S#E"\n".#."\n', 'wallChars=%23', { found: false }],
    ['rulers', '  01234\n0 #####\n1 S.#.#\n2 #####\n3 E...#\n4 #####\n', 'wallChars=%23', { found: false }],
    ['Rust', 'let m = vec![\n vec![0,1,0],\n vec![0,0,0],\n];\n', CORNERS, { steps: 4 }],
    ['Kotlin', 'val m = arrayOf(\n intArrayOf(0,1,0),\n intArrayOf(0,0,0)\n)\n', CORNERS, { steps: 4 }],
    ['MATLAB', 'm = [0 1 0;\n0 0 0];\n', CORNERS, { steps: 4 }],
    ['rows that are appended', 'maze = []\nmaze.append([0,1,0])\nmaze.append([0,0,0])\n', CORNERS, { steps: 4 }],
    ['a template', 'const m = `\nS#E\n...`;\n', '', { steps: 4 }],
    ['commas as floor', 'S#E,\n,,.,\n', 'wallChars=%23', { steps: 4 }],
    ['brackets that are named', '[S[E]\n[...]\n', 'wallChars=[]', { steps: 4 }],
    ['underscores as whole cells', '_____\n|S|E|\n|   |\n_____\n', 'wallChars=_|', { steps: 4 }],
    [
      'open ground with a tree, as wide as the rows',
      '   T   \n  ###  \nS ### E\n#######\n',
      'wallChars=%23',
      { steps: 10 },
    ],
    ['the same, trimmed', '   T\n  ###\nS ### E\n#######\n', 'wallChars=%23', { steps: 10 }],
    ['a pond above the gaps', ' ~~~ \n# # #\n#S#E#\n#####\n', 'wallChars=%23', { steps: 6 }],
    ['a last row that costs names', 'S.#..\n..#.E\n~~~~~\n', 'wallChars=%23&costs=~:1', { steps: 7 }],
    ['a stray count', '3\n11111\n1s1e1\n10101\n10001\n11111\n', '', { steps: 6 }],
    [
      'a title that holds the wall',
      'Maze 1:\n1111111\n1000001\n1111111\n',
      'wallChars=1&start=1,1&end=1,5',
      { steps: 4 },
    ],
    ['a year as wide as the rows', '2024\n.#..\n....\n', `wallChars=%23&${CORNERS}`, { steps: 4 }],
    ['brackets for walls', '[[[[[\n[S E[\n[[[[[\n', 'wallChars=[', { steps: 2 }],
    ['JSON under a comment', '// level 1\n{"grid": ["S.", ".E"], "diagonal": true}\n', '', { steps: 1 }],
    ['a row of dashes as the only floor', '-----\nS###E\n#####\n', 'wallChars=%23', { steps: 6 }],
    ['a title as wide as the rows', 'Maze 1:\n@#.#...\n##.....\n..#.#.>\n', 'wallChars=%23&marks=@>', { found: false }],
    ['dashes and two gaps', '#-#####\n#-----#\n###-###\n###-###\n', '', { steps: 5 }],
    ['a quotation', '> S#..\n> ##..\n> ....\n> ...E\n', '', { found: false }],
    ['a comment', '# S#..\n# ##..\n# ....\n# ...E\n', 'wallChars=%23', { found: false }],
    ['a corridor along the left wall', '# S#\n# ##\n# E#\n', '', { steps: 4 }],
    ['a table with bars', '| S | 0 | 1 |\n| 1 | 1 | 0 |\n| 0 | 0 | E |\n', 'wallChars=1', { found: false }],
    ['a spreadsheet with a blank floor', 'X,X,X,X,X\nX,S,X,E,X\nX,,,,X\nX,X,X,X,X\n', '', { steps: 4 }],
    ['the same with spaces', 'S, ,#, , \n , ,#,#, \n , , , , \n ,#,#,#,E\n', 'wallChars=%23', { steps: 7 }],
    ['a bar as floor among underscores', 'S_E\n.|.\n', 'wallChars=_', { steps: 4 }],
    [
      'a point that looks like walls',
      '1 1\n3 3\n11111\n1   1\n111 1\n1   1\n11111\n',
      'wallChars=1&start=1,1&end=3,3',
      { steps: 4 },
    ],
    [
      'digits with comments',
      'm = [\n "2010",  # row 0\n "0010",  # row 1\n "0003",  # row 2\n]\n',
      'wallChars=1',
      { steps: 5 },
    ],
    ['thick walls of 0, and a 1 at the rim', '120000\n011100\n000100\n000100\n000300\n000000\n', '', { steps: 6 }],
    ['one row of underscores under a title', 'My little maze\n___\n', `wallChars=%23&${CORNERS}`, { steps: 2 }],
    [
      'a blank floor between tabs, in a fence',
      '```\nX\tX\tX\tX\nX\tS\tX\tX\nX\t\t\tX\nX\tX\tE\tX\n```\n',
      '',
      { steps: 3 },
    ],
    ['a blank floor in quotes, under a title', 'Level one,,\n"S","X","E"\n"","",""\n"X","","X"\n', '', { steps: 4 }],
    [
      'a count above spaced rows, and points of 0 and 1 below',
      '0\n0 1 0 0 0\n0 1 0 1 0\n0 1 0 0 0\n0 10\n0 0\n',
      `wallChars=1&${CORNERS}`,
      { found: false },
    ],
    ['water beside land', 'type octile\nheight 2\nwidth 3\nmap\nW.W\n...\n', CORNERS, { found: false }],
    ['land across water', 'type octile\nheight 1\nwidth 3\nmap\n.W.\n', CORNERS, { found: false }],
  ])('%s', async (_, body, query, result) => {
    expect(await job('solveMaze', body, query)).toMatchObject({ results: [result] });
  });

  it.each([
    ['a size of noughts and ones', '10 11\n0100\n0100\n0000\n', CORNERS, 'is not the size'],
    ['a short first row of digits', '110\n0100\n0000\n0000\n', `wallChars=1&${CORNERS}`, 'this row has 3 cells'],
    ['points that fit two ways', '1 1\n2 3\n....\n.#..\n....\n...#\n', '', 'could mean'],
    ['inferred walls and no path', '%%%%%\n%P%.%\n%%%%%\n% % %\n%%%%%\n', '', 'may be swapped'],
    ['a frame of 0 around S and E', '4 5\n00000\n0S1E0\n01110\n00000\n', '', 'wallChars=0'],
    [
      'obstacles in a field',
      '0,0,0,0,0,0,0\n0,2,1,3,0,1,0\n0,0,0,0,0,0,0\n0,1,0,1,0,1,0\n0,0,0,0,0,0,0\n',
      '',
      'may be swapped',
    ],
    [
      'a maze with no frame, whose outer corridor looks like one',
      '0081000\n1101010\n0151010\n0101110\n0000000\n',
      '',
      'may be swapped',
    ],
    ['dashes alone', "rows = ['5---', '----', '8---', '----']\n", '', 'may be swapped'],
    ['a footer that opens a way', '#####\n#S#E#\n# # #\n~~~\n', 'wallChars=%23', 'could be a row, or a rule'],
    ['a rule that opens a way', 'S.#..\n..#..\n..#.E\n-----\n', '', 'could be a row, or a rule'],
    ['a blank beside a floor of dots', 'S,.,#\n.,,#\n.,.,E\n', 'wallChars=%23', 'is empty'],
    ['a tile map with no options', '-1,-1,12,-1\n200,13,12,201\n-1,-1,-1,-1\n', '', 'openValues'],
    ['a ragged table with bars', '| S | 1 | 0 |\n| 0 | 1 |\n| 0 | 1 | E |\n', 'wallChars=1', 'has 2 cells'],
    ['a field with two obstacles', '00001\n00000\n31200\n00000\n00000\n', '', 'may be swapped'],
    ['three gaps', '# ###\n#    \n### #\n', '', 'no start'],
    ['a mark outside the walls', 'o\n% %%%\n% % %\n%%% %\n   x\n', '', 'there is no start'],
    ['two drawings', '%%%%\n%P %\n%%%%\n\n%%%%\n% .%\n%%%%\n', '', 'line'],
    ['an array cut short', 'm = [[0,1,0],\n[0,0,0],\n[0,1', `wallChars=1&${CORNERS}`, 'closing bracket'],
    ['points with x first', 'm = [[0,0,0],[0,0,0]]\nstart = (0, 0)  # (x, y)\nend = (0, 1)\n', '', 'x first'],
    ['a floor of 1', 'm = [[1,0,0,0],[1,1,0,1],[0,1,0,0],[1,1,1,1]]\n', '', 'no start and no end'],
    ['a Markdown table', '| S | # |\n|---|---|\n| # | E |\n', 'wallChars=%23', 'Markdown'],
    ['a compact box drawing', '╷ ┌───┬─┐\n│ ╵ ╷ ╵ │\n├───┘ ╷ │\n└─────┘ ╵\n', '', 'compact'],
    ['a word among numbers', 'NaN,0,0\n0,2,0\n0,1,0\n0,3,0\n', '', 'is "NaN"'],
    ['two tile maps', '0,12,0\n0,0,0\n\n0,0,0\n0,0,0\n', `openValues=0&${CORNERS}`, 'lines=1-2'],
    ['two arrays', 'a = [[0,1,0],[0,0,0]]\nb = [[0,0,0],[0,0,0]]\n', CORNERS, '2 drawings'],
    ['a board under its size', '2 4\nA--#\n--B-\n', '', 'rolling ball'],
    ['an underscore maze', ' _____\n|S _| |\n|____E|\n', '', 'whether there is a wall below it'],
    ['the same with wallChars', ' _____\n|S _| |\n|____E|\n', 'wallChars=_|', 'whether there is a wall below it'],
    ['wall codes', '9153\nA86A\nC7D6\n3EB4\n', '', "neighbours don't agree"],
    ['a table of sides', 'cell,E,W,N,S\n"(1, 1)",1,0,0,1\n', '', 'no start and no end'],
    ['Tiled XML', '<?xml version="1.0"?>\n<map version="1.9" tilewidth="8">\n</map>\n', '', 'Tiled'],
    ['Tiled JSON', { tiledversion: '1.9', layers: [], width: 3 }, '', 'Tiled'],
    ['foreign JSON', { cols: 3, rows: 2, cells: [[0, 1, 0]] }, '', 'if "cells" holds the rows'],
    ['cells as objects', '[{"x": 0, "y": 0, "top": true}]\n', '', "another program's JSON"],
    ['lines past the end', FRAMED, 'lines=2-9', 'has 4 lines'],
    ['a mark that is missing', FRAMED, 'marks=SQ', 'names "Q"'],
    ['no open tile', '5,6,7\n8,9,5\n', `openValues=0&${CORNERS}`, 'no cell has'],
    ['a ragged tile map', '0,12,0\n0,0\n0,0,0\n', `openValues=0&${CORNERS}`, 'this row has 2 cells'],
  ])('unless it is %s', async (_, body, query, cause) => {
    expect(await job('solveMaze', body, query)).toMatchObject({ status: 400, detail: expect.stringContaining(cause) });
  });
});

describe('so is a board', () => {
  it.each([
    [
      'a board as a puzzle site states it',
      'maze = [[0,0,1],[0,0,0],[1,0,0]], start = [0,0], destination = [2,1]\n',
      '',
      { distance: 3 },
    ],
    ['a board under its size', '3 4\nA--#\n----\n--B-\n', '', { distance: 4 }],
    ['a hole', 'maze = [[0,0,0],[1,1,1]], ball = [0,0], hole = [0,1]\n', '', { distance: 1, arrival: 'pass' }],
    ['other characters', '%%%%%\n%2__%\n%__3%\n%%%%%\n', '', { distance: 3 }],
  ])('%s', async (_, body, query, answer) => {
    expect(await job('solveRoll', body, query)).toMatchObject(answer);
  });

  it('unless nothing says which mark is the start', async () => {
    expect((await job('solveRoll', '%%%%%\n%u__%\n%__q%\n%%%%%\n')).detail).toContain('marks=uq');
  });
});

describe('an answer', () => {
  it('says what was inferred', async () => {
    const body = '3 5\nx xxx\nx   x\nxxx x\n';
    expect((await job('solveMaze', body)).read).toEqual({
      walls: 'x',
      lines: [2, 4],
      start: [0, 1],
      end: [2, 3],
      endsBy: 'gaps',
    });
    expect((await pass('solveMaze', body)).text).toBe(
      'xaxxx\nxbcdx\nxxxex\nRead as: walls "x" on lines 2-4, from [0, 1] to [2, 3] by the gaps in the frame\n',
    );
  });

  it.each([
    [FRAMED, ''],
    ['o%x\n...\n', 'wallChars=%25&marks=ox'],
  ])('says nothing where nothing was, as in %j', async (body, query) => {
    expect(await job('solveMaze', body, query)).toEqual({
      status: 200,
      algorithm: 'shortest',
      results: [expect.anything()],
    });
  });

  it('has advice on an end that is a wall, but not in its text', async () => {
    expect((await job('solveMaze', '1,0,1\n1,1,1\n', CORNERS)).results[0].detail).toContain('wallChars=0');
    const { text, headers } = await pass('solveMaze', '1,0,1\n1,1,1\n', CORNERS);
    expect([text, decodeURIComponent(headers['mazeway-detail'])]).toEqual([
      'NO PATH EXISTS\n',
      expect.stringContaining('[0, 0] is on a wall'),
    ]);
  });
});
