import { blankPicture, type Picture, paintRow } from '../draw/picture.ts';
import { cellAt, OPEN, type Point, pointOf, rowOf, type Size } from '../grid/grid.ts';
import type { List } from '../grid/list.ts';
import type { Budget } from '../limits.ts';
import { replaced } from '../long-text.ts';
import { NO_PATH } from '../maze/draw.ts';
import type { Maze, Plan } from '../maze/maze.ts';
import { mazeSolver } from '../maze/solve.ts';
import { cellCount, type Line, type Lines, splitLines } from '../read/lines.ts';
import { type Sentence, say, sendFile } from '../sentence.ts';
import { counted, quote } from '../wording.ts';
import { type Cause, causeOf } from './causes.ts';
import { describeCell, isLetter, judgeChain } from './chain.ts';
import { exactLayout } from './layout.ts';
import { splitLeniently } from './lenient-output.ts';
import type { Target } from './likeness.ts';
import { type Output, type Reply, splitOutput } from './output.ts';

export type Fault = 'missing_answer' | 'path_exists' | 'through_wall' | 'maze_changed' | 'broken_path' | 'undecided';

export interface Verdict {
  valid: boolean;
  steps?: number;
  shortestSteps?: number;
  fault?: Fault;
  at?: Point;
  line?: number;
  detail?: Sentence;
  cause?: Cause;
}

export interface Judgement extends Output {
  results: Verdict[];
  /** Where the output departs from the specified layout, which it may do and still be right. */
  layoutFlaw?: string;
}

/** Each case gets effort in proportion to its size, and hard ones share a reserve. */
const EFFORT_PER_CELL = 6;
const EFFORT_IN_RESERVE = 6_000_000;
const STEPS_PER_EFFORT = 20;
/** A cause takes a few more passes over a maze, and is looked for only in one of a size that a student might be given. */
const MOST_CELLS_FOR_A_CAUSE = 1_000_000;

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours, and clearing the screen, begin with an escape
const TERMINAL_CODE = /\x1b\[[\d;]{0,20}[mHJK]/g;

/** Finds what the output says to each maze. */
export function eachReply(
  mazes: List<Maze>,
  output: string,
  lenient: boolean,
  budget: Budget,
  visit: (target: Target, reply: Reply) => void,
): Output {
  const lines = splitLines(lenient ? replaced(output, TERMINAL_CODE, '') : output, budget);
  return lenient ? splitLeniently(lines, mazes, visit, budget) : splitOutput(lines, mazes, visit);
}

export function judge(mazes: List<Maze>, output: string, budget: Budget, { lenient = false } = {}): Judgement {
  let reserve = EFFORT_IN_RESERVE;
  const results: Verdict[] = [];
  const layout = exactLayout(output);
  const visit = (target: Target, reply: Reply): void => {
    let own = EFFORT_PER_CELL * target.maze.rows * target.maze.cols + 1000;
    const spend = (effort: number): boolean => {
      budget.spend(effort * STEPS_PER_EFFORT);
      own -= effort;
      if (own < 0) reserve -= effort;
      return own >= 0 || reserve >= 0;
    };
    results.push(compacted(judgeCase(target, reply, spend), results.at(-1)));
    layout.expect(reply, target.maze);
  };
  const { extra, title } = eachReply(mazes, output, lenient, budget, visit);
  return { results, extra, title, layoutFlaw: layout.flaw() };
}

export function isRight({ results, extra }: Judgement): boolean {
  return !extra && results.every(({ valid }) => valid);
}

/** A million verdicts wait for their count. A sentence that was put together keeps all its pieces, and most repeat. */
function compacted(verdict: Verdict, last: Verdict | undefined): Verdict {
  if (typeof verdict.detail === 'string')
    verdict.detail = verdict.detail === last?.detail ? last.detail : verdict.detail.split(' ').join(' ');
  return verdict;
}

function judgeCase(plan: Target, reply: Reply, spend: (effort: number) => boolean): Verdict {
  if (reply.kind === 'missing') {
    const { instead } = reply;
    const advice = /^\S+\.(txt|out|dat)$/.test(instead?.text ?? '')
      ? say` (if that is a file, ${sendFile('output')})`
      : '';
    const found = instead ? say`found ${quote(instead.text.trim())}${advice}` : 'the output ends before it';
    return {
      valid: false,
      fault: 'missing_answer',
      line: instead?.number,
      detail: say`expected this maze with its path, or ${NO_PATH}, but ${found}`,
      cause: reply.crashed ? 'crashed' : undefined,
    };
  }
  const [trip] = plan.maze.trips;
  const shortestSteps = mazeSolver(plan, { algorithm: 'shortest', diagonal: false, closest: false }, 1)(trip).route
    ?.steps;
  if (reply.kind === 'no_path') {
    if (shortestSteps === undefined) return { valid: true };
    const detail = `the output says ${NO_PATH}, but there is a path of ${counted(shortestSteps, 'step')}`;
    const cause = shortestSteps === 0 ? 'start_is_finish' : undefined;
    return { valid: false, fault: 'path_exists', line: reply.line.number, shortestSteps, detail, cause };
  }

  const { grid } = plan;
  const { rows } = reply;
  const drawn = blankPicture(grid);
  for (let row = 0; row < Math.min(rows.length, grid.rows); row++) {
    paintRow(drawn, row, replaced(rows.get(row).text, /[^ -~]/gu, '?').slice(0, grid.cols));
  }
  const misfit = misfitOf(rows, grid);
  const likelyCause = (): Cause | undefined => {
    if (rows.some(({ text }) => text.includes('{')) && rows.some(({ text }) => text.includes('z'))) return 'no_wrap';
    if (!misfit) return grid.rows * grid.cols <= MOST_CELLS_FOR_A_CAUSE ? causeOf(drawn, trip) : undefined;
    return misfitOf(rows, { rows: grid.cols, cols: grid.rows }) ? undefined : 'swapped_axes';
  };
  const failure = (fault: Fault, cell: number | undefined, detail: string, line?: Line): Verdict => ({
    valid: false,
    fault,
    at: cell === undefined ? undefined : pointOf(grid, cell),
    line: (line ?? rows.get(cell === undefined ? 0 : rowOf(grid, cell))).number,
    detail: shortestSteps === undefined ? `${detail} (this maze has no path, so the answer is ${NO_PATH})` : detail,
    cause: fault === 'undecided' ? undefined : likelyCause(),
  });

  const inWall = drawn.codes.findIndex((code, cell) => isLetter(code) && grid.cells[cell] !== OPEN);
  // After a row of the wrong size, letters may only seem to be on walls.
  if (inWall >= 0 && (!misfit || rowOf(grid, inWall) < misfit.trustedRows)) {
    const letter = String.fromCharCode(drawn.codes[inWall]);
    return failure('through_wall', inWall, `the "${letter}" at ${describeCell(grid, inWall)} is on a wall`);
  }
  if (misfit) return failure('maze_changed', undefined, misfit.detail, misfit.line);
  const changed = drawn.codes.findIndex((code, cell) => code !== plan.picture.codes[cell] && !isLetter(code));
  if (changed >= 0) return failure('maze_changed', changed, describeChange(plan, drawn, changed));

  const chain = judgeChain(drawn, cellAt(grid, ...trip.start), cellAt(grid, ...trip.end), spend);
  return 'steps' in chain
    ? { valid: true, steps: chain.steps, shortestSteps }
    : failure(chain.fault, chain.cell, chain.detail);
}

function misfitOf(rows: Lines, maze: Size): { line: Line; detail: string; trustedRows: number } | undefined {
  if (rows.length !== maze.rows) {
    const detail = `the answer has ${counted(rows.length, 'row')}, but the maze has ${maze.rows}`;
    return { line: rows.get(Math.min(rows.length - 1, maze.rows)), detail, trustedRows: 0 };
  }
  const row = rows.findIndex(({ text }) => cellCount(text) !== maze.cols);
  if (row < 0) return undefined;
  const detail = `row ${row + 1} has ${counted(cellCount(rows.get(row).text), 'cell')}, but the maze has ${counted(maze.cols, 'column')}`;
  return { line: rows.get(row), detail, trustedRows: row };
}

function describeChange({ picture }: Plan, drawn: Picture, cell: number): string {
  const [was, is] = [picture, drawn].map(({ codes }) => String.fromCharCode(codes[cell]));
  let advice = 'cells off the path must stay as they were, and the path is written in letters';
  if (/[A-Z]/.test(is)) advice = 'the path is written in lower case';
  if (is === '{') advice = 'after "z", the letters begin again with "a"';
  return `${describeCell(picture, cell)} is ${quote(was)} in the maze, but ${quote(is)} in the answer; ${advice}`;
}
