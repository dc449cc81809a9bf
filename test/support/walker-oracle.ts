// Plain and slow, and sharing nothing with the solvers. A world is rows of costs, with Infinity for a wall, and its rules.

const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
export const isNear = (a, b) => a === b || Math.abs(a - b) <= 1e-9 * Math.max(1, Math.min(a, b));

export function fits({ costs, agentSize = 1 }, [row, col]) {
  for (let i = 0; i < agentSize ** 2; i++)
    if ((costs[row + Math.floor(i / agentSize)]?.[col + (i % agentSize)] ?? Infinity) === Infinity) return false;
  return true;
}

export function stepCost(world, [row, col], to) {
  const [down, across] = [Math.abs(to[0] - row), Math.abs(to[1] - col)];
  if (!fits(world, [row, col]) || !fits(world, to) || Math.max(down, across) !== 1) return Infinity;
  const cost = world.costs[to[0]][to[1]];
  if (down + across === 1) return cost;
  const beside = [
    [row, to[1]],
    [to[0], col],
  ].filter((point) => fits(world, point)).length;
  return world.diagonal && beside >= (world.cutCorners ? 1 : 2) ? cost * Math.SQRT2 : Infinity;
}

export const costOfPath = (world, path) => path.slice(1).reduce((sum, to, i) => sum + stepCost(world, path[i], to), 0);

/** Bellman and Ford's method: the least cost from the points to each cell, or with `isInward` from each cell to them. */
export function fieldOf(world, points, isInward = false) {
  const best = world.costs.map((line) => line.map(() => Infinity));
  const queue = points.filter((point) => fits(world, point));
  for (const [row, col] of queue) best[row][col] = 0;
  for (const at of queue) {
    for (const [down, across] of WAYS) {
      const next = [at[0] + down, at[1] + across];
      const cost = best[at[0]][at[1]] + (isInward ? stepCost(world, next, at) : stepCost(world, at, next));
      if (!(cost < best[next[0]]?.[next[1]] - 1e-11)) continue;
      best[next[0]][next[1]] = cost;
      queue.push(next);
    }
  }
  return best;
}

export function turnsOf(path) {
  const wayAt = (i) => String([path[i + 1][0] - path[i][0], path[i + 1][1] - path[i][1]]);
  return path.slice(2).filter((_, i) => wayAt(i) !== wayAt(i + 1)).length;
}

/** Of all least-cost paths to the nearest of the ends, by trying each step from each cell and heading. */
export function leastTurns(world, start, ends) {
  const left = fieldOf(world, ends, true);
  const known = new Map();
  function from(at, heading) {
    if (left[at[0]][at[1]] === 0) return 0;
    const key = `${at} ${heading}`;
    if (!known.has(key)) {
      const turns = WAYS.map(([down, across], way) => {
        const next = [at[0] + down, at[1] + across];
        const isLeast = isNear(stepCost(world, at, next) + left[next[0]]?.[next[1]], left[at[0]][at[1]]);
        return isLeast ? from(next, way) + Number(heading !== undefined && heading !== way) : Infinity;
      });
      known.set(key, Math.min(...turns));
    }
    return known.get(key);
  }
  return from(start);
}

/** No wall's square has corners on both sides of the line, or on it. */
export function sees({ costs }, [top, left], [bottom, right]) {
  for (let row = Math.min(top, bottom); row <= Math.max(top, bottom); row++) {
    for (let col = Math.min(left, right); col <= Math.max(left, right); col++) {
      const sides = [-0.5, 0.5].flatMap((y) =>
        [-0.5, 0.5].map((x) => (row + y - top) * (right - left) - (col + x - left) * (bottom - top)),
      );
      if (costs[row][col] === Infinity && Math.min(...sides) <= 0 && Math.max(...sides) >= 0) return false;
    }
  }
  return true;
}
