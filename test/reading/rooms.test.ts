import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readMap, solveMaze } from '../../src/index.ts';
import { seeds } from '../support/boards.ts';
import { job } from '../support/jobs.ts';
import { asLines, asOpenSides, asUnderscores, asWallCodes, hasWall, roomMaze } from '../support/rooms.ts';

const RUNS = Number(process.env.RUNS ?? 300);
const forEachMaze = (check) =>
  fc.assert(
    fc.property(seeds, (seed) => check(roomMaze(seed))),
    { numRuns: RUNS, endOnFailure: true },
  );

/** A box drawing has no post where no walls meet, so it shows its rooms only if some do in the first line of each way. */
const showsItsRooms = ({ east, south }) => east.some((row) => row[0]) && south[0].some(Boolean);
const trimmed = (text) => text.replace(/ +$/gm, '');

const CODES = 'D3D53\nBA952\n86A96\nC56C7\n';
const SIDES = 'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n';

describe('a maze of rooms', () => {
  it.each([
    ['+-+', (maze) => asLines(maze, '+', 1, 1)],
    ['+--+', (maze) => asLines(maze, '+', 1, 2)],
    ['+---+', (maze) => asLines(maze, '+', 1, 3)],
    ['tall rooms and round posts', (maze) => asLines(maze, 'o', 2, 5)],
    ['no posts', (maze) => asLines(maze, ' ', 1, 1)],
    ['no posts, and its lines trimmed', (maze) => trimmed(asLines(maze, ' ', 1, 3))],
    ['no posts, and dots for rooms', (maze) => asLines(maze, ' ', 1, 1, '.')],
    ['box drawing', (maze) => showsItsRooms(maze) && asLines(maze, 'box', 1, 3)],
  ])('has the fewest rooms with %s, and counts characters', (_, draw) =>
    forEachMaze((maze) => {
      const file = draw(maze);
      fc.pre(file);
      const { results } = solveMaze({ file });
      expect(
        results.map(({ rooms }) => rooms),
        file,
      ).toEqual([maze.rooms]);
      if (results[0].found)
        expect([results[0].steps, results[0].cost]).toEqual([results[0].path.length - 1, results[0].steps]);
    }),
  );

  it.each([
    ['underscores', (maze) => asUnderscores(maze)],
    ['underscores and dots', (maze) => asUnderscores(maze, 1, '.')],
    ['wide underscores', (maze) => showsItsRooms(maze) && asUnderscores(maze, 2, '_')],
    ['wall codes', (maze) => maze.cols > 2 && asWallCodes(maze)],
    ['open sides', asOpenSides],
  ])('has the fewest rooms with %s, and counts rooms', (_, draw) =>
    forEachMaze((maze) => {
      const { start, end, rows, cols, rooms } = maze;
      const file = draw(maze);
      fc.pre(file);
      const { results, read } = solveMaze({ file, start, end });
      const [{ steps, path = [], drawing, ...result }] = results;
      expect([result.rooms, steps, read.unit], file).toEqual([rooms, rooms, 'rooms']);
      if (!result.found) return;
      expect([path[0], path.at(-1), drawing.length, drawing[0].length]).toEqual([
        start,
        end,
        2 * rows + 1,
        2 * cols + 1,
      ]);
      expect(path.slice(1).filter((room, i) => hasWall(maze, path[i], room))).toEqual([]);
    }),
  );

  it('takes the fewest characters among the routes with the fewest rooms, unless the search goes by characters', () => {
    const file = '+---+---+\n|S      |\n+   +   +\n|    E  |\n+---+---+\n';
    expect(solveMaze({ file }).results[0]).toMatchObject({ rooms: 2, steps: 6 });
    expect(solveMaze({ file, diagonal: true }).results[0].cost).toBeLessThan(6);
  });

  it('counts queries, targets and the closest way in rooms', () => {
    const queries = [{ start: [0, 0], end: [3, 4] }];
    expect(solveMaze({ file: CODES, queries, format: 'text' })).toMatch(/^15\n/);
    const [nearest] = solveMaze({
      file: CODES,
      start: [0, 0],
      targets: [
        [3, 4],
        [1, 1],
      ],
      corners: true,
    }).results;
    expect(nearest).toMatchObject({
      steps: 2,
      end: [1, 1],
      corners: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
    });
    const [blocked] = solveMaze({ file: ' _ _ _\n|_ _|_|\n', start: [0, 0], end: [0, 2], closest: true }).results;
    expect(blocked.closest).toMatchObject({
      steps: 1,
      path: [
        [0, 0],
        [0, 1],
      ],
    });
  });

  it('offers both orders for ends that fit as x,y and as row and column', async () => {
    const { choices } = await job('solveMaze', `${CODES}\n0,0\n3,1\n`);
    expect(choices.map(({ options }) => options.end)).toEqual([
      [1, 3],
      [3, 1],
    ]);
  });

  it('keeps its blank corners solid in a map', () => {
    const file = ' - - \n|S|E|\n     \n| | |\n - - \n';
    expect(readMap({ file }).find([1, 1], [1, 3]).found).toBe(false);
  });

  it.each([
    ['codes that disagree', CODES.replace('A9', 'A8'), 'start=0,0&end=1,1', 'differs from a neighbour', 2],
    ['sides that disagree', SIDES.replace('0,1,0,0', '0,0,0,0'), '', 'room (1, 2) differs', 3],
    ['a room that is listed twice', `${SIDES}"(1, 2)",0,1,0,0\n`, '', 'on line 3 already', 4],
    ['a room that is missing', `${SIDES}"(2, 2)",0,0,0,0\n`, '', 'lacks room (2, 1)', 4],
    ['a stray bar and no posts', ' - - \n|S|E|\n     \n|| ||\n - - \n', '', 'no posts', 1],
    ['a point that counts characters', CODES, 'start=1,1&end=7,9', 'count rooms', undefined],
    ['an option for cells', CODES, 'start=0,0&end=1,1&diagonal=true', 'is for cells', undefined],
  ])('is refused with %s', async (_, file, query, cause, line) => {
    const answer = await job('solveMaze', file, query);
    expect([answer.status, answer.detail, answer.line]).toEqual([400, expect.stringContaining(cause), line]);
  });

  it('is no map and no board where its points count rooms', async () => {
    expect(() => readMap({ file: CODES })).toThrow('a map is made of cells');
    expect((await job('solveRoll', `${CODES}\n0,0\n4,3\n`)).choices).toMatchObject([{ operation: 'solveMaze' }]);
  });
});
