// A row of a maze as a program may print it: spaced out, bracketed, framed, numbered, or with words stuck to it.
import { replaced } from '../long-text.ts';
import { LONGEST_REMARK } from '../read/lines.ts';
import { isStackTrace, plainlySaysNoPath } from './sayings.ts';

/** What parts the cells, or stands around a row, and is never a cell. */
const NO_CELL = /[\s,;"'|[\]\u2500-\u259f]/g;
/** No row has these either: a frame's sides, and the numbers of the rows. */
const SIDE = /[#+=@%X\d-]/;
const PROMPT_ENDS = [...':>?)'];
/** As in "Solving...". */
const TRAILING_OFF = /^\s?[A-Z][a-z]{1,20}ing( (the )?maze)?\.{3}/;
/** A prompt that ends in no mark, and then what may be a row. A lone "a" is one only after a noun. */
const AFTER_WORDS = /^\W*[A-Z][a-z]+ [a-z]{2}.*?(?: (\S{2,}|[^a])|(?:maze|grid|rows?|solution) (a))\s*$/;

/** A line of a frame, or one between the rows of a table. */
export function isRuling(text: string): boolean {
  return !/[^\s+=|#\u2500-\u259f-]/.test(text);
}

export function packed(text: string): string {
  const cells = replaced(text, NO_CELL, '');
  let [from, to] = [0, cells.length];
  while (from < to && SIDE.test(cells[from])) from++;
  while (to > from && SIDE.test(cells[to - 1])) to--;
  return cells.slice(from, to);
}

function withoutWords(text: string): string {
  const remarkAt = /^[a-z.*]+(?=[A-Z][a-z]{2})/.exec(text)?.[0].length;
  if (remarkAt)
    return isStackTrace(text.slice(remarkAt)) || plainlySaysNoPath(text.slice(remarkAt))
      ? text
      : text.slice(0, remarkAt);
  const afterPrompt = text
    .slice(Math.max(...PROMPT_ENDS.map((mark) => text.lastIndexOf(mark))) + 1)
    .replace(TRAILING_OFF, '');
  const [, word, letter] = (afterPrompt.length <= LONGEST_REMARK && AFTER_WORDS.exec(afterPrompt)) || [];
  return word ?? letter ?? afterPrompt;
}

/** The line as a row of so many cells, if it is one. */
export function rowIn(text: string, cols: number): string | undefined {
  if (text.length < cols) return undefined;
  const cells = /[^a-z.*]/.test(text) ? packed(withoutWords(text)) : text;
  if (/[^a-z.*]/.test(cells)) return undefined;
  if (cells.length === cols) return cells;
  return cells.length === cols + 2 && cells[0] === '*' && cells.endsWith('*') ? cells.slice(1, -1) : undefined;
}

/** Along a path, a letter's neighbour in the row is mostly its neighbour in the alphabet. */
function readsAsWord(letters: string): boolean {
  const steps = [...letters.slice(1)].filter(
    (char, i) => Math.abs(char.charCodeAt(0) - letters.charCodeAt(i)) % 24 === 1,
  );
  return letters.length > 1 && steps.length * 2 < letters.length;
}

/** Whether a line could be a row of any maze with some path in it, right or wrong. Behind a prompt, it must have `cols` cells. */
export function showsAPath(text: string, cols: number): boolean {
  const row = rowIn(text, cols) ?? '';
  // A few words may happen to be as long as a row.
  const isRow = /[.*]/.test(row.slice(0, -1)) && !/[a-z]{2} +[a-z]{2}[^:>?]*$/.test(text.slice(-LONGEST_REMARK));
  const beginning = (isRow ? row : text).slice(0, LONGEST_REMARK);
  if (/[a-z]{2}[:,]? +\S|\S +[a-z]{2}/i.test(beginning) || /^[A-Z][a-z]+ing\.+$/.test(beginning)) return false;
  const cells = packed(beginning).toLowerCase();
  const runs = cells.match(/[a-z]+/g) ?? [];
  if (runs.length === 0 || /[^a-z.*{}~\x7f-\xff]/.test(cells)) return false;
  // As in "done." and "***maze***".
  return !(runs.length === 1 && readsAsWord(runs[0]) && /^\**[a-z]+(\**|\.{1,3})$/.test(cells));
}
