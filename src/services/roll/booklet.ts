// The ball's boards as a booklet.
import { type BookletOptions, type Figure, type Genre, writeBooklet } from '../../core/draw/booklet.ts';
import type { Budget } from '../../core/limits.ts';
import type { Metric, Solution } from '../../core/roll/board.ts';
import { figureOfBoard } from '../../core/roll/svg.ts';
import { counted } from '../../core/wording.ts';
import type { Writer } from '../output/writer.ts';
import type { Rolled } from './formats.ts';
import { INITIALS, initialsOf, printedRules, summaryOf } from './sentences.ts';

const BOARDS: Genre = { title: 'Ice puzzles', legend: INITIALS, leastCell: { puzzle: 28, key: 22 }, largestCell: 64 };

/** More moves would crowd the board off the page. Its arrows are numbered in any case. */
const MOST_LISTED = 60;
const HOW_IT_ROLLS = 'The ball rolls up, down, left or right until it hits a dark wall';

export function writeBoardBooklet(results: Rolled[], options: BookletOptions, writer: Writer, budget: Budget): void {
  const figures = results.map((result) => boardFigure(result, budget));
  writeBooklet(figures, BOARDS, options, writer.text);
}

function boardFigure({ request, board, rules, outcome }: Rolled, budget: Budget): Figure {
  const best = outcome.found ? outcome.best : undefined;
  return {
    ...figureOfBoard(board, { moves: best?.moves, hasNoRim: rules.edge === 'drop' }, budget),
    rules: [`${HOW_IT_ROLLS}${rules.edge === 'wall' ? ' or the frame' : ''}.`, ...printedRules(board, rules)],
    captions: best ? captionsOf(best, request.metric) : { puzzle: 'Can it be done?', key: 'No path exists' },
  };
}

function captionsOf(best: Solution, metric: Metric): Figure['captions'] {
  const aim = metric === 'rolls' ? counted(best.rolls, 'roll') : summaryOf(best);
  const isListed = best.rolls > 0 && best.rolls <= MOST_LISTED;
  return { puzzle: `in ${aim}`, key: isListed ? initialsOf(best).join(' ') : aim };
}
