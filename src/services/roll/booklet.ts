// The ball's boards as a booklet.
import { type BookletOptions, type Figure, type Kind, writeBooklet } from '../../core/draw/booklet.ts';
import type { Budget } from '../../core/limits.ts';
import type { Direction, Solution } from '../../core/roll/board.ts';
import { figureOfBoard } from '../../core/roll/svg.ts';
import { counted } from '../../core/wording.ts';
import type { Writer } from '../output/writer.ts';
import type { Rolled } from './formats.ts';
import { printedRules, summaryOf } from './sentences.ts';

const BOARDS: Kind = { title: 'Ice puzzles', leastCell: { puzzle: 28, key: 22 }, largestCell: 64 };

const ARROWS: Record<Direction, string> = { down: '↓', left: '←', right: '→', up: '↑' };
/** More would crowd the board off the page. Its own arrows are numbered. */
const MOST_ARROWS = 60;
const HOW_IT_ROLLS = 'The ball rolls up, down, left or right, and goes on until something stops it.';

export function writeBoardBooklet(results: Rolled[], options: BookletOptions, writer: Writer, budget: Budget): void {
  const figures = results.map((result) => boardFigure(result, budget));
  writeBooklet(figures, BOARDS, options, writer.text);
}

function boardFigure({ request, board, rules, outcome }: Rolled, budget: Budget): Figure {
  const best = outcome.found ? outcome.best : undefined;
  const aim = best && (request.metric === 'rolls' ? counted(best.rolls, 'roll') : summaryOf(best));
  return {
    ...figureOfBoard(board, { moves: best?.moves, hasNoRim: rules.edge === 'drop' }, budget),
    rules: [HOW_IT_ROLLS, ...printedRules(board, rules)],
    captions: { puzzle: aim ?? 'Can it be done?', key: best ? arrowsOf(best) : 'No path exists' },
  };
}

function arrowsOf({ rolls, moves }: Solution): string {
  if (rolls === 0 || rolls > MOST_ARROWS) return counted(rolls, 'roll');
  return Array.from(moves, ({ direction }) => ARROWS[direction]).join(' ');
}
