// The points of a request, checked against the size of its map.
import type { Ends, Point, Size } from '../grid/grid.ts';
import { isInside, offTheBoard } from '../grid/points.ts';
import { type Budget, checkItems } from '../limits.ts';
import { invalid } from '../problem.ts';
import type { Lines } from '../read/lines.ts';
import { readScenario } from '../read/scenario.ts';
import { option, say } from '../sentence.ts';
import type { Trip } from './maze.ts';

export interface GivenTrips extends Partial<Ends> {
  targets?: Point[];
  queries?: { start: Point; end?: Point; targets?: Point[] }[];
  scenario?: Lines;
  /** The JSON pointer of the object that holds these. */
  pointer: string;
}

export function refuseTwoKindsOfEnds({ start, end, targets, queries, scenario, pointer }: GivenTrips): void {
  if (((queries || scenario) && (start || end || targets)) || (queries && scenario))
    throw invalid('give only one of these: start and end, queries, or a scenario', { pointer: `${pointer}/queries` });
  if (targets) endOf({ end, targets }, pointer);
}

function endOf({ end, targets }: Pick<GivenTrips, 'end' | 'targets'>, pointer: string): Point {
  const first = end ?? targets?.[0];
  if (first && !(end && targets)) return first;
  throw invalid(
    say`${pointer && `at ${pointer}, `}give either ${option('end')}, or ${option('targets')} with one point or more`,
    {
      pointer: `${pointer}/${targets ? 'targets' : 'end'}`,
    },
  );
}

export function queriesOf({ queries, scenario, pointer }: GivenTrips, size: Size, budget: Budget): Trip[] | undefined {
  if (scenario) return readScenario(scenario, size, budget);
  const points = queries?.reduce((sum, { targets }) => sum + (targets?.length ?? 1), 0) ?? 0;
  checkItems(points, points === queries?.length ? 'queries' : 'targets in all', budget, {
    pointer: `${pointer}/queries`,
  });
  return queries?.map((query, i) => {
    if (query.end && !query.targets && isInside(size, query.start) && isInside(size, query.end)) return query as Trip;
    const within = `${pointer}/queries/${i}`;
    return checkTrip({ ...query, end: endOf(query, within) }, size, within, budget);
  });
}

export function checkTrip(trip: Trip, size: Size, pointer: string, budget: Budget): Trip {
  const { start, end, targets = [] } = trip;
  if (!isInside(size, start)) throw offTheBoard(size, start, 'start', `${pointer}/start`);
  checkItems(targets.length, 'targets', budget, { pointer: `${pointer}/targets` });
  const stray = targets.findIndex((target) => !isInside(size, target));
  if (stray >= 0) throw offTheBoard(size, targets[stray], 'target', `${pointer}/targets/${stray}`);
  if (!isInside(size, end)) throw offTheBoard(size, end, 'end', `${pointer}/end`);
  return trip;
}
