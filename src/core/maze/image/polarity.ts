// Whether a picture's walls are its dark parts or its light ones. It goes by which make a frame, and never by which
// leave a route: in a blocked maze, the walls themselves would be one.
import { cellAt, colOf, OPEN, rowOf, stepsApart, WALL } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import { shareOfRim } from '../../grid/rim.ts';
import type { Blob } from './blobs.ts';
import { PIXEL } from './clearance.ts';
import { flood } from './flood.ts';
import { type FloorPlan, floorCount, floorPlanOf, gapsOf, inkOf } from './floor-plan.ts';
import { areaOf, boxOf, edgeOf } from './outline.ts';
import type { Tones } from './tones.ts';

export type WallTone = 'dark' | 'light';

/** Light parts that cover more of their outline are more likely floor, unless the frame leaves no doubt. */
const MOST_LIGHT_WALL = 0.4;
const MOST_LIGHT_FRAME = 0.65;
const FRAMED = 0.85;
const INK = 1;

export function wallsOf(tones: Tones, threshold: number, marks: Blob[]): { tone: WallTone; plan: FloorPlan } {
  const dark = floorPlanOf(inkOf(tones, (tone) => tone <= threshold, marks));
  const darkRim = shareOfRim(dark.ink);
  const within = dark.openings.length === 0 && withinBorder(dark, darkRim);
  if (within) return { tone: 'dark', plan: within };
  const isInFrame = ({ centre, radius }: Blob): boolean =>
    dark.openings.some((gap) => stepsApart(tones, gap, cellAt(tones, ...centre)) <= radius - 2);
  const edgeMayBeFrame =
    darkRim === 0 &&
    marks.length === 2 &&
    dark.openings.length > 0 &&
    !(dark.openings.length === 2 && marks.every(isInFrame)) &&
    hasNarrowMargin(dark);
  // A closed dark edge may be a frame, or the margin around light walls.
  if (!edgeMayBeFrame && hasFrame(dark) && (darkRim <= 0.5 || dark.openings.length > 0))
    return { tone: 'dark', plan: dark };

  const light = floorPlanOf(inkOf(tones, (tone) => tone > threshold, marks));
  const isMargin = darkRim < 1 - FRAMED && light.openings.length === 0 && !edgeMayBeFrame;
  const cover = coverOf(light);
  const isLight =
    hasFrame(light) &&
    areaOf(light.outline) * (cover <= MOST_LIGHT_WALL ? 10 : 4) >= tones.rows * tones.cols &&
    (darkRim < 0.5 || isEnclosed(light)) &&
    cover <= (isMargin ? MOST_LIGHT_WALL : MOST_LIGHT_FRAME);
  return isLight ? { tone: 'light', plan: light } : { tone: 'dark', plan: dark };
}

/** The maze inside a page's border or a dark surround, if what is outermost is only that: it lies clear of the rest. */
function withinBorder({ ink, outline }: FloorPlan, darkRim: number): FloorPlan | undefined {
  const rest = { ...ink, cells: ink.cells.map((cell) => (cell === OPEN ? OPEN : INK)) };
  const { cells, width, rows, cols } = rest;
  for (let row = -1; row <= rows; row++) cells[cellAt(ink, row, -1)] = cells[cellAt(ink, row, cols)] = WALL;
  cells.fill(WALL, 0, width).fill(WALL, cells.length - width);
  const border = new IntList();
  edgeOf(ink, outline, (cell) => {
    if (cells[cell] !== INK) return;
    flood(cells, width, cell, OPEN, true, (from, to) => {
      border.push(from);
      border.push(to - 1);
    });
  });
  if (!cells.includes(INK)) return undefined;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === INK) cells[cell] = WALL;
  const plan = floorPlanOf(rest);
  const { lefts, rights } = plan.outline;
  const isClear = !border
    .view()
    .some((cell) => colOf(ink, cell) >= lefts[rowOf(ink, cell)] && colOf(ink, cell) <= rights[rowOf(ink, cell)]);
  // Within a dark surround, a thick rest may be the floor between light walls.
  const mostCover = darkRim === 0 ? MOST_LIGHT_FRAME : MOST_LIGHT_WALL;
  return isClear && areaOf(plan.outline) * 10 >= rows * cols && coverOf(plan) <= mostCover && isEnclosed(plan)
    ? plan
    : undefined;
}

/** The share of the outline that is wall. */
function coverOf({ ink, outline }: FloorPlan): number {
  return (ink.rows * ink.cols - floorCount(ink)) / areaOf(outline);
}

/** Thin walls may zigzag, and leave pockets that are no gaps. */
function hasFrame(plan: FloorPlan): boolean {
  return plan.openings.length <= 2 || (coverOf(plan) <= MOST_LIGHT_WALL && gapsOf(plan).length <= 2);
}

/** Whether the margin is no wider than the corridors, and these no wider than the walls: just what a light frame looks like. */
function hasNarrowMargin(plan: FloorPlan): boolean {
  const corridor = plan.clearance ? (2 * plan.clearance.middle) / PIXEL : 2;
  return boxOf(plan.outline).top <= corridor && coverOf(plan) > MOST_LIGHT_WALL;
}

/** Whether most of the outline runs along a wall, as it doesn't around winding passages. */
function isEnclosed({ ink, outline, clearance }: FloorPlan): boolean {
  let [walled, all] = [0, 0];
  edgeOf(ink, outline, (cell) => {
    all++;
    if (ink.cells[cell] !== OPEN || (clearance && clearance.distances[cell] <= clearance.middle * 0.7)) walled++;
  });
  return walled >= FRAMED * all;
}
