// The answer for one board, in each format.
import type { RollAnswer, RollRequest } from '../../../schemas/roll.ts';
import type { BookletOptions } from '../../core/draw/booklet.ts';
import type { Point } from '../../core/grid/grid.ts';
import { showPoint } from '../../core/grid/points.ts';
import type { Budget } from '../../core/limits.ts';
import { readAs } from '../../core/read/reading.ts';
import type { Move, Rules, Solution } from '../../core/roll/board.ts';
import { drawBoard, eachCellRolled } from '../../core/roll/draw.ts';
import type { Board } from '../../core/roll/read.ts';
import type { ShortestPaths } from '../../core/roll/shortest-paths.ts';
import type { Outcome } from '../../core/roll/solve.ts';
import { boardSvg } from '../../core/roll/svg.ts';
import { worded } from '../../core/sentence.ts';
import { counted, countOfPaths, numeral } from '../../core/wording.ts';
import { type Compact, LongList } from '../output/compact.ts';
import {
  FEWEST_BYTES_PER_POINT,
  itemList,
  MOST_CELLS_UNASKED,
  rowList,
  SHORT_PATH,
  writePicture,
} from '../output/lists.ts';
import type { Writer } from '../output/writer.ts';
import type { Context, Formats } from '../service.ts';
import { writeBoardBooklet } from './booklet.ts';
import { drawingChoice, writeDrawing } from './drawing.ts';
import { summaryOf, whyNoPath } from './sentences.ts';

export interface Rolled {
  request: Pick<RollRequest, 'metric' | 'all' | 'maxSolutions' | 'path' | 'drawing'> & BookletOptions;
  board: Board;
  rules: Rules;
  outcome: Outcome;
  /** The stops that the search settled, if they were asked for. */
  trace?: Point[];
}

/** `{"direction":"up","to":[0,0]},` */
const FEWEST_BYTES_PER_MOVE = 30;
const STEPS_PER_WRITTEN_ITEM = 20;

export const rollFormats: Required<Omit<Formats<Rolled, RollAnswer>, 'png' | 'bounded'>> = {
  json: rollAnswer,
  text(rolled, writer, context) {
    writeText(rolled, writer, context);
    writer.lines(readAs(rolled.board.reading));
  },
  svg({ board, rules, outcome, trace }, writer, { budget }) {
    const scene = outcome.found
      ? { caption: summaryOf(outcome.best), moves: outcome.best.moves, plays: trace !== undefined }
      : {
          caption: `No path exists${trace?.length ? `; ${counted(trace.length, 'stop')} tried (×)` : ''}`,
          stuck: trace,
        };
    boardSvg(board, { ...scene, hasNoRim: rules.edge === 'drop' }, budget, writer.text);
  },
  html: (rolled, writer, { budget }) => writeBoardBooklet([rolled], rolled.request, writer, budget),
};

export function* firstSolutions(paths: ShortestPaths, most: number, budget: Budget): Generator<Solution, void> {
  let count = 0;
  for (const solution of paths.list()) {
    if (count++ === most) return;
    budget.spend(solution.rolls * STEPS_PER_WRITTEN_ITEM);
    yield solution;
  }
}

type Listed = NonNullable<RollAnswer['solutions']>[number];

function compactSolution({ distance, rolls, moves }: Solution): Compact<Listed> {
  return { distance, rolls, moves: itemList<Move>(moves, FEWEST_BYTES_PER_MOVE) };
}

function* compactSolutions(solutions: Iterable<Solution>): Generator<Compact<Listed>, void> {
  for (const solution of solutions) yield compactSolution(solution);
}

function rollAnswer({ request, board, rules, outcome, trace }: Rolled, { budget }: Context): Compact<RollAnswer> {
  const { metric, all, maxSolutions } = request;
  const { arrival, edge } = rules;
  if (!outcome.found)
    return {
      metric,
      arrival,
      edge,
      found: false,
      reason: outcome.reason,
      ...(all && { solutionCount: 0, solutions: [] }),
      trace,
      read: board.reading,
    };

  const { best, paths } = outcome;
  const { distance, rolls, moves } = compactSolution(best);
  const answer: Compact<RollAnswer> = { metric, arrival, edge, found: true, distance, rolls, moves };
  const omitted: RollAnswer['omitted'] = [];
  const drawing = drawingChoice(request.drawing, board, budget);
  if (request.path ?? distance < MOST_CELLS_UNASKED) answer.path = pathOf(board.start, best, budget);
  else if (request.path === undefined) omitted.push('path');
  if (drawing === 'yes') answer.drawing = rowList(drawBoard(board, best));
  if (drawing === 'omitted') omitted.push('drawing');
  if (all) {
    answer.solutionCount = paths.count();
    const leastMoves = metric === 'rolls' ? Math.min(answer.solutionCount, maxSolutions) * rolls : 0;
    const items = (): Iterable<Compact<Listed>> => compactSolutions(firstSolutions(paths, maxSolutions, budget));
    answer.solutions = new LongList<Listed>({ leastBytes: leastMoves * FEWEST_BYTES_PER_MOVE, items });
  }
  if (trace) answer.trace = trace;
  if (board.reading) answer.read = board.reading;
  if (omitted.length > 0) answer.omitted = omitted;
  return answer;
}

function pathOf(start: Point, { distance, moves }: Solution, budget: Budget): Compact<Point[]> {
  function items(): Point[] {
    const path = [start];
    eachCellRolled(start, moves, (row, col) => path.push([row, col]));
    return path;
  }
  function write(writer: Writer): void {
    budget.spend(distance * STEPS_PER_WRITTEN_ITEM);
    writer.text(`[[${start[0]},${start[1]}]`);
    eachCellRolled(start, moves, (row, col) => writer.text(`,[${row},${col}]`));
    writer.text(']');
  }
  return distance < SHORT_PATH
    ? items()
    : new LongList<Point>({ leastBytes: distance * FEWEST_BYTES_PER_POINT, items, write });
}

function writeEachRoll(board: Board, { moves }: Solution, writer: Writer, budget: Budget): void {
  const cells = moves.length * board.rows * board.cols;
  writer.check(cells);
  budget.spend(cells);
  moves.forEach(({ direction, to }, i) => {
    writer.lines([`After roll ${i + 1}, ${direction}:`]);
    writePicture(drawBoard(board, { ball: to }), writer);
    writer.text('\n');
  });
}

function writeText({ request, board, outcome, trace }: Rolled, writer: Writer, context: Context): void {
  if (!outcome.found) {
    writer.lines(['NO PATH EXISTS', worded(whyNoPath(outcome.reason, board), context.terms)]);
    if (!trace?.length) return;
    writer.lines(['', `It can reach ${counted(trace.length, 'stop')}: the start, and any that are marked here.`]);
    writePicture(drawBoard(board, { stuck: trace }), writer);
    return;
  }
  const { best, paths } = outcome;
  if (trace && best.rolls > 0) writeEachRoll(board, best, writer, context.budget);
  else writeDrawing(request.drawing, board, () => drawBoard(board, best), writer, context);
  writer.lines([`From ${showPoint(board.start)}: ${summaryOf(best)}`]);
  best.moves.forEach(({ direction, to }, i) => {
    writer.text(`${i + 1}. ${direction} to ${showPoint(to)}\n`);
  });
  if (!request.all) return;
  const count = paths.count();
  const partial = count > request.maxSolutions ? `, of which the first ${numeral(request.maxSolutions)}` : '';
  writer.lines(['', `In all, ${countOfPaths(count)}${partial}:`]);
  for (const { moves } of firstSolutions(paths, request.maxSolutions, context.budget)) {
    moves.forEach(({ direction }, i) => {
      writer.text(`${i === 0 ? '-' : ','} ${direction}`);
    });
    writer.text(moves.length === 0 ? '- no moves\n' : '\n');
  }
}
