import { newBytes, utf8Of } from '../../core/grid/bytes.ts';
import { answerTooLarge, type Budget } from '../../core/limits.ts';

const LONGEST_PENDING = 1 << 16;
const BYTES_PER_STEP = 4;

/** Builds an answer that may be large, and refuses it as soon as it passes the limit. */
export class Writer {
  private readonly budget: Budget;
  private readonly most: number;
  private readonly chunks: Uint8Array[] = [];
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
    if (this.chunks.length === 0 && this.pending.length * 3 <= this.most) return this.pending;
    this.flush();
    if (this.chunks.length === 1) return this.chunks[0];
    const whole = newBytes(this.size);
    let at = 0;
    for (const chunk of this.chunks) {
      whole.set(chunk, at);
      at += chunk.length;
    }
    return whole;
  }

  private flush(): void {
    if (this.pending) this.add(utf8Of(this.pending));
    this.pending = '';
  }

  private add(chunk: Uint8Array): void {
    this.check(chunk.length);
    this.budget.spend(chunk.length / BYTES_PER_STEP);
    this.size += chunk.length;
    this.chunks.push(chunk);
  }
}
