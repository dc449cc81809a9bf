// Where a route through a picture starts and ends: at given points, marks, gaps, or the centre.
import { cellAt, type Ends, OPEN, type Point, pointOf, stepsApart } from '../grid/grid.ts';
import { showPoint } from '../grid/points.ts';
import { invalid, type Problem } from '../problem.ts';
import type { EndsBy } from '../read/reading.ts';
import { ANY_POINT, option, say } from '../sentence.ts';
import { counted } from '../wording.ts';
import { type Box, centreOf, isInBox, lengthOf } from './box.ts';
import { PIXEL } from './clearance.ts';
import type { FloorPlan } from './floor-plan.ts';
import { areaOf, boxOf, isWithin } from './outline.ts';
import { REACH } from './route.ts';
import { isBar, isGreen, isRed, isSignal, type Spot } from './spot.ts';
import { otherTone } from './tones.ts';

export interface PixelEnds {
  start: number;
  end: number;
  by: EndsBy;
  toCentre?: true;
}

/** How much more room than a corridor a centre has. A crossing has 1.4 times as much, but a round maze has none there. */
const ROOMY = { round: 1.1, other: 1.8 };

/** Undefined where the picture doesn't show them. */
export function endsOf(plan: FloorPlan, marks: Spot[], given: Partial<Ends>): PixelEnds | undefined {
  const { grid } = plan;
  const [start, end] = (['start', 'end'] as const).map((name) => given[name] && givenCell(plan, given[name], name));
  if (start !== undefined && end !== undefined) return { start, end, by: 'options' };
  const known = start ?? end;
  const shown = shownEnds(plan, marks);
  if (known === undefined) return shown;

  if (shown?.by === 'marks') {
    // A start goes to the end's mark, unless it is on that mark itself.
    const [own, other] = start === undefined ? [shown.end, shown.start] : [shown.start, shown.end];
    const isOnOther = stepsApart(grid, known, other) < stepsApart(grid, known, own) && isNear(plan, known, other);
    return { start: start ?? (isOnOther ? own : other), end: end ?? (isOnOther ? own : other), by: 'marks' };
  }
  // Gaps have no order, so the point takes the place of the nearer one. A mark that it is on is no other end.
  const gaps = shown ? [] : plan.gaps();
  const lone = marks.filter((mark) => !isBar(mark) && !isInBox(mark, pointOf(grid, known), lengthOf(mark)));
  const others = shown
    ? [shown.start, shown.end]
    : [...gaps.filter((gap) => !isNear(plan, gap, known)), ...lone.map((mark) => cellAt(grid, ...centreOf(mark)))];
  if (!shown && (others.length !== 1 || gaps.length > 1)) return undefined;
  const farther = others.reduce((a, b) => (stepsApart(grid, b, known) > stepsApart(grid, a, known) ? b : a));
  if (farther === known) return undefined;
  return { start: start ?? farther, end: end ?? farther, by: shown?.by ?? (lone.length > 0 ? 'marks' : 'gaps') };
}

function givenCell({ ink, tone }: FloorPlan, point: Point, name: string): number {
  if (ink.cells[cellAt(ink, ...point)] === OPEN) return cellAt(ink, ...point);
  const where = 'in a picture a point is [y, x], in pixels from the top left';
  throw invalid(
    say`the ${name} ${showPoint(point)} is on a wall; ${where}. If the walls are the ${otherTone(tone)} parts, give ${option('wallTone', otherTone(tone))}`,
    { pointer: `/${name}` },
  );
}

function isNear({ grid }: FloorPlan, a: number, b: number): boolean {
  return stepsApart(grid, a, b) <= REACH * Math.max(grid.rows, grid.cols);
}

function shownEnds(plan: FloorPlan, marks: Spot[]): PixelEnds | undefined {
  const gaps = plan.isInTheOpen ? [] : plan.gaps();
  const meant = meantMarks(plan, marks, gaps);
  const spots = meant.map((mark) => cellAt(plan.grid, ...centreOf(mark)));
  const isAtGap = (cell: number): boolean => gaps.some((gap) => isNear(plan, gap, cell));
  if (spots.length === 2) return { start: spots[0], end: spots[1], by: 'marks' };
  // Green and red that lie just outside are no legend, so the outline is in doubt.
  const isJustOutside = (mark: Spot): boolean =>
    isWithin(plan.outline, centreOf(mark), 3 * (plan.corridor + plan.thickness)) &&
    !isAtGap(cellAt(plan.grid, ...centreOf(mark)));
  if (marks.some(isGreen) && marks.some(isRed) && marks.some(isJustOutside)) return undefined;
  if (gaps.length === 2 && spots.every(isAtGap)) return { start: gaps[0], end: gaps[1], by: 'gaps' };
  if (gaps.length !== 1) return undefined;
  if (spots.length === 1 && !isAtGap(spots[0]))
    return isRed(meant[0])
      ? { start: gaps[0], end: spots[0], by: 'gaps' }
      : { start: spots[0], end: gaps[0], by: 'gaps' };
  const centre = roomyCentreOf(plan);
  return centre === undefined ? undefined : { start: gaps[0], end: centre, by: 'gaps', toCentre: true };
}

/**
 * A bar marks an end only as a door in the outer wall. Beside two gaps, coins and logos mark nothing: they are of one
 * colour, or neither green nor red, or lie outside.
 */
function meantMarks({ outline, grid }: FloorPlan, spots: Spot[], gaps: number[]): Spot[] {
  const marks = spots.filter((spot) => !isBar(spot) || gaps.some((gap) => isInBox(spot, pointOf(grid, gap), 2)));
  if (gaps.length !== 2) return marks;
  const areWithin = marks.every((mark) => isWithin(outline, centreOf(mark), (lengthOf(mark) >> 1) + 2));
  const areAlike = marks.length === 2 ? marks[0].hue === marks[1].hue : !marks.some(isSignal);
  return areAlike || !areWithin ? [] : marks;
}

/** The roomiest pixel near the middle, if it is in a room. */
function roomyCentreOf({ grid, outline, clearance }: FloorPlan): number | undefined {
  if (!clearance) return undefined;
  const box = boxOf(outline);
  const { top, bottom, left, right } = box;
  const [height, width] = [bottom - top + 1, right - left + 1];
  const middle = centreOf(box);
  const reach = Math.ceil(clearance.middle / PIXEL);
  let best = cellAt(grid, ...middle);
  for (let row = Math.max(middle[0] - reach, top); row <= Math.min(middle[0] + reach, bottom); row++)
    for (let col = Math.max(middle[1] - reach, left); col <= Math.min(middle[1] + reach, right); col++)
      if (clearance.distances[cellAt(grid, row, col)] > clearance.distances[best]) best = cellAt(grid, row, col);
  // Seen at a slant, a circle is an ellipse, which fills the same share of its box.
  const isRound = Math.abs(areaOf(outline) / (height * width) - Math.PI / 4) < 0.02 && isSmooth(outline.lefts, box);
  return clearance.distances[best] >= ROOMY[isRound ? 'round' : 'other'] * clearance.middle ? best : undefined;
}

/** A square that is turned a little fills as much of its box as a circle does, but it touches the box far from the middle. */
function isSmooth(lefts: Int32Array, { top, bottom, left }: Box): boolean {
  const touch = (lefts.indexOf(left) + lefts.lastIndexOf(left)) / 2;
  return Math.abs(touch - (top + bottom) / 2) < 0.15 * (bottom - top);
}

export function noEnds(plan: FloorPlan, spots: Spot[], given: Partial<Ends>): Problem {
  const missing = (['start', 'end'] as const).filter((name) => !given[name]);
  const gaps = plan.isInTheOpen ? 'no outer wall' : `${counted(plan.gaps().length, 'gap')} in its outer wall`;
  const needs = 'needs just two gaps, or two marks, or one gap and a mark or a roomy centre';
  const [first, second] = missing.map((name) => option(name, ANY_POINT));
  const advice = second ? say`${first} and ${second}` : say`${first}`;
  return invalid(
    say`this picture shows no ${missing.join(' and ')}: it has ${gaps} and ${counted(spots.length, 'coloured spot')}, and ${needs}; give ${advice} in pixels`,
  );
}
