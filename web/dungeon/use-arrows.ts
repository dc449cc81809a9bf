// Where arrows lie about. The drawing in a state shows all else.
import { useMemo, useRef } from 'preact/hooks';
import type { GameMap, WatchedState } from '../../schemas/session.ts';
import type { Point } from '../../src/core/grid/grid.ts';
import { useAnswer } from '../server/use-answer.ts';

/** The map is asked for once, and again only if turns were missed: after a single one, only the player's place has changed. */
export function useArrows({ settings, turn, player, watchKey, end }: WatchedState): Point[] {
  const run = useRef({ turn, visited: new Set<string>() });
  if (turn > run.current.turn + 1) run.current.visited = new Set();
  run.current.turn = turn;
  const visited = run.current.visited.add(String(player.at));

  const areShown = settings.monsters > 0 && end !== null;
  const call = useMemo(() => (areShown ? { path: `watch/${watchKey}/map` } : undefined), [areShown, visited]);
  const { value, retry } = useAnswer<GameMap>(call, {
    settled: ({ trouble }) => trouble && !trouble.isRefusal && setTimeout(retry, 5000),
  });
  const places = value?.cells.flatMap((line, row) =>
    line.flatMap((place, col): Point[] => (place?.arrows ? [[row, col]] : [])),
  );
  return places?.filter((at) => !visited.has(String(at))) ?? [];
}
