import { HOLE, type Rules } from '../../core/roll/board.ts';
import type { Board } from '../../core/roll/read.ts';
import type { NoPathReason } from '../../core/roll/solve.ts';
import { option, type Sentence, say } from '../../core/sentence.ts';
import { counted } from '../../core/wording.ts';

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

export function countOfPaths(count: number): string {
  return `${count === Number.MAX_SAFE_INTEGER ? 'at least ' : ''}${counted(count, 'shortest path')}`;
}

export function goalOf({ arrival, edge }: Rules): string {
  return `Roll from A ${arrival === 'stop' ? 'and stop on' : 'into'} B${edge === 'drop' ? ' without falling off' : ''}`;
}

export function printedRules(rules: Rules, has: { sand: boolean; holes: boolean }): string {
  return `${goalOf(rules)}.${has.sand ? ' Dotted sand stops the ball.' : ''}${has.holes ? ' Keep out of the round holes.' : ''}`;
}
