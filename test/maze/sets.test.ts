import { describe, expect, it } from 'vitest';
import { generateMaze, generatePack, generateRoll, solveMaze, solveRoll } from '../../src/index.ts';
import { job, pass } from '../support/jobs.ts';
import { leastCosts } from '../support/maze-oracle.ts';

const TREES = ['backtracker', 'kruskal', 'prim', 'wilson'];
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const costsFrom = ({ grid }, from) =>
  leastCosts(
    grid.map((row) => row.replaceAll('*', '#')),
    from,
  );
const stepsOf = (maze) => costsFrom(maze, maze.start)[maze.end[0]][maze.end[1]];
const waysFrom = ({ grid }, [row, col]) =>
  SIDES.map(([down, across]) => [row + down, col + across]).filter(([r, c]) => grid[r]?.[c] === '.');
const floorOf = ({ grid }) =>
  grid.flatMap((line, row) => [...line].flatMap((cell, col) => (cell === '.' ? [[row, col]] : [])));
const different = ({ mazes }) => new Set(mazes.map((maze) => JSON.stringify(maze))).size;

/** What can be counted in a maze with no search. */
function cluesIn(maze) {
  const ways = floorOf(maze).map((cell) => waysFrom(maze, cell).length);
  const clues = { walls: maze.grid.join('').split('*').length, passages: ways.reduce((a, b) => a + b) };
  for (const count of [0, 1, 2, 3, 4]) clues[`cells with ${count} ways`] = ways.filter((each) => each === count).length;
  for (const end of ['start', 'end'])
    for (let down = -2; down <= 2; down++)
      for (let across = -2; across <= 2; across++)
        clues[`${end} + [${down}, ${across}]`] = Number(
          maze.grid[maze[end][0] + down]?.[maze[end][1] + across] === '.',
        );
  clues.apart = Math.abs(maze.start[0] - maze.end[0]) + Math.abs(maze.start[1] - maze.end[1]);
  return clues;
}

/** The share of the mazes that the best threshold on one clue labels rightly, where half are of each kind. */
function bestGuess(values, labels) {
  const rightWith = (most) => mean(values.map((value, i) => Number(value <= most === labels[i])));
  return Math.max(...[...new Set(values)].map(rightWith).map((share) => Math.max(share, 1 - share)));
}

describe('a set with unsolvable mazes', () => {
  it.each([
    ...[...TREES, 'caves'].map((algorithm) => ({ algorithm })),
    { loopPercent: 20 },
    { placeEnds: 'random' },
    { rows: 12, cols: 20 },
    { rows: 9, cols: 9, difficulty: 'hard' },
  ])('has no clue that tells them from the others: %j', (settings) => {
    const { mazes } = generateMaze({ ...settings, count: 600, unsolvable: 300, seed: 1 });
    const labels = mazes.map((maze) => stepsOf(maze) < Infinity);
    const clues = mazes.map((maze, place) => ({ ...cluesIn(maze), place }));
    // Chance alone gets over 0.59 once in 7,000 clues.
    const telling = Object.keys(clues[0]).filter(
      (name) =>
        bestGuess(
          clues.map((each) => each[name]),
          labels,
        ) > 0.59,
    );
    expect([labels.filter(Boolean).length, telling]).toEqual([300, []]);
  });

  it.each([
    [21, 21],
    [7, 7],
    [3, 21],
    [5, 5],
  ])('has as many walls in every maze of %i × %i', (rows, cols) => {
    const { mazes } = generateMaze({ rows, cols, count: 40, unsolvable: 20, seed: 2 });
    expect(new Set(mazes.map((maze) => cluesIn(maze).walls)).size).toBe(1);
  });

  it('is still made where there is no room to hide them', () => {
    for (const [rows, cols] of [
      [1, 9],
      [2, 9],
      [3, 3],
      [4, 4],
    ]) {
      const { mazes } = generateMaze({ rows, cols, count: 4, unsolvable: 1, seed: 1 });
      expect(mazes.filter((maze) => stepsOf(maze) < Infinity)).toHaveLength(3);
    }
  });
});

describe('the mazes of a set', () => {
  it.each([{}, { unsolvable: 500 }, { difficulty: 'easy' }, { difficulty: 'rising' }])('all differ: %j', (settings) => {
    const set = generateMaze({ ...settings, rows: 7, cols: 7, count: 1000, seed: 1 });
    expect([different(set), set.repeats]).toEqual([1000, undefined]);
  });

  // A grid of 3 × 3 rooms has 192 spanning trees, and one of 2 × 2 has 4.
  it.each([
    [{ rows: 5, cols: 5, algorithm: 'kruskal', count: 192 }, 192],
    [{ rows: 5, cols: 5, algorithm: 'wilson', count: 200 }, 192],
    [{ rows: 3, cols: 3, count: 10, difficulty: 'rising' }, 4],
    [{ loopPercent: 100, count: 3 }, 1],
  ])('repeat only once every maze is used, and say so: %j', async (settings, possible) => {
    const { text, headers } = await pass('generateMaze', { ...settings, seed: 1 });
    const set = JSON.parse(text);
    expect([set.mazes.length, different(set), set.repeats ?? 0]).toEqual([
      settings.count,
      possible,
      settings.count - possible,
    ]);
    const notice = decodeURIComponent(headers['mazeway-detail'] ?? '');
    expect(notice.includes(`only ${possible} different`)).toBe(possible < settings.count);
    expect(solveMaze(set).results).toHaveLength(settings.count);
  });
});

it('one unsolvable maze takes nothing from the variety of the others', () => {
  const settings = { rows: 5, cols: 5, algorithm: 'kruskal', seed: 1 };
  const possible = new Set();
  for (let seed = 0; seed < 1500; seed++)
    for (const maze of generateMaze({ ...settings, count: 2, unsolvable: 1, seed }).mazes)
      if (stepsOf(maze) < Infinity) possible.add(String(maze.grid));
  expect(generateMaze({ ...settings, count: possible.size + 1, unsolvable: 1 }).repeats).toBeUndefined();
});

describe('difficulty', () => {
  /** The manual's measure, for a maze with one route. */
  function wanderingIn(maze) {
    const [fromStart, fromEnd, steps] = [costsFrom(maze, maze.start), costsFrom(maze, maze.end), stepsOf(maze)];
    const depthOf = ([row, col]) => (fromStart[row][col] + fromEnd[row][col] - steps) / 2;
    const deeper = (cell) => waysFrom(maze, cell).filter((next) => depthOf(next) > depthOf(cell));
    const deepest = (cell) => Math.max(depthOf(cell), ...deeper(cell).map(deepest));
    const turns = floorOf(maze)
      .filter((cell) => depthOf(cell) === 0 && String(cell) !== String(maze.end))
      .flatMap(deeper);
    return turns.reduce((sum, turn) => sum + Math.min(deepest(turn), 8) / 2, steps);
  }
  const setOf = (settings) => generateMaze({ count: 10, seed: 1, ...settings }).mazes;

  it.each([1, 2, 3])('gives every hard maze 1.5 times the steps of every easy one, with seed %i', (seed) => {
    for (const count of [1, 10]) {
      const [easy, hard] = ['easy', 'hard'].map((difficulty) => setOf({ difficulty, count, seed }).map(stepsOf));
      expect(Math.min(...hard) / Math.max(...easy)).toBeGreaterThan(1.5);
    }
  });

  it.each(TREES)('rises by the stated measure, from below what chance gives to above it: %s', (algorithm) => {
    const rising = setOf({ algorithm, difficulty: 'rising', rows: 15, cols: 20 }).map(wanderingIn);
    const byChance = setOf({ algorithm, seed: 2, rows: 15, cols: 20 }).map(wanderingIn);
    expect(rising).toEqual(rising.toSorted((a, b) => a - b));
    expect([rising[0] < Math.min(...byChance), rising.at(-1) > Math.max(...byChance)]).toEqual([true, true]);
    expect((rising[5] - rising[0]) / (rising[9] - rising[0])).toBeCloseTo(5 / 9, 1);
  });

  it('passes over mazes that are solved along the frame', () => {
    const { results } = generateMaze({ count: 30, difficulty: 'easy', seed: 1, solved: true });
    const shares = results.map(({ path }) => mean(path.map((point) => Number(point.some((at) => at % 20 === 0)))));
    expect(Math.max(...shares)).toBeLessThanOrEqual(0.5);
  });

  it('is refused for a suite', async () => {
    expect(await job('generateMaze', { suite: true, difficulty: 'hard' })).toMatchObject({
      status: 400,
      pointer: '/difficulty',
    });
  });
});

describe('solved', () => {
  it.each([{ count: 4, unsolvable: 1, loopPercent: 10 }, { suite: true }])(
    "gives the solver's key to mazes: %j",
    (own) => {
      const settings = { ...own, seed: 1 };
      const [plain, { results, ...rest }] = [generateMaze(settings), generateMaze({ ...settings, solved: true })];
      expect([rest, results]).toEqual([plain, solveMaze({ ...plain, results }).results]);
      expect(results.map(({ steps = Infinity }) => steps)).toEqual(plain.mazes.map(stepsOf));
      for (const format of ['text', 'svg'])
        expect(generateMaze({ ...settings, solved: true, format })).toBe(solveMaze({ ...plain, format }));
    },
  );

  it('keeps the paths of a large set, and says that the drawings are left out', () => {
    const set = generateMaze({ count: 3, rows: 601, cols: 601, solved: true, seed: 1 });
    expect([set.omitted, set.results.map(({ path }) => path.length - 1)]).toEqual([
      ['drawing'],
      solveMaze(set).results.map(({ steps }) => steps),
    ]);
  });

  it("gives the solver's key to a puzzle and a pack", () => {
    const settings = { sandCount: 2, edge: 'drop', seed: 1, solved: true };
    const [puzzle, pack] = [generateRoll(settings), generatePack(settings)];
    expect([puzzle.results, pack.results]).toEqual([[solveRoll(puzzle)], pack.puzzles.map((each) => solveRoll(each))]);
    for (const format of ['text', 'svg'])
      expect(generateRoll({ ...settings, format })).toBe(solveRoll({ ...puzzle, format }));
    expect(generatePack({ ...settings, solved: false })).toEqual({ ...pack, results: undefined });
  });
});
