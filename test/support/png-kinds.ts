// Writes a PNG of any colour type, depth and interlacing, with every filter in turn.
import { crc32, deflateSync } from 'node:zlib';

export const KINDS = [
  [0, 1],
  [0, 2],
  [0, 4],
  [0, 8],
  [0, 16],
  [2, 8],
  [2, 16],
  [3, 1],
  [3, 2],
  [3, 4],
  [3, 8],
  [4, 8],
  [4, 16],
  [6, 8],
  [6, 16],
];
export const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const PASSES = [
  [0, 0, 8, 8],
  [0, 4, 8, 8],
  [4, 0, 8, 4],
  [0, 2, 4, 4],
  [2, 0, 4, 2],
  [0, 1, 2, 2],
  [1, 0, 2, 1],
];

const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');

export function pngOfChunks({ width, height, depth = 8, type = 0, interlaced = false }, chunks) {
  const header = Buffer.concat([word(width), word(height), Buffer.from([depth, type, 0, 0, Number(interlaced)])]);
  const framed = [['IHDR', header], ...chunks, ['IEND', []]].map(([name, data]) => {
    const named = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
    return Buffer.concat([word(data.length), named, word(crc32(named))]);
  });
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...framed]);
}

function filtered(row, above, step, filter) {
  return row.map((byte, i) => {
    const [a, b, c] = [row[i - step] ?? 0, above[i] ?? 0, above[i - step] ?? 0];
    const [paeth] = [a, b, c].sort((p, q) => Math.abs(a + b - c - p) - Math.abs(a + b - c - q));
    return (byte - [0, a, b, (a + b) >> 1, paeth][filter]) & 255;
  });
}

/** `samplesAt` gives a pixel's samples. */
export function pngOfKind(header, samplesAt, chunks = []) {
  const { width, height, depth, type, interlaced } = header;
  const bytes = [];
  for (const [top, left, down, across] of interlaced ? PASSES : [[0, 0, 1, 1]]) {
    for (let y = top, above = []; y < height && left < width; y += down) {
      let bits = '';
      for (let x = left; x < width; x += across)
        bits += samplesAt(y, x)
          .map((sample) => sample.toString(2).padStart(depth, '0'))
          .join('');
      const row = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
      const filter = (y + left + top) % 5;
      bytes.push(filter, ...filtered(row, above, Math.ceil((CHANNELS[type] * depth) / 8), filter));
      above = row;
    }
  }
  const data = deflateSync(Buffer.from(bytes));
  return pngOfChunks(header, [...chunks, ['IDAT', data.subarray(0, 5)], ['IDAT', data.subarray(5)]]);
}
