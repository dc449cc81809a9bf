import { FORMATS } from '../../../schemas/fields.ts';
import { type RollAnswer, RollRequest } from '../../../schemas/roll.ts';
import { showPoint } from '../../core/grid/points.ts';
import type { Solution } from '../../core/roll/board.ts';
import { drawBoard, eachCellRolled } from '../../core/roll/draw.ts';
import type { Board } from '../../core/roll/read.ts';
import type { ShortestPaths } from '../../core/roll/shortest-paths.ts';
import { type Outcome, solvePuzzle } from '../../core/roll/solve.ts';
import { boardSvg } from '../../core/roll/svg.ts';
import { counted, numeral } from '../../core/wording.ts';
import { type Answer, answerOf } from '../../wire/answer.ts';
import { textAsFile } from '../../wire/mistakes.ts';
import { type Context, defineJob } from '../job.ts';
import { FEWEST_BYTES_PER_POINT, MOST_CELLS_UNASKED, Writer } from '../writer.ts';
import { drawingChoice, puzzleOf } from './read-request.ts';
import { countOfPaths, TOO_LARGE_TO_DRAW, WHY_NO_PATH } from './sentences.ts';

type Found = Extract<Outcome, { found: true }>;

/** `{"direction":"up","to":[0,0]},` */
const FEWEST_BYTES_PER_MOVE = 30;
const STEPS_PER_WRITTEN_ITEM = 20;

export const solveRoll = defineJob({
  schema: RollRequest,
  formats: FORMATS,
  takesFiles: true,
  fromText: textAsFile,
  run(request: RollRequest, context: Context): Answer {
    const { board, puzzle } = puzzleOf(request, context);
    const outcome = solvePuzzle(puzzle, request.metric);
    const writer = new Writer(context.budget);
    if (context.format === 'svg') {
      const caption = outcome.found ? summaryOf(outcome.best) : 'No path exists';
      boardSvg(board, { moves: outcome.found ? outcome.best.moves : [], caption }, context.budget, writer.text);
    } else if (context.format === 'text') {
      if (outcome.found) writeText(writer, board, outcome, request, context);
      else writer.lines(['NO PATH EXISTS', WHY_NO_PATH[outcome.reason]]);
    } else {
      const { metric, edge, all } = request;
      const head: RollAnswer = { metric, arrival: puzzle.arrival, edge, found: outcome.found };
      if (outcome.found) writeJson(writer, head, board, outcome, request, context);
      else
        writer.text(
          JSON.stringify({ ...head, reason: outcome.reason, ...(all && { solutionCount: 0, solutions: [] }) }),
        );
    }
    return answerOf(context.format, writer.finish());
  },
});

function summaryOf({ rolls, distance }: Solution): string {
  return `${counted(rolls, 'roll')}, distance ${numeral(distance)}`;
}

function eachListed(
  paths: ShortestPaths,
  most: number,
  { budget }: Context,
  visit: (solution: Solution, i: number) => void,
): void {
  let i = 0;
  for (const solution of paths.list()) {
    if (i === most) return;
    budget.spend(solution.rolls * STEPS_PER_WRITTEN_ITEM);
    visit(solution, i++);
  }
}

/** By hand, since JSON.stringify takes several times as long on so little. */
function fieldsOf({ distance, rolls, moves }: Solution): string {
  const listed = moves.map(({ direction, to }) => `{"direction":"${direction}","to":[${to[0]},${to[1]}]}`);
  return `"distance":${distance},"rolls":${rolls},"moves":[${listed.join(',')}]`;
}

function writeJson(
  writer: Writer,
  head: RollAnswer,
  board: Board,
  { best, paths }: Found,
  request: RollRequest,
  context: Context,
): void {
  const omitted: string[] = [];
  const drawing = drawingChoice(request.drawing, board, context);
  if (request.all && request.metric === 'rolls') {
    writer.check(Math.min(paths.count(), request.maxSolutions) * best.rolls * FEWEST_BYTES_PER_MOVE);
  }
  writer.text(
    `{"metric":"${head.metric}","arrival":"${head.arrival}","edge":"${head.edge}","found":true,${fieldsOf(best)}`,
  );

  if (request.path ?? best.distance < MOST_CELLS_UNASKED) {
    writer.check(best.distance * FEWEST_BYTES_PER_POINT);
    context.budget.spend(best.distance * STEPS_PER_WRITTEN_ITEM);
    writer.text(`,"path":[[${board.start[0]},${board.start[1]}]`);
    eachCellRolled(board.start, best.moves, (row, col) => writer.text(`,[${row},${col}]`));
    writer.text(']');
  } else if (request.path === undefined) {
    omitted.push('path');
  }
  if (drawing === 'yes') writer.text(`,"drawing":${JSON.stringify(drawBoard(board, best))}`);
  if (drawing === 'omitted') omitted.push('drawing');
  if (request.all) {
    writer.text(`,"solutionCount":${paths.count()},"solutions":[`);
    eachListed(paths, request.maxSolutions, context, (solution, i) =>
      writer.text(`${i ? ',' : ''}{${fieldsOf(solution)}}`),
    );
    writer.text(']');
  }
  writer.text(omitted.length > 0 ? `,"omitted":${JSON.stringify(omitted)}}` : '}');
}

function writeText(writer: Writer, board: Board, { best, paths }: Found, request: RollRequest, context: Context): void {
  const drawing = drawingChoice(request.drawing, board, context);
  if (drawing !== 'no') writer.lines([...(drawing === 'yes' ? drawBoard(board, best) : [TOO_LARGE_TO_DRAW]), '']);
  writer.lines([`From ${showPoint(board.start)}: ${summaryOf(best)}`]);
  writer.lines(best.moves.map(({ direction, to }, i) => `${i + 1}. ${direction} to ${showPoint(to)}`));
  if (!request.all) return;
  const partial = paths.count() > request.maxSolutions ? `, of which the first ${numeral(request.maxSolutions)}` : '';
  writer.lines(['', `In all, ${countOfPaths(paths.count())}${partial}:`]);
  eachListed(paths, request.maxSolutions, context, ({ moves }) => {
    writer.lines([`- ${moves.map(({ direction }) => direction).join(', ') || 'no moves'}`]);
  });
}
