// Writes a maze as people do: in some characters, with some kind of ends, and wrapped in something.
import { randomOf } from './boards.ts';
import { leastCosts } from './maze-oracle.ts';

const LOOKS = [
  '#.',
  '# ',
  '#-',
  '#o',
  'x ',
  'x.',
  'XO',
  '10',
  '10',
  '01',
  '01',
  '0 ',
  '1 ',
  '% ',
  '@.',
  '*0',
  '+ ',
  '█ ',
  'W_',
  '⬛⬜',
  'ab',
  '94',
  '╬ ',
];
const MARKS = ['SE', 'se', 'SG', 'AB', '23', 'PZ', 'RG', '🐭🧀', '58'];

/** Rooms joined by a random walk, in a frame; or scattered obstacles. Rows of 1 and 0. */
function layout(random, below) {
  const [rows, cols] = [2 * (2 + below(6)) + 1, 2 * (2 + below(6)) + 1];
  const grid = Array.from({ length: rows }, () => new Array(cols).fill(1));
  const isField = random() < 0.2;
  const dig = (row, col) => {
    grid[row][col] = 0;
    for (const [down, across] of [
      [2, 0],
      [0, 2],
      [-2, 0],
      [0, -2],
    ].sort(() => random() - 0.5)) {
      if (grid[row + down]?.[col + across] !== 1) continue;
      grid[row + down / 2][col + across / 2] = 0;
      dig(row + down, col + across);
    }
  };
  dig(1, 1);
  for (let changes = below(4); changes > 0; changes--) grid[1 + below(rows - 2)][1 + below(cols - 2)] ^= 1;
  for (let row = 1; row < rows - 1 && isField; row++)
    for (let col = 1; col < cols - 1; col++) grid[row][col] = Number(random() < 0.3);
  return grid;
}

export function styledMaze(seed) {
  const random = randomOf(seed);
  const below = (most) => Math.floor(random() * most);
  const pick = (items) => items[below(items.length)];
  const [wall, floor] = pick(LOOKS);
  const endsBy = pick(['marks', 'marks', 'gaps', 'numbers']);
  let grid = layout(random, below);
  // Without a frame, nothing in a file can tell walls of 0 from a floor of 0, nor a margin from a floor of spaces.
  const isFramed = endsBy === 'gaps' || floor === ' ' || !/[#xX1%@]/.test(wall) || random() < 0.7;
  if (!isFramed) grid = grid.slice(1, -1).map((row) => row.slice(1, -1));
  const [rows, cols, inset] = [grid.length, grid[0].length, isFramed ? 1 : 0];
  const room = () => [inset + 2 * below((rows - inset) >> 1), inset + 2 * below((cols - inset) >> 1)];
  let [start, end] = [room(), room()];
  if (String(start) === String(end)) return styledMaze(seed + 1);
  if (endsBy === 'gaps')
    [start, end] = [
      [0, start[1]],
      [rows - 1, end[1]],
    ];
  for (const [row, col] of [start, end]) grid[row][col] = 0;
  const steps = leastCosts(
    grid.map((row) => row.map((cell) => (cell ? '#' : '.')).join('')),
    start,
  )[end[0]][end[1]];

  const cells = grid.map((row) => row.map((cell) => (cell ? wall : floor)));
  // Between letters, a bare grid of 0 and 1 is a dialect, whose wall is 1.
  const hasLegend = wall + floor === '01' && endsBy === 'marks' && random() < 0.3;
  const pairs = hasLegend ? ['SE'] : wall + floor === '01' ? MARKS.slice(4) : MARKS;
  if (endsBy === 'marks')
    [cells[start[0]][start[1]], cells[end[0]][end[1]]] = pick(
      pairs.filter(
        (pair) => ![...pair].some((mark) => [wall, floor].join('').toUpperCase().includes(mark.toUpperCase())),
      ),
    );
  const joined = (separator) => cells.map((row) => row.join(separator));
  const items = cells.map((row) =>
    row.map((cell) => (/\d/.test(wall + floor) && !/\D/.test(cells.flat().join('')) ? cell : `'${cell}'`)),
  );
  const plain = joined(floor === ' ' ? '' : pick(['', '', ' ', ',', '\t', ', ']));
  const base = below(2);
  const points = endsBy === 'numbers' ? [start, end].map((point) => point.map((at) => at + base).join(' ')) : [];
  const size = pick([[`${rows} ${cols}`], [`${cols}x${rows}`], [`${rows}`, `${cols}`], [`${rows},${cols}`]]);
  const named = endsBy === 'numbers' ? [`start = (${start})`, `end = (${end})`] : [];
  const asTable = (separator) => cells.map((row) => row.map((cell) => (cell === floor ? '' : cell)).join(separator));
  const wrappings = [
    [...points, ...plain],
    [...size, ...(base ? points : []), ...plain, ...(base ? [] : points)],
    [...size, ...plain, ...points],
    [...plain, '', ...size, ...points],
    ['Level one', ...size, ...plain, ...points],
    [pick(['0', '7', '2024']), ...plain, ...points],
    ['maze = [', ...items.map((row) => `  [${row.join(', ')}],`), ']', ...named],
    [`int m[${rows}][${cols}] = {${items.map((row) => `{${row}}`)}};`, ...named],
    [...joined('').map((row) => `"${row}",`), ...named],
    ['rows = [', ...joined('').map((row) => `  '${row}',`), ']', ...named],
    pick([
      [...points, ...plain].map((line) => `> ${line}`),
      [...points, ...joined(' | ').map((row) => `| ${row} |`)],
      [...points, ...(isFramed ? asTable(',') : plain)],
      ['Maze 1:', ...points, ...plain],
      [...points, ...plain, ...('. 0'.includes(floor) ? ['='.repeat(plain[0].length)] : [])],
    ]),
  ];
  const lines = hasLegend ? ['1 = open, 0 = wall', ...plain] : pick(wrappings);
  const isBoard = ['#-AB', '0.SF'].includes(wall + floor + cells[start[0]][start[1]] + cells[end[0]][end[1]]);
  const marks = endsBy === 'marks' ? cells[start[0]][start[1]] + cells[end[0]][end[1]] : undefined;
  const firstRow = lines.findIndex((_, at) => plain.every((row, i) => lines[at + i] === row));
  const trueOptions = {
    wallChars: wall,
    marks,
    lines: firstRow < 0 ? undefined : `${firstRow + 1}-${firstRow + rows}`,
    openValues: /^\d+$/.test(wall + floor + (marks ?? '')) ? [floor, ...(marks ?? '')].join() : undefined,
  };
  const text = `${lines.join('\n')}\n`;
  return { text, grid, wall, floor, start, end, steps: steps === Infinity ? undefined : steps, isBoard, trueOptions };
}

/** What people put above or below a drawing. None of it is a row. */
export function strayLine({ text, wall, floor }, seed) {
  const random = randomOf(seed);
  const width = [...(text.split('\n').at(-3) ?? '')].length;
  const rules = [...'-=~_*'].filter((char) => char !== wall && char !== floor);
  const lines = [
    ...rules.flatMap((char) => [char.repeat(width), char.repeat(3), char.repeat(width + 7)]),
    ...['Maze', 'maze 2', 'Level 12', '# my maze', '// v2', 'TODO: fix the exit', 'Легкий лабиринт', '迷路', 'v2'],
    ...['EASY', 'BASE', 'EOF'],
    ...['2024', '7', '12/03/2024', 'Time: 0.31 s', 'S = start, E = end', 'Steps: 14', '```', '$ cat maze.txt', ''],
    ...["visited = ['10', '13']", 'path = [(0, 1), (1, 1)]', '-=-=-=-=-=-=-=-'.slice(0, width), 'RRDDLL', '...more'],
  ];
  return lines[Math.floor(random() * lines.length)];
}
