// The ends that a picture may mean, where it doesn't show just two. They are only ever offered as choices.
import { type Ends, OPEN, type Point, pointOf } from '../grid/grid.ts';
import { centreOf, lengthOf } from './box.ts';
import type { FloorPlan } from './floor-plan.ts';
import { isWithin } from './outline.ts';
import { isBar, isGreen, isRed, isSignal, type Spot, startFirst } from './spot.ts';

/** More spots than this are coins, and more gaps are the ends of corridors in a maze with no frame. */
const MOST_PLACES = 5;

const apart = ({ start, end }: Ends): number => Math.hypot(start[0] - end[0], start[1] - end[1]);

function pairsOf<Item>(items: Item[]): [Item, Item][] {
  return items.flatMap((first, i) => items.slice(i + 1).map((second): [Item, Item] => [first, second]));
}

/** The likeliest first: spots, then gaps, then the first and the last corridor. */
export function guessedEnds(plan: FloorPlan, allSpots: Spot[], given: Partial<Ends>): Partial<Ends>[] {
  const spots = allSpots
    .filter((spot) => !isBar(spot) && isWithin(plan.outline, centreOf(spot), lengthOf(spot)))
    .toSorted((a, b) => Number(isSignal(b)) - Number(isSignal(a)))
    .slice(0, MOST_PLACES);
  const allGaps = plan.gaps().map((gap) => pointOf(plan.grid, gap));
  const gaps = allGaps.length <= MOST_PLACES ? allGaps : [];
  const corners = cornersOf(plan);

  const known = given.start ?? given.end;
  if (known) {
    const farthestFirst = (points: Point[]): Point[] =>
      points
        .filter((end) => apart({ start: known, end }) > 2 * plan.corridor)
        .sort((a, b) => apart({ start: known, end: b }) - apart({ start: known, end: a }));
    const others = [spots.map(centreOf), gaps, corners].flatMap(farthestFirst);
    return others.map((point) => (given.start ? { end: point } : { start: point }));
  }
  const isSignalled = ([start, end]: Spot[]): boolean => isGreen(start) && isRed(end);
  const bySpots = pairsOf(spots)
    .map(startFirst)
    .sort((a, b) => Number(isSignalled(b)) - Number(isSignalled(a)))
    .map((pair) => pair.map(centreOf));
  const toEnds = ([start, end]: Point[]): Ends => ({ start, end });
  const byGaps = pairsOf([...gaps, ...(spots.length === 1 ? spots.map(centreOf) : [])]).map(toEnds);
  return [...bySpots.map(toEnds), ...byGaps.sort((a, b) => apart(b) - apart(a)), ...pairsOf(corners).map(toEnds)];
}

/** The first and the last pixel in the middle of a corridor, in reading order. */
function cornersOf({ grid, clearance }: FloorPlan): Point[] {
  const isMiddle = (value: number, cell: number): boolean =>
    value === OPEN && (!clearance || clearance.distances[cell] >= 0.8 * clearance.middle);
  const [first, last] = [grid.cells.findIndex(isMiddle), grid.cells.findLastIndex(isMiddle)];
  return first < last ? [pointOf(grid, first), pointOf(grid, last)] : [];
}
