import { expect, it } from 'vitest';
import { readMap, solveMaze } from '../../src/index.ts';
import { asPng, BLACK, bitmapOf, colourIn, drawSquare, squareMaze, WHITE, withCell } from '../support/bitmaps.ts';
import { job, pass } from '../support/jobs.ts';

const { rows, way } = squareMaze(6, 9);
const INVERTED = { '#': WHITE, '.': BLACK };
const closed = withCell(withCell(rows, way[0], '#'), way.at(-1), '#');
const marked = withCell(withCell(closed, way[1], 'S'), way.at(-2), 'E');
/** In `drawSquare`'s own sizes. */
const middleOf = (room) => room.map((at) => 8 + (at >> 1) * 12 + 6);
const [first, last] = [way[1], way.at(-2)].map(middleOf);
const inDoubt = asPng(drawSquare(rows, { wall: 14, corridor: 5, colours: INVERTED }));

it.each([
  ['no ends', asPng(drawSquare(closed)), ''],
  ['one end', asPng(drawSquare(closed)), `start=${first}`],
  ['four gaps', asPng(drawSquare(withCell(withCell(rows, [3, 0], '.'), [7, 12], '.'))), ''],
  ['two green marks and a red one', asPng(drawSquare(withCell(marked, [7, 7], 'S'))), ''],
  ['walls of either tone', inDoubt, ''],
])('with %s, each choice gives the route that it names', async (_, file, query) => {
  const { status, choices } = await job('solveMaze', file, query);
  expect([status, choices.length > 0, choices.length <= 4]).toEqual([400, true, true]);
  for (const { options, about } of choices) {
    const { read } = await job('solveMaze', file, `${query}&${new URLSearchParams(options)}`);
    expect(about).toBe(`walls "${read.walls}", from [${read.start.join(', ')}] to [${read.end.join(', ')}]`);
  }
  expect((await pass('solveMaze', file, query)).text).toMatch(/\n1\. walls .*\n +\??(start|end|wallTone)=/);
});

it('green to red comes first among the choices', async () => {
  const [{ options }] = (await job('solveMaze', asPng(drawSquare(withCell(marked, [7, 7], 'S'))))).choices;
  expect(options.end).toEqual(last);
});

it('a blocked maze is offered no route along its walls', async () => {
  const door = way.filter(([row, col]) => (row + col) % 2)[3];
  const answer = await job('solveMaze', asPng(drawSquare(withCell(marked, door, '#'))));
  expect([answer.status, answer.choices]).toEqual([400, undefined]);
});

it('wallTone settles a doubt, for the library and for a map too', () => {
  expect(() => solveMaze({ file: inDoubt })).toThrow('wallTone: "light"');
  const { read } = solveMaze({ file: inDoubt, wallTone: 'light' });
  expect(read).toMatchObject({ walls: 'light', endsBy: 'gaps' });
  expect(() => readMap({ file: inDoubt })).toThrow(expect.objectContaining({ choices: expect.any(Array) }));
  expect(readMap({ file: inDoubt, wallTone: 'light' }).find(read.start, read.end).found).toBe(true);
});

it('points on a wall are offered the other tone, and never get it unasked', async () => {
  const answer = await job('solveMaze', asPng(drawSquare(closed)), 'start=8,8&end=81,81');
  expect(answer).toMatchObject({ pointer: '/start', choices: [{ options: { wallTone: 'light' } }] });
});

it('wallTone is refused for text', async () => {
  expect(await job('solveMaze', 'S.E', 'wallTone=dark')).toMatchObject({ status: 400, pointer: '/wallTone' });
});

it('a point on a mark means that mark, however many there are', async () => {
  const many = withCell(withCell(marked, [1, 1], 'S'), [11, 1], 'E');
  expect((await job('solveMaze', asPng(drawSquare(many)), `start=${first}&end=${last}`)).read).toMatchObject({
    start: first,
    end: last,
  });
});

it('a point on one mark leaves the other for the other end', async () => {
  expect((await job('solveMaze', asPng(drawSquare(marked)), `start=${last}`)).read.end).toEqual(first);
  const lone = asPng(drawSquare(withCell(closed, way[1], 'S')));
  expect((await job('solveMaze', lone, `start=${first}`)).detail).toContain('shows no end');
});

it('a start that is nearer the red mark than the green one still goes to the red', async () => {
  const start = middleOf(way.at(-8));
  expect((await job('solveMaze', asPng(drawSquare(marked)), `start=${start}`)).read.end).toEqual(last);
});

it('a point on a white ball among red walls means that ball', async () => {
  const red = drawSquare(closed, { colours: { '#': [200, 40, 20, 255], '.': BLACK } });
  const withBall = bitmapOf(red.width, red.height, (y, x) =>
    Math.hypot(y - first[0], x - first[1]) < 3 ? WHITE : colourIn(red, y, x),
  );
  expect((await job('solveMaze', asPng(withBall), `start=${first}&end=${last}`)).read.walls).toBe('light');
});

it('a letter on a mark is part of it', async () => {
  const plain = drawSquare(marked);
  const lettered = bitmapOf(plain.width, plain.height, (y, x) =>
    Math.abs(y - first[0]) < 3 && Math.abs(x - first[1]) < 2 ? BLACK : colourIn(plain, y, x),
  );
  expect((await job('solveMaze', asPng(lettered))).read).toMatchObject({ start: first, end: last });
});

it('a map made from a picture has its pale walls', () => {
  const pale = closed.map((row, i) => (i % 12 ? `#${row.slice(1, -1).replaceAll('#', '~')}#` : row));
  const bitmap = drawSquare(pale, { colours: { '~': [230, 230, 230, 255] } });
  const { path } = readMap({ file: asPng(bitmap) }).find(first, last);
  expect(path.filter(([y, x]) => colourIn(bitmap, y, x)[0] < 255)).toEqual([]);
});
