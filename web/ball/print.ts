// The boards as they are on screen, edits included, in the server's own pictures.
import { solvePuzzle } from '../../src/core/roll/solve.ts';
import { boardSvg } from '../../src/core/roll/svg.ts';
import { counted } from '../../src/core/wording.ts';
import { printedRules } from '../../src/services/roll/sentences.ts';
import { addressOfSvg, type Figure, type Printout } from '../parts/paper.tsx';
import { CONTEXT, unlessRefused } from '../server/in-page.ts';
import type { Content } from '../work/content.ts';
import type { Work } from '../work/work.ts';
import { editOf, GROUND, questionOfBoard, type ReadBoard, readBoard } from './read.ts';

function figureOf({ board, puzzle, rules }: ReadBoard): Figure {
  const outcome = solvePuzzle(puzzle, rules.metric === 'rolls' ? 'rolls' : 'distance');
  const best = outcome.found ? outcome.best : undefined;
  const caption = best ? counted(best.rolls, 'roll') : 'No path exists';
  const picture = (scene: object): string =>
    addressOfSvg((write) =>
      boardSvg(board, { caption: '', hasNoRim: puzzle.edge === 'drop', ...scene }, CONTEXT.budget, write),
    );
  return {
    puzzle: picture({}),
    key: picture({ moves: best?.moves }),
    captions: best
      ? { puzzle: caption, key: Array.from(best.moves, ({ direction }) => direction[0].toUpperCase()).join('') }
      : { puzzle: 'Can it be done?', key: caption },
  };
}

export function printoutOfBoards(work: Work, boards: Content[]): Printout | undefined {
  const reads = boards.map((_, index) => readBoard(questionOfBoard(work, boards, index).fields));
  if (!reads.every((read) => read !== undefined)) return undefined;
  const has = (char: string): boolean =>
    reads.some(
      (read) => read.board.surface.hasGround && (editOf(read)?.sketch.grid.some((row) => row.includes(char)) ?? true),
    );
  const task = printedRules(reads[0].puzzle, { sand: has(GROUND.sand), holes: has(GROUND.hole) });
  return unlessRefused(() => ({ task, figures: reads.map(figureOf) }));
}
