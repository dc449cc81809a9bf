// Random worlds with any mix of rules, and the checks that an answer on one must pass.
import fc from 'fast-check';
import { expect } from 'vitest';
import { generateMaze, MazeMap } from '../../src/index.ts';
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

/** How costs are spread over a larger world. Each gives a function from a cell to its cost. */
export const TERRAINS = {
  plain: () => () => 1,
  even: () => () => 2.5,
  scattered: (random) => () => (random() < 0.02 ? 5 : 1),
  patches(random) {
    const costs = Array.from({ length: 97 }, () => [1, 1, 3, 0.7][Math.floor(random() * 4)]);
    return (row, col) => costs[(11 * Math.floor(row / 6) + Math.floor(col / 9)) % 97];
  },
  'a swamp and roads'(random) {
    const [top, left, road] = [random() * 20, random() * 20, Math.floor(random() * 20)];
    return (row, col) => (row === road || row + col === 2 * road ? 0.5 : Math.hypot(row - top, col - left) < 7 ? 4 : 1);
  },
  'vast costs': (random) => () => (random() < 0.05 ? 1e12 : 1),
  'walls in all but name': (random) => () => (random() < 0.3 ? 1e17 : 1),
  'a cost for each cell': (random) => () => 0.5 + random(),
};

/** Rooms, rubble, blobs, a few blocks or a maze with loops, often in several regions: large enough for every table to be built. */
export function largerWorld(seed, { diagonal = false, cutCorners = false, agentSize = 1, terrain = 'plain' }) {
  const random = randomOf(seed);
  const below = (most) => Math.floor(random() * most);
  const [rows, cols, share, divide] = [20 + below(25), 20 + below(25), random() ** 2 * 0.4, below(120)];
  const algorithm = seed % 8 < 4 ? 'caves' : 'prim';
  const [{ grid }] = generateMaze({ rows, cols, seed, loopPercent: below(30), algorithm }).mazes;
  const blocks = Array.from({ length: 2 + below(8) }, () => [below(rows + 8) - 4, below(cols + 8) - 4, 2 + below(9)]);
  const isWall = [
    (row, col) => (row % 7 === 3 || col % 6 === 2) && random() < 0.8,
    () => random() < share,
    (row, col) => grid[row][col] === '*',
    (row, col) => blocks.some(([top, left, reach]) => Math.max(Math.abs(row - top), Math.abs(col - left)) < reach),
  ][below(4)];
  const costOf = TERRAINS[terrain](random);
  const costs = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (isWall(row, col) || col === divide ? Infinity : costOf(row, col))),
  );
  return { rows, cols, costs, diagonal, cutCorners, agentSize, random, point: () => [below(rows), below(cols)] };
}

export function mapOf({ rows, cols, costs, diagonal, cutCorners, agentSize }) {
  return new MazeMap({ rows, cols, diagonal, cutCorners, agentSize, cost: (row, col) => costs[row][col] });
}

export function edit(world, map, point, cost) {
  world.costs[point[0]][point[1]] = cost;
  map.set(point, cost);
}

export function withWalls(world, points) {
  const costs = world.costs.map((line) => [...line]);
  for (const [row, col] of points) costs[row][col] = Infinity;
  return { ...world, costs };
}

/** Asks `find(start, end, options)` for trips from a few cells, each in turn, so that no field is made of them. */
export function checkTrips(world, find, count) {
  const starts = Array.from({ length: 3 }, world.point);
  const fields = starts.map((start) => fieldOf(world, [start]));
  for (let i = 0; i < count; i++) {
    const [start, end] = [starts[i % 3], world.point()];
    const least = fields[i % 3][end[0]][end[1]];
    const { cost = Infinity, path, steps } = find(start, end, {});
    const isWalked =
      !path || (isNear(costOfPath(world, path), least) && `${path[0]} ${path[steps]}` === `${start} ${end}`);
    if (!isNear(cost, least) || !isWalked)
      expect.fail(`${start} to ${end} costs ${least}, not ${cost}, by ${path?.join(' ')}`);
    if (!path) continue;
    if (new Set(path.map(String)).size < path.length) expect.fail(`${path.join(' ')} comes back to a cell`);
    const { corners } = find(start, end, { path: false, corners: true });
    const walked = cellsThrough(corners);
    if (
      !isNear(costOfPath(world, walked), least) ||
      `${walked[0]} ${walked.at(-1)}` !== `${start} ${end}` ||
      turnsOf(walked) !== Math.max(corners.length - 2, 0)
    )
      expect.fail(`${start} to ${end} has the corners ${corners.join(' ')}`);
  }
}

function cellsThrough([first, ...others]) {
  const cells = [first];
  for (const [row, col] of others) {
    for (let at = cells.at(-1); at[0] !== row || at[1] !== col; at = cells.at(-1))
      cells.push([at[0] + Math.sign(row - at[0]), at[1] + Math.sign(col - at[1])]);
  }
  return cells;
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
