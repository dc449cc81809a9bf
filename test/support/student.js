// A student's recursive solver for the maze assignment, with a choice of mistakes. As a program, it takes one as its argument.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const STEPS = { S: [1, 0], E: [0, 1], N: [-1, 0], W: [0, -1], 1: [1, 1], 2: [1, -1], 3: [-1, 1], 4: [-1, -1] };
const SLANTS = {
  'also steps south-east': 1,
  'also steps south-west': 2,
  'also steps north-east': 3,
  'also steps north-west': 4,
};
/** In place of a clock. A right search makes at most nine calls for each cell. */
const MOST_CALLS = 300_000;

export const MISTAKES = [
  'ignores the ends',
  'swaps the axes',
  'swaps the ends',
  'counts from 0',
  'does not wrap after z',
  'wraps only once',
  'unmarks',
  'keeps its right hand on the wall',
  'keeps its left hand on the wall',
  'never marks',
  'avoids only the cell that it came from',
  'steps diagonally',
  'steps diagonally as a last resort',
  ...Object.keys(SLANTS),
  'goes only south and east',
  'never goes west',
  'never goes north',
  'steps over the rim',
  'steps off the right into the next row',
  'steps off the left into the row before',
  'steps off the bottom into the top row',
  'steps off the top into the bottom row',
  'takes index -1 for the last row',
  'takes index -1 for the last column',
  'runs row and column together as a key',
  'gives up past 200 steps',
  'keeps its marks',
  'keeps its letter',
  'keeps its success',
  'leaves dead ends lettered',
  'letters every cell that it tries',
  'leaves the finish blank',
  'fails when the start is the finish',
  'fails on one row',
  'fails on one column',
  'takes the maze for a square',
  'reads one digit',
  'never says no path',
];

function mazesIn(text, has) {
  const words = text.trim().split(/\s+/);
  const number = () => Number(has('reads one digit') ? words.shift()[0] : words.shift());
  return Array.from({ length: Number(words.shift()) }, () => {
    const [rows, cols, ...numbers] = Array.from({ length: 6 }, number);
    const [a, b, c, d] = numbers.map((each) => each - (has('counts from 0') ? 0 : 1));
    const ends = [
      [a, b],
      [c, d],
    ];
    if (has('swaps the axes')) for (const end of ends) end.reverse();
    if (has('swaps the ends')) ends.reverse();
    const [start, end] = has('ignores the ends')
      ? [
          [0, 0],
          [rows - 1, cols - 1],
        ]
      : ends;
    return { rows, cols, start, end, grid: words.splice(0, rows).map((row) => [...row]) };
  });
}

/** `order` is the directions in the order tried, or a function that gives them. It throws where a program would crash or hang. */
export function answersTo(text, { mistake = '', order = 'SENW' } = {}) {
  const has = (name) => mistake === name;
  const limited = { 'goes only south and east': /[NW]/g, 'never goes west': /W/, 'never goes north': /N/ }[mistake];
  const chooseWays = () => {
    const straight = (typeof order === 'string' ? order : order()).replace(limited ?? /^$/, '');
    return has('steps diagonally')
      ? `1234${straight}`
      : has('steps diagonally as a last resort')
        ? `${straight}1234`
        : straight + (SLANTS[mistake] ?? '');
  };
  const fixedWays = typeof order === 'string' && [...chooseWays()];
  const ways = () => fixedWays || [...chooseWays()];
  let [seen, tried, firstLetter, hasWon] = [new Set(), 0, 0, false];

  return mazesIn(text, has).map(({ rows, cols, start, end, grid }) => {
    let calls = 0;
    const width = has('takes the maze for a square') ? Math.min(rows, cols) : cols;
    function letterOf(depth) {
      const count = firstLetter + (has('letters every cell that it tries') ? tried++ : depth);
      const wraps = !has('does not wrap after z');
      return String.fromCharCode(
        97 + (has('wraps only once') ? (count > 25 ? count - 26 : count) : wraps ? count % 26 : count),
      );
    }
    function findPath(row, col, depth, [before, last] = []) {
      if (++calls > MOST_CALLS) throw new Error('timeout');
      if (has('steps over the rim')) [row, col] = [row < 0 ? rows - 1 : row, col < 0 ? cols - 1 : col];
      if (has('steps off the right into the next row') && col === cols) [row, col] = [row + 1, 0];
      if (has('steps off the left into the row before') && col < 0) [row, col] = [row - 1, cols - 1];
      if (has('steps off the bottom into the top row')) row %= rows;
      if (has('steps off the top into the bottom row') && row < 0) row = rows - 1;
      const [top, left] = [
        has('takes index -1 for the last row') ? -rows : 0,
        has('takes index -1 for the last column') ? -cols : 0,
      ];
      if (row < top || col < left || row >= rows || col >= width || (has('gives up past 200 steps') && depth > 200))
        return false;
      const [line, place] = [grid.at(row), (col + cols) % cols];
      const key = `${(row + rows) % rows}${has('runs row and column together as a key') ? '' : ','}${place}`;
      if (line[place] === '*' || seen.has(key)) return false;
      if (has('avoids only the cell that it came from') && key === before) return false;
      if (!has('never marks') && !has('avoids only the cell that it came from')) seen.add(key);
      const isEnd = row === end[0] && col === end[1] && !(has('fails when the start is the finish') && depth === 0);
      if (!(isEnd && has('leaves the finish blank'))) line[place] = letterOf(depth);
      if (isEnd && has('keeps its letter')) firstLetter += depth + 1;
      if (isEnd || ways().some((way) => findPath(row + STEPS[way][0], col + STEPS[way][1], depth + 1, [last, key])))
        return true;
      if (!has('leaves dead ends lettered') && !has('letters every cell that it tries')) line[place] = '.';
      if (has('unmarks')) seen.delete(key);
      return false;
    }
    /** It drops each loop that it walks, and gives up once it repeats itself. */
    function followWall(turn) {
      const [path, walked] = [[start], new Set()];
      const step = ([row, col], way) => [row + STEPS['SENW'[way]][0], col + STEPS['SENW'[way]][1]];
      for (let heading = 'SENW'.indexOf(ways()[0]); String(path.at(-1)) !== String(end); ) {
        const here = path.at(-1);
        heading = [turn, 0, -turn, 2]
          .map((by) => (heading + by + 4) % 4)
          .find((way) => grid[step(here, way)[0]]?.[step(here, way)[1]] === '.');
        if (heading === undefined || walked.has(`${here} ${heading}`)) return false;
        walked.add(`${here} ${heading}`);
        const next = step(here, heading);
        const known = path.findIndex((point) => String(point) === String(next));
        path.splice(known < 0 ? path.length : known, Infinity, next);
      }
      for (const [depth, [row, col]] of path.entries()) grid[row][col] = letterOf(depth);
      return true;
    }
    const hand = { 'keeps its right hand on the wall': -1, 'keeps its left hand on the wall': 1 }[mistake];
    if ((has('fails on one row') && rows === 1) || (has('fails on one column') && cols === 1))
      throw new RangeError('out of bounds');
    if (!has('keeps its marks')) seen = new Set();
    tried = 0;
    hasWon = (hand ? followWall(hand) : findPath(...start, 0)) || (has('keeps its success') && hasWon);
    return hasWon || has('never says no path') ? grid.map((row) => row.join('')).join('\n') : 'NO PATH EXISTS';
  });
}

export const outputFor = (text, habits) => `${answersTo(text, habits).join('\n\n')}\n`;

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.stdout.write(outputFor(readFileSync(0, 'utf8'), { mistake: process.argv[2] }));
