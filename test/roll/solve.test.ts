import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openGrid, WALL } from '../../src/core/grid/grid.ts';
import { areasOf, paintAreas } from '../../src/core/roll/areas.ts';
import { DenseSurface } from '../../src/core/roll/dense-surface.ts';
import { solvePuzzle } from '../../src/core/roll/solve.ts';
import { SparseSurface } from '../../src/core/roll/sparse-surface.ts';
import { boards, markedBoards, randomOf, seeds, wallsOf } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { allShortest, reachable, stuckStops } from '../support/roll-oracle.ts';

const rules = fc.record({
  metric: fc.constantFrom('distance', 'rolls'),
  arrival: fc.constantFrom('stop', 'pass'),
  edge: fc.constantFrom('wall', 'drop'),
});

/** A random end is seldom a stop, so half the time the end is moved to one. */
function puzzleOf(board, chosen) {
  const stops = reachable({ ...board, ...chosen, end: [-1, -1] }, board.start);
  return { ...board, ...chosen, end: board.seed % 2 ? board.end : stops.at(-1) };
}

const requestOf = ({ rows, cols, start, end, metric, arrival, edge, grid }) => ({
  rows,
  cols,
  start,
  end,
  metric,
  arrival,
  edge,
  walls: wallsOf({ grid }),
});

describe('the ball', () => {
  it('finds all the shortest paths of a brute-force roller, in its order', async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(boards(7), markedBoards(24)), rules, async (board, chosen) => {
        const puzzle = puzzleOf(board, chosen);
        const answer = await job('solveRoll', { ...requestOf(puzzle), all: true, maxSolutions: 10_000 });
        const onWall = ['start', 'end'].find((name) => puzzle.grid[puzzle[name][0]][puzzle[name][1]]);
        const solutions = onWall ? [] : allShortest(puzzle, chosen.metric);
        expect(answer).toMatchObject({
          solutions,
          solutionCount: solutions.length,
          found: solutions.length > 0,
          ...solutions[0],
        });
        if (answer.found) {
          expect([answer.path.length, answer.path[0], answer.path.at(-1)]).toEqual([
            answer.distance + 1,
            puzzle.start,
            puzzle.end,
          ]);
        } else {
          const passes = !onWall && allShortest({ ...puzzle, arrival: 'pass' }, 'rolls').length > 0;
          expect(answer.reason).toBe(onWall ? `${onWall}_on_wall` : passes ? 'cannot_stop' : 'unreachable');
        }
      }),
      { numRuns: 1500 },
    );
  });

  it('agrees with the roller on wide boards, where rolls are both short and long', async () => {
    await fc.assert(
      fc.asyncProperty(seeds, rules, async (seed, chosen) => {
        const random = randomOf(seed);
        const grid = Array.from({ length: 40 }, (_, row) =>
          Array.from({ length: 200 }, () => Number(random() < (row % 3 ? 0.1 : 0.004))),
        );
        grid[0][0] = 0;
        const puzzle = puzzleOf({ rows: 40, cols: 200, grid, start: [0, 0], seed: 0 }, chosen);
        expect(await job('solveRoll', requestOf(puzzle))).toMatchObject(allShortest(puzzle, chosen.metric)[0]);
      }),
      { numRuns: 15 },
    );
  });

  it('rolls as far on a dense board as on a sparse one, among overlapping areas', () => {
    fc.assert(
      fc.property(
        fc.noBias(fc.integer({ min: 1, max: 120 })),
        fc.noBias(fc.integer({ min: 1, max: 120 })),
        fc.noBias(fc.nat(150)),
        seeds,
        rules,
        (rows, cols, count, seed, chosen) => {
          const [size, random] = [{ rows, cols }, randomOf(seed)];
          const point = () => [Math.floor(random() * rows), Math.floor(random() * cols)];
          const near = ([row, col]) => [Math.floor(row * (1 - random() ** 12)), Math.floor(col * (1 - random() ** 12))];
          const walls = Array.from({ length: count }, point).map((at) =>
            random() < 0.4 ? at : { from: at, to: near(at) },
          );
          const isWall = (row, col) =>
            row < 0 ||
            col < 0 ||
            row >= rows ||
            col >= cols ||
            walls.some((wall) => {
              const { from = wall, to = wall } = wall;
              return row <= from[0] && row >= to[0] && col <= from[1] && col >= to[1];
            });
          const [areas, grid] = [areasOf(walls, size), openGrid(size)];
          paintAreas(areas, grid, grid.cells, WALL);
          const surfaces = [new DenseSurface(grid), new SparseSurface(size, { walls: areas, sand: [], holes: [] })];

          for (const [row, col] of Array.from({ length: 60 }, point)) {
            const walked = [
              [1, 0],
              [0, -1],
              [0, 1],
              [-1, 0],
            ].map(([down, across]) => {
              let length = 0;
              while (!isWall(row + down * (length + 1), col + across * (length + 1))) length++;
              return length;
            });
            for (const surface of surfaces) {
              const lengths =
                surface.isWall(row, col) || walked.map((_, direction) => surface.rollLength(row, col, direction));
              expect(lengths).toEqual(isWall(row, col) || walked);
            }
          }
          const ends = { start: point(), end: [0, cols - 1] };
          const [dense, sparse] = surfaces.map((surface) =>
            solvePuzzle({ surface, ...ends, ...chosen }, chosen.metric),
          );
          const told = ({ reason, best }) => [reason, best?.distance, [...(best?.moves ?? [])]];
          expect(told(sparse)).toEqual(told(dense));
        },
      ),
    );
  });

  it('crosses a board of 10⁹ × 10⁹, and leaves out what is too large to show', async () => {
    const last = 1e9 - 1;
    const walls = [
      { from: [last, 5e8], to: [1, 5e8 + 7] },
      { from: [0, 7e8], to: [5, 9e8] },
    ];
    const answer = await job('solveRoll', { rows: 1e9, cols: 1e9, start: [0, 0], end: [last, last], walls });
    expect(answer.moves.map(({ to }) => to)).toEqual([
      [0, 7e8 - 1],
      [last, 7e8 - 1],
      [last, last],
    ]);
    expect(answer).toMatchObject({ distance: 2 * last, omitted: ['path', 'drawing'] });
  });

  it.each([
    [10, 2 ** 10],
    [52, 2 ** 52],
    [60, Number.MAX_SAFE_INTEGER],
  ])('counts the paths around %i rings without listing them', async (rings, count) => {
    // The ball drops onto the top of each ring, and can leave it by either side in three rolls.
    const grid = Array.from({ length: 4 * rings + 1 }, () => Array(3 * rings + 2).fill(1));
    for (let ring = 0; ring < rings; ring++) {
      for (const [row, line] of ['...##', '.#.##', '.....', '####.', '####.'].entries()) {
        for (const [col, cell] of [...line].entries()) if (cell === '.') grid[4 * ring + row][3 * ring + col] = 0;
      }
    }
    const answer = await job('solveRoll', {
      grid,
      start: [0, 1],
      end: [4 * rings, 3 * rings + 1],
      metric: 'rolls',
      all: true,
      maxSolutions: 2,
    });
    expect([answer.solutionCount, answer.solutions.length]).toEqual([count, 2]);
  });
});

describe('an analysis', () => {
  it('agrees with the brute-force roller', async () => {
    await fc.assert(
      fc.asyncProperty(markedBoards(10), rules, async (board, chosen) => {
        const puzzle = puzzleOf(board, chosen);
        const [byDistance, byRolls] = ['distance', 'rolls'].map((metric) => allShortest(puzzle, metric));
        const stuck = stuckStops(puzzle);
        const answer = await job('analyzeRoll', { ...requestOf(puzzle), maxStuck: 3 });
        expect([answer.distance, answer.rolls]).toEqual([byDistance[0]?.distance, byRolls[0]?.rolls]);
        expect(answer).toMatchObject({
          solvable: byRolls.length > 0,
          solutionCount: (chosen.metric === 'rolls' ? byRolls : byDistance).length,
          stops: reachable(puzzle, puzzle.start).length,
          stuck: { count: stuck.length, cells: stuck.slice(0, 3) },
        });
        const marked = wallsOf({ grid: answer.drawing.map((row) => [...row].map((cell) => cell === '!')) });
        expect(marked).toEqual(stuck.filter((stop) => String(stop) !== String(puzzle.start)));
      }),
    );
  });
});
