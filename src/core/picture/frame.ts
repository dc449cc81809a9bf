// How well walls run all round an outline.
import { colOf, type Grid, OPEN, type Point, pointOf, rowOf } from '../grid/grid.ts';
import { breadthOf, sharesFrom } from './flood.ts';
import { arcsOf, boxOf, cutTo, edgeOf, type Outline } from './outline.ts';

export interface Frame {
  /** The share of the outline that has a wall along it. */
  walled: number;
  /** Whether that is most of it, and no gap is wide. */
  isWhole: boolean;
  /** Where it has no wall. */
  gaps: { middle: Point; length: number; share: number }[];
}

/** A wall that zigzags or bows may lie this share of a corridor's width within the outline. */
const DEPTH = 0.6;
const MOST_GAPS = 2000;
/** A smaller share of the floor is a pocket between the outline and a wall that isn't convex. */
const LEAST_BEHIND_GAP = 0.04;
/** A frame with more gaps than this is a corridor that runs round the maze, between the walls that cross it. */
export const MOST_DOORS = 4;
const LEAST_WALLED = 0.8;
const MOST_IN_POCKETS = 0.4;
/** A stretch with no wall that is longer than both is where something is missing. */
const WIDEST_GAP = { corridors: 4, share: 0.08 };

export function frameOf(ink: Grid, outline: Outline, corridor: number): Frame {
  const edge = edgeOf(ink, outline);
  const depth = Math.floor(DEPTH * corridor);
  const at = (place: number): number => edge[(place + edge.length) % edge.length];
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

  let gaps: { cell: number; length: number }[] = [];
  let open = 0;
  for (const [from, length] of arcsOf(edge.length, isOpen)) {
    open += length;
    if (4 * length >= corridor && gaps.length < MOST_GAPS) gaps.push({ cell: at(from + (length >> 1)), length });
  }
  const isWide = ({ length }: { length: number }): boolean =>
    length > Math.max(WIDEST_GAP.corridors * corridor, WIDEST_GAP.share * edge.length);
  // Telling pockets from gaps takes a flood, so it is done only where it can make a frame.
  if (open < MOST_IN_POCKETS * edge.length && (gaps.length > 2 || gaps.some(isWide))) {
    const leads = leadInside(
      ink,
      outline,
      gaps.map(({ cell }) => cell),
    );
    for (const { length } of gaps.filter((_, i) => !leads[i])) open -= length;
    gaps = gaps.filter((_, i) => leads[i]);
  }
  const walled = 1 - open / edge.length;
  return {
    walled,
    isWhole: breadthOf(boxOf(outline)) > 2 * corridor && walled >= LEAST_WALLED && !gaps.some(isWide),
    gaps: gaps.map(({ cell, length }) => ({ middle: pointOf(ink, cell), length, share: length / edge.length })),
  };
}

/** For each of these open cells on an outline, whether it leads into the maze. */
export function leadInside(grid: Grid, outline: Outline, cells: number[]): boolean[] {
  return sharesFrom(cutTo(grid, outline), cells).map((share) => share >= LEAST_BEHIND_GAP);
}
