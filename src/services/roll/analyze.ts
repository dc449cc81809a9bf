import type { AnalyzeRollAnswer, AnalyzeRollRequest } from '../../../schemas/roll-analyze.ts';
import type { Point } from '../../core/grid/grid.ts';
import type { List } from '../../core/grid/list.ts';
import { showPoint } from '../../core/grid/points.ts';
import { readAs } from '../../core/read/reading.ts';
import { surveyStops } from '../../core/roll/analyze.ts';
import { type Metric, type Puzzle, SAND } from '../../core/roll/board.ts';
import { drawBoard } from '../../core/roll/draw.ts';
import { cellsIn } from '../../core/roll/ground.ts';
import type { Board } from '../../core/roll/read.ts';
import { type NoPathReason, solvePuzzle } from '../../core/roll/solve.ts';
import { boardSvg } from '../../core/roll/svg.ts';
import { worded } from '../../core/sentence.ts';
import { counted, countOfPaths, numeral } from '../../core/wording.ts';
import { FEWEST_BYTES_PER_POINT, itemList, rowList } from '../output/lists.ts';
import type { Solver } from '../service.ts';
import { drawingChoice, writeDrawing } from './drawing.ts';
import { puzzleOf } from './read-request.ts';
import { whyNoPath } from './sentences.ts';

/** An analysis searches three times, where reading the board reckoned on once. */
const STEPS_PER_WALL = 200;
const STEPS_PER_DRAWN_CELL = 10;

export interface Analysed {
  board: Board;
  analysis: Omit<AnalyzeRollAnswer, 'stuck'> & { reason?: NoPathReason };
  stuck: List<Point>;
  /** The first of them. */
  listed: List<Point>;
  drawing?: boolean;
}

export const rollAnalysing: Solver<AnalyzeRollRequest, Analysed, AnalyzeRollAnswer> = {
  run(request, context) {
    const { budget } = context;
    const { metric, edge } = request;
    const { board, puzzle } = puzzleOf(request, context);
    const { walls, holes, sand } = board.listed;
    budget.spend(
      ((walls.length + holes.length) / 4 + cellsIn(sand)) * STEPS_PER_WALL +
        (board.drawing ? board.rows * board.cols * STEPS_PER_DRAWN_CELL : 0),
    );
    const byRolls = summaryOf(puzzle, 'rolls', metric);
    // With no path by one metric, there is none by the other.
    const byDistance = byRolls.reason ? byRolls : summaryOf(puzzle, 'distance', metric);
    const { reason } = byRolls;
    const { stops, stuck } = surveyStops(puzzle);
    const solutionCount = byRolls.count ?? byDistance.count ?? 0;
    const analysis = {
      metric,
      arrival: puzzle.arrival,
      edge,
      solvable: !reason,
      reason,
      distance: byDistance.least,
      rolls: byRolls.least,
      solutionCount,
      stops,
    };
    return { board, analysis, stuck, listed: stuck.slice(0, request.maxStuck), drawing: request.drawing };
  },
  formats: {
    json({ board, analysis, stuck, listed, drawing }, { budget }) {
      const choice = drawingChoice(drawing, board, budget);
      return {
        ...analysis,
        stuck: { count: stuck.length, cells: itemList<Point>(listed, FEWEST_BYTES_PER_POINT) },
        drawing: choice === 'yes' ? rowList(drawBoard(board, { stuck })) : undefined,
        read: board.reading,
        omitted: choice === 'omitted' ? ['drawing'] : undefined,
      };
    },
    text(analysed, writer, context) {
      const { board, analysis, stuck, listed, drawing } = analysed;
      const { reason } = analysis;
      writeDrawing(drawing, board, () => drawBoard(board, { stuck }), writer, context);
      writer.lines([
        reason ? `Not solvable. ${worded(whyNoPath(reason, board), context.terms)}` : describeSolutions(analysed),
      ]);
      const hidesSand = board.surface.hasGround && stuck.some((stop) => board.surface.groundAt(...stop) === SAND);
      const key = hidesSand ? ' (!, some on sand)' : ' (!)';
      writer.text(describeStops(analysed) + (stuck.length > 0 ? key : '') + (listed.length > 0 ? ':' : '.'));
      for (const stop of listed) writer.text(` ${showPoint(stop)}`);
      writer.text(listed.length > 0 && listed.length < stuck.length ? ' …\n' : '\n');
      writer.lines(readAs(board.reading));
    },
    svg(analysed, writer, { budget }) {
      const { board, analysis, stuck } = analysed;
      const paths = analysis.solvable ? countOfPaths(analysis.solutionCount) : 'No path';
      const caption = `${paths}; ${describeStops(analysed)}${stuck.length > 0 ? ' (×)' : ''}`;
      boardSvg(board, { caption, stuck }, budget, writer.text);
    },
  },
};

/** Only numbers, so that one search's memory is free for the next. The paths are counted under the metric asked for. */
function summaryOf(
  puzzle: Puzzle,
  metric: Metric,
  asked: Metric,
): { reason?: NoPathReason; least?: number; count?: number } {
  const outcome = solvePuzzle(puzzle, metric);
  if (!outcome.found) return { reason: outcome.reason };
  return { least: outcome.best[metric], count: metric === asked ? outcome.paths.count() : undefined };
}

function describeSolutions({ analysis: { distance = 0, rolls = 0, solutionCount, metric } }: Analysed): string {
  return `Solvable: least distance ${numeral(distance)}, fewest rolls ${numeral(rolls)}; ${countOfPaths(solutionCount)} by ${metric}.`;
}

function describeStops({ analysis, stuck }: Analysed): string {
  return `${counted(analysis.stops, 'stop')}, ${stuck.length === 0 ? 'none' : numeral(stuck.length)} stuck`;
}
