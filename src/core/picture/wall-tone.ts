// Whether a picture's walls are its dark parts or its light ones. Several signs each speak for one tone. None asks which
// tone leaves a route: in a blocked maze, the walls themselves would be one.
import { cellAt, OPEN, type Point } from '../grid/grid.ts';
import { isInside } from '../grid/points.ts';
import { shareOfRim } from '../grid/rim.ts';
import { breadthOf, centreOf, isInBox, lengthOf } from './box.ts';
import { type Gap, MOST_DOORS, WIDEST_GAP } from './frame.ts';
import { areaOf, boxOf, isWithin } from './outline.ts';
import { pointsOver, quantileOf } from './samples.ts';
import { isBar, type Spot } from './spot.ts';
import type { Tone } from './tones.ts';
import type { Walls } from './walls.ts';

export interface Verdict {
  likelier: Tone;
  isSure: boolean;
  /** Whether any sign speaks for the other tone. */
  isDisputed: boolean;
}

/** How strongly it speaks for `walls` being the walls, and the `other` tone the floor. */
type Sign = (walls: Walls, other: Walls, marks: Spot[]) => number;

/** How far ahead a tone must be. Most walls are dark, so dark also wins where no sign speaks for light. */
const LEAD = { dark: 1, light: 3 };
/** With more of its inside covered, a shape is no frame with a maze in it, but a floor. */
const MOST_COVERED = 0.9;
const MOST_RIM_OF_WALLS = 0.35;

export const SIGNS: Sign[] = [frameSign, markSign, widthSign, piecesSign, rimSign];

export function verdictOn(dark: Walls, light: Walls, marks: Spot[]): Verdict {
  const dots = marks.filter((mark) => !isBar(mark));
  const scoreOf = (walls: Walls, other: Walls): number =>
    SIGNS.reduce((sum, sign) => sum + sign(walls, other, dots), 0);
  const [forDark, forLight] = [scoreOf(dark, light), scoreOf(light, dark)];
  if (forLight > forDark)
    return { likelier: 'light', isSure: forLight - forDark >= LEAD.light, isDisputed: forDark > 0 };
  return { likelier: 'dark', isSure: forLight === 0 || forDark - forLight >= LEAD.dark, isDisputed: forLight > 0 };
}

/** A table, the paper and a frame all run round a maze. The innermost of them is the wall. */
function frameSign(walls: Walls, other: Walls, marks: Spot[]): number {
  if (!isRing(walls)) return 0;
  const isInner = !isRing(other) || isInnermost(walls, other);
  const mayBeMargin = (ring: Walls, held: Walls): boolean =>
    ring.frame?.gaps.length === 0 && !isAsThickAsWalls(ring, held);
  // With gaps that are no ends, a ring may be a corridor that some walls cross. It is if a mark lies in it.
  if (!hasOnlyDoors(walls, marks)) {
    const isClear = marks.length === 2 && !marks.some((mark) => isInRing(mark, walls));
    if (!isRing(other)) return isAtEdge(walls) && isClear ? 2 : 0;
    if (!isInner || !(isAtEdge(other) || mayBeMargin(other, walls))) return 0;
    return isClear && isAsThickAsWalls(other, walls) ? 3 : 2;
  }
  // A closed ring as thick as the walls, with a margin of its own, is more than the margin of what it holds.
  if (!isInner && hasOnlyDoors(other, marks)) return !isAtEdge(walls) && isAsThickAsWalls(walls, other) ? 2 : 0;
  // A margin has no gaps. So a ring with some, even spare ones, stands against the ring within it.
  if (isInner && isRing(other) && !isAtEdge(other) && other.frame?.gaps.length) return 2;
  return (isAtEdge(walls) || !isInner) && mayBeMargin(walls, other) ? 2 : 3;
}

/** A closed ring that reaches out through the other's doors is a corridor all round the maze, and doesn't count. */
function isInnermost(walls: Walls, other: Walls): boolean {
  const [inner, outer] = areaOf(walls.outline) < areaOf(other.outline) ? [walls, other] : [other, walls];
  const isAtDoor = ({ middle }: Gap): boolean => isWithin(inner.outline, middle, 1);
  const isCorridor = inner.frame?.gaps.length === 0 && outer.frame?.gaps.some(isAtDoor);
  return (isCorridor ? outer : inner) === walls;
}

function isAtEdge({ ink, outline }: Walls): boolean {
  return areaOf(outline) >= 0.97 * ink.rows * ink.cols;
}

function isInRing(mark: Spot, { outline, thickness }: Walls): boolean {
  const box = boxOf(outline);
  return !isInBox(box, centreOf(mark), -thickness);
}

function isRing({ frame, ink, outline }: Walls): boolean {
  if (!frame || frame.gaps.length > MOST_DOORS) return false;
  const inside = pointsOver(boxOf(outline), 400).filter((point) => isWithin(outline, point));
  return inside.filter((point) => ink.cells[cellAt(ink, ...point)] !== OPEN).length <= MOST_COVERED * inside.length;
}

/** Whether it has no gaps but for a way in and a way out. Where two marks are the ends, those are beside them. */
function hasOnlyDoors(walls: Walls, marks: Spot[]): boolean {
  const { frame, thickness, corridor, ink } = walls;
  const isInCorner = ({ top, bottom, left, right }: Spot): boolean =>
    (top === 0 || bottom === ink.rows - 1) && (left === 0 || right === ink.cols - 1);
  if (marks.some(isInCorner)) return false;
  const gaps = frame?.gaps ?? [];
  const isAtMark = ({ middle, length, share, isCorner }: Gap): boolean =>
    !isCorner &&
    (length <= 1.5 * corridor || share < WIDEST_GAP.share) &&
    marks.some((mark) => isInBox(mark, middle, Math.max(thickness + corridor / 2, length / 2)));
  return gaps.length <= 2 && (marks.length < 2 || gaps.every(isAtMark));
}

/** A ring is as thick as it is far from what it holds. What is a corridor to the other tone is a wall to this one. */
function isAsThickAsWalls({ outline }: Walls, other: Walls): boolean {
  const [outer, inner] = [boxOf(outline), boxOf(other.outline)];
  const sides = [
    inner.top - outer.top,
    inner.left - outer.left,
    outer.bottom - inner.bottom,
    outer.right - inner.right,
  ];
  const thickness = quantileOf(sides, 0.25);
  return Math.abs(thickness - other.corridor) <= other.corridor / 3;
}

/** A dot that has one tone all round it lies on the floor. */
function markSign(walls: Walls, _other: Walls, marks: Spot[]): number {
  const { ink, outline, corridor } = walls;
  const isFree = (mark: Spot): boolean => {
    const [row, col] = centreOf(mark);
    const radius = 0.55 * lengthOf(mark) + 1.5;
    const around = Array.from({ length: 16 }, (_, i): Point => {
      const angle = (i * Math.PI) / 8;
      return [Math.round(row + radius * Math.sin(angle)), Math.round(col + radius * Math.cos(angle))];
    });
    return around.every((at) => isInside(ink, at) && ink.cells[cellAt(ink, ...at)] === OPEN);
  };
  const fits = (mark: Spot): boolean => lengthOf(mark) < 0.9 * corridor && isWithin(outline, centreOf(mark));
  return 2 * marks.filter((mark) => fits(mark) && isFree(mark)).length;
}

/** Walls are seldom much wider than corridors. Where they are, marks as narrow as the corridors show it. */
function widthSign(walls: Walls, other: Walls, marks: Spot[]): number {
  const [wall, corridor] = [widthOfTone(walls, other), widthOfTone(other, walls)];
  if (Math.max(wall, corridor) < 2 * Math.min(wall, corridor)) return 0;
  const areNarrow = marks.length > 0 && marks.every((mark) => breadthOf(mark) ** 2 < wall * corridor);
  if (areNarrow) return 0;
  if (wall > corridor) return 0;
  return marks.length > 0 ? 3 : 2;
}

/** Each tone is measured within its own main part and within the other's. Only the narrower is free of margins. */
function widthOfTone(walls: Walls, other: Walls): number {
  return Math.min(walls.thickness, other.corridor);
}

/** The floor hangs together, but for a blocked way or two. Walls fall apart where no frame holds them. */
function piecesSign(walls: Walls, other: Walls): number {
  return walls.pieces >= Math.max(4, 2.5 * other.pieces) ? 2 : 0;
}

/** With no frame, most of the picture's edge is floor. */
function rimSign(walls: Walls, other: Walls, marks: Spot[]): number {
  return frameSign(walls, other, marks) + frameSign(other, walls, marks) === 0 &&
    shareOfRim(walls.ink) < MOST_RIM_OF_WALLS
    ? 1
    : 0;
}
