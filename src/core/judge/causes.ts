// The likely mistake behind a wrong answer. A cause is named only where the answer is just what that mistake gives.
import { copyOfPicture, NOTHING, type Picture } from '../draw/picture.ts';
import { newBytes } from '../grid/bytes.ts';
import { cellAt, type Ends, OPEN, offsetsOf, type Point, WALL } from '../grid/grid.ts';
import { IntList } from '../grid/int-list.ts';
import { isInside } from '../grid/points.ts';
import { LETTER_A, LETTERS } from '../maze/draw.ts';
import { MOST_CELLS_FOR_RECURSION } from '../maze/findpath.ts';
import type { Maze } from '../maze/maze.ts';
import { hasMoreWalksThan } from '../maze/walks.ts';
import { labelRegions } from '../path/regions.ts';
import { isLetter, judgeChain, letterAfter } from './chain.ts';

export const CAUSES = {
  swapped_axes: 'rows and columns are swapped',
  ignored_ends: 'the path runs from corner to corner, whatever ends are given',
  counted_from_zero: 'the ends are read as if rows and columns counted from 0, but they count from 1',
  swapped_ends: 'the path runs from the finish to the start',
  no_wrap: 'the letters run on past "z"',
  upper_case: 'the letters are capitals',
  kept_state: 'the letters do not begin with "a", as if they went on from an earlier maze',
  diagonal_steps: 'the path steps diagonally',
  dead_ends_lettered: 'letters stay in the dead ends that the search backed out of',
  start_is_finish: "the program doesn't allow for a start that is the finish",
  revisits_cells: 'the search unmarks cells as it backs up, so it tries them again by every possible route',
  crashed: 'the program crashed',
  format: 'the answer is right, but has a prompt, a frame or other wording',
} as const;

export type Cause = keyof typeof CAUSES;

const CAPITAL_A = 65;
const WALKS_THAT_TAKE_SECONDS = 1_000_000;

/** Why a program ran out of time on this maze, if the maze shows it. */
export function causeOfTimeout(maze: Maze): Cause | undefined {
  // The count recurses. On a maze that small, a search that keeps its marks is over at once, however it is written.
  const isSmall = maze.rows * maze.cols <= MOST_CELLS_FOR_RECURSION;
  return isSmall && hasMoreWalksThan(WALKS_THAT_TAKE_SECONDS, maze.plan().grid, maze.trips[0])
    ? 'revisits_cells'
    : undefined;
}

function isPath(drawn: Picture, [start, end]: Point[]): boolean {
  if (!isInside(drawn, start) || !isInside(drawn, end)) return false;
  const verdict = judgeChain(drawn, cellAt(drawn, ...start), cellAt(drawn, ...end), () => false);
  return 'steps' in verdict || verdict.fault === 'undecided';
}

/** A 1 for each letter that follows on from the start by such steps. */
function reachedBy({ codes }: Picture, start: number, offsets: number[]): Uint8Array {
  const seen = newBytes(codes.length);
  const waiting = new IntList();
  seen[start] = 1;
  for (waiting.push(start); waiting.length > 0; ) {
    const cell = waiting.pop();
    for (const offset of offsets) {
      if (seen[cell + offset] || codes[cell + offset] !== letterAfter(codes[cell])) continue;
      seen[cell + offset] = 1;
      waiting.push(cell + offset);
    }
  }
  return seen;
}

function fromA(drawn: Picture, first: number): Picture {
  const shifted = copyOfPicture(drawn);
  drawn.codes.forEach((code, cell) => {
    if (isLetter(code)) shifted.codes[cell] = LETTER_A + ((code - first + LETTERS) % LETTERS);
  });
  return shifted;
}

/** `drawn` is an answer of the right size that is no right path. */
export function causeOf(drawn: Picture, { start, end }: Ends): Cause | undefined {
  const { codes, rows, cols, width } = drawn;
  const [first, last] = [cellAt(drawn, ...start), cellAt(drawn, ...end)];
  if (codes[first] === CAPITAL_A) return 'upper_case';
  const misreadings: [Cause, Point[]][] = [
    ['swapped_ends', [end, start]],
    [
      'ignored_ends',
      [
        [0, 0],
        [rows - 1, cols - 1],
      ],
    ],
    ['swapped_axes', [start, end].map(([row, col]) => [col, row])],
    ['counted_from_zero', [start, end].map(([row, col]) => [row + 1, col + 1])],
  ];
  const misread = misreadings.find(([, ends]) => String(ends) !== String([start, end]) && isPath(drawn, ends));
  if (misread) return misread[0];
  if (!isLetter(codes[first]) || !isLetter(codes[last])) return undefined;
  if (codes[first] !== LETTER_A) return isPath(fromA(drawn, codes[first]), [start, end]) ? 'kept_state' : undefined;

  const straight = [...offsetsOf(drawn)];
  const isWhole = reachedBy(drawn, first, straight)[last] === 1;
  const goesAslant =
    !isWhole &&
    reachedBy(drawn, first, [...straight, width + 1, width - 1, 1 - width, -1 - width]).every(
      (isReached, cell) => isReached || !isLetter(codes[cell]),
    );
  // A tip at the rim may be a step over it, and a path that goes on from the finish was heading elsewhere.
  const isTip = (code: number, cell: number): boolean =>
    isLetter(code) &&
    cell !== first &&
    cell !== last &&
    straight.every((offset) => codes[cell + offset] !== NOTHING) &&
    straight.filter((offset) => isLetter(codes[cell + offset])).length === 1;
  const goesOn = straight.some((offset) => codes[last + offset] === letterAfter(codes[last]));
  const hasDeadEnds = !goesOn && codes.some(isTip) && (isWhole || joins(drawn, first, last));
  if (goesAslant === hasDeadEnds) return undefined;
  return goesAslant ? 'diagonal_steps' : 'dead_ends_lettered';
}

/** Letters that count every cell tried break off at each dead end, but still join the ends. */
function joins(drawn: Picture, first: number, last: number): boolean {
  const lettered = { ...drawn, cells: drawn.codes.map((code) => (isLetter(code) ? OPEN : WALL)) };
  const labels = labelRegions(lettered);
  return labels[first] === labels[last];
}
