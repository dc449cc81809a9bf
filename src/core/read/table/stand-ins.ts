// A picture has one character for each cell, so a longer value, such as -1 or 200, borrows one.
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import type { Options } from '../candidate.ts';

/** ①, ② and so on. */
const FIRST = 0x2460;
const MOST = 60;

export class StandIns {
  /** In the order of their characters. */
  private readonly values: string[] = [];
  private readonly open?: Set<string>;

  constructor({ openValues, marks, terrain = '' }: Options) {
    this.open = openValues && new Set([...openValues.map(String), ...(marks ?? []), ...terrain]);
  }

  get isEmpty(): boolean {
    return this.values.length === 0;
  }

  /** A tile map may have more values than a picture has characters, so with `openValues` its walls all become "#". */
  readonly charOf = (cell: string): string => {
    if (this.open && /^-?\d/.test(cell) && !this.open.has(cell)) return '#';
    const code = cell.codePointAt(0) ?? 0;
    const isBorrowed = code >= FIRST && code < FIRST + MOST;
    if (cell.length === (code > 0xffff ? 2 : 1) && !isBorrowed) return cell;
    return this.values.includes(cell) ? this.find(cell) : this.lend(cell);
  };

  /** A cell as the caller wrote it. */
  valueOf(char: string): string {
    return (char.charCodeAt(0) >= FIRST && this.values[char.charCodeAt(0) - FIRST]) || char;
  }

  /** The character for a value that an option names. */
  find(value: string): string {
    const index = this.values.indexOf(value);
    return index < 0 ? value : String.fromCharCode(FIRST + index);
  }

  private lend(value: string): string {
    if (this.values.length === MOST) {
      if (this.open) return '.';
      const advice = say`if this is a tile map, list the open ones with ${option('openValues')}`;
      throw invalid(say`the cells have over ${MOST} different values; ${advice}`);
    }
    this.values.push(value);
    return this.find(value);
  }
}
