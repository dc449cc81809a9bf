import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateMaze, generatePack, solveMaze } from '../../src/index.ts';
import { drawn, markedBoards } from '../support/boards.ts';

/** The strokes of the walls as segments, in units of a cell. */
function wallsIn(svg) {
  const [, path] = /stroke-linecap="square" d="([^"]*)"/.exec(svg);
  return path
    .split('M')
    .slice(1)
    .flatMap((figure) => {
      let [x, y] = figure.split(/[ a-z]/i).map(Number);
      const origin = [x, y];
      const steps = [...figure.matchAll(/([HVLhvz])(-?[\d.]+)?(?: ([\d.]+))?/g)];
      return steps.map(([, how, first, second]) => {
        const from = [x, y];
        [x, y] = {
          H: [+first, y],
          V: [x, +first],
          L: [+first, +second],
          h: [x + +first, y],
          v: [x, y + +first],
          z: origin,
        }[how];
        return [from, [x, y]];
      });
    });
}

/** Whether a walk along a row or a column between two points meets a wall. */
function isBarred(walls, a, b) {
  const side = (p, q, r) =>
    Math.sign(Math.round(1000 * ((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]))));
  const overlap = (p, q, axis) =>
    Math.min(p[axis], q[axis]) <= Math.max(a[axis], b[axis]) + 1e-6 &&
    Math.max(p[axis], q[axis]) >= Math.min(a[axis], b[axis]) - 1e-6;
  return walls.some(
    ([p, q]) =>
      overlap(p, q, 0) && overlap(p, q, 1) && side(p, q, a) * side(p, q, b) <= 0 && side(a, b, p) * side(a, b, q) <= 0,
  );
}

const centreOf = ([row, col]) => [col + 1.3, row + 1.3];
const thin = (request) => solveMaze({ ...request, format: 'svg', style: 'thin' });

describe('thin walls', () => {
  it('bar just the steps into a wall, on any grid', () => {
    const oddBoards = markedBoards(9, 3).filter(({ rows, cols }) => (rows * cols) % 2 === 1);
    fc.assert(
      fc.property(oddBoards, (board) => {
        const { grid, start, end } = board;
        const walls = wallsIn(thin({ grid: drawn(board), wallChars: '#', start, end }));
        for (const [row, line] of grid.entries())
          for (const [col, cell] of line.entries())
            for (const next of [
              [row + 1, col],
              [row, col + 1],
            ]) {
              const other = grid[next[0]]?.[next[1]];
              if (other !== undefined && !(cell && other))
                expect(isBarred(walls, centreOf([row, col]), centreOf(next))).toBe(Boolean(cell || other));
            }
      }),
    );
  });

  it('open the frame only beside an end at the rim', () => {
    const walls = wallsIn(thin({ grid: ['.....', '.....', '.....'], start: [1, 0], end: [1, 2] }));
    const exits = [
      [
        [1, 0],
        [1, -2],
      ],
      [
        [1, 4],
        [1, 6],
      ],
      [
        [0, 2],
        [-2, 2],
      ],
      [
        [2, 2],
        [4, 2],
      ],
    ];
    expect(exits.map(([from, to]) => isBarred(walls, centreOf(from), centreOf(to)))).toEqual([false, true, true, true]);
  });

  it('are all thin in a maze of even size, and its path meets none', () => {
    for (let seed = 0; seed < 100; seed++) {
      const svg = thin(generateMaze({ rows: 12, cols: 16, seed }));
      const walls = wallsIn(svg);
      const [, x, y, points] = /translate\(([\d.]+) ([\d.]+)\)" fill="none".*?points="([^"]*) "/.exec(svg);
      const corners = points.split(' ').map((point) => point.split(',').map((at, axis) => +at + +[x, y][axis]));
      expect(corners.slice(1).filter((corner, i) => isBarred(walls, corners[i], corner))).toEqual([]);
      expect(svg).not.toMatch(/M([\d.]+) ([\d.]+)H(?!\1V)[\d.]+V(?!\2H)/);
    }
  });
});

describe('a sheet', () => {
  const placesIn = (svg) => svg.match(/<g transform="translate\(\d+ \d+\)">/g);
  const sizeOf = (svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);

  it.each([2, 6, 12, 20, 30])('of %i is numbered, in rows, fits a page, and is laid out as its key is', (count) => {
    const sheets = [
      [generateMaze({ count, seed: 1, style: 'thin', format: 'svg' }), thin(generateMaze({ count, seed: 1 }))],
      [false, true].map((solved) => generatePack({ count, seed: 1, solved, format: 'svg' })),
    ];
    for (const [sheet, key] of sheets) {
      expect(sheet.match(/(?<=>No\. )\d+/g).map(Number)).toEqual(Array.from({ length: count }, (_, i) => i + 1));
      expect([new Set(placesIn(sheet)).size, placesIn(key), key.length > sheet.length]).toEqual([
        count,
        placesIn(sheet),
        true,
      ]);
      // Letter's printable area, at 96 pixels an inch.
      expect([sizeOf(sheet)[0] <= 739, sizeOf(sheet)[1] <= 979]).toEqual([true, true]);
    }
  });
});
