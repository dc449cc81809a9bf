import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readImage } from '../../src/services/image/read-image.ts';
import { writePng } from '../../src/services/image/write-png.ts';
import { asJpeg, asPng, bitmapOf, drawSquare, fromPng, squareMaze } from '../support/bitmaps.ts';
import { randomOf } from '../support/boards.ts';
import { budget, job } from '../support/jobs.ts';
import { asBmp, asGif } from '../support/picture-styles.ts';
import { CHANNELS, KINDS, pngOfChunks, pngOfKind } from '../support/png-kinds.ts';

const maze = drawSquare(squareMaze(5, 1).rows);
/** All are `marked.png`, as libjpeg and ImageMagick save it. */
const fixture = (name) => readFileSync(`test/fixtures/pictures/${name}`);
const exifOf = (orientation) =>
  Buffer.from(`4d4d002a00000008000101120003000000010${'00'}${orientation}000000000000`, 'hex');

describe.each([false, true])('a PNG, interlaced: %s', (interlaced) => {
  it.each(KINDS)('of colour type %i and depth %i has the pixels that pngjs finds', (type, depth) => {
    const random = randomOf(type * 17 + depth);
    const below = (most) => Math.floor(random() * most);
    const bytes = (length) => Array.from({ length }, () => below(256));
    for (const [width, height] of [
      [13, 9],
      [3, 2],
      [33, 17],
    ]) {
      // The first pixel has the transparent colour, where the kind has one.
      const samplesAt = (y, x) => Array.from({ length: CHANNELS[type] }, () => (y + x === 0 ? 0 : below(2 ** depth)));
      const palette = [
        ['PLTE', bytes(3 * 2 ** Math.min(depth, 8))],
        ['tRNS', [90]],
      ];
      const key = [['tRNS', new Array(2 * CHANNELS[type]).fill(0)]];
      const file = pngOfKind(
        { width, height, type, depth, interlaced },
        samplesAt,
        type === 3 ? palette : type < 3 && depth > 1 ? key : [],
      );
      const { data } = fromPng(file);
      const overWhite = (i) => (i % 4 === 3 ? 255 : 255 + ((data[i] - 255) * data[i | 3]) / 255);
      const { rgba } = readImage(file, budget);
      expect(rgba.length).toBe(data.length);
      expect(Math.max(...[...rgba].map((byte, i) => Math.abs(byte - overWhite(i))))).toBeLessThan(2.6);
    }
  });
});

it.each([3, 256, 5000])('a PNG written with %i colours reads back the same', (colours) => {
  const { width, height, data } = bitmapOf(90, 70, (y, x) => [
    ((y * 90 + x) % colours) & 255,
    ((y * 90 + x) % colours) >> 8,
    7,
    255,
  ]);
  expect(fromPng(writePng({ rows: height, cols: width, rgba: new Uint8Array(data) })).data.equals(data)).toBe(true);
});

it.each([
  [1, '123456'],
  [2, '321654'],
  [3, '654321'],
  [4, '456123'],
  [5, '142536'],
  [6, '415263'],
  [7, '635241'],
  [8, '362514'],
])('EXIF orientation %i is applied', (orientation, shown) => {
  const file = pngOfKind({ width: 3, height: 2, type: 0, depth: 8 }, (y, x) => [1 + 3 * y + x], [
    ['eXIf', exifOf(orientation)],
  ]);
  expect(
    readImage(file, budget)
      .rgba.filter((_, i) => i % 4 === 0)
      .join(''),
  ).toBe(shown);
});

it('a JPEG is turned by its EXIF too', async () => {
  const [file, exif] = [asJpeg(maze), Buffer.concat([Buffer.from('Exif\0\0'), exifOf(6)])];
  const turned = Buffer.concat([
    file.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, exif.length + 2]),
    exif,
    file.subarray(2),
  ]);
  const [y, x] = (await job('solveMaze', file)).read.start;
  const { start, end } = (await job('solveMaze', turned)).read;
  expect(Math.min(...[start, end].map(([row, col]) => Math.hypot(row - x, col - (maze.height - 1 - y))))).toBeLessThan(
    2,
  );
});

it.each([
  'rgb.jpg',
  'progressive-restarts.jpg',
  'bits4.bmp',
  'rle.bmp',
  'bits16.bmp',
  'bits32.bmp',
  'interlaced.gif',
  'two-frames.gif',
])('%s has the colours of the picture that it was made from', async (name) => {
  const [{ data }, { rgba }] = [fromPng(fixture('marked.png')), readImage(fixture(name), budget)];
  expect(data.reduce((sum, byte, i) => sum + Math.abs(byte - rgba[i]), 0) / data.length).toBeLessThan(4);
  expect((await job('solveMaze', fixture(name))).read).toMatchObject({ walls: 'dark', endsBy: 'marks' });
});

it.each(['grey-restarts.jpg', 'grey-progressive-restarts.jpg', 'bits1.bmp'])(
  '%s has its walls and its floor',
  (name) => {
    const [{ data }, { rgba }] = [fromPng(fixture('marked.png')), readImage(fixture(name), budget)];
    const isGrey = (at) => at % 4 === 0 && data[at] === data[at + 1];
    expect(data.filter((byte, at) => isGrey(at) && Math.abs(byte - rgba[at]) > 60)).toHaveLength(0);
  },
);

it('a BMP may run from the top down', () => {
  const bottomUp = asBmp(maze);
  const stride = (bottomUp.length - 54) / maze.height;
  const rows = Array.from({ length: maze.height }, (_, row) =>
    bottomUp.subarray(54 + row * stride).subarray(0, stride),
  );
  const topDown = Buffer.concat([bottomUp.subarray(0, 54), ...rows.reverse()]);
  topDown.writeInt32LE(-maze.height, 22);
  expect(Buffer.from(readImage(topDown, budget).rgba).equals(maze.data)).toBe(true);
});

const resized = (file, width, height) => {
  const copy = Buffer.from(file);
  copy.writeUInt32BE(height * 65536 + width, copy.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  return copy;
};
const changed = (file, change) => {
  change(file);
  return file;
};
const endedEarly = (file) =>
  Buffer.concat([file.subarray(0, file.indexOf(Buffer.of(0xff, 0xd3))), Buffer.of(0xff, 0xd9)]);
/** Four by four pixels in two colours, with codes of three bits. */
function gifOfCodes(codes) {
  const data = Buffer.alloc(4);
  data.writeUInt32LE(codes.reduce((bits, code, i) => bits | (code << (3 * i)), 0));
  const header = Buffer.from('47494638396104000400800000000000ffffff2c0000000004000400000204', 'hex');
  return Buffer.concat([header, data, Buffer.of(0, 0x3b)]);
}
const zeros = (header, bytes) => pngOfChunks(header, [['IDAT', deflateSync(Buffer.alloc(bytes))]]);

it.each([
  ['too many pixels', zeros({ width: 60_000, height: 60_000 }, 10), 413, 'MAX_CELLS'],
  ['too many pixels in a JPEG', resized(asJpeg(maze), 60_000, 60_000), 413, 'MAX_CELLS'],
  ['a JPEG with no data for its size', resized(asJpeg(maze), 2800, 2800), 400, 'fewer pixels'],
  ['data that inflates too far', zeros({ width: 10, height: 10 }, 20_000_000), 400, 'inflates past'],
  ['too little data', zeros({ width: 100, height: 100 }, 10_000), 400, 'fewer pixels'],
  ['a cut-off PNG', asPng(maze).subarray(0, -30), 400, 'cut off'],
  ['a cut-off JPEG', asJpeg(maze).subarray(0, -30), 400, 'cut off'],
  ['what curl -d leaves of a PNG', Buffer.from('\x89PNG\x1a', 'latin1'), 400, '--data-binary'],
  ['a changed byte', asPng(maze).fill(1, 60, 61), 400, 'checksum'],
  ['too many pixels in a GIF', changed(asGif(maze), (file) => file.writeInt32LE(-1, 6)), 413, 'MAX_CELLS'],
  [
    'a GIF whose frame is larger than its screen',
    changed(asGif(maze), (file) => file.writeInt16LE(9, 6)),
    400,
    'header',
  ],
  ['a cut-off GIF', asGif(maze).subarray(0, -30), 400, 'cut off'],
  ['a GIF with too few pixels', gifOfCodes([4, 0, 1, 5]), 400, "doesn't decode"],
  ['a GIF whose codes refer to each other', gifOfCodes([4, 0, 7, 7, 7, 5]), 400, "doesn't decode"],
  ['too many pixels in a BMP', changed(asBmp(maze), (file) => file.writeInt32LE(-2e9, 22)), 413, 'MAX_CELLS'],
  ['a BMP with a vast palette', changed(asBmp(maze), (file) => file.writeInt32LE(2e9, 46)), 400, 'header'],
  ['a cut-off BMP', asBmp(maze).subarray(0, -30), 400, 'cut off'],
  ['a BMP of OS/2', changed(asBmp(maze), (file) => file.writeInt32LE(12, 14)), 400, 'rare kind'],
  ['a JPEG that ends at a restart marker', endedEarly(fixture('grey-restarts.jpg')), 400, 'cut off'],
  ['a WebP', Buffer.from('RIFF\x10\0\0\0WEBPVP8 '), 400, 'a WebP picture'],
  ['a TIFF', Buffer.from('II*\0\x08\0\0\0'), 400, 'a TIFF picture'],
  ['a HEIC', Buffer.from('\0\0\0\x18ftypheic'), 400, 'a HEIC picture'],
])('%s is refused', async (_, file, status, cause) => {
  expect(await job('solveMaze', file)).toMatchObject({ status, detail: expect.stringContaining(cause) });
});

it.each([
  ['PNG', asPng(maze)],
  ['JPEG', asJpeg(maze)],
  ['GIF', asGif(maze)],
  ['BMP', fixture('rle.bmp')],
  ['PNG with true checksums', undefined],
])('a mutated %s gets an answer or a refusal', async (_, file) => {
  const random = randomOf(5);
  const below = (most) => Math.floor(random() * most);
  const mutated = (bytes) => {
    const copy = Buffer.from(bytes);
    for (let n = 1 + below(4); n > 0; n--)
      copy[below(random() < 0.5 ? copy.length : Math.min(700, copy.length))] = below(256);
    return random() < 0.1 ? copy.subarray(0, below(copy.length)) : copy;
  };
  const statuses = new Set();
  for (let i = 0; i < 400; i++) {
    const [type, depth] = KINDS[below(KINDS.length)];
    const header = { width: 1 + below(20), height: 1 + below(20), type, depth, interlaced: random() < 0.3 };
    const noise = () => Array.from({ length: CHANNELS[type] }, () => below(2) * (2 ** depth - 1));
    const chunks = [
      ['PLTE', mutated(Buffer.alloc(6, 200))],
      ['tRNS', mutated(Buffer.alloc(6))],
      ['eXIf', mutated(exifOf(6))],
    ];
    const made = () =>
      i % 2
        ? pngOfKind(header, noise, chunks)
        : pngOfChunks(header, [['IDAT', mutated(deflateSync(Buffer.alloc(420, 1)))]]);
    statuses.add((await job('solveMaze', file ? mutated(file) : made())).status);
  }
  expect([...statuses].filter((status) => status !== 200 && status !== 413)).toEqual([400]);
});
