// The kinds of long list that answers have.

import { type Picture, pictureRows } from '../../core/draw/picture.ts';
import { type Point, pointOf, pointsOf, type Shape } from '../../core/grid/grid.ts';
import type { List } from '../../core/grid/list.ts';
import { type Compact, LongList } from './compact.ts';
import type { Writer } from './writer.ts';

/** Past this many path cells or board cells, an answer leaves out the path or the drawing unless it was asked for. */
export const MOST_CELLS_UNASKED = 1_000_000;
/** `[0,0],` */
export const FEWEST_BYTES_PER_POINT = 6;
/** Up to this many points are quicker as arrays. */
export const SHORT_PATH = 32;

const CELLS_AT_A_TIME = 1 << 16;
/** The writer copies what it is given, so one is enough. It has room for a point past the mark. */
const POINTS_AS_BYTES = new Uint8Array(CELLS_AT_A_TIME + 32);
const [OPEN_BRACKET, COMMA, CLOSE_BRACKET, ZERO] = [91, 44, 93, 48];

export function pointList(shape: Shape, cells: Int32Array): Compact<Point[]> {
  if (cells.length <= SHORT_PATH) return pointsOf(shape, cells);
  return new LongList<Point>({
    leastBytes: cells.length * FEWEST_BYTES_PER_POINT,
    *items() {
      for (const cell of cells) yield pointOf(shape, cell);
    },
    write: (writer) => writePoints(shape, cells, writer),
  });
}

/** Digits go straight into bytes: an array for each point would cost ten times more. */
function writePoints({ width }: Shape, cells: Int32Array, writer: Writer): void {
  const bytes = POINTS_AS_BYTES;
  let at = 0;
  for (let i = 0; i < cells.length; i++) {
    const line = (cells[i] / width) | 0;
    bytes[at++] = i === 0 ? OPEN_BRACKET : COMMA;
    bytes[at++] = OPEN_BRACKET;
    at = writeNumber(bytes, at, line - 1);
    bytes[at++] = COMMA;
    at = writeNumber(bytes, at, cells[i] - Math.imul(line, width) - 1);
    bytes[at++] = CLOSE_BRACKET;
    if (at < CELLS_AT_A_TIME) continue;
    writer.bytes(bytes.subarray(0, at));
    at = 0;
  }
  bytes[at++] = CLOSE_BRACKET;
  writer.bytes(bytes.subarray(0, at));
}

function writeNumber(bytes: Uint8Array, from: number, value: number): number {
  if (value >= 100 && value < 1000) {
    const tens = (value / 10) | 0;
    const hundreds = (value / 100) | 0;
    bytes[from] = ZERO + hundreds;
    bytes[from + 1] = ZERO + tens - 10 * hundreds;
    bytes[from + 2] = ZERO + value - 10 * tens;
    return from + 3;
  }
  let end = from + 1;
  for (let limit = 10; limit <= value; limit *= 10) end++;
  for (let at = end - 1, rest = value; at >= from; at--, rest = (rest / 10) | 0) bytes[at] = ZERO + (rest % 10);
  return end;
}

/** Some rows at a time, since millions of short strings weigh far more than their text. */
function* batchesOfRows(picture: Picture): Generator<string[], void> {
  const step = Math.ceil(CELLS_AT_A_TIME / picture.width);
  for (let from = 0; from < picture.rows; from += step)
    yield pictureRows(picture, from, Math.min(from + step, picture.rows));
}

export function rowList(picture: Picture): Compact<string[]> {
  if (picture.codes.length <= CELLS_AT_A_TIME) return pictureRows(picture);
  return new LongList<string>({
    leastBytes: picture.rows * (picture.cols + 3),
    *items() {
      for (const rows of batchesOfRows(picture)) yield* rows;
    },
    write(writer) {
      let lead = '[';
      for (const rows of batchesOfRows(picture)) {
        writer.text(lead + JSON.stringify(rows).slice(1, -1));
        lead = ',';
      }
      writer.text(']');
    },
  });
}

export function writePicture(picture: Picture, writer: Writer): void {
  if (picture.codes.length <= CELLS_AT_A_TIME) writer.lines(pictureRows(picture));
  else for (const rows of batchesOfRows(picture)) writer.text(`${rows.join('\n')}\n`);
}

export function itemList<Item>(list: List<Compact<Item> & Item>, leastBytesEach: number): Item[] | LongList<Item> {
  return list.held ?? new LongList<Item>({ leastBytes: list.length * leastBytesEach, items: () => list });
}
