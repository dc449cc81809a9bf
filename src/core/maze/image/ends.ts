// Where a route through a picture starts and ends: at given points, marks, gaps, or the centre.
import { cellAt, type Ends, OPEN, offsetsOf, type Point, pointOf, stepsApart } from '../../grid/grid.ts';
import { isInside, offTheBoard, showPoint } from '../../grid/points.ts';
import { invalid } from '../../problem.ts';
import type { EndsBy } from '../../read/reading.ts';
import { ANY_POINT, option, say } from '../../sentence.ts';
import { counted } from '../../wording.ts';
import { type Blob, isRedMark, isSignal } from './blobs.ts';
import { PIXEL } from './clearance.ts';
import { type FloorPlan, gapsOf } from './floor-plan.ts';
import { areaOf, boxOf } from './outline.ts';

export interface PixelEnds {
  start: number;
  end: number;
  by: EndsBy;
  toCentre?: true;
}

/** How much more room than a corridor a centre has. A crossing has 1.4 times as much, but a round maze has none there. */
const ROOMY = { round: 1.1, other: 1.8 };
/** How far from the maze a point may lie, as a share of the picture's longer side. */
const REACH = 0.12;
const MOST_SEARCHED = 500_000;

export function endsOf(plan: FloorPlan, marks: Blob[], given: Partial<Ends>): PixelEnds {
  const { grid, ink } = plan;
  const [start, end] = (['start', 'end'] as const).map((name) => {
    const point = given[name];
    if (!point) return undefined;
    if (!isInside(grid, point)) throw offTheBoard(grid, point, name, `/${name}`);
    if (ink.cells[cellAt(grid, ...point)] === OPEN) return cellAt(grid, ...point);
    throw invalid(
      `the ${name} ${showPoint(point)} is on a wall; in a picture a point is [y, x], in pixels from the top left`,
      { pointer: `/${name}` },
    );
  });
  if (start !== undefined && end !== undefined) return { start, end, by: 'options' };

  const gaps = gapsOf(plan);
  const meant = meantMarks(plan, marks, gaps);
  const spots = meant.map(({ centre }) => cellAt(grid, ...centre));
  const known = start ?? end;
  const isAtGap = (cell: number): boolean =>
    gaps.some((gap) => stepsApart(grid, gap, cell) <= REACH * Math.max(grid.rows, grid.cols));
  let pair: number[] = [];
  let by: EndsBy = 'gaps';
  let toCentre: true | undefined;
  if (spots.length === 2) [pair, by] = [spots, 'marks'];
  else if (gaps.length === 2 && spots.every(isAtGap)) pair = gaps;
  else if (gaps.length === 1 && spots.length === 1 && !isAtGap(spots[0]))
    pair = isRedMark(meant[0]) ? [gaps[0], spots[0]] : [spots[0], gaps[0]];
  else if (gaps.length === 1) [pair, toCentre] = [[gaps[0], ...centreOf(plan)], true];
  else if (gaps.length === 0 && known !== undefined) [pair, by] = [spots, 'marks'];
  if (known !== undefined && pair.length > 0) {
    const farther = pair.reduce((best, next) =>
      stepsApart(grid, next, known) > stepsApart(grid, best, known) ? next : best,
    );
    if (pair.length === 2 || !isAtGap(known)) return { start: start ?? farther, end: end ?? farther, by };
  } else if (pair.length === 2) return { start: pair[0], end: pair[1], by, toCentre };

  const found = `${counted(gaps.length, 'gap')} in its outer wall and ${spots.length === 1 ? 'one coloured mark' : 'no pair of coloured marks'}`;
  throw invalid(
    say`this picture shows no start and end: it has ${found}, and needs just two gaps, or two marks, or one gap and a mark or a roomy centre; give ${option('start', ANY_POINT)} and ${option('end', ANY_POINT)} in pixels`,
  );
}

/** Beside two gaps, coins and logos mark nothing: they are of one colour, or neither green nor red, or lie outside. */
function meantMarks({ outline }: FloorPlan, marks: Blob[], gaps: number[]): Blob[] {
  if (gaps.length !== 2) return marks;
  const isWithin = ({ centre: [row, col], radius }: Blob): boolean =>
    [-radius, 0, radius].some(
      (shift) =>
        col + radius >= outline.lefts[Math.round(row + shift)] &&
        col - radius <= outline.rights[Math.round(row + shift)],
    );
  const areAlike = marks.length === 2 ? marks[0].hue === marks[1].hue : !marks.some(isSignal);
  return areAlike || !marks.every(isWithin) ? [] : marks;
}

/** The roomiest pixel near the middle, if it is in a room. */
function centreOf({ grid, outline, clearance, openings }: FloorPlan): number[] {
  if (!clearance) return [];
  const { top, bottom, left, right } = boxOf(outline);
  const [height, width] = [bottom - top + 1, right - left + 1];
  const middle: Point = [(top + bottom) >> 1, (left + right) >> 1];
  const reach = Math.ceil(clearance.middle / PIXEL);
  let best = cellAt(grid, ...middle);
  for (let row = Math.max(middle[0] - reach, top); row <= Math.min(middle[0] + reach, bottom); row++)
    for (let col = Math.max(middle[1] - reach, left); col <= Math.min(middle[1] + reach, right); col++)
      if (clearance.distances[cellAt(grid, row, col)] > clearance.distances[best]) best = cellAt(grid, row, col);
  const isRound =
    Math.abs(areaOf(outline) / (height * width) - Math.PI / 4) < 0.02 &&
    Math.abs(height - width) < 0.05 * width &&
    openings.length === 1;
  const isRoomy = clearance.distances[best] >= ROOMY[isRound ? 'round' : 'other'] * clearance.middle;
  return isRoomy ? [best] : [];
}

/** Opens a way from a point that lies near a wall, or just outside the maze, to the nearest pixel that a route can use. */
export function connect({ grid, ink }: FloorPlan, from: number, name: string): void {
  const cameFrom = new Map([[from, from]]);
  const reach = Math.max(REACH * Math.max(grid.rows, grid.cols), 3);
  const steps = offsetsOf(grid);
  for (const [cell] of cameFrom) {
    if (grid.cells[cell] === OPEN) {
      for (let at = cell; at !== from; at = cameFrom.get(at) ?? from) grid.cells[at] = OPEN;
      grid.cells[from] = OPEN;
      return;
    }
    if (stepsApart(grid, cell, from) > reach || cameFrom.size > MOST_SEARCHED) break;
    for (const step of steps)
      if (ink.cells[cell + step] === OPEN && !cameFrom.has(cell + step)) cameFrom.set(cell + step, cell);
  }
  throw invalid(
    say`the ${name} ${showPoint(pointOf(grid, from))} is outside the maze, or shut in; give ${option(name, ANY_POINT)} as a pixel in a corridor, counted from the top left`,
    { pointer: `/${name}` },
  );
}
