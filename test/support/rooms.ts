// One maze of rooms, written in every style that Mazeway reads, and a plain search over its rooms.
import { randomOf } from './boards.ts';

/** `east[row][col]` and `south[row][col]` say whether a room has a wall on that side. */
export function roomMaze(seed) {
  const random = randomOf(seed);
  const below = (most) => Math.floor(random() * most);
  const [rows, cols] = [2 + below(7), 2 + below(7)];
  const table = (value) => Array.from({ length: rows }, () => new Array(cols).fill(value));
  const [east, south, seen] = [table(true), table(true), table(false)];
  const dig = (row, col) => {
    seen[row][col] = true;
    for (const [r, c] of neighbours(row, col).sort(() => random() - 0.5)) {
      if (seen[r]?.[c] !== false) continue;
      (r === row ? east : south)[Math.min(r, row)][Math.min(c, col)] = false;
      dig(r, c);
    }
  };
  dig(0, 0);
  // Loops, and now and then a wall that blocks the way.
  for (let changes = below(rows * cols); changes > 0; changes--) {
    if (random() < 0.5) east[below(rows)][below(cols - 1)] = random() < 0.2;
    else south[below(rows - 1)][below(cols)] = random() < 0.2;
  }
  const [start, end] = [0, 1].map(() => [below(rows), below(cols)]);
  if (String(start) === String(end)) return roomMaze(seed + 1);
  const maze = { rows, cols, east, south, start, end };
  return { ...maze, rooms: fewestRooms(maze) };
}

const neighbours = (row, col) => [
  [row + 1, col],
  [row, col + 1],
  [row - 1, col],
  [row, col - 1],
];

/** Beyond the frame there is always a wall. */
export function hasWall({ rows, cols, east, south }, [row, col], [r, c]) {
  if ([row, r].some((at) => at < 0 || at >= rows) || [col, c].some((at) => at < 0 || at >= cols)) return true;
  return (r === row ? east : south)[Math.min(r, row)][Math.min(c, col)];
}

function fewestRooms(maze) {
  const moves = new Map([[String(maze.start), 0]]);
  for (const [key, count] of moves) {
    const room = key.split(',').map(Number);
    for (const next of neighbours(...room))
      if (!hasWall(maze, room, next) && !moves.has(String(next))) moves.set(String(next), count + 1);
  }
  return moves.get(String(maze.end));
}

const range = (length) => Array.from({ length }, (_, i) => i);
/** By the strokes that meet there: up 1, right 2, down 4, left 8. */
const JOINTS = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** `post` is a character, or "box". Each room is `high` by `wide` characters. */
export function asLines(maze, post, high, wide, floor = ' ') {
  const { rows, cols, start, end } = maze;
  const above = (row, col) => col >= 0 && col < cols && hasWall(maze, [row - 1, col], [row, col]);
  const beside = (row, col) => row >= 0 && row < rows && hasWall(maze, [row, col - 1], [row, col]);
  const [across, down] = post === 'box' ? '─│' : '-|';
  const postAt = (row, col) =>
    post === 'box'
      ? JOINTS[beside(row - 1, col) + 2 * above(row, col) + 4 * beside(row, col) + 8 * above(row, col - 1)]
      : post;
  const markAt = (room) => ({ [start]: 'S', [end]: 'E' })[room] ?? floor;
  const line = (edge, inside) =>
    range(cols)
      .map((col) => edge(col) + inside(col))
      .join('') + edge(cols);
  const walls = (row) =>
    line(
      (col) => postAt(row, col),
      (col) => (above(row, col) ? across : ' ').repeat(wide),
    );
  const storey = (row, level) =>
    line(
      (col) => (beside(row, col) ? down : ' '),
      (col) => (level === 0 ? markAt([row, col]) : ' ').padStart((wide >> 1) + 1).padEnd(wide),
    );
  const lines = range(rows).flatMap((row) => [walls(row), ...range(high).map((level) => storey(row, level))]);
  return `${[...lines, walls(rows)].join('\n')}\n`;
}

export function asUnderscores(maze, wide = 1, filler = ' ') {
  const floorOf = (row, col) => (hasWall(maze, [row, col], [row + 1, col]) ? '_' : ' ').repeat(wide);
  const sideOf = (row, col) => (row >= 0 && hasWall(maze, [row, col - 1], [row, col]) ? '|' : filler);
  const line = (row) =>
    range(maze.cols)
      .map((col) => sideOf(row, col) + floorOf(row, col))
      .join('') + sideOf(row, maze.cols);
  return `${range(maze.rows + 1)
    .map((row) => line(row - 1))
    .join('\n')}\n`;
}

/** North, east, south and west. */
function wallsAround(maze, row, col) {
  const [south, east, north, west] = neighbours(row, col).map((next) => Number(hasWall(maze, [row, col], next)));
  return [north, east, south, west];
}

export function asWallCodes(maze) {
  const codeOf = (row, col) => wallsAround(maze, row, col).reduce((code, wall, bit) => code + (wall << bit), 0);
  const lines = range(maze.rows).map((row) =>
    range(maze.cols)
      .map((col) => codeOf(row, col).toString(16))
      .join(''),
  );
  return `${lines.join('\n').toUpperCase()}\n\n${maze.start.toReversed()}\n${maze.end.toReversed()}\n`;
}

export function asOpenSides(maze) {
  const lineOf = (row, col) => {
    const [north, east, south, west] = wallsAround(maze, row, col).map((wall) => 1 - wall);
    return `"(${row + 1}, ${col + 1})",${[east, west, north, south]}\n`;
  };
  return `  cell  ,E,W,N,S\n${range(maze.cols)
    .flatMap((col) => range(maze.rows).map((row) => lineOf(row, col)))
    .join('')}`;
}
