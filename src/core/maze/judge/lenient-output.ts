// Finds each maze's answer among prompts, echoes and frames. It passes over anything but what could change the verdict: a
// row of some other path, one more claim that there is none, and a stack trace.
import { cellAt, OPEN } from '../../grid/grid.ts';
import type { List } from '../../grid/list.ts';
import type { Budget } from '../../limits.ts';
import { replaced } from '../../long-text.ts';
import { isBlank, type Line, type Lines, LONGEST_REMARK } from '../../read/lines.ts';
import type { Maze } from '../maze.ts';
import type { Target } from './likeness.ts';
import { type Output, type Reply, targetOf } from './output.ts';
import { isCall, isTrace, plainlySaysNoPath } from './sayings.ts';

/** What parts the cells, or stands around a row, and is never a cell. */
const NO_CELL = /[\s,;"'|[\]\u2500-\u259f]/g;
/** No row has these either: a frame's sides, and the numbers of the rows. */
const SIDE = /[#+=@%X\d-]/;
const LETTERED = /[a-z]/i;
const STEPS_PER_ROW_TRIED = 20;

function withoutSides(cells: string): string {
  let [from, to] = [0, cells.length];
  while (from < to && SIDE.test(cells[from])) from++;
  while (to > from && SIDE.test(cells[to - 1])) to--;
  return cells.slice(from, to);
}

const packed = (text: string): string => withoutSides(replaced(text, NO_CELL, ''));

/** The line as a row of so many cells, without a prompt before it or a frame of walls around it. */
function rowIn(text: string, cols: number): string | undefined {
  const afterPrompt = text.slice(Math.max(...[...':>?)'].map((mark) => text.lastIndexOf(mark))) + 1);
  const lastWord = /^\W*[A-Z][a-z]+ [a-z]{2}/.test(afterPrompt) ? afterPrompt.trimEnd().split(' ').at(-1) : undefined;
  const cells = packed(lastWord ?? afterPrompt);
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

/** Whether a line could be a row of any maze with some path in it, right or wrong. */
function showsAPath(text: string): boolean {
  const beginning = text.slice(0, LONGEST_REMARK);
  if (/[a-z]{2}[:,]? +\S|\S +[a-z]{2}/i.test(beginning)) return false;
  const cells = packed(beginning).toLowerCase();
  if (!LETTERED.test(cells) || /[^a-z.*{}~\x7f-\xff]/.test(cells)) return false;
  const runs = cells.match(/[a-z]+/g) ?? [];
  // As in "done." and "***maze***".
  const isTrimmedWord = runs.length === 1 && readsAsWord(runs[0]) && /^(\**|\.{0})[a-z]+(\**|\.{1,3})$/.test(cells);
  return !isTrimmedWord;
}

const wordingOf = ({ text }: Line): string =>
  text
    .slice(-LONGEST_REMARK)
    .replace(/.*[:>?]|\d/g, '')
    .trim();

/** Hands each maze to `visit` with its answer, in order. `extra` is the first line left over that can't be passed over. */
export function splitLeniently(
  all: Lines,
  mazes: List<Maze>,
  visit: (target: Target, reply: Reply) => void,
  budget: Budget,
): Output {
  const lines = all.filter(({ text }) => !isBlank(text));
  const output: Output = {};
  let at = 0;

  /** The rows from `top`, if they have just the maze's walls and an "a" at its start. */
  function drawingAt(top: number, target: Target | undefined): Lines | undefined {
    if (!target || top < at || top + target.maze.rows > lines.length) return undefined;
    const { maze, grid } = target;
    const [startRow, startCol] = maze.trips[0].start;
    const rowAt = (i: number): string => rowIn(lines.get(i).text, maze.cols) ?? '';
    if (rowAt(top + startRow)[startCol] !== 'a') return undefined;
    for (let row = 0; row < maze.rows; row++) {
      budget.spend(STEPS_PER_ROW_TRIED + maze.cols);
      const cells = rowAt(top + row);
      for (let col = 0; col < maze.cols; col++)
        if (!cells || (cells[col] === '*') === (grid.cells[cellAt(grid, row, col)] === OPEN)) return undefined;
    }
    // Rows just above must be a frame or a whole echo. Otherwise these may be only part of a drawing that is out of place.
    let above = 0;
    const isJoined = (i: number): boolean => i >= at && lines.get(i + 1).number === lines.get(i).number + 1;
    while (isJoined(top - above - 1) && /^[.*]+$/.test(rowAt(top - above - 1))) above++;
    if (above % maze.rows > 0 && rowAt(top - 1).includes('.')) return undefined;
    return lines.slice(top, top + maze.rows).map(({ number }, row) => ({ text: rowAt(top + row), number }));
  }

  /** A wrong drawing, as near as its bounds can be told, for the judge to say what is wrong with it. */
  function wrongDrawing(first: number, { maze }: Target): Reply {
    const cellsAt = (i: number): string => rowIn(lines.get(i).text, maze.cols) ?? packed(lines.get(i).text);
    const { length } = cellsAt(first);
    const goesOn = (i: number, from: number): boolean =>
      i >= at &&
      i < lines.length &&
      Math.abs(lines.get(i).number - lines.get(from).number) === 1 &&
      cellsAt(i).length === length;
    const isFramed = packed(lines.get(first).text).length > length;
    const isRow = (i: number): boolean => !isFramed || /[^*]/.test(cellsAt(i));
    let [top, bottom] = [first, first];
    while (goesOn(bottom + 1, bottom) && isRow(bottom + 1)) bottom++;
    while (bottom - top + 1 < maze.rows && goesOn(top - 1, top) && isRow(top - 1)) top--;
    at = bottom + 1;
    const rows = lines.slice(top, at).map(({ number }, row) => ({ text: cellsAt(top + row), number }));
    return { kind: 'drawing', rows };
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

  function replyTo(target: Target, next: Target | undefined): Reply {
    const instead = lines.get(at);
    const [startRow] = target.maze.trips[0].start;
    // The first line of some drawing. If the right one doesn't turn out to hold it, it is a wrong one, or the next maze's.
    let stray: number | undefined;
    let isNextAlready = false;
    for (let i = at; i < lines.length && (stray === undefined || i <= stray + startRow); i++) {
      const line = lines.get(i);
      const rows = drawingAt(i - startRow, target);
      if (rows && (stray === undefined || stray >= i - startRow)) {
        at = i - startRow + rows.length;
        return { kind: 'drawing', rows };
      }
      const [crashes, saysNoPath] = [
        isTrace(line.text) || isCall(lines.get(i + 1)?.text ?? ''),
        plainlySaysNoPath(line.text),
      ];
      if ((crashes || saysNoPath) && stray !== undefined) break;
      if (crashes) {
        output.extra ??= line;
        for (at = i + 1; at < lines.length && isTrace(lines.get(at).text); ) at++;
        return { kind: 'missing', instead: line, crashed: true };
      }
      if (saysNoPath) return noPathAt(i);
      if (stray !== undefined) continue;
      isNextAlready = drawingAt(i, next) !== undefined;
      if (isNextAlready || showsAPath(behindAnyPrompt(line.text, target))) stray = i;
    }
    if (stray !== undefined) return isNextAlready ? { kind: 'missing', instead } : wrongDrawing(stray, target);
    at = lines.length;
    return { kind: 'missing', instead };
  }

  for (let index = 0, target = targetOf(mazes.get(0)); target; index++) {
    const next = targetOf(mazes.get(index + 1));
    visit(target, replyTo(target, next));
    target = next;
  }
  output.extra ??= lines.slice(at).find(({ text }) => isTrace(text) || plainlySaysNoPath(text) || showsAPath(text));
  return output;
}

/** A row behind a prompt counts as one, but a few words that happen to be as long as a row don't. */
function behindAnyPrompt(text: string, { maze }: Target): string {
  const cells = rowIn(text, maze.cols) ?? '';
  return /[.*]/.test(cells.slice(0, -1)) && !/[a-z]{2} +[a-z]{2}[^:>?]*$/.test(text.slice(-LONGEST_REMARK))
    ? cells
    : text;
}
