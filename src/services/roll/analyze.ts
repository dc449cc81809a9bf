import { FORMATS } from '../../../schemas/fields.ts';
import { type AnalyzeRollAnswer, AnalyzeRollRequest } from '../../../schemas/roll-analyze.ts';
import type { Point } from '../../core/grid/grid.ts';
import { showPoint } from '../../core/grid/points.ts';
import { surveyStops } from '../../core/roll/analyze.ts';
import { drawBoard } from '../../core/roll/draw.ts';
import { solvePuzzle } from '../../core/roll/solve.ts';
import { boardSvg } from '../../core/roll/svg.ts';
import { counted, numeral } from '../../core/wording.ts';
import { type Answer, answerOf } from '../../wire/answer.ts';
import { textAsFile } from '../../wire/mistakes.ts';
import { type Context, defineJob } from '../job.ts';
import { Writer } from '../writer.ts';
import { drawingChoice, puzzleOf } from './read-request.ts';
import { countOfPaths, TOO_LARGE_TO_DRAW, WHY_NO_PATH } from './sentences.ts';

/** An analysis searches three times, where reading the board reckoned on once. */
const STEPS_PER_WALL = 200;
const STEPS_PER_DRAWN_CELL = 10;

export const analyzeRoll = defineJob({
  schema: AnalyzeRollRequest,
  formats: FORMATS,
  takesFiles: true,
  fromText: textAsFile,
  run(request: AnalyzeRollRequest, context: Context): Answer {
    const { format, budget } = context;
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
    const analysis: AnalyzeRollAnswer = {
      metric,
      arrival: puzzle.arrival,
      edge,
      solvable: outcome.found,
      reason: outcome.found ? undefined : outcome.reason,
      distance: outcomes.distance.found ? outcomes.distance.best.distance : undefined,
      rolls: outcomes.rolls.found ? outcomes.rolls.best.rolls : undefined,
      solutionCount: outcome.found ? outcome.paths.count() : 0,
      stops: survey.stops,
      stuck: { count: survey.stuckCount, cells },
    };

    const writer = new Writer(budget);
    if (format === 'svg') {
      const caption = `${outcome.found ? countOfPaths(analysis.solutionCount) : 'No path'}; ${describeStops(analysis)}${survey.stuckCount > 0 ? ' (×)' : ''}`;
      boardSvg(board, { caption, stuck: survey.stuck() }, budget, writer.text);
      return answerOf(format, writer.finish());
    }
    const choice = drawingChoice(request.drawing, board, context);
    const drawing = choice === 'yes' ? drawBoard(board, { stuck: survey.stuck() }) : undefined;
    if (format === 'json') {
      writer.text(JSON.stringify({ ...analysis, drawing, omitted: choice === 'omitted' ? ['drawing'] : undefined }));
    } else {
      if (choice !== 'no') writer.lines([...(drawing ?? [TOO_LARGE_TO_DRAW]), '']);
      writer.lines([outcome.found ? describeSolutions(analysis) : `Not solvable. ${WHY_NO_PATH[outcome.reason]}`]);
      const listed = cells.map(showPoint).join(' ') + (cells.length < survey.stuckCount ? ' …' : '');
      writer.lines([`${describeStops(analysis)}${cells.length > 0 ? ` (!): ${listed}` : '.'}`]);
    }
    return answerOf(format, writer.finish());
  },
});

function describeSolutions({ distance = 0, rolls = 0, solutionCount, metric }: AnalyzeRollAnswer): string {
  return `Solvable: least distance ${numeral(distance)}, fewest rolls ${numeral(rolls)}; ${countOfPaths(solutionCount)} by ${metric}.`;
}

function describeStops({ stops, stuck }: AnalyzeRollAnswer): string {
  return `${counted(stops, 'stop')}, ${stuck.count === 0 ? 'none' : numeral(stuck.count)} stuck`;
}
