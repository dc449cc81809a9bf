// Where arrows and treasure lie. The drawing in a state has one sign for each place, so it can't show them all.
import { useMemo, useRef } from 'preact/hooks';
import type { GameMap, WatchedState } from '../../schemas/session.ts';
import type { Point } from '../../src/index.ts';
import { useAnswer } from '../server/use-answer.ts';

export interface Loot {
  arrows: boolean;
  treasure: boolean;
}

/** The map is asked for once, and again only if turns were missed or undone: after a single one, only the player's place has changed. */
export function useLoot({ turn, player, watchKey, end }: WatchedState): (at: Point) => Loot {
  const run = useRef({ turn, visited: new Set<string>() });
  if (turn > run.current.turn + 1 || turn < run.current.turn) run.current.visited = new Set();
  run.current.turn = turn;
  const visited = run.current.visited.add(String(player.at));

  const isFoggy = end === null;
  const call = useMemo(() => (isFoggy ? undefined : { path: `watch/${watchKey}/map` }), [isFoggy, visited]);
  const { value, retry } = useAnswer<GameMap>(call, {
    settled: ({ trouble }) => trouble && !trouble.isRefusal && setTimeout(retry, 5000),
  });
  return (at) => {
    const place = visited.has(String(at)) ? undefined : value?.cells[at[0]][at[1]];
    return { arrows: Boolean(place?.arrows), treasure: Object.values(place?.treasure ?? {}).some(Boolean) };
  };
}
