import type { NoPathReason } from '../../core/roll/solve.ts';
import { counted } from '../../core/wording.ts';

export const WHY_NO_PATH: Record<NoPathReason, string> = {
  start_on_wall: 'The start is on a wall.',
  end_on_wall: 'The end is on a wall.',
  cannot_stop: "The ball can roll over the end, but can't stop on it. With arrival=pass, the end catches it.",
  unreachable: "The ball can't reach the end.",
};

export const TOO_LARGE_TO_DRAW = '(The board is large, so it is not drawn. Try format=svg.)';

export function countOfPaths(count: number): string {
  return `${count === Number.MAX_SAFE_INTEGER ? 'at least ' : ''}${counted(count, 'shortest path')}`;
}
