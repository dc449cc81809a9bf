// Finds the outline of a maze by growing outwards from its main part, until walls run all round. Two gaps cut a maze's
// walls in two, and loops leave islands, so one part is seldom all. What lies further out is a border or a caption.
import { colOf, type Grid, type Point, rowOf } from '../grid/grid.ts';
import { isSurrounded } from './box.ts';
import { flood, isPlain, type Part } from './flood.ts';
import { type Frame, frameOf, MOST_DOORS, MOSTLY_WALLED } from './frame.ts';
import { boxOf, copyOfOutline, isWithin, makeConvex, type Outline, takeIn, widened } from './outline.ts';
import { KEPT, LONG, MINOR, RING } from './parts.ts';

export interface Outlined {
  outline: Outline;
  frame: Frame;
}

/** In corridors: how far apart two walls of one maze may be. */
const NEAR = 1.3;
/** In corridors. */
const AT_DOOR = 2;
/** After so many steps outwards, each is twice as long as the last. */
const SHORT_STEPS = 6;

/** `ends` are the marks and the given points. Each part that it takes in is labelled KEPT. */
export function outlineAround(
  main: Part & { extent: Outline },
  labels: Grid,
  ink: Grid,
  corridor: number,
  ends: Point[],
): Outlined {
  const hull = main.extent;
  function keep(cell: number): void {
    flood(labels.cells, labels.width, cell, KEPT, true, (from, to) => takeIn(hull, ink, from, to));
  }
  /** Keeps the parts in an area that have the first of these labels to be found there. */
  const keepWithin = (area: Outline, wanted: number[]): boolean =>
    wanted.some((label) => eachWithin(area, labels, label, keep));
  function settled(): Outlined {
    for (let round = 0; round < SHORT_STEPS && keepWithin(makeConvex(hull), [LONG, RING]); ) round++;
    const outline = copyOfOutline(makeConvex(hull));
    return { outline, frame: frameOf(ink, outline, corridor) };
  }
  const near = Math.ceil(NEAR * corridor) + 1;
  function isComplete({ outline, frame }: Outlined): boolean {
    if (frame.isWhole && (frame.gaps.length > 0 || !isPlain(main))) return true;
    return ends.length > 0 && ends.every((end) => isWithin(outline, end, frame.isWhole ? 0 : 2 * near));
  }

  let best = settled();
  for (let round = 1, step = near; step <= 2 * Math.max(ink.rows, ink.cols); step *= round++ < SHORT_STEPS ? 1 : 2) {
    // The nearest first, so that the other half of a frame comes without the caption.
    const holdsEnds = ends.length > 0 && ends.every((end) => isWithin(best.outline, end));
    const wanted = labelsWanted(best.frame, holdsEnds, corridor).filter((label) => labels.cells.includes(label));
    if (wanted.length === 0) break;
    if ([0.4, 0.7, 1].some((share) => keepWithin(widened(hull, ink, Math.ceil(share * step)), wanted))) {
      const outer = settled();
      const lacksEnds = ends.length > 0 && !isComplete(best);
      if (!best.frame.isWhole || lacksEnds || isBetterFrame(outer, best, ends, corridor)) best = outer;
      else if (isComplete(best) && best.frame.gaps.length <= 2) break;
    } else if (isComplete(best)) break;
  }
  return best;
}

/** A ring may be a border, so it comes last, and not at all round a maze that has its ends and only some gaps too many. */
function labelsWanted({ isWhole, walled, gaps }: Frame, holdsEnds: boolean, corridor: number): number[] {
  const lacksNothing = isWhole && gaps.length <= 2 && gaps.every(({ length }) => length <= 1.5 * corridor);
  const hasOwnFrame = !isWhole && walled >= MOSTLY_WALLED && holdsEnds;
  return [LONG, ...(lacksNothing ? [] : [MINOR]), ...(hasOwnFrame ? [] : [RING])];
}

/** Visits the cells with this label in an area, and says whether there were any. */
function eachWithin({ lefts, rights }: Outline, labels: Grid, label: number, visit: (cell: number) => void): boolean {
  const { cells, cols } = labels;
  let found = false;
  for (let cell = cells.indexOf(label); cell >= 0; cell = cells.indexOf(label, cell)) {
    const [row, col] = [rowOf(labels, cell), colOf(labels, cell)];
    if (col < lefts[row]) cell += lefts[row] - col;
    else if (col > rights[row]) cell += cols - col;
    else {
      visit(cell++);
      found = true;
    }
  }
  return found;
}

/** A closed border round a frame is no better, and nor is a rule above it. */
function isBetterFrame(outer: Outlined, inner: Outlined, ends: Point[], corridor: number): boolean {
  // An arrow or a dot often stands just outside a gap.
  const isAtDoor = ([row, col]: Point): boolean =>
    inner.frame.gaps.length <= 2 &&
    inner.frame.gaps.some(({ middle }) => Math.hypot(row - middle[0], col - middle[1]) <= AT_DOOR * corridor);
  const gainsEnd = ends.some(
    (end) => isWithin(outer.outline, end) && !isWithin(inner.outline, end, corridor >> 1) && !isAtDoor(end),
  );
  if (gainsEnd && outer.frame.walled >= MOSTLY_WALLED) return true;
  if (!outer.frame.isWhole) return false;
  const [gaps, innerGaps] = [outer.frame.gaps.length, inner.frame.gaps.length];
  if (innerGaps > MOST_DOORS) return true;
  if (isSurrounded(boxOf(inner.outline), boxOf(outer.outline))) return gaps >= innerGaps && gaps > 0 && gaps <= 2;
  // Where a piece of the frame was missing, there were more gaps than two, or a wide one.
  if (innerGaps > 2 ? outer.frame.walled > inner.frame.walled : gaps === 2 && innerGaps === 2) return true;
  const widest = ({ frame }: Outlined): number => Math.max(...frame.gaps.map(({ length }) => length), 0);
  return gaps >= Math.min(innerGaps, 2) && widest(outer) < 0.8 * widest(inner);
}
