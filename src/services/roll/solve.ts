import type { RollAnswer, RollRequest } from '../../../schemas/roll.ts';
import type { Budget } from '../../core/limits.ts';
import { invalid } from '../../core/problem.ts';
import { type Outcome, solvePuzzle } from '../../core/roll/solve.ts';
import { filmOfRolling } from '../../core/roll/trace/film.ts';
import { settledStops } from '../../core/roll/trace/trace.ts';
import { option, say } from '../../core/sentence.ts';
import { admitTrace } from '../../core/trace/limit.ts';
import { countOfPaths, numeral } from '../../core/wording.ts';
import { checkBooklet } from '../booklet.ts';
import type { Solver } from '../service.ts';
import { firstSolutions, type Rolled, rollFormats } from './formats.ts';
import { puzzleOf } from './read-request.ts';

function withPathNumber(outcome: Outcome, wanted: number, budget: Budget): Outcome {
  if (!outcome.found || wanted === 1) return outcome;
  let count = 0;
  for (const best of firstSolutions(outcome.paths, wanted, budget)) if (++count === wanted) return { ...outcome, best };
  throw invalid(say`${option('pathNumber')} is ${numeral(wanted)}, but this board has ${countOfPaths(count)}`, {
    pointer: '/pathNumber',
  });
}

export const rollSolving: Solver<RollRequest, Rolled, RollAnswer> = {
  run(request, context) {
    checkBooklet(request);
    const { board, puzzle } = puzzleOf(request, context);
    if (request.trace) admitTrace(board, 'board', context.budget);
    const outcome = withPathNumber(solvePuzzle(puzzle, request.metric), request.pathNumber, context.budget);
    const trace = request.trace ? settledStops(puzzle, request.metric, outcome) : undefined;
    return { request, board, rules: puzzle, outcome, trace };
  },
  formats: rollFormats,
  film: ({ board, outcome }) => (outcome.found ? filmOfRolling(board, outcome.best) : undefined),
};
