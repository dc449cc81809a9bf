// Splits a program's output into one answer for each maze. Answers are recognised by their size and their walls, so
// that a stray line or a bad answer doesn't spoil the answers after it.
import type { List } from '../grid/list.ts';
import type { Maze } from '../maze/maze.ts';
import { packedRow } from '../read/declared-rows.ts';
import { isBlank, type Line, type Lines } from '../read/lines.ts';
import { isRemark, isRule, withoutSurroundings } from '../read/outline/prose.ts';
import { couldBeRow, likeness, type Printed, type Target } from './likeness.ts';
import { isCaught } from './sayings.ts';

/** A drawing has one line for each row, with its separators removed. */
export type Reply =
  | { kind: 'no_path'; line: Line }
  | { kind: 'drawing'; rows: Lines }
  | { kind: 'missing'; instead?: Line; crashed?: true };

export interface Output {
  /** The first line that belongs to no answer and is no title. */
  extra?: Line;
  /** The first line that was skipped as a title. */
  title?: Line;
}

const SAYS_NO_PATH = /^\s*"?no\s+path\s+exists[.!]?"?[\s,;]*$/i;
const SAYS_SO_OTHERWISE = /\b(no|not)\b.*\b(path|solution|found)\b|unsolvable/i;
const PROSE = /[a-z]{2}[:,]? +\S|\S +[a-z]{2}|^[\d\s]+$|^\w+\.(txt|out|dat)$/i;
const HEADING = /^\W*(maze|case|test)( case)?\W*\d+\W*$/i;
const NEVER_A_TITLE = /debug|error|exception|fault|trace|warn/i;
const LONGEST_PROSE = 400;

export function targetOf(maze: Maze | undefined): Target | undefined {
  if (!maze) return undefined;
  const { grid, picture } = maze.plan();
  return { maze, grid, picture };
}

function printedLines(all: Lines): List<Printed> {
  const lines = withoutSurroundings(all, () => false).filter(({ text }) => !isBlank(text));
  return lines.map(({ text, number }, i) => {
    const isPlain = /^[a-z.*]+$/.test(text);
    return {
      text,
      number,
      cells: isPlain ? text : packedRow(text, ''),
      saysNoPath: SAYS_NO_PATH.test(text),
      isProse: !isPlain && PROSE.test(text.slice(0, LONGEST_PROSE).trim()),
      afterGap: i > 0 && number > lines.get(i - 1).number + 1,
    };
  });
}

/** Hands each maze to `visit` with its answer, in order. */
export function splitOutput(all: Lines, mazes: List<Maze>, visit: (target: Target, reply: Reply) => void): Output {
  const lines = printedLines(all);
  const output: Output = {};
  let answered = 0;
  let at = 0;

  /** It returns nothing, which tells `replyTo` to look further. */
  function skip(count: number): undefined {
    for (const line of lines.slice(at, at + count)) {
      const { text } = line;
      const isFirst = answered === 0 && isRemark(text, '.*') && !NEVER_A_TITLE.test(text) && !isCaught(text);
      if (isFirst || (output.title && isRule(text)) || HEADING.test(text.slice(0, LONGEST_PROSE)))
        output.title ??= line;
      else output.extra ??= line;
    }
    at += count;
  }

  function take(count: number): Reply {
    at += count;
    return { kind: 'drawing', rows: lines.slice(at - count, at).map(({ cells, number }) => ({ text: cells, number })) };
  }

  /** How many lines from `from` on stand together and pass the test. */
  function runLength(from: number, passes: (line: Printed, at: number) => boolean): number {
    let to = from;
    while (
      lines.get(to) &&
      !lines.get(to).saysNoPath &&
      (to === at || !lines.get(to).afterGap) &&
      passes(lines.get(to), to)
    )
      to++;
    return to - from;
  }

  function recognised(target: Target, next: Target | undefined, score: number): Reply | undefined {
    const { rows, cols } = target.maze;
    const isWord = /^[a-z]+$/i.test(lines.get(at).cells);
    if (isWord && !lines.get(at + rows)?.afterGap && likeness(lines, at + 1, target) > score) return skip(1);
    // The maze printed bare, before its real answer.
    const isBare = lines.slice(at, at + rows).every(({ cells }) => !/[a-z]/i.test(cells));
    const answered =
      (lines.get(at + rows)?.saysNoPath && !lines.get(at + rows).afterGap) ||
      likeness(lines, at + rows, target) > likeness(lines, at + rows, next);
    if (isBare && answered) return skip(rows);
    // It counts only if it is too short to be the next answer, so there is no need to look further.
    const most = (next ?? target).maze.rows;
    const surplus =
      likeness(lines, at + rows, next) > 0
        ? 0
        : runLength(at + rows, ({ cells, isProse }, i) => i < at + rows + most && cells.length === cols && !isProse);
    return take(rows + (surplus < most ? surplus : 0));
  }

  function unrecognised(target: Target, next: Target | undefined): Reply | undefined {
    const { maze } = target;
    const beginsAnswer = (from: number): boolean =>
      (!couldBeRow(lines.get(from - 1), maze) && likeness(lines, from, target) > 0) ||
      (from === at + maze.rows && likeness(lines, from, next) > 0);
    const length = runLength(at, (_, from) => from === at || !beginsAnswer(from));
    const run = lines.slice(at, at + length);
    const [first, last] = [
      run.findIndex((line) => couldBeRow(line, maze)),
      run.findLastIndex((line) => couldBeRow(line, maze)),
    ];
    const realAnswer = likeness(lines, at + length, target);
    const isStray = realAnswer > likeness(lines, at + length, next) || (realAnswer > 0 && length * 2 < maze.rows);
    if (first < 0 || isStray) return skip(length);
    // With exactly as many lines as rows, each is a row, however garbled.
    if (length === maze.rows) return take(length);
    skip(first);
    return take(last - first + 1);
  }

  function replyTo(target: Target, next: Target | undefined): Reply {
    const instead = lines.get(at);
    while (at < lines.length) {
      const line = lines.get(at);
      if (line.saysNoPath || (line.isProse && SAYS_SO_OTHERWISE.test(line.text.slice(0, LONGEST_PROSE)))) {
        at++;
        return line.saysNoPath ? { kind: 'no_path', line } : { kind: 'missing', instead: line };
      }
      const score = likeness(lines, at, target);
      if (score === 0 && likeness(lines, at, next) > 1) return { kind: 'missing', instead: line };
      const reply = score > 0 ? recognised(target, next, score) : unrecognised(target, next);
      if (reply) return reply;
    }
    return { kind: 'missing', instead };
  }

  for (let target = targetOf(mazes.get(0)); target; answered++) {
    const next = targetOf(mazes.get(answered + 1));
    visit(target, replyTo(target, next));
    target = next;
  }
  output.extra ??= lines.get(at);
  return output;
}
