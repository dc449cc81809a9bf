import type { Budget } from '../limits.ts';
import { type Place, Problem } from '../problem.ts';
import { raisedBy, say } from '../sentence.ts';
import { numeral } from '../wording.ts';

export interface Line {
  text: string;
  /** Counted from 1 in the caller's file, whatever has been skipped since. */
  number: number;
}

export interface Source {
  lines: Line[];
  /** Set where the lines are the items of a JSON list. They are then rows and nothing else: no title, no margin. */
  pointer?: string;
}

/** The smallest case of the assignment format takes four lines. */
const LINES_PER_ITEM = 5;
const FEWEST_LINES_ALLOWED = 100_000;
/** Any line may have to be told from a title. */
const STEPS_PER_LINE = 100;
const UNUSUAL = /[^\n -~]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours and DOS's end-of-file mark
const INVISIBLE = /\x1b\[[\d;]*m|[\f\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f|\x1a(?=\s*$)/g;

/** Undoes what editors, word processors and PDFs do to plain text, where there is only one way to undo it. */
export function plainText(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text
    .replace(/\r\r\n|\r\n?|[\x85\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/[\xa0\u2000-\u200a\u202f\u205f\u3000]/g, ' ')
    .replaceAll('…', '...')
    .replaceAll('∗', '*')
    .replaceAll('−', '-');
}

export function splitLines(raw: string, budget: Budget): Line[] {
  const text = plainText(raw);
  const most = Math.max(budget.maxItems * LINES_PER_ITEM, FEWEST_LINES_ALLOWED);
  const lines: Line[] = [];
  for (let from = 0; from < text.length; ) {
    if (lines.length === most) {
      throw new Problem('too_large', say`the text has over ${numeral(most)} lines, the limit ${raisedBy('maxItems')}`);
    }
    const newline = text.indexOf('\n', from);
    const end = newline < 0 ? text.length : newline;
    lines.push({ text: text.slice(from, end), number: lines.length + 1 });
    from = end + 1;
  }
  budget.spend(lines.length * STEPS_PER_LINE);
  return lines;
}

/** A spreadsheet saves an empty row as its separators alone. */
export function isBlank(text: string): boolean {
  const first = text.charAt(0);
  return (first <= ' ' || first === ',' || first === ';' || first === '"') && !/[^\s,;"]/.test(text);
}

export function placeOf(source: Source, line: Line): Place {
  return source.pointer === undefined ? { line: line.number } : { pointer: `${source.pointer}/${line.number - 1}` };
}

/** How a message refers to another line. */
export function nameOf(source: Source, line: Line): string {
  return source.pointer === undefined ? `line ${line.number}` : `row ${line.number - 1}`;
}
