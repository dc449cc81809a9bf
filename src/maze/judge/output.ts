// Splits a program's output into one answer for each maze, so that one bad answer doesn't spoil those after it.
import type { Size } from '../../grid/grid.ts';
import { isBlank, type Line } from '../../grid/text/lines.ts';
import { isRemark, isRule, withoutSurroundings } from '../../grid/text/surroundings.ts';
import { packedRow } from '../read/declared-rows.ts';

/** A drawing has one line for each row, with its separators removed. */
export type Reply =
  { kind: 'no_path'; line: Line } | { kind: 'drawing'; rows: Line[] } | { kind: 'missing'; instead?: Line };

export interface Output {
  replies: Reply[];
  /** The first line that belongs to no answer. Titles above the first answer, prompts and fences don't count. */
  extra?: Line;
}

const SAYS_NO_PATH = /^\s*"?no\s+path\s+exists[.!]?"?[\s,;]*$/i;

export function splitOutput(all: Line[], mazes: Size[]): Output {
  const lines = withoutSurroundings(all, () => false);
  let at = 0;
  let extra: Line | undefined;
  const skipBlanks = (from: number): number => {
    let next = from;
    while (next < lines.length && isBlank(lines[next].text)) next++;
    return next;
  };

  /** The rows from a line on, up to a blank line or anything else, and at most `most`. */
  function runFrom(from: number, maze: Size, most: number): Line[] {
    const rows: Line[] = [];
    for (let i = from; i < lines.length && rows.length < most; i++) {
      const row = asRow(lines[i], maze);
      if (!row) break;
      rows.push(row);
    }
    return rows;
  }

  function drawing(maze: Size, next: Size | undefined): Line[] {
    const rows = runFrom(at, maze, maze.rows);
    at += rows.length;
    // Blank lines inside an answer are harmless, if the rows after them complete it exactly.
    const rest: Line[] = [];
    let after = at;
    while (rows.length + rest.length < maze.rows) {
      after = skipBlanks(after);
      const more = runFrom(after, maze, maze.rows - rows.length - rest.length + 1);
      if (more.length === 0) break;
      for (const row of more) rest.push(row);
      after += more.length;
    }
    if (rows.length + rest.length === maze.rows && rest.every(({ text }) => text.length === maze.cols)) {
      at = after;
      // Rows that follow at once are this answer's surplus, unless there are enough of them to be another answer.
      const another = next ?? maze;
      const isAnother = runFrom(at, another, another.rows).length === another.rows;
      const surplus = isAnother ? [] : runFrom(at, maze, another.rows);
      at += surplus.length;
      return [...rows, ...rest, ...surplus];
    }
    return rows;
  }

  const replies = mazes.map((maze, i): Reply => {
    let instead: Line | undefined;
    for (at = skipBlanks(at); at < lines.length; at = skipBlanks(at + 1)) {
      const line = lines[at];
      if (SAYS_NO_PATH.test(line.text)) {
        at++;
        return { kind: 'no_path', line };
      }
      if (asRow(line, maze)) return { kind: 'drawing', rows: drawing(maze, mazes[i + 1]) };
      instead ??= line;
      if (i > 0 || !(isRemark(line.text, '.*') || isRule(line.text))) extra ??= line;
      // Some other way of saying that there is no path takes this answer's place, and not the next one's.
      if (/\b(no|not)\b.*\b(path|solution|found)\b|unsolvable/i.test(line.text.slice(0, 200))) {
        at++;
        return { kind: 'missing', instead: line };
      }
    }
    return { kind: 'missing', instead };
  });
  return { replies, extra: extra ?? lines[skipBlanks(at)] };
}

/** A line is a row if it is as long as one and has no gaps, or else if it is mostly cells and doesn't read as words. */
function asRow({ text, number }: Line, { cols }: Size): Line | undefined {
  if (isBlank(text) || SAYS_NO_PATH.test(text)) return undefined;
  if (text.length === cols && /^[a-z.*]+$/.test(text)) return { text, number };
  const row = packedRow(text, '');
  const hasWords = /[a-z]{2}[:,]? +\S|\S +[a-z]{2}/i.test(text) && row.length !== cols;
  const cells = row.replace(/[^a-zA-Z.*]/g, '').length;
  const isTitle = /^\W*[A-Z][a-z]{2,}\W+\w/.test(text) && /[\s:]/.test(text.trim());
  if (hasWords || isTitle || /^[\d\s]+$/.test(text)) return undefined;
  const isRow = row.length === cols ? cells > 0 : cells * 2 > row.length && (/[.*]/.test(row) || isRunOfLetters(row));
  return isRow && row.length <= 2 * cols + 8 ? { text: row, number } : undefined;
}

function isRunOfLetters(row: string): boolean {
  return /^[a-z]+$/.test(row) && !/^(done|end|bye|ok|null|error|true|false)$/.test(row);
}
