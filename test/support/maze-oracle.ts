// Plain and slow, and sharing nothing with the solvers. A maze here is rows of characters, and "#" is the wall.

export const SOUTH_EAST_NORTH_WEST = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const DIAGONALS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

const isOpen = (rows, row, col) => (rows[row]?.[col] ?? '#') !== '#';

/** Infinity if the step isn't allowed. */
function stepCost(rows, [row, col], [toRow, toCol], { diagonal = false, costs = {} }) {
  const [down, across] = [Math.abs(toRow - row), Math.abs(toCol - col)];
  if (!isOpen(rows, toRow, toCol)) return Infinity;
  const cost = costs[rows[toRow][toCol]] ?? 1;
  if (down + across === 1) return cost;
  const fits = diagonal && down === 1 && across === 1 && isOpen(rows, row, toCol) && isOpen(rows, toRow, col);
  return fits ? cost * Math.SQRT2 : Infinity;
}

export function costOfWalk(rows, path, options = {}) {
  return path.slice(1).reduce((sum, to, i) => sum + stepCost(rows, path[i], to, options), 0);
}

/** Dijkstra, with a list in place of a heap: the least cost of each cell. */
export function leastCosts(rows, start, options = {}) {
  const costs = rows.map((row) => new Array(row.length).fill(Infinity));
  const open = isOpen(rows, ...start) ? [[0, start]] : [];
  while (open.length > 0) {
    const least = open.reduce((best, [cost], i) => (cost < open[best][0] ? i : best), 0);
    const [[cost, at]] = open.splice(least, 1);
    if (costs[at[0]][at[1]] !== Infinity) continue;
    costs[at[0]][at[1]] = cost;
    for (const [down, across] of [...SOUTH_EAST_NORTH_WEST, ...DIAGONALS]) {
      const to = [at[0] + down, at[1] + across];
      const step = stepCost(rows, at, to, options);
      if (step !== Infinity && costs[to[0]][to[1]] === Infinity) open.push([cost + step, to]);
    }
  }
  return costs;
}

/** A student's backtracking search. */
export function backtrack(rows, start, end, ways = SOUTH_EAST_NORTH_WEST) {
  const seen = rows.map(() => []);
  const path = isOpen(rows, ...start) ? [start] : [];
  seen[start[0]][start[1]] = true;
  while (path.length > 0) {
    const [row, col] = path.at(-1);
    if (row === end[0] && col === end[1]) return path;
    const next = ways
      .map(([down, across]) => [row + down, col + across])
      .find(([r, c]) => isOpen(rows, r, c) && !seen[r][c]);
    if (!next) path.pop();
    else {
      seen[next[0]][next[1]] = true;
      path.push(next);
    }
  }
  return undefined;
}

export function lettered(rows, path) {
  const cells = rows.map((row) => [...row]);
  for (const [i, [row, col]] of path.entries()) cells[row][col] = String.fromCharCode(97 + (i % 26));
  return cells.map((row) => row.join(''));
}

/** Tries every reading of the letters. */
export function isLetterChain(rows, start, end) {
  const total = rows.join('').replace(/[^a-z]/g, '').length;
  const used = rows.map(() => []);
  function follow(row, col, i) {
    if (rows[row]?.[col] !== String.fromCharCode(97 + (i % 26)) || used[row][col]) return false;
    if (row === end[0] && col === end[1]) return i === total - 1;
    used[row][col] = true;
    const found = SOUTH_EAST_NORTH_WEST.some(([down, across]) => follow(row + down, col + across, i + 1));
    used[row][col] = false;
    return found;
  }
  return follow(...start, 0);
}
