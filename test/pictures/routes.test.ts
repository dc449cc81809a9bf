import { describe, expect, it } from 'vitest';
import { solveMaze } from '../../src/index.ts';
import {
  asJpeg,
  asPng,
  BLACK,
  bitmapOf,
  CLEAR,
  colourIn,
  drawHexagons,
  drawRound,
  drawSquare,
  fromPng,
  shrunk,
  squareMaze,
  WHITE,
  withCell,
} from '../support/bitmaps.ts';
import { randomOf } from '../support/boards.ts';
import { job, pass } from '../support/jobs.ts';

const SEEDS = Array.from({ length: Number(process.env.PICTURE_SEEDS ?? 4) }, (_, i) => i + 1);
const INVERTED = { '#': WHITE, '.': BLACK };

const [GREEN, RED] = [
  [0, 200, 0, 255],
  [230, 0, 0, 255],
];
const grey = (level) => [level, level, level, 255];

/** `colourAt` is false where the bitmap stays as it is. */
function over(bitmap, colourAt) {
  return { ...bitmap, ...bitmapOf(bitmap.width, bitmap.height, (y, x) => colourAt(y, x) || colourIn(bitmap, y, x)) };
}

function captioned(bitmap) {
  const { width, height, cellAt } = bitmap;
  const isCaption = (y, x) => (y > 4 && y < 12 && x % 9 < 5 && x > 20) || (y === 16 && x > 4);
  return {
    ...bitmapOf(width, height + 20, (y, x) =>
      y < height ? colourIn(bitmap, y, x) : isCaption(y - height, x) ? BLACK : WHITE,
    ),
    cellAt,
  };
}

function bordered(bitmap) {
  const { width, cellAt } = bitmap;
  const isBorder = (y, x) => [2, 3].includes(Math.min(y, x, width - 1 - y, width - 1 - x));
  return { ...bitmapOf(width, width, (y, x) => (isBorder(y, x) ? BLACK : colourIn(bitmap, y, x))), cellAt };
}

const small = (bitmap, by) => ({ ...shrunk(bitmap, by), cellAt: (at) => bitmap.cellAt(Math.floor((at + 0.5) * by)) });

/** The last item says whether it must be solved. A wrong route fails either way. */
const STYLES = [
  ['thin walls', (rows) => drawSquare(rows), true],
  ['hairlines', (rows) => drawSquare(rows, { wall: 1, corridor: 15 }), true],
  ['blocks and no margin', (rows) => drawSquare(rows, { wall: 7, corridor: 7, margin: 0 }), true],
  ['single pixels', (rows) => drawSquare(rows, { wall: 1, corridor: 1, margin: 0 }), true],
  ['single pixels and a margin', (rows) => drawSquare(rows, { wall: 1, corridor: 1, margin: 3 }), true],
  ['a caption', (rows) => captioned(drawSquare(rows)), true],
  ['a border around the page', (rows) => bordered(drawSquare(rows, { margin: 20 })), true],
  ['light walls', (rows) => drawSquare(rows, { colours: INVERTED }), true],
  ['light walls and a wide margin', (rows) => drawSquare(rows, { colours: INVERTED, margin: 45 }), true],
  ['thick walls in a border', (rows) => bordered(drawSquare(rows, { wall: 10, corridor: 14, margin: 30 })), true],
  [
    'thin blue walls and a wide margin',
    (rows) => drawSquare(rows, { colours: { '#': [20, 40, 200, 255] }, margin: 60 }),
    true,
  ],
  ['light walls and no margin', (rows) => drawSquare(rows, { colours: INVERTED, margin: 0 }), true],
  ['light blocks', (rows) => drawSquare(rows, { colours: INVERTED, wall: 6, corridor: 6 }), false],
  ['light pixels', (rows) => drawSquare(rows, { colours: INVERTED, wall: 1, corridor: 1, margin: 0 }), false],
  [
    'blue on cream',
    (rows) => drawSquare(rows, { colours: { '#': [20, 40, 200, 255], '.': [255, 250, 220, 255] } }),
    true,
  ],
  ['a clear floor', (rows) => drawSquare(rows, { colours: { '.': CLEAR } }), true],
  ['white on a clear floor', (rows) => drawSquare(rows, { colours: { '#': WHITE, '.': CLEAR } }), true],
  ['half its size', (rows) => small(drawSquare(rows, { wall: 3, corridor: 14 }), 2), false],
  ['a fifth of its size', (rows) => small(drawSquare(rows, { wall: 2, corridor: 15 }), 5), false],
];

/** The rooms and doors that a route passes, which in a perfect maze must be just those of the one way. */
function expectWay({ results: [{ path }] }, { cellAt }, way) {
  const rooms = (cells) =>
    [
      ...new Set(cells.filter(([row, col]) => row % 2 === 1 && col % 2 === 1 && row < way.at(-1)[0] + 1).map(String)),
    ].sort();
  expect(rooms(path.map((point) => point.map(cellAt)))).toEqual(rooms(way));
  expectUnbroken(path);
}

function expectUnbroken(path) {
  expect(
    path.filter(([y, x], i) => i > 0 && Math.abs(y - path[i - 1][0]) + Math.abs(x - path[i - 1][1]) !== 1),
  ).toEqual([]);
}

function expectOnFloor(path, bitmap) {
  expectUnbroken(path);
  expect(path.filter(([y, x]) => colourIn(bitmap, y, x).join() === BLACK.join())).toEqual([]);
}

describe.each(STYLES)('a maze with %s', (_, draw, isSolved) => {
  describe.each(['gaps', 'marks'])('and %s', (endsBy) => {
    const mazeOf = (seed) => {
      const { rows, way } = squareMaze(5 + (seed % 7), seed);
      if (endsBy === 'gaps') return { rows, way };
      const closed = withCell(withCell(rows, way[0], '#'), way.at(-1), '#');
      return { rows: withCell(withCell(closed, way[1], 'S'), way.at(-2), 'E'), way: way.slice(1, -1) };
    };

    it(isSolved ? 'gets its one route' : 'gets its one route, or a refusal', async () => {
      for (const { rows, way } of SEEDS.map(mazeOf)) {
        const bitmap = draw(rows);
        const answer = await job('solveMaze', asPng(bitmap));
        if (!isSolved && answer.status === 400) continue;
        expect(answer).toMatchObject({ status: 200, read: { endsBy } });
        expectWay(answer, bitmap, way);
      }
    });

    it('gets none once it is blocked', async () => {
      for (const { rows, way } of SEEDS.map(mazeOf)) {
        const doors = way.filter(([row, col]) => (row + col) % 2);
        for (const door of [doors[0], doors[doors.length >> 1]])
          expect(await job('solveMaze', asPng(draw(withCell(rows, door, '#'))), 'path=false')).toMatchObject({
            status: 400,
            detail: expect.stringMatching(
              /no path|no start and end|dark parts or its light|can't be reached|faint lines|two clear tones/,
            ),
          });
      }
    });
  });
});

const { rows, way } = squareMaze(6, 9);
const square = drawSquare(rows);

it('a JPEG gets the same route', async () => {
  expectWay(await job('solveMaze', asJpeg(square, 50)), square, way);
});

it('a route keeps off the walls, and in corridors of one pixel is a shortest one', async () => {
  const [{ path }] = (await job('solveMaze', asPng(square))).results;
  const touches = ([y, x]) =>
    [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => colourIn(square, y + down, x + across)[0] === 0));
  expect(path.filter(touches)).toEqual([]);
  expect(
    (await job('solveMaze', asPng(drawSquare(rows, { wall: 1, corridor: 1, margin: 0 })))).results[0].path,
  ).toEqual(way);
});

it('an arrow through a gap makes no two gaps of it', async () => {
  const x = 8 + (way[0][1] >> 1) * 12 + 6;
  const arrowed = bitmapOf(square.width, square.height, (row, col) =>
    row > 1 && row < 12 && col === x ? BLACK : colourIn(square, row, col),
  );
  expectWay(await job('solveMaze', asPng(arrowed)), square, way);
});

it('a faint wall is not walked through', async () => {
  const door = way.filter(([row, col]) => (row + col) % 2)[3];
  const faint = drawSquare(withCell(rows, door, '~'), { colours: { '~': [205, 205, 205, 255] } });
  expect((await job('solveMaze', asPng(faint))).detail).toContain('faint lines');
});

it.each(SEEDS)('round maze %i is solved from its gap to its centre', async (seed) => {
  const round = drawRound(4, seed);
  const { read, results } = await job('solveMaze', asPng(round));
  expect(read.start[0]).toBeLessThan(round.height / 4);
  expect(Math.hypot(...read.end.map((at) => at - round.height / 2))).toBeLessThan(4);
  expect(read.toCentre).toBe(true);
  expectOnFloor(results[0].path, round);
});

it.each(SEEDS)('hexagonal maze %i is solved through the rooms of its one way', async (seed) => {
  const hexagons = drawHexagons(6, seed);
  const [{ path }] = (await job('solveMaze', asPng(hexagons))).results;
  expectOnFloor(path, hexagons);
  expect(hexagons.way.filter(([y, x]) => !path.some((at) => Math.hypot(at[0] - y, at[1] - x) < 12))).toEqual([]);
});

it('a coloured bar across the way is not walked through', async () => {
  const door = way.filter(([row, col]) => (row + col) % 2)[3];
  const barred = drawSquare(withCell(rows, door, '~'), { wall: 6, corridor: 14, colours: { '~': [20, 20, 160, 255] } });
  expect((await job('solveMaze', asPng(barred))).detail).toContain('coloured bar');
});

describe('a maze whose right side is cut off', () => {
  const mazes = Array.from({ length: 25 }, (_, seed) => squareMaze(6, seed));
  const cut = (drawn) => {
    const whole = drawSquare(drawn, { wall: 6, corridor: 14, margin: 20 });
    return bitmapOf(whole.width - 27, whole.height, (y, x) => colourIn(whole, y, x));
  };

  it('gets no route by its gaps', async () => {
    for (const maze of mazes) expect((await job('solveMaze', asPng(cut(maze.rows)))).status).toBe(400);
  });

  it('keeps the walls that the cut has parted from the rest', async () => {
    const room = Array.from({ length: 13 }, (_, row) => (row % 12 ? `#${'.'.repeat(11)}#` : '#'.repeat(13)));
    const stub = cut(withCell(withCell(withCell(room, [1, 11], 'S'), [3, 11], 'E'), [2, 11], '#'));
    const [{ path }] = (await job('solveMaze', asPng(stub))).results;
    expectOnFloor(path, stub);
  });
});

describe.each([
  [
    'rings round its ends, which take in walls',
    (drawn) => {
      const shut = withCell(withCell(drawn, way[0], '#'), way.at(-1), '#');
      const plain = drawSquare(shut, { wall: 4, corridor: 26, margin: 30 });
      const [from, to] = [way[1], way.at(-2)].map((room) => room.map((at) => 30 + (at >> 1) * 30 + 17));
      const isOnRing = (middle, y, x) => Math.abs(Math.hypot(y - middle[0], x - middle[1]) - 24) < 2.5;
      return over(plain, (y, x) => (isOnRing(from, y, x) && GREEN) || (isOnRing(to, y, x) && RED));
    },
  ],
  [
    'dots outside its gaps, and a box round them',
    (drawn) => {
      const plain = drawSquare(drawn, { wall: 3, corridor: 27, margin: 44 });
      const [from, to] = [way[0], way.at(-1)].map(([row, col]) => [
        row ? plain.height - 30 : 30,
        44 + (col >> 1) * 30 + 16,
      ]);
      const isOnDot = (middle, y, x) => Math.hypot(y - middle[0], x - middle[1]) < 7;
      const isBox = (y, x) => Math.abs(Math.min(y, x, plain.width - y, plain.width - x) - 9) < 2;
      return over(
        plain,
        (y, x) => (isOnDot(from, y, x) && GREEN) || (isOnDot(to, y, x) && RED) || (isBox(y, x) && BLACK),
      );
    },
  ],
  [
    'lined paper under it',
    (drawn) => {
      const plain = drawSquare(drawn, { wall: 3, corridor: 27, margin: 30 });
      return over(plain, (y, x) => y % 13 === 0 && colourIn(plain, y, x)[0] > 0 && [200, 215, 240, 255]);
    },
  ],
  [
    'a chequered floor',
    (drawn) => {
      const plain = drawSquare(drawn, { wall: 12, corridor: 12, margin: 0 });
      return over(
        plain,
        (y, x) => colourIn(plain, y, x)[0] > 0 && (plain.cellAt(y) + plain.cellAt(x)) % 2 && grey(230),
      );
    },
  ],
  [
    'grid lines a little fainter than its walls',
    (drawn) => {
      const ruled = drawn.map((row, i) => (i % 12 ? row.replace(/\./g, (_, at) => ((i + at) % 2 ? '~' : '.')) : row));
      return drawSquare(ruled, { wall: 2, corridor: 20, colours: { '#': grey(100), '~': grey(150) } });
    },
  ],
  [
    'white walls on a grey floor, in a black frame',
    (drawn) => {
      const white = drawn.map((row, i) => (i % 12 ? `#${row.slice(1, -1).replaceAll('#', '~')}#` : row));
      return drawSquare(white, { wall: 2, corridor: 28, colours: { '.': grey(200), '~': WHITE } });
    },
  ],
])('a maze with %s', (_, draw) => {
  it('is solved, and is refused once it is blocked', async () => {
    const bitmap = draw(rows);
    expectWay(await job('solveMaze', asPng(bitmap)), bitmap, way);
    const door = way.filter(([row, col]) => (row + col) % 2)[3];
    expect((await job('solveMaze', asPng(draw(withCell(rows, door, '#'))))).status).toBe(400);
  });
});

it('walls that glare has washed out are not walked through', async () => {
  const door = way.filter(([row, col]) => (row + col) % 2)[3];
  const plain = drawSquare(withCell(rows, door, '#'), {
    wall: 3,
    corridor: 27,
    margin: 200,
    colours: { '.': grey(200) },
  });
  const [top, left] = door.map((at) => 200 + 15 * at);
  const glaring = over(plain, (y, x) => {
    const glare = Math.max(1 - (Math.hypot(y - top, x - left) / 70) ** 2, 0);
    return grey(Math.round(255 * glare + colourIn(plain, y, x)[0] * (1 - glare)));
  });
  expect((await job('solveMaze', asPng(glaring))).status).toBe(400);
});

it('scattered blocks under a title are solved within their box', async () => {
  const random = randomOf(4);
  const cells = Array.from({ length: 19 }, () => Array.from({ length: 19 }, () => (random() < 0.2 ? '#' : '.')));
  [cells[9][2], cells[9][16]] = ['S', 'E'];
  const draw = () =>
    captioned(
      drawSquare(
        cells.map((row) => row.join('')),
        { wall: 12, corridor: 12, margin: 14 },
      ),
    );
  expectOnFloor((await job('solveMaze', asPng(draw()))).results[0].path, draw());
  for (const row of cells) row[9] = '#';
  expect((await job('solveMaze', asPng(draw()))).status).toBe(400);
});

it('start and end stand in for gaps', async () => {
  const pixelOf = (cell) => cell.map((at) => 8 + (at >> 1) * 12 + 2);
  const [start, end] = [pixelOf(way[3]), pixelOf(way[9])];
  const answer = await job('solveMaze', asPng(square), `start=${start}&end=${end}`);
  expect(answer.read).toEqual({ walls: 'dark', start, end, endsBy: 'options' });
  expectWay(answer, square, way.slice(3, 10));
  expect((await job('solveMaze', asPng(square), `start=8,8&end=${end}`)).detail).toContain('is on a wall');
});

it.each([
  [
    'every tone',
    bitmapOf(64, 64, (y, x) => [0, 0, 0].fill((y * 97 + x * x * 41) % 256).concat(255)),
    '',
    'two clear tones',
  ],
  ['a gradient', bitmapOf(64, 64, (y, x) => [2 * (y + x), 2 * (y + x), 2 * (y + x), 255]), '', 'no start and end'],
  ['a blank', bitmapOf(9, 9, () => WHITE), '', 'blank'],
  ['an option for text', square, 'wallChars=x', "doesn't go with a picture"],
])('%s is refused', async (_, bitmap, query, cause) => {
  expect((await job('solveMaze', asPng(bitmap), query)).detail).toContain(cause);
});

describe('the answer', () => {
  const file = asPng(square);

  it('as PNG is the original with the route over its floor', async () => {
    const { type, body } = await pass('solveMaze', file, 'format=png');
    const solved = fromPng(body);
    expect([type, solved.width, solved.height]).toEqual(['image/png', square.width, square.height]);
    const [{ path }] = (await job('solveMaze', file)).results;
    expect(new Set(path.map(([y, x]) => String(colourIn(solved, y, x))))).toEqual(new Set(['230,30,40,255']));
    expect(square.data.every((byte, i) => byte === 255 || solved.data[i] === 0)).toBe(true);
    expect(solveMaze({ file, format: 'png' })).toEqual(new Uint8Array(body));
  });

  it('as text says how to get the picture, and as JSON has no drawing', async () => {
    expect((await pass('solveMaze', file)).text).toMatch(/^Found a route of .*format=png.*\nRead as: walls "dark"/);
    expect(Object.keys((await job('solveMaze', file, 'drawing=true')).results[0])).toEqual([
      'found',
      'steps',
      'cost',
      'path',
    ]);
  });

  it('to one text maze can be a PNG, and to several not', async () => {
    const drawn = fromPng((await pass('solveMaze', 'S#E\n...\n', 'format=png')).body);
    const middleOf = (row, col) => String(colourIn(drawn, 24 * row + 12, 24 * col + 12));
    expect([middleOf(0, 1), middleOf(1, 1)]).toEqual(['38,42,51,255', '230,30,40,255']);
    expect((await pass('solveMaze', { mazes: [{ grid: ['SE'] }, { grid: ['SE'] }] }, 'format=png')).status).toBe(406);
  });
});
