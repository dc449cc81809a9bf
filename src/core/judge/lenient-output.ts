// Finds each maze's answer among prompts, echoes and frames. It passes over anything but what could change the verdict: a
// row of some other path, one more word on whether there is one, and a stack trace.
import { cellAt, OPEN } from '../grid/grid.ts';
import type { List } from '../grid/list.ts';
import type { Budget } from '../limits.ts';
import type { Maze } from '../maze/maze.ts';
import { isBlank, type Line, type Lines, LONGEST_REMARK } from '../read/lines.ts';
import type { Target } from './likeness.ts';
import { type Output, type Reply, targetOf } from './output.ts';
import { isRuling, packed, rowIn, showsAPath } from './printed-rows.ts';
import { isCall, isStackTrace, plainlySaysNoPath, saysThereIsAPath } from './sayings.ts';

/** So many answers in a row may be missing before the judge loses its place. */
const MOST_AHEAD = 6;
const STEPS_PER_LINE = 20;
/** Only an output made to be awkward has its lines tried as rows more often than this. No drawing is found after that. */
const MOST_TRIES_PER_LINE = 24;

/** Without what tells one maze from the next. */
function wordingOf({ text }: Line): string {
  return text
    .slice(-LONGEST_REMARK)
    .replace(/.*[:>?]|\b(maze|case|test) #?\w{1,3}\b|\d/gi, '')
    .trim();
}

/** Hands each maze to `visit` with its answer, in order. `extra` is the first line left over that can't be passed over. */
export function splitLeniently(
  all: Lines,
  mazes: List<Maze>,
  visit: (target: Target, reply: Reply) => void,
  budget: Budget,
): Output {
  const lines = all.filter(({ text }) => !isBlank(text) && !isRuling(text));
  const output: Output = {};
  let effort = MOST_TRIES_PER_LINE * lines.reduce((sum, { text }) => sum + text.length + STEPS_PER_LINE, 0);
  let at = 0;
  let lastKind: Reply['kind'] | undefined;

  function rowAt(i: number, { cols }: Maze): string {
    const { text } = lines.get(i);
    budget.spend(text.length + STEPS_PER_LINE);
    return rowIn(text, cols) ?? '';
  }

  function triedRowAt(i: number, maze: Maze): string {
    effort -= lines.get(i).text.length + STEPS_PER_LINE;
    return effort < 0 ? '' : rowAt(i, maze);
  }

  function hasWallsOf({ maze, grid }: Target, top: number): boolean {
    if (top < at || top + maze.rows > lines.length) return false;
    for (let row = 0; row < maze.rows; row++) {
      const cells = triedRowAt(top + row, maze);
      for (let col = 0; col < maze.cols; col++)
        if (!cells || (cells[col] === '*') === (grid.cells[cellAt(grid, row, col)] === OPEN)) return false;
    }
    return true;
  }

  /** Whether the rows from `top` have just the maze's walls, and an "a" at its start. */
  function isDrawingOf(target: Target, top: number): boolean {
    const { maze } = target;
    const [startRow, startCol] = maze.trips[0].start;
    if (top < at || top + maze.rows > lines.length || rowAt(top + startRow, maze)[startCol] !== 'a') return false;
    if (!hasWallsOf(target, top)) return false;
    // Rows just above must be a frame or a whole echo. Otherwise these may be only part of a drawing that is out of place.
    let above = 0;
    const isJoined = (i: number): boolean => i >= at && lines.get(i + 1).number === lines.get(i).number + 1;
    while (isJoined(top - above - 1) && /^[.*]+$/.test(triedRowAt(top - above - 1, maze))) above++;
    return effort >= 0 && (above % maze.rows === 0 || !rowAt(top - 1, maze).includes('.'));
  }

  function take(top: number, count: number, cellsAt: (i: number) => string): Reply {
    at = top + count;
    return {
      kind: 'drawing',
      rows: lines.slice(top, at).map(({ number }, row) => ({ text: cellsAt(top + row), number })),
    };
  }

  /** A wrong drawing, as near as its bounds can be told, for the judge to say what is wrong with it. */
  function wrongDrawing(first: number, { maze }: Target): Reply {
    const cellsAt = (i: number): string => rowAt(i, maze) || packed(lines.get(i).text);
    const { length } = cellsAt(first);
    const isFramed = packed(lines.get(first).text).length > length;
    const goesOn = (i: number, from: number): boolean =>
      i >= at &&
      i < lines.length &&
      Math.abs(lines.get(i).number - lines.get(from).number) === 1 &&
      cellsAt(i).length === length &&
      (!isFramed || /[^*]/.test(cellsAt(i)));
    let [top, bottom] = [first, first];
    while (goesOn(bottom + 1, bottom)) bottom++;
    while (bottom - top + 1 < maze.rows && goesOn(top - 1, top)) top--;
    return take(top, bottom - top + 1, cellsAt);
  }

  function noPathAt(i: number): Reply {
    const line = lines.get(i);
    at = i + 1;
    // The same said twice, in other words.
    const again = lines.get(at);
    if (again?.number === line.number + 1 && plainlySaysNoPath(again.text) && wordingOf(again) !== wordingOf(line))
      at++;
    return { kind: 'no_path', line };
  }

  /** After a drawing, such a line may be about that. */
  const promisesAPath = ({ text }: Line): boolean => lastKind !== 'drawing' && saysThereIsAPath(text);

  function replyTo(target: Target, later: Target[]): Reply {
    const { maze } = target;
    const instead = lines.get(at);
    const [startRow] = maze.trips[0].start;
    // The first line of some drawing. If the right one doesn't turn out to hold it, it is a wrong one, or a later maze's.
    let stray: number | undefined;
    let isLater = false;
    let promise: Line | undefined;
    for (let i = at; i < lines.length && (stray === undefined || i <= stray + startRow); i++) {
      const line = lines.get(i);
      if (isDrawingOf(target, i - startRow)) return take(i - startRow, maze.rows, (row) => rowAt(row, maze));
      const crashes = isStackTrace(line.text) || isCall(lines.get(i + 1)?.text ?? '');
      const saysNoPath = plainlySaysNoPath(line.text);
      if ((crashes || saysNoPath) && stray !== undefined) break;
      if (crashes) {
        output.extra ??= line;
        for (at = i + 1; at < lines.length && isStackTrace(lines.get(at).text); ) at++;
        return { kind: 'missing', instead: line, crashed: true };
      }
      if (saysNoPath) {
        const reply = noPathAt(i);
        return promise ? { kind: 'missing', instead: promise } : reply;
      }
      if (stray !== undefined) continue;
      if (promisesAPath(line)) promise = line;
      // Two mazes may have the same walls, and then a drawing is the first one's.
      isLater = later.some((each) => isDrawingOf(each, i)) && !hasWallsOf(target, i);
      if (isLater || showsAPath(line.text, maze.cols)) stray = i;
    }
    if (stray !== undefined) return isLater ? { kind: 'missing', instead } : wrongDrawing(stray, target);
    at = lines.length;
    return { kind: 'missing', instead };
  }

  const coming = [...mazes.slice(0, MOST_AHEAD)].map((maze) => targetOf(maze) as Target);
  let cols = 0;
  for (let index = 0; index < mazes.length; index++) {
    const [target, next] = [coming.shift() as Target, targetOf(mazes.get(index + MOST_AHEAD))];
    if (next) coming.push(next);
    const reply = replyTo(target, coming);
    visit(target, reply);
    [lastKind, cols] = [reply.kind, target.maze.cols];
  }
  const matters = (line: Line): boolean =>
    isStackTrace(line.text) || plainlySaysNoPath(line.text) || promisesAPath(line) || showsAPath(line.text, cols);
  output.extra ??= lines.slice(at).find(matters);
  return output;
}
