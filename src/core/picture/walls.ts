// If one tone is taken for wall: which of its pixels are the maze, and how far a route may go.
import { cellAt, type Grid, OPEN, type Point, pointOf } from '../grid/grid.ts';
import { type Box, breadthOf, centreOf, isInBox, lengthOf, overhangOf, wholeOf } from './box.ts';
import { flood } from './flood.ts';
import { type Frame, MOSTLY_WALLED } from './frame.ts';
import { type Outlined, outlineAround } from './growth.ts';
import { boxOf, copyOfOutline, edgeOf, isWithin, makeConvex, type Outline, outlineOfBox, takeIn } from './outline.ts';
import { KEPT, MINOR, type Parts, partsOf, SHORT } from './parts.ts';
import { inkOf, type Scene } from './scene.ts';
import { eachSpan, type Spot } from './spot.ts';
import { rubOutStrips } from './strips.ts';
import type { Tone } from './tones.ts';

export interface Walls extends Omit<Parts, 'labels' | 'main' | 'field'> {
  tone: Tone;
  ink: Grid;
  /** No route leaves it. */
  outline: Outline;
  /** Undefined if no wall runs round the maze. */
  frame?: Frame;
  /** Whether so little wall runs round it that its gaps mean nothing. */
  isInTheOpen: boolean;
  /** Whether they are many blocks, with no frame of their own. */
  areScattered?: boolean;
  /** What was no wall, though it has their tone. */
  rubbedOut: Box[];
}

/** With less of its outline walled, a maze has no frame. One that the picture's edge cuts off still has more than half. */
const MOST_WALLED_WITH_NO_FRAME = 0.5;
/** As a share of the maze. */
const LONGEST_ARROW = 0.25;

/** `points` are the ends that were given. It may rub out some of the ink. */
export function wallsOf(
  scene: Scene,
  tone: Tone,
  marks: Spot[],
  points: Point[],
  ink = inkOf(scene, tone, marks),
): Walls {
  rubOutStrips(ink);
  const { labels, main, field, ...measures } = partsOf(ink, scene.lighting !== undefined);
  const { corridor, thickness } = measures;
  const whole = wholeOf(ink);
  if (!main) return { tone, ink, ...measures, isInTheOpen: true, rubbedOut: [], outline: outlineOfBox(ink, whole) };

  const ends = [...marks.map(centreOf), ...points];
  const outlined = outlineAround(main, labels, ink, corridor, ends);
  const { outline, frame } = outlined;
  if (field && isOpenGround(field, main, outlined, measures)) {
    const area = boxOf(withEnds(ink, outlineOfBox(ink, field), marks, points, lengthOf(field)));
    const ground = outlineOfBox(ink, area);
    return { tone, ink, ...measures, isInTheOpen: true, areScattered: true, rubbedOut: [], outline: ground };
  }
  const isInTheOpen = frame.walled < MOSTLY_WALLED;
  const walls = { tone, ink, ...measures, isInTheOpen, rubbedOut: [] };
  const drawn = withEnds(ink, outline, marks, points, 2 * (corridor + thickness));
  if (!scene.lighting && fillsPicture(outlined, boxOf(drawn), whole, corridor, ends))
    return { ...walls, outline: outlineOfBox(ink, whole) };
  if (frame.isWhole)
    return { ...walls, outline, frame, rubbedOut: rubOutArrows(ink, labels, outline, thickness, ends) };
  // The corridors along the sides lie within the walls' box, but only an upright maze fills that.
  return { ...walls, outline: isInTheOpen && !scene.lighting ? outlineOfBox(ink, boxOf(drawn)) : drawn };
}

/** A maze with loops has free posts too. But they are thin, and its frame and its main part fill their box. */
function isOpenGround(
  field: Box,
  main: Box,
  { outline, frame }: Outlined,
  { thickness, corridor }: Pick<Parts, 'thickness' | 'corridor'>,
): boolean {
  const isFramed = frame.isWhole && overhangOf(field, boxOf(outline)) + overhangOf(boxOf(outline), field) <= thickness;
  const isMainSmall = 2 * lengthOf(main) * breadthOf(main) < lengthOf(field) * breadthOf(field);
  return !isFramed && (isMainSmall || (!frame.isWhole && 2 * thickness >= corridor));
}

/**
 * With no frame, a route may run along the picture's edge, if the picture has no margin. Then something touches the edge,
 * and beside the walls lies nothing or one corridor.
 */
function fillsPicture({ outline, frame }: Outlined, drawn: Box, whole: Box, corridor: number, ends: Point[]): boolean {
  const marginsOf = (box: Box): number[] => [box.top, box.left, whole.bottom - box.bottom, whole.right - box.right];
  const margins = marginsOf(boxOf(outline));
  const isCropped = Math.max(...margins) === 0 && ends.every((end) => isWithin(outline, end));
  if (frame.isWhole && (frame.gaps.length <= 2 || isCropped)) return false;
  const isLane = (margin: number): boolean => margin === 0 || Math.abs(margin - corridor) <= corridor / 4;
  return marginsOf(drawn).includes(0) && (frame.walled < MOST_WALLED_WITH_NO_FRAME || margins.every(isLane));
}

/** With no frame, an end may lie outside all walls. One that is further than `reach` from them may be a legend. */
function withEnds(ink: Grid, outline: Outline, marks: Spot[], points: Point[], reach: number): Outline {
  if (marks.length + points.length === 0) return outline;
  const [wider, box] = [copyOfOutline(outline), boxOf(outline)];
  for (const mark of marks)
    if (overhangOf(mark, box) <= reach) eachSpan(mark, ink, (from, to) => takeIn(wider, ink, from, to));
  for (const [row, col] of points) {
    const cell = cellAt(ink, row, col);
    if (overhangOf({ top: row, bottom: row, left: col, right: col }, box) <= reach) takeIn(wider, ink, cell, cell + 1);
  }
  return makeConvex(wider);
}

/**
 * What is no part of the maze but reaches into it, as an arrow does through a gap, is rubbed out. What lies wholly within
 * is a wall, though the picture's edge may have cut it from the rest.
 */
function rubOutArrows(ink: Grid, { cells, width }: Grid, outline: Outline, thickness: number, ends: Point[]): Box[] {
  const longest = LONGEST_ARROW * lengthOf(boxOf(outline));
  const rubbedOut: Box[] = [];
  for (const cell of edgeOf(ink, outline)) {
    if (cells[cell] !== SHORT && cells[cell] !== MINOR) continue;
    let sticksOut = false;
    const part = flood(cells, width, cell, KEPT, true, (from, to) => {
      sticksOut ||= [from, to - 1].some((end) => !isWithin(outline, pointOf(ink, end), thickness));
    });
    // It may also be a corner of the frame, so with both ends known, it goes only if it is in the way of one.
    const isInTheWay = ends.length < 2 || ends.some((end) => isInBox(part, end, 2));
    if (sticksOut && isInTheWay && lengthOf(part) <= longest)
      rubbedOut.push(flood(cells, width, cell, OPEN, true, (from, to) => ink.cells.fill(OPEN, from, to)));
  }
  return rubbedOut;
}
