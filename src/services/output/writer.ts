import { newBytes, utf8Of } from '../../core/grid/bytes.ts';
import { answerTooLarge, type Budget, MEGABYTE } from '../../core/limits.ts';

const LONGEST_PENDING = 1 << 16;
const BYTES_PER_STEP = 4;
const LONG_STRIDES = { above: MEGABYTE, below: 32 * MEGABYTE };
const NO_BYTES = newBytes(0);

/** Builds an answer that may be large, and refuses it as soon as it passes the limit. */
export class Writer {
  private readonly budget: Budget;
  private readonly most: number;
  private written = NO_BYTES;
  private pending = '';
  private size = 0;

  constructor(budget: Budget, unlimited = false) {
    this.most = unlimited ? Infinity : budget.maxAnswerBytes;
    this.budget = budget;
  }

  /** Refuses now if at least this many more bytes are sure to follow and can't fit. */
  check(bytes: number): void {
    if (this.size + bytes > this.most) throw answerTooLarge(this.budget);
  }

  readonly text = (text: string): void => {
    this.pending += text;
    if (this.pending.length > LONGEST_PENDING) this.flush();
  };

  lines(lines: string[]): void {
    for (const line of lines) this.text(`${line}\n`);
  }

  bytes(chunk: Uint8Array): void {
    this.flush();
    this.add(chunk);
  }

  finish(): string | Uint8Array {
    if (this.size === 0 && this.pending.length * 3 <= this.most) return this.pending;
    this.flush();
    return this.written.subarray(0, this.size);
  }

  private flush(): void {
    if (this.pending) this.add(utf8Of(this.pending));
    this.pending = '';
  }

  private add(chunk: Uint8Array): void {
    this.check(chunk.length);
    this.budget.spend(chunk.length / BYTES_PER_STEP);
    const needed = this.size + chunk.length;
    if (needed > this.written.length) {
      // Pages that are never written cost nothing, so a large answer grows in long strides, and is not in memory twice.
      const stride = needed > LONG_STRIDES.above && needed < LONG_STRIDES.below ? 16 : 2;
      const larger = newBytes(Math.min(needed * stride, this.most));
      larger.set(this.written.subarray(0, this.size));
      this.written = larger;
    }
    this.written.set(chunk, this.size);
    this.size = needed;
  }
}
