// The first stage: a text as numbered lines.
import { IntList } from '../grid/int-list.ts';
import { List } from '../grid/list.ts';
import type { Budget } from '../limits.ts';
import { replaced } from '../long-text.ts';
import { invalid, type Place, Problem } from '../problem.ts';
import { option, raisedBy, say } from '../sentence.ts';
import { counted, numeral } from '../wording.ts';

export interface Line {
  text: string;
  /** Counted from 1 in the caller's file, whatever has been skipped since. */
  number: number;
}

export type Lines = List<Line>;

export interface Source {
  lines: Lines;
  /** Set where the lines are the items of a JSON list. They are then rows and nothing else: no title, no margin. */
  pointer?: string;
  /** Set where that list has lists of cells. It is what was put between the cells, to make lines of them. */
  separator?: '' | ',';
}

/** The smallest case of the assignment format takes four lines. */
const LINES_PER_ITEM = 5;
const FEWEST_LINES_ALLOWED = 100_000;
/** Any line may have to be told from a title. */
export const STEPS_PER_LINE = 100;
/** A line with words is looked at letter by letter, to tell a remark from a row. */
const STEPS_PER_WORDY_CHAR = 10;
export const LONGEST_REMARK = 400;
/** What stands in a text for a byte that was not UTF-8. */
export const UNDECODED = '\ufffd';
const SURROGATE = /[\ud800-\udfff]/;
const UNUSUAL = /[^\n -~]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours and DOS's end-of-file mark
const INVISIBLE = /\x1b\[[\d;]*m|[\f\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f|\x1a(?=\s*$)/g;
const LINE_BREAK = /\r\r\n|\r\n?|[\n\x85\u2028\u2029]/g;
const OTHER_BREAK = /[\r\x85\u2028\u2029]/;
const LOOKALIKE = /[\xa0\u2000-\u200a\u202f\u205f\u3000…∗−]/g;
const LOOKS_LIKE: Record<string, string | undefined> = { '…': '...', '∗': '*', '−': '-' };

/** Undoes what editors, word processors and PDFs do to plain text, where there is only one way to undo it. */
export function plainText(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  const broken = OTHER_BREAK.test(text) ? replaced(text, LINE_BREAK, '\n') : text;
  return replaced(replaced(broken, INVISIBLE, ''), LOOKALIKE, (char) => LOOKS_LIKE[char] ?? ' ');
}

export function splitLines(raw: string, budget: Budget): Lines {
  const most = Math.max(budget.maxItems * LINES_PER_ITEM, FEWEST_LINES_ALLOWED);
  const tooMany = (): Problem =>
    new Problem('too_large', say`the text has over ${numeral(most)} lines, the limit ${raisedBy('maxItems')}`);
  if (raw.length > most && OTHER_BREAK.test(raw) && hasMoreBreaks(raw, most)) throw tooMany();
  const text = plainText(raw);
  const starts = new IntList();
  let [from, remarkChars] = [0, 0];
  while (from < text.length) {
    if (starts.length === most) throw tooMany();
    starts.push(from);
    const next = text.indexOf('\n', from) + 1 || text.length + 1;
    if (next - from <= LONGEST_REMARK) remarkChars += next - from;
    from = next;
  }
  const count = starts.length;
  starts.push(from);
  budget.spend(count * STEPS_PER_LINE);
  if (remarkChars > LONGEST_REMARK && /[^\s\d!-/:-@SE]{2}/.test(text)) budget.spend(remarkChars * STEPS_PER_WORDY_CHAR);
  const { items } = starts;
  return List.made(count, (i) => ({ text: text.slice(items[i], items[i + 1] - 1), number: i + 1 }));
}

/** So that a text with too many lines is refused before it is tidied. */
function hasMoreBreaks(text: string, most: number): boolean {
  const breaks = new RegExp(LINE_BREAK);
  for (let count = 0; count <= most; count++) if (!breaks.test(text)) return false;
  return true;
}

/** A spreadsheet saves an empty row as its separators alone. */
export function isBlank(text: string): boolean {
  const first = text.charAt(0);
  return (first <= ' ' || first === ',' || first === ';' || first === '"') && !/[^\s,;"]/.test(text);
}

/** Characters, of which an emoji is one. */
export function cellCount(text: string): number {
  if (!SURROGATE.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}

/** Up to `count` of the lines that pass, spread evenly from the first to the last. */
export function sampleOf(lines: Lines, count: number, passes = (_: Line): boolean => true): Line[] {
  const sample: Line[] = [];
  const stride = Math.max((lines.length - 1) / (count - 1), 1);
  for (let taken = 0, index = 0; index < lines.length; index++) {
    if (!passes(lines.get(index))) continue;
    sample.push(lines.get(index));
    index = Math.max(index, Math.round(++taken * stride) - 1);
    if (taken === count) break;
  }
  return sample;
}

/** The lines that the `lines` option asks for. */
export function linesBetween(source: Source, [first, last]: [number, number]): Lines {
  const { length } = source.lines;
  const pointer = '/lines';
  if (source.pointer !== undefined)
    throw invalid(say`${option('lines')} is only for a text, and this is a grid`, { pointer });
  if (first > length || (last > length && last !== Number.MAX_SAFE_INTEGER))
    throw invalid(
      say`${option('lines')} reaches line ${first > length ? first : last}, but the text has ${counted(length, 'line')}`,
      { pointer },
    );
  return source.lines.slice(first - 1, last);
}

export function placeOf(source: Source, line: Line): Place {
  return source.pointer === undefined ? { line: line.number } : { pointer: `${source.pointer}/${line.number - 1}` };
}

/** How a message refers to another line. */
export function nameOf(source: Source, line: Line): string {
  return source.pointer === undefined ? `line ${line.number}` : `row ${line.number - 1}`;
}
