import type { AnalyzeRollAnswer, AnalyzeRollRequest } from '../../../schemas/roll-analyze.ts';
import type { Point } from '../../core/grid/grid.ts';
import { showPoint } from '../../core/grid/points.ts';
import { type Survey, surveyStops } from '../../core/roll/analyze.ts';
import { drawBoard } from '../../core/roll/draw.ts';
import type { Board } from '../../core/roll/read.ts';
import { type NoPathReason, solvePuzzle } from '../../core/roll/solve.ts';
import { boardSvg } from '../../core/roll/svg.ts';
import { worded } from '../../core/sentence.ts';
import { counted, numeral } from '../../core/wording.ts';
import { rowList } from '../output/lists.ts';
import type { Solver } from '../service.ts';
import { drawingChoice, writeDrawing } from './drawing.ts';
import { puzzleOf } from './read-request.ts';
import { countOfPaths, WHY_NO_PATH } from './sentences.ts';

/** An analysis searches three times, where reading the board reckoned on once. */
const STEPS_PER_WALL = 200;
const STEPS_PER_DRAWN_CELL = 10;

export interface Analysed {
  board: Board;
  analysis: AnalyzeRollAnswer;
  reason?: NoPathReason;
  survey: Survey;
  drawing?: boolean;
}

export const rollAnalysing: Solver<AnalyzeRollRequest, Analysed, AnalyzeRollAnswer> = {
  run(request, context) {
    const { budget } = context;
    const { metric, edge } = request;
    const { board, puzzle } = puzzleOf(request, context);
    budget.spend(
      (board.areas.length / 4) * STEPS_PER_WALL + (board.drawing ? board.rows * board.cols * STEPS_PER_DRAWN_CELL : 0),
    );
    const byRolls = solvePuzzle(puzzle, 'rolls');
    // With no path by one metric, there is none by the other.
    const outcomes = { rolls: byRolls, distance: byRolls.found ? solvePuzzle(puzzle, 'distance') : byRolls };
    const outcome = outcomes[metric];
    const survey = surveyStops(puzzle);
    const cells: Point[] = [];
    for (const stop of survey.stuck()) {
      if (cells.length === request.maxStuck) break;
      cells.push(stop);
    }
    const reason = outcome.found ? undefined : outcome.reason;
    const analysis: AnalyzeRollAnswer = {
      metric,
      arrival: puzzle.arrival,
      edge,
      solvable: outcome.found,
      reason,
      distance: outcomes.distance.found ? outcomes.distance.best.distance : undefined,
      rolls: outcomes.rolls.found ? outcomes.rolls.best.rolls : undefined,
      solutionCount: outcome.found ? outcome.paths.count() : 0,
      stops: survey.stops,
      stuck: { count: survey.stuckCount, cells },
    };
    return { board, analysis, reason, survey, drawing: request.drawing };
  },
  formats: {
    json({ board, analysis, survey, drawing }, { budget }) {
      const choice = drawingChoice(drawing, board, budget);
      if (choice === 'yes') return { ...analysis, drawing: rowList(drawBoard(board, { stuck: survey.stuck() })) };
      return { ...analysis, omitted: choice === 'omitted' ? ['drawing'] : undefined };
    },
    text({ board, analysis, reason, survey, drawing }, writer, context) {
      writeDrawing(drawing, board, () => drawBoard(board, { stuck: survey.stuck() }), writer, context);
      writer.lines([
        reason ? `Not solvable. ${worded(WHY_NO_PATH[reason], context.terms)}` : describeSolutions(analysis),
      ]);
      const { cells, count } = analysis.stuck;
      const listed = cells.map(showPoint).join(' ') + (cells.length < count ? ' …' : '');
      writer.lines([`${describeStops(analysis)}${cells.length > 0 ? ` (!): ${listed}` : '.'}`]);
    },
    svg({ board, analysis, survey }, writer, { budget }) {
      const paths = analysis.solvable ? countOfPaths(analysis.solutionCount) : 'No path';
      const caption = `${paths}; ${describeStops(analysis)}${survey.stuckCount > 0 ? ' (×)' : ''}`;
      boardSvg(board, { caption, stuck: survey.stuck() }, budget, writer.text);
    },
  },
};

function describeSolutions({ distance = 0, rolls = 0, solutionCount, metric }: AnalyzeRollAnswer): string {
  return `Solvable: least distance ${numeral(distance)}, fewest rolls ${numeral(rolls)}; ${countOfPaths(solutionCount)} by ${metric}.`;
}

function describeStops({ stops, stuck }: AnalyzeRollAnswer): string {
  return `${counted(stops, 'stop')}, ${stuck.count === 0 ? 'none' : numeral(stuck.count)} stuck`;
}
