// What the page draws must be what the server reads from the request that the page sends.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as ball from '../../web/ball/read.ts';
import { resized, Sketch } from '../../web/board/sketch.ts';
import { editOf, questionOfEdit } from '../../web/maze/edit.ts';
import { mazesIn } from '../../web/maze/read.ts';

const sketches = (wall, floor, others) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: 7 }),
      fc.integer({ min: 2, max: 7 }),
      fc.subarray([wall, floor, ...others], { minLength: 1 }),
    )
    .chain(([rows, cols, chars]) => {
      const row = fc
        .array(fc.constantFrom(...chars), { minLength: cols, maxLength: cols })
        .map((cells) => cells.join(''));
      const point = fc.tuple(fc.nat(rows - 1), fc.nat(cols - 1));
      return fc.record({ grid: fc.array(row, { minLength: rows, maxLength: rows }), start: point, end: point });
    })
    .map((drawn) => ({ ...drawn, wall, floor }));

it.each([
  ['#', '.', ''],
  ['*', '.', '~:5'],
  ['#', '.', 'S:2,,:3,🌲:4'],
  ['#', '0', '.:2'],
  ['*', '.', '#:2,|:3'],
])('a maze of %s on %s with the costs "%s" is read back as it was drawn', (wall, floor, costs) => {
  const terrain = [...costs.matchAll(/(.):\d/gu)].map(([, char]) => char);
  const format = wall === '*' && !terrain.includes('#') ? 'assignment' : 'drawn';
  fc.assert(
    fc.property(sketches(wall, floor, terrain), (sketch) => {
      const read = mazesIn(questionOfEdit({ sketch, format, rules: {} }, { costs }).fields);
      // A drawing with no wall in it doesn't say what a wall would be.
      const hasWalls = sketch.grid.join('').includes(wall);
      expect(editOf(read, 0).sketch).toEqual({ ...sketch, wall: hasWalls ? wall : expect.any(String) });
    }),
  );
});

it('a board is read back as it was drawn', () => {
  fc.assert(
    fc.property(sketches('#', '-', ['~', 'O']), (sketch) => {
      const edit = { sketch, format: 'drawn', rules: { metric: 'rolls', arrival: 'pass', edge: 'drop' } };
      expect(ball.editOf(ball.boardIn(ball.questionOfEdit(edit, {}).fields))).toEqual(edit);
    }),
  );
});

it('a resized board has two ends on open ground, and keeps the other cells that fit', () => {
  const side = fc.integer({ min: 2, max: 9 });
  fc.assert(
    fc.property(sketches('#', '-', ['O']), side, side, (sketch, rows, cols) => {
      const { grid, start, end } = Sketch.parse(resized(sketch, { rows, cols }, '#O'));
      const expected = Array.from({ length: rows }, (_, row) => [
        ...(sketch.grid[row] ?? '').padEnd(cols, '-').slice(0, cols),
      ]);
      for (const [row, col] of [start, end]) expected[row][col] = '-';
      expect(grid).toEqual(expected.map((cells) => cells.join('')));
      expect(start).not.toEqual(end);
    }),
  );
});
