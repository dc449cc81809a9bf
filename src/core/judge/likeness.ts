// How much a stretch of a program's output looks like the answer to a given maze.

import { cellAt, OPEN } from '../grid/grid.ts';
import type { List } from '../grid/list.ts';
import type { Maze, Plan } from '../maze/maze.ts';
import type { Line } from '../read/lines.ts';
import { isLetter } from './chain.ts';

/** A line of output that isn't blank. */
export interface Printed extends Line {
  /** Without its indent and separators. */
  cells: string;
  saysNoPath: boolean;
  /** Whether it reads as words, or is anything else that no row could be. */
  isProse: boolean;
  afterGap: boolean;
}

export interface Target extends Plan {
  maze: Maze;
}

/** Enough to tell mazes apart, however tall they are. */
const ROWS_COMPARED = 50;
const LEAST_AGREEMENT = 0.8;
const [STAR, DOT] = [42, 46];

/**
 * 0 unless the lines from `at` have the maze's size and nearly all its walls. Then it is the share of cells that agree,
 * plus 1 for each end that has a letter.
 */
export function likeness(lines: List<Printed>, at: number, target: Target | undefined): number {
  if (!target || at + target.maze.rows > lines.length) return 0;
  const { rows, cols, trips } = target.maze;
  let agreeing = 0;
  for (let row = 0; row < rows; row++) {
    const { cells, saysNoPath, isProse } = lines.get(at + row);
    if (cells.length !== cols || saysNoPath || isProse) return 0;
    for (let col = 0; col < cols && row < ROWS_COMPARED; col++) {
      const code = cells.charCodeAt(col);
      const isOpen = target.grid.cells[cellAt(target.grid, row, col)] === OPEN;
      if (isOpen ? code === DOT || isLetter(code) : code === STAR) agreeing++;
    }
  }
  const share = agreeing / (Math.min(rows, ROWS_COMPARED) * cols);
  const [{ start, end }] = trips;
  const begins = lines.get(at + start[0]).cells[start[1]] === 'a';
  return share < LEAST_AGREEMENT
    ? 0
    : share + Number(begins) + Number(isLetter(lines.get(at + end[0]).cells.charCodeAt(end[1])));
}

/** Whether a line by itself could be a row of the maze, perhaps a damaged one. */
export function couldBeRow({ cells, isProse }: Printed, { cols }: Maze): boolean {
  if (isProse) return false;
  if (cells.length === cols) return true;
  const isAlphabet =
    cells.length > 1 && [...cells.slice(1, 9)].every((char, i) => char.charCodeAt(0) === cells.charCodeAt(i) + 1);
  return /^[a-z.*]+$/.test(cells) && (/[.*]/.test(cells) || isAlphabet);
}
