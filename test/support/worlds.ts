// Random worlds with any mix of rules, and the checks that an answer on one must pass.
import fc from 'fast-check';
import { expect } from 'vitest';
import { boards, randomOf } from './boards.ts';
import { costOfPath, fieldOf, fits, isNear, leastTurns, sees, turnsOf } from './walker-oracle.ts';

const PALETTES = [[1], [1], [1], [2], [1, 3], [0.1, 0.2, 0.3], [1, 0.001, 900]];

export function worlds(longest) {
  const rules = fc.record({
    diagonal: fc.boolean(),
    cutCorners: fc.constantFrom(false, false, true),
    agentSize: fc.constantFrom(1, 1, 1, 2, 3),
  });
  return fc
    .tuple(boards(longest), rules, fc.constantFrom(...PALETTES))
    .map(([{ rows, cols, grid, seed }, { diagonal, cutCorners, agentSize }, palette]) => {
      const random = randomOf(seed + 1);
      const pick = (items) => items[Math.floor(random() * items.length)];
      const costs = grid.map((line) =>
        line.map((wall) => (wall && random() * agentSize ** 2 < 1 ? Infinity : pick(palette))),
      );
      const point = () => [Math.floor(random() * rows), Math.floor(random() * cols)];
      return {
        rows,
        cols,
        costs,
        diagonal,
        cutCorners: diagonal && cutCorners,
        agentSize,
        palette,
        random,
        pick,
        point,
      };
    });
}

export const allowsWaypoints = ({ costs, agentSize }) =>
  agentSize === 1 && new Set(costs.flat().filter(Number.isFinite)).size < 2;

export function checkResult(world, start, ends, options, result) {
  const least = fieldOf(world, ends, true)[start[0]][start[1]];
  if (least === Infinity) {
    const reason = !fits(world, start)
      ? 'start_on_wall'
      : ends.some((end) => fits(world, end))
        ? 'unreachable'
        : 'end_on_wall';
    expect(result).toMatchObject({ found: false, reason });
    if (!options.closest || reason === 'start_on_wall') return;
    const reached = fieldOf(world, [start]).flatMap((line, row) =>
      line.flatMap((cost, col) => (cost < Infinity ? [[row, col]] : [])),
    );
    const apart = ([row, col]) => Math.hypot(row - ends[0][0], col - ends[0][1]);
    expect(apart(result.closest.path.at(-1))).toBeCloseTo(Math.min(...reached.map(apart)));
    checkResult(
      world,
      start,
      [result.closest.path.at(-1)],
      { ...options, closest: false },
      { found: true, ...result.closest },
    );
    return;
  }
  const { found, cost, steps, path, waypoints, end = ends[0] } = result;
  expect([found, path[0], path.at(-1), steps]).toEqual([true, start, end, path.length - 1]);
  expect([ends.map(String).includes(String(end)), isNear(cost, least), isNear(costOfPath(world, path), least)]).toEqual(
    [true, true, true],
  );
  if (options.fewestTurns) expect(turnsOf(path)).toBe(leastTurns(world, start, ends));
  if (!options.waypoints) return;
  const places = waypoints.map((point) => path.map(String).indexOf(String(point)));
  expect([places[0], places.at(-1)]).toEqual([0, steps]);
  for (let i = 1; i < places.length; i++) {
    expect(
      places[i] === places[i - 1] + 1 || (places[i] > places[i - 1] && sees(world, waypoints[i - 1], waypoints[i])),
    ).toBe(true);
    if (i > 1) expect(sees(world, waypoints[i - 2], waypoints[i])).toBe(false);
  }
}

/** `field` is as the library's. */
export function checkField(world, { to, from, maxCost = Infinity }, field) {
  const least = fieldOf(world, to ?? from, to !== undefined);
  const faults = least.flatMap((line, row) =>
    line.flatMap((cost, col) => {
      const [at, wanted] = [[row, col], cost <= maxCost + 1e-10 ? cost : Infinity];
      const next = field.next(at);
      const step = next && costOfPath(world, to ? [at, next] : [next, at]);
      const isRight =
        wanted === 0 || wanted === Infinity ? next === undefined : next && isNear(least[next[0]][next[1]] + step, cost);
      return isNear(field.costAt(at), wanted) && isRight ? [] : [at];
    }),
  );
  expect(faults).toEqual([]);
}
