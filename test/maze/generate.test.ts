import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeds } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { leastCosts } from '../support/maze-oracle.ts';

const TREES = ['backtracker', 'kruskal', 'prim', 'wilson'];
const side = fc.integer({ min: 1, max: 24 });

function survey({ grid, start, end }) {
  const rows = grid.map((row) => row.replaceAll('*', '#'));
  const open = rows.flatMap((line, row) => [...line].flatMap((cell, col) => (cell === '.' ? [[row, col]] : [])));
  const passages = open.reduce(
    (sum, [row, col]) => sum + (rows[row + 1]?.[col] === '.') + (rows[row][col + 1] === '.'),
    0,
  );
  const reach = (from) => leastCosts(rows, from).flat().filter(Number.isFinite).length;
  const solvable = leastCosts(rows, start)[end[0]][end[1]] < Infinity;
  return {
    open: open.length,
    loops: passages - open.length + 1,
    fromStart: reach(start),
    fromEnd: reach(end),
    solvable,
  };
}

describe('a generated maze', () => {
  it.each([...TREES, 'caves'])('by %s has the size asked for, and all its floor is connected', async (algorithm) => {
    await fc.assert(
      fc.asyncProperty(side, side, seeds, async (rows, cols, seed) => {
        const [maze] = (await job('generateMaze', { rows, cols, algorithm, seed })).mazes;
        const { open, loops, fromStart, solvable } = survey(maze);
        expect(maze.grid.map((row) => row.length)).toEqual(Array(rows).fill(cols));
        expect([solvable, fromStart, String(maze.start) === String(maze.end)]).toEqual([true, open, rows * cols === 1]);
        if (algorithm !== 'caves') expect(loops).toBe(0);
      }),
    );
  });

  it.each([
    [3, 700],
    [700, 4],
  ])('by wilson is one tree even at %i × %i, where it is made in stretches', async (rows, cols) => {
    const { open, loops, fromStart } = survey(
      (await job('generateMaze', { rows, cols, algorithm: 'wilson', seed: 1 })).mazes[0],
    );
    expect([loops, fromStart]).toEqual([0, open]);
  });

  it.each([
    [10, 10],
    [50, 50],
    [100, 100],
  ])('loses %i percent of its 100 inner walls', async (loopPercent, loops) => {
    expect(survey((await job('generateMaze', { loopPercent, seed: 1 })).mazes[0]).loops).toBe(loops);
  });

  it('is unsolvable as often as asked, and then both ends have room to move', async () => {
    const roomy = fc.integer({ min: 4, max: 20 });
    const recipes = fc.record({
      rows: roomy,
      cols: roomy,
      algorithm: fc.constantFrom(...TREES, 'caves'),
      loopPercent: fc.constantFrom(0, 20, 100),
      seed: seeds,
    });
    await fc.assert(
      fc.asyncProperty(recipes, fc.nat(3), async (recipe, unsolvable) => {
        const surveys = (await job('generateMaze', { ...recipe, count: 3, unsolvable })).mazes.map(survey);
        expect(surveys.filter(({ solvable }) => !solvable)).toHaveLength(unsolvable);
        expect(Math.min(...surveys.flatMap(({ fromStart, fromEnd }) => [fromStart, fromEnd]))).toBeGreaterThan(1);
      }),
    );
  });

  it('of even size has no comb along its edges, and still runs from corner to corner', async () => {
    for (const algorithm of TREES) {
      const [{ grid, start, end }] = (await job('generateMaze', { rows: 20, cols: 40, algorithm, seed: 1 })).mazes;
      const edges = [grid.at(-1), grid.map((row) => row.at(-1)).join('')];
      expect([start, end, edges.map((edge) => edge.includes('...'))]).toEqual([
        [0, 0],
        [19, 39],
        [true, true],
      ]);
    }
  });

  it('has its ends anywhere when asked, both open and apart, with a path just if it should', async () => {
    const roomy = fc.integer({ min: 4, max: 16 });
    const starts = new Set();
    await fc.assert(
      fc.asyncProperty(
        roomy,
        roomy,
        fc.constantFrom(...TREES, 'caves'),
        fc.nat(1),
        seeds,
        async (rows, cols, algorithm, unsolvable, seed) => {
          const [maze] = (await job('generateMaze', { rows, cols, algorithm, unsolvable, placeEnds: 'random', seed }))
            .mazes;
          const { grid, start, end } = maze;
          expect([grid[start[0]][start[1]], grid[end[0]][end[1]], String(start) === String(end)]).toEqual([
            '.',
            '.',
            false,
          ]);
          expect(survey(maze).solvable).toBe(!unsolvable);
          starts.add(String(start));
        },
      ),
    );
    expect(starts.size).toBeGreaterThan(40);
  });

  it('is refused where none can exist', async () => {
    expect(await job('generateMaze', { rows: 2, cols: 2, unsolvable: 1 })).toMatchObject({
      status: 422,
      code: 'impossible',
    });
    expect(await job('generateMaze', { unsolvable: 2 })).toMatchObject({ status: 400, pointer: '/unsolvable' });
  });

  it('follows from its seed, as a number or as text', async () => {
    const [number, text, other] = await Promise.all([7, '7', 8].map((seed) => job('generateMaze', { seed })));
    expect(number).toEqual(text);
    expect(other.mazes).not.toEqual(text.mazes);
  });
});
