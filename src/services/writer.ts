import { colOf, rowOf, type Shape } from '../core/grid/grid.ts';
import { answerTooLarge, type Budget } from '../core/limits.ts';

/** Past this many path cells or board cells, an answer leaves out the path or the drawing unless it was asked for. */
export const MOST_CELLS_UNASKED = 1_000_000;

const LONGEST_PENDING = 1 << 16;
const BYTES_PER_STEP = 4;
const SHORT_PATH = 32;
/** `[0,0],` */
export const FEWEST_BYTES_PER_POINT = 6;
const [OPEN_BRACKET, COMMA, CLOSE_BRACKET, ZERO] = [91, 44, 93, 48];

/** Builds an answer that may be large, and refuses it as soon as it passes the limit. */
export class Writer {
  private readonly budget: Budget;
  private readonly chunks: Buffer[] = [];
  private pending = '';
  private size = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Refuses now if at least this many more bytes are sure to follow and can't fit. */
  check(bytes: number): void {
    if (this.size + bytes > this.budget.maxAnswerBytes) throw answerTooLarge(this.budget);
  }

  readonly text = (text: string): void => {
    this.pending += text;
    if (this.pending.length > LONGEST_PENDING) this.flush();
  };

  lines(lines: string[]): void {
    for (const line of lines) this.text(`${line}\n`);
  }

  /** Cells as a JSON list of points. Digits go straight into bytes: an array for each point would cost ten times more. */
  points(shape: Shape, cells: Int32Array): void {
    if (cells.length <= SHORT_PATH) {
      let list = '';
      for (const cell of cells) list += `${list ? ',' : ''}[${rowOf(shape, cell)},${colOf(shape, cell)}]`;
      this.text(`[${list}]`);
      return;
    }
    this.check(cells.length * FEWEST_BYTES_PER_POINT);
    this.flush();
    for (let from = 0; from < cells.length; from += LONGEST_PENDING) {
      const batch = cells.subarray(from, from + LONGEST_PENDING);
      const bytes = Buffer.allocUnsafe(batch.length * `,[${shape.rows},${shape.cols}]`.length);
      let at = 0;
      for (let i = 0; i < batch.length; i++) {
        bytes[at++] = from + i === 0 ? OPEN_BRACKET : COMMA;
        bytes[at++] = OPEN_BRACKET;
        at = writeNumber(bytes, at, rowOf(shape, batch[i]));
        bytes[at++] = COMMA;
        at = writeNumber(bytes, at, colOf(shape, batch[i]));
        bytes[at++] = CLOSE_BRACKET;
      }
      this.add(bytes.subarray(0, at));
    }
    this.text(']');
  }

  finish(): string | Buffer {
    if (this.chunks.length === 0 && this.pending.length * 3 <= this.budget.maxAnswerBytes) return this.pending;
    this.flush();
    return this.chunks.length === 1 ? this.chunks[0] : Buffer.concat(this.chunks);
  }

  private flush(): void {
    if (this.pending) this.add(Buffer.from(this.pending));
    this.pending = '';
  }

  private add(chunk: Buffer): void {
    this.check(chunk.length);
    this.budget.spend(chunk.length / BYTES_PER_STEP);
    this.size += chunk.length;
    this.chunks.push(chunk);
  }
}

function writeNumber(bytes: Buffer, from: number, value: number): number {
  let end = from + 1;
  for (let limit = 10; limit <= value; limit *= 10) end++;
  for (let at = end - 1, rest = value; at >= from; at--, rest = (rest / 10) | 0) bytes[at] = ZERO + (rest % 10);
  return end;
}
