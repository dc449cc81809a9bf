// Which tone makes the frame of a maze. A table, a margin, a frame and the outermost corridor can each run all round, in
// alternate tones. The innermost such ring is the frame, unless it is that corridor.
import { cellAt, OPEN } from '../grid/grid.ts';
import { centreOf, isInBox } from './box.ts';
import { type Gap, MOST_DOORS, WIDEST_GAP } from './frame.ts';
import { areaOf, boxOf, isWithin } from './outline.ts';
import { pointsOver } from './samples.ts';
import type { Spot } from './spot.ts';
import type { Walls } from './walls.ts';

const [NO, PERHAPS, YES] = [0, 2, 3];
/** With more of its inside covered, a shape is no frame with a maze in it, but a floor. */
const MOST_COVERED = 0.9;
const COVER_SAMPLES = 400;

/** How strongly it speaks for `walls`, and against the `other` tone. */
export function frameSign(walls: Walls, other: Walls, marks: Spot[]): number {
  if (!isRing(walls) || marks.some((mark) => isInCorner(mark, walls))) return NO;
  const isInner = isRing(other) && isInnermost(walls, other);
  if (!hasOnlyDoors(walls, marks)) return withSpareGaps(walls, other, marks, isInner);
  // A black frame in a white margin is the frame. But a margin has no gaps: if the outer ring has some, the inner one may
  // be the corridor behind them.
  if (isInner)
    return gapsIn(other).length > 0 && (!isAtEdge(other) || isAboutOne(widthsOfRing(other, walls)[2])) ? PERHAPS : YES;

  const [thinnest, , usual] = widthsOfRing(walls, other);
  const holdsFrame = isRing(other) && hasOnlyDoors(other, marks) && !marks.some((mark) => isInCorner(mark, other));
  // White, black, white, with the black as wide as a wall: that may be a frame with its corridor, and not a black margin.
  if (holdsFrame && gapsIn(walls).length > 0 && isAboutOne(usual)) return YES;
  if (holdsFrame) return !isAtEdge(walls) && isAboutOne(usual) ? PERHAPS : NO;
  if (!isAtEdge(walls) && !isRing(other)) return YES;
  // A closed white ring round a black maze that has no frame is only a margin, unless it is as wide as the white walls.
  const mayBeMargin = gapsIn(walls).length === 0 ? !isAboutOne(usual) : thinnest > 0 && thinnest < 1 / 4;
  return mayBeMargin ? PERHAPS : YES;
}

/** A ring with gaps that are no ends is a frame with spare doors, or a corridor that some walls cross. */
function withSpareGaps(walls: Walls, other: Walls, marks: Spot[], isInner: boolean): number {
  const isClearOfMarks =
    marks.length === 2 && marks.every((mark) => isInBox(boxOf(walls.outline), centreOf(mark), -walls.thickness));
  if (!isInner) return isAtEdge(walls) && isClearOfMarks ? PERHAPS : NO;
  // The ring round it is then its margin, or else the frame.
  const isHeldByWall = isAboutOne(widthsOfRing(other, walls)[2]);
  if (!isAtEdge(other) && (isHeldByWall || gapsIn(other).length > 0)) return NO;
  return isClearOfMarks && isHeldByWall ? YES : PERHAPS;
}

const gapsIn = ({ frame }: Walls): Gap[] => frame?.gaps ?? [];
const isAboutOne = (share: number): boolean => Math.abs(share - 1) <= 1 / 4;
const isAtEdge = ({ ink, outline }: Walls): boolean => areaOf(outline) >= 0.97 * ink.rows * ink.cols;

function isRing({ frame, ink, outline }: Walls): boolean {
  if (!frame || frame.gaps.length > MOST_DOORS) return false;
  const inside = pointsOver(boxOf(outline), COVER_SAMPLES).filter((point) => isWithin(outline, point));
  return inside.filter((point) => ink.cells[cellAt(ink, ...point)] !== OPEN).length <= MOST_COVERED * inside.length;
}

/** A closed ring that reaches out through the other's doors is a corridor all round the maze, and doesn't count. */
function isInnermost(walls: Walls, other: Walls): boolean {
  const [inner, outer] = areaOf(walls.outline) < areaOf(other.outline) ? [walls, other] : [other, walls];
  const isCorridor =
    gapsIn(inner).length === 0 && gapsIn(outer).some(({ middle }) => isWithin(inner.outline, middle, 1));
  return (isCorridor ? outer : inner) === walls;
}

/** No door is put in a corner, so a ring with a mark in one is a corridor, and not a frame. */
function isInCorner(mark: Spot, { outline, thickness }: Walls): boolean {
  const [box, [row, col]] = [boxOf(outline), centreOf(mark)];
  const isAtSide = (at: number, first: number, last: number): boolean =>
    Math.min(at - first, last - at) < 0.75 * thickness;
  return isInBox(box, [row, col]) && isAtSide(row, box.top, box.bottom) && isAtSide(col, box.left, box.right);
}

/** Whether it has no gaps but for a way in and a way out. Where two marks are the ends, those are beside them. */
function hasOnlyDoors(walls: Walls, marks: Spot[]): boolean {
  const { thickness, corridor } = walls;
  const isAtMark = ({ middle, length, share, isCorner }: Gap): boolean =>
    !isCorner &&
    (length <= 1.5 * corridor || share < WIDEST_GAP.share) &&
    marks.some((mark) => isInBox(mark, middle, Math.max(thickness + corridor / 2, length / 2)));
  return gapsIn(walls).length <= 2 && (marks.length < 2 || gapsIn(walls).every(isAtMark));
}

/**
 * How far a ring's four sides are from what it holds, the least first. The unit is the width of its own tone within the
 * maze, which to the other tone is a corridor.
 */
function widthsOfRing(ring: Walls, held: Walls): number[] {
  const [outer, inner] = [boxOf(ring.outline), boxOf(held.outline)];
  const sides = [
    inner.top - outer.top,
    inner.left - outer.left,
    outer.bottom - inner.bottom,
    outer.right - inner.right,
  ];
  return sides.map((side) => side / held.corridor).sort((a, b) => a - b);
}
