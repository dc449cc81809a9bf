// From the inflated bytes of a PNG's rows to pixels.
import { damaged } from './refusals.ts';

export interface PngKind {
  channels: number;
  depth: number;
  isIndexed: boolean;
  palette?: Uint8Array;
  /** The alpha of each colour in the palette, or else the one colour that is transparent. */
  transparent?: Uint8Array;
}

type RowReader = (raw: Uint8Array, at: number, cols: number, first: number, stride: number) => void;

const [NONE, SUB, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

/** A row begins with the number of a filter, and holds differences from the bytes to the left and above. */
export function unfilter(raw: Uint8Array, at: number, length: number, pixelBytes: number, hasAbove: boolean): void {
  const filter = raw[at];
  if (filter > PAETH) throw damaged('PNG', 'a row has an unknown filter');
  if (filter === NONE) return;
  const [second, end, back] = [at + 1 + pixelBytes, at + 1 + length, length + 1];
  for (let i = at + 1; i < end; i++) {
    const left = i >= second ? raw[i - pixelBytes] : 0;
    const above = hasAbove ? raw[i - back] : 0;
    if (filter === SUB) raw[i] += left;
    else if (filter === UP) raw[i] += above;
    else if (filter === AVERAGE) raw[i] += (left + above) >> 1;
    else raw[i] += nearest(left, above, hasAbove && i >= second ? raw[i - back - pixelBytes] : 0);
  }
}

function nearest(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
}

export function rowReader(kind: PngKind, rgba: Uint8Array, pixels: Int32Array): RowReader {
  return kind.channels === 1 && kind.depth <= 8 ? byTable(kind, pixels) : bySamples(kind, rgba);
}

function byTable({ depth, isIndexed, palette, transparent }: PngKind, pixels: Int32Array): RowReader {
  const most = (1 << depth) - 1;
  const count = isIndexed ? Math.floor((palette?.length ?? 0) / 3) : most + 1;
  const colours = new Uint8Array(4 * 256);
  for (let value = 0; value < Math.min(count, 256); value++) {
    const grey = (value * 255) / most;
    const colour = isIndexed && palette ? palette.subarray(3 * value, 3 * value + 3) : [grey, grey, grey];
    colours.set(
      [...colour, isIndexed ? (transparent?.[value] ?? 255) : transparent?.[1] === value ? 0 : 255],
      4 * value,
    );
  }
  const table = new Int32Array(colours.buffer);
  return (raw, at, cols, first, stride) => {
    for (let col = 0, bit = 0; col < cols; col++, bit += depth) {
      const value = (raw[at + (bit >>> 3)] >> (8 - depth - (bit & 7))) & most;
      if (value >= count) throw damaged('PNG', 'a pixel has a colour that its palette lacks');
      pixels[first + col * stride] = table[value];
    }
  };
}

/** Of 16 bits, the upper 8 are kept. */
function bySamples({ channels, depth, transparent }: PngKind, rgba: Uint8Array): RowReader {
  const bytes = depth / 8;
  const next = channels > 2 ? bytes : 0;
  const alpha = channels % 2 === 0 ? (channels - 1) * bytes : -1;
  const key =
    alpha < 0 ? transparent?.filter((_, i) => bytes === 2 || i % 2 === 1).subarray(0, channels * bytes) : undefined;
  const isKey = (raw: Uint8Array, at: number): boolean =>
    key?.length === channels * bytes && key.every((byte, i) => raw[at + i] === byte);
  return (raw, from, cols, first, stride) => {
    for (let col = 0, at = from, to = 4 * first; col < cols; col++, at += channels * bytes, to += 4 * stride) {
      rgba[to] = raw[at];
      rgba[to + 1] = raw[at + next];
      rgba[to + 2] = raw[at + 2 * next];
      rgba[to + 3] = alpha >= 0 ? raw[at + alpha] : key && isKey(raw, at) ? 0 : 255;
    }
  };
}
