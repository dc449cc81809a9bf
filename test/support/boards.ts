import fc from 'fast-check';

/** A plain seeded generator, so that a failing case shrinks to a few numbers. */
export function randomOf(seed) {
  let state = (seed % 2147483646) + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  next();
  next();
  return next;
}

export const seeds = fc.noBias(fc.nat());

/** Rows of 0 and 1, with two points on them. */
export function boards(longest, least = 1) {
  const side = fc.noBias(fc.integer({ min: least, max: longest }));
  return fc.tuple(side, side, fc.constantFrom(0, 0.03, 0.1, 0.2, 0.3, 0.4), seeds).map(([rows, cols, share, seed]) => {
    const random = randomOf(seed);
    const grid = Array.from({ length: rows }, () => Array.from({ length: cols }, () => Number(random() < share)));
    const point = () => [Math.floor(random() * rows), Math.floor(random() * cols)];
    return { rows, cols, grid, start: point(), end: point(), seed };
  });
}

/** The same, with both points open and apart. */
export function markedBoards(longest, least = 2) {
  return boards(longest, least)
    .filter(({ start, end }) => String(start) !== String(end))
    .map((board) => {
      for (const [row, col] of [board.start, board.end]) board.grid[row][col] = 0;
      return board;
    });
}

export function drawn({ grid, start, end }, { wall = '#', floor = '.', marks = '' } = {}) {
  const cells = grid.map((row) => row.map((cell) => (cell ? wall : floor)));
  if (marks) [cells[start[0]][start[1]], cells[end[0]][end[1]]] = marks;
  return cells.map((row) => row.join(''));
}

export function asAssignment(board) {
  const points = [...board.start, ...board.end].map((at) => at + 1).join(' ');
  return `1\n\n${board.rows} ${board.cols}\n${points}\n${drawn(board, { wall: '*' }).join('\n')}\n`;
}

export function wallsOf({ grid }) {
  return grid.flatMap((line, row) => line.flatMap((cell, col) => (cell ? [[row, col]] : [])));
}
