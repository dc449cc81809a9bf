// Ways through the dungeon: the one that a hint gave, and the one to a place that was tapped.
import type { GameHint, WatchedState } from '../../schemas/session.ts';
import { COMPASS, type Heading, same } from '../../src/core/grid/points.ts';
import type { Point } from '../../src/index.ts';
import { stepped, wrapped } from '../board/compass.ts';
import type { Play } from './play.ts';

/** A hint doesn't say where it starts, and the player may have moved meanwhile. So it is traced back from the end. */
export function hinted(play: Play, { directions }: GameHint): Play {
  const { end, settings } = play.state ?? {};
  if (!end || !settings) return play;
  const way: Play['way'] = [{ at: end }];
  for (const heading of directions.toReversed())
    way.unshift({ at: wrapped(stepped(way[0].at, heading, -1), settings), heading });
  return { ...play, way };
}

/** Undefined once the player has left the hinted way. */
export function hintFor({ way = [], state }: Play): Heading[] | undefined {
  const here = way.findIndex(({ at }) => same(at, state?.player.at));
  return here < 0 || state?.status !== 'playing' ? undefined : way.slice(here).flatMap(({ heading }) => heading ?? []);
}

/** The way from a place to one beside it, across the rim too. */
export function headingTo(place: Point, from: Point, settings: WatchedState['settings']): Heading | undefined {
  const direct = COMPASS.find((heading) => same(stepped(from, heading), place));
  const across = COMPASS.find((heading) => same(wrapped(stepped(from, heading), settings), place));
  return direct ?? (settings.wrapping && !same(from, place) ? across : undefined);
}
