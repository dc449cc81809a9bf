import { type Areas, HOLE, type Rules, SAND, type Solution } from '../../core/roll/board.ts';
import { type Board, lettersOf } from '../../core/roll/read.ts';
import type { NoPathReason } from '../../core/roll/solve.ts';
import { option, type Sentence, say } from '../../core/sentence.ts';
import { counted, numeral } from '../../core/wording.ts';

const WHY_NO_PATH: Record<NoPathReason, Sentence> = {
  start_on_wall: 'The start is on a wall.',
  end_on_wall: 'The end is on a wall.',
  cannot_stop: say`The ball can roll over the end, but can't stop on it. With ${option('arrival', 'pass')}, the end catches it.`,
  unreachable: "The ball can't reach the end.",
};

export function whyNoPath(reason: NoPathReason, { surface, start, end }: Board): Sentence {
  const [name, point] = reason === 'start_on_wall' ? (['start', start] as const) : (['end', end] as const);
  return reason.endsWith('_on_wall') && surface.groundAt(...point) === HOLE
    ? `The ${name} is in a hole.`
    : WHY_NO_PATH[reason];
}

export function summaryOf({ rolls, distance }: Solution): string {
  return `${counted(rolls, 'roll')}, distance ${numeral(distance)}`;
}

export const INITIALS = 'R right, D down, L left, U up';

export function initialsOf({ moves }: Solution): string[] {
  return Array.from(moves, ({ direction }) => direction[0].toUpperCase());
}

export function goalOf(board: Board, { arrival, edge }: Rules): string {
  const { start, end } = lettersOf(board);
  const way = arrival === 'stop' ? 'and stop on' : 'into';
  return `Roll from ${start} ${way} ${end}${edge === 'drop' ? ' without falling off' : ''}`;
}

/** A sentence each. They name sand and holes by their shapes, which a page in grey still has. */
export function printedRules(board: Board, rules: Rules): string[] {
  const has = (ground: number, listed: Areas): boolean =>
    board.drawing?.grid.cells.includes(ground) ?? listed.length > 0;
  return [
    `${goalOf(board, rules)}.`,
    ...(has(SAND, board.listed.sand) ? ['Dotted sand stops the ball.'] : []),
    ...(has(HOLE, board.listed.holes) ? ['Keep out of the round holes.'] : []),
  ];
}
