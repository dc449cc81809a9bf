import type { RollAnswer, RollRequest } from '../../../schemas/roll.ts';
import { solvePuzzle } from '../../core/roll/solve.ts';
import { filmOfRolling } from '../../core/roll/trace/film.ts';
import { settledStops } from '../../core/roll/trace/trace.ts';
import { admitTrace } from '../../core/trace/limit.ts';
import { checkBooklet } from '../booklet.ts';
import type { Solver } from '../service.ts';
import { type Rolled, rollFormats } from './formats.ts';
import { puzzleOf } from './read-request.ts';

export const rollSolving: Solver<RollRequest, Rolled, RollAnswer> = {
  run(request, context) {
    checkBooklet(request);
    const { board, puzzle } = puzzleOf(request, context);
    if (request.trace) admitTrace(board, 'board', context.budget);
    const outcome = solvePuzzle(puzzle, request.metric);
    const trace = request.trace ? settledStops(puzzle, request.metric, outcome) : undefined;
    return { request, board, rules: puzzle, outcome, trace };
  },
  formats: rollFormats,
  film: ({ board, outcome }) => (outcome.found ? filmOfRolling(board, outcome.best) : undefined),
};
