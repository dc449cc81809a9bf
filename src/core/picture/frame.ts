// How well walls run all round an outline.
import { cellAt, colOf, type Grid, OPEN, type Point, pointOf, rowOf } from '../grid/grid.ts';
import { breadthOf } from './box.ts';
import { sharesFrom } from './flood.ts';
import { arcsOf, boxOf, cutTo, edgeOf, type Outline } from './outline.ts';

export interface Gap {
  middle: Point;
  /** In pixels, and as a share of the outline. */
  length: number;
  share: number;
  /** Whether it cuts a corner. A door is in line with the wall on one side at least. */
  isCorner: boolean;
}

export interface Frame {
  /** The share of the outline that has a wall along it. */
  walled: number;
  /** Whether that is most of it, and no gap is wide. */
  isWhole: boolean;
  gaps: Gap[];
}

/** A wall that zigzags or bows may lie this share of a corridor's width within the outline. */
const DEPTH = 0.6;
const MOST_GAPS = 2000;
/** A smaller share of the floor is a pocket between the outline and a wall that isn't convex. */
const LEAST_BEHIND_GAP = 0.04;
/** A frame with more gaps than this is a corridor that runs round the maze, between the walls that cross it. */
export const MOST_DOORS = 4;
/** The cosine of 20 degrees. */
const IN_LINE = 0.94;
/** With less wall round them, walls are obstacles in the open. With more, they have a frame, however many gaps it has. */
export const MOSTLY_WALLED = 0.65;
/** In corridors. A narrower shape is a single bent wall. */
const LEAST_ROOM = 3.1;
const LEAST_WALLED = 0.8;
const MOST_IN_POCKETS = 0.4;
/** A stretch with no wall that is longer than both is where something is missing. */
export const WIDEST_GAP = { corridors: 4, share: 0.08 };

export function frameOf(ink: Grid, outline: Outline, corridor: number): Frame {
  const edge = edgeOf(ink, outline);
  const depth = Math.floor(DEPTH * corridor);
  const at = (place: number): number => edge[((place % edge.length) + edge.length) % edge.length];
  /** Whether a ray at right angles to the edge meets no wall. */
  function isOpen(place: number): boolean {
    if (ink.cells[edge[place]] !== OPEN) return false;
    const reach = Math.min(depth + 1, edge.length >> 2);
    const [before, after] = [at(place - reach), at(place + reach)];
    const [down, across] = [colOf(ink, after) - colOf(ink, before), rowOf(ink, before) - rowOf(ink, after)];
    const [length, steps] = [Math.hypot(down, across) || 1, Math.max(Math.abs(down), Math.abs(across)) || 1];
    for (let i = 1; (i * length) / steps <= depth; i++) {
      // Two cells at a time, or a slanting ray could slip through a hairline.
      const cell = edge[place] + Math.round((i * down) / steps) * ink.width + Math.round((i * across) / steps);
      if (ink.cells[cell] !== OPEN || ink.cells[cell - Math.sign(down) * ink.width] !== OPEN) return false;
    }
    return true;
  }

  function gapAt(from: number, length: number): Gap {
    const heading = (place: number, steps: number): number => {
      const [a, b] = [at(place), at(place + steps)];
      return Math.atan2(rowOf(ink, b) - rowOf(ink, a), colOf(ink, b) - colOf(ink, a));
    };
    const besides = [heading(from - 1 - corridor, corridor), heading(from + length, corridor)];
    const isCorner = besides.every((each) => Math.cos(each - heading(from - 1, length + 1)) < IN_LINE);
    return { middle: pointOf(ink, at(from + (length >> 1))), length, share: length / edge.length, isCorner };
  }

  let gaps: Gap[] = [];
  let walled = 1;
  for (const [from, length] of arcsOf(edge.length, isOpen)) {
    walled -= length / edge.length;
    if (4 * length >= corridor && gaps.length < MOST_GAPS) gaps.push(gapAt(from, length));
  }
  const isWide = ({ length, share }: Gap): boolean =>
    length > WIDEST_GAP.corridors * corridor && share > WIDEST_GAP.share;
  // Telling pockets from gaps takes a flood, so it is done only where it can make a frame.
  if (walled > 1 - MOST_IN_POCKETS && (gaps.length > 2 || gaps.some(isWide))) {
    const leads = leadInside(
      ink,
      outline,
      gaps.map(({ middle }) => cellAt(ink, ...middle)),
    );
    for (const { share } of gaps.filter((_, i) => !leads[i])) walled += share;
    gaps = gaps.filter((_, i) => leads[i]);
  }
  const hasRoom = breadthOf(boxOf(outline)) > LEAST_ROOM * corridor;
  return { walled, isWhole: hasRoom && walled >= LEAST_WALLED && !gaps.some(isWide), gaps };
}

/** For each of these open cells on an outline, whether it leads into the maze. */
export function leadInside(grid: Grid, outline: Outline, cells: number[]): boolean[] {
  return sharesFrom(cutTo(grid, outline), cells).map((share) => share >= LEAST_BEHIND_GAP);
}
