// If one tone is taken for wall: which of its pixels are the maze, and which are a caption, a border or the table.
import { colOf, type Grid, OPEN, type Point, pointOf, rowOf } from '../grid/grid.ts';
import { type Box, centreOf, flood, isSurrounded, overhangOf, type Part } from './flood.ts';
import { type Frame, frameOf, MOST_DOORS } from './frame.ts';
import {
  boxOf,
  edgeOf,
  emptyOutline,
  hullOf,
  isWithin,
  type Outline,
  outlineOfBox,
  takeIn,
  widened,
} from './outline.ts';
import { KEPT, LONG, type Parts, partsOf, RING, SHORT } from './parts.ts';
import { inkOf, type Scene } from './scene.ts';
import type { Spot } from './spots.ts';
import { rubOutStrips } from './strips.ts';
import type { Tone } from './tones.ts';

export interface Walls extends Omit<Parts, 'labels' | 'main'> {
  tone: Tone;
  ink: Grid;
  /** No route leaves it. */
  outline: Outline;
  /** Undefined if no wall runs round the maze. */
  frame?: Frame;
  /** Whether so little wall runs round it that its gaps mean nothing. */
  isInTheOpen: boolean;
  /** What was no wall, though it has their tone. */
  rubbedOut: Box[];
}

interface Outlined {
  outline: Outline;
  frame: Frame;
}

/** In corridors: how far apart two walls of one maze may be. */
const NEAR = 1.3;
/** After so many steps outwards, each is twice as long as the last. */
const SHORT_STEPS = 6;
/** With less wall round them than this, the walls are obstacles in the open. */
const MOST_WALLED_IN_THE_OPEN = 0.5;

/** `points` are the ends that were given. It may rub out some of the ink. */
export function wallsOf(
  scene: Scene,
  tone: Tone,
  marks: Spot[],
  points: Point[],
  ink = inkOf(scene, tone, marks),
): Walls {
  rubOutStrips(ink);
  const { labels, main, ...measures } = partsOf(ink, scene);
  const { corridor, thickness } = measures;
  const walls = { tone, ink, ...measures, isInTheOpen: true, rubbedOut: [] };
  const whole = { top: 0, bottom: ink.rows - 1, left: 0, right: ink.cols - 1 };
  if (!main) return { ...walls, outline: outlineOfBox(ink, whole) };

  const { outline, frame } = outlineAround(main, labels, walls, [...marks.map(centreOf), ...points]);
  walls.isInTheOpen = frame.walled < MOST_WALLED_IN_THE_OPEN;
  const drawn = withMarks(ink, outline, marks, 2 * (corridor + thickness));
  const isCropped = frame.isWhole && overhangOf(whole, boxOf(outline)) === 0;
  const isOpenSided = !frame.isWhole || frame.gaps.length > 2;
  if (isOpenSided && !isCropped && fillsPicture(boxOf(outline), boxOf(drawn), whole, frame, corridor))
    return { ...walls, outline: outlineOfBox(ink, whole) };
  if (frame.isWhole) return { ...walls, outline, frame, rubbedOut: rubOutArrows(ink, labels.cells, outline, thickness) };
  // The corridors along the sides lie within the walls' box, but only an upright maze fills that.
  const fillsBox = !scene.isPhotograph && walls.isInTheOpen;
  return { ...walls, outline: fillsBox ? outlineOfBox(ink, boxOf(drawn)) : drawn };
}

/**
 * Grows outwards from the main part, until walls run all round. Two gaps cut a maze's walls in two, and loops leave
 * islands, so one part is seldom all. What lies more than a corridor away is a border, unless the maze lacks its ends.
 */
function outlineAround(
  main: Part,
  labels: Grid,
  { ink, corridor }: Pick<Walls, 'ink' | 'corridor'>,
  ends: Point[],
): Outlined {
  const { cells, width } = labels;
  let hull = emptyOutline(ink);
  const keep = (cell: number): Part => flood(cells, width, cell, KEPT, true, (from, to) => takeIn(hull, ink, from, to));
  /** Keeps the long parts that reach into an area, and says whether there were any. */
  function keepWithin({ lefts, rights }: Outline, label: number): boolean {
    let found = false;
    for (let cell = cells.indexOf(label); cell >= 0; cell = cells.indexOf(label, cell + 1)) {
      const [row, col] = [rowOf(ink, cell), colOf(ink, cell)];
      if (col >= lefts[row] && col <= rights[row]) found = keep(cell).count > 0;
      else cell += (col < lefts[row] ? Math.min(lefts[row], ink.cols) : ink.cols) - col - 1;
    }
    return found;
  }
  function settled(): Outlined {
    let rounds = 0;
    do hull = hullOf(hull);
    while (rounds++ < SHORT_STEPS && (keepWithin(hull, LONG) || keepWithin(hull, RING)));
    const outline = hullOf(hull);
    return { outline, frame: frameOf(ink, outline, corridor) };
  }
  const near = Math.ceil(NEAR * corridor) + 1;
  function hasEnds({ outline, frame }: Outlined): boolean {
    const hasDoors = frame.isWhole && frame.gaps.length > 0;
    return hasDoors || (ends.length > 0 && ends.every((end) => isWithin(outline, end, frame.isWhole ? 0 : 2 * near)));
  }

  keep(main.seed);
  let best = settled();
  for (let round = 0, step = near; step <= 2 * Math.max(ink.rows, ink.cols); step *= ++round < SHORT_STEPS ? 1 : 2) {
    const area = widened(hull, ink, step);
    if (keepWithin(area, LONG) || keepWithin(area, RING)) {
      const outer = settled();
      if (!best.frame.isWhole || (ends.length > 0 && !hasEnds(best)) || isBetterFrame(outer, best, ends, corridor))
        best = outer;
      else if (hasEnds(best)) break;
    } else if (hasEnds(best) || !(cells.includes(LONG) || cells.includes(RING))) break;
  }
  return best;
}

/** A closed border round a frame is no better, and nor is a rule above it. */
function isBetterFrame(outer: Outlined, inner: Outlined, ends: Point[], corridor: number): boolean {
  if (!outer.frame.isWhole) return false;
  if (ends.some((end) => isWithin(outer.outline, end) && !isWithin(inner.outline, end, corridor >> 1))) return true;
  const [gaps, innerGaps] = [outer.frame.gaps.length, inner.frame.gaps.length];
  if (innerGaps > MOST_DOORS) return true;
  if (isSurrounded(boxOf(inner.outline), boxOf(outer.outline))) return gaps >= innerGaps && gaps > 0 && gaps <= 2;
  // Where a piece of the frame was missing, there were more gaps, or a wide one.
  const widest = ({ frame }: Outlined): number => Math.max(...frame.gaps.map(({ length }) => length), 0);
  if (gaps === 2 && innerGaps >= 2) return true;
  return gaps >= Math.min(innerGaps, 2) && widest(outer) < 0.8 * widest(inner);
}

/**
 * With no frame, a route may run along the picture's edge, if the picture has no margin. Then something touches the edge,
 * and on each other side lies nothing or one corridor.
 */
function fillsPicture(walls: Box, drawn: Box, whole: Box, { walled }: Frame, corridor: number): boolean {
  const marginsOf = (box: Box): number[] => [box.top, box.left, whole.bottom - box.bottom, whole.right - box.right];
  const isLane = (margin: number): boolean => margin <= corridor / 8 || Math.abs(margin - corridor) <= corridor / 4;
  const touches = marginsOf(drawn).some((margin) => margin <= corridor / 8);
  return touches && (walled < MOST_WALLED_IN_THE_OPEN || marginsOf(walls).every(isLane));
}

/** Marks that are further from the walls than `reach` may be a legend. */
function withMarks(ink: Grid, outline: Outline, marks: Spot[], reach: number): Outline {
  const belonging = marks.filter((mark) => overhangOf(mark, boxOf(outline)) <= reach);
  if (belonging.length === 0) return outline;
  const wider = hullOf(outline);
  for (const { stretches } of belonging)
    for (let i = 0; i < stretches.length; i += 2) takeIn(wider, ink, stretches[i], stretches[i + 1]);
  return hullOf(wider);
}

/**
 * What is no part of the maze but reaches into it, as an arrow does through a gap, is rubbed out. What lies wholly within
 * is a wall, though the picture's edge may have cut it from the rest.
 */
function rubOutArrows(ink: Grid, labels: Uint8Array, outline: Outline, thickness: number): Box[] {
  const rubbedOut: Box[] = [];
  for (const cell of edgeOf(ink, outline)) {
    if (labels[cell] !== SHORT) continue;
    let sticksOut = false;
    flood(labels, ink.width, cell, KEPT, true, (from, to) => {
      sticksOut ||= [from, to - 1].some((end) => !isWithin(outline, pointOf(ink, end), thickness));
    });
    if (sticksOut)
      rubbedOut.push(flood(labels, ink.width, cell, OPEN, true, (from, to) => ink.cells.fill(OPEN, from, to)));
  }
  return rubbedOut;
}
