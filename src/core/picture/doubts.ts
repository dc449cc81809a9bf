// Signs that a route which can be found is not the one that the picture means.
import { cellAt, copyOfGrid, type Grid, OPEN, type Point, pointOf, rowOf } from '../grid/grid.ts';
import { showPoint } from '../grid/points.ts';
import { option, type Sentence, say } from '../sentence.ts';
import { breadthOf, centreOf, depthOf, isInBox, lengthOf } from './box.ts';
import type { PixelEnds } from './ends.ts';
import { sharesFrom } from './flood.ts';
import type { FloorPlan } from './floor-plan.ts';
import type { Layout } from './layout.ts';
import type { Lighting } from './lighting.ts';
import { areaOf, boxOf, isWithin } from './outline.ts';
import { PAPER } from './photograph.ts';
import { quantileOf } from './samples.ts';
import type { Scene } from './scene.ts';
import { isSignal, type Spot } from './spot.ts';

const GLARE = { paper: 215, white: 250, brighter: 20 };
/** As a share of a wall's darkness. */
const HARD_SHADOW = 0.4;
/** As a share of the floor. */
const LEAST_REACHED = { usually: 0.5, fromGaps: 0.15 };
const SQUARE = 1.25;
const MANY_PIECES = 30;
/** How far past a mark a wall may begin, in pixels, and still touch it. */
const TOUCH = 2;

export function doubtAbout(path: Int32Array, { by }: PixelEnds, layout: Layout, scene: Scene): Sentence | undefined {
  const { plan, marks } = layout;
  const { lighting } = scene;
  const giveEnds = say`give ${option('start')} and ${option('end')}`;
  if (plan.pieces === 0 && plan.isInTheOpen)
    return 'no walls were found; send a picture with plain walls on a plain floor';
  if (by === 'gaps' && path.length * 4 < breadthOf(boxOf(plan.outline)))
    return say`the two gaps look like one that something divides; ${giveEnds}`;
  if (by === 'gaps' && skirtsOneSide(path, plan))
    return say`the two gaps look like the space under a title; crop the title off, or ${giveEnds}`;
  if (hasTilesForWalls(plan))
    return 'the route runs along thin lines between tiles; send the picture without its grid lines';
  if (by === 'gaps' && isCutOff(plan))
    return say`the maze runs off the edge of this picture, so its gaps can't be told; send all of it, or ${giveEnds}`;
  if (lighting && plan.tone === 'dark' && crossesHardShadow(path, layout, lighting))
    return 'the route crosses the edge of a shadow, which could hide a wall as pale as these; photograph it again in softer light';
  if (plan.tone === 'dark' && crossesGlare(path, plan, scene))
    return 'the route crosses a patch of glare, which could hide a wall; photograph it again from another side';
  if (lighting && plan.tone === 'dark' && takesInTable(plan, lighting.table))
    return 'the maze runs into the table or a deep shadow; photograph it again, with some paper all round it';
  const bar = barOn(path, marks, plan.ink) ?? marks.find((mark) => isWinding(mark, path, plan.ink));
  return (
    bar &&
    `the route crosses a coloured bar at ${showPoint(centreOf(bar))} that could be a wall; paint it as wall or as floor`
  );
}

/**
 * The floor of a maze hangs together. Between two marks a stretch of wall can pass for a corridor, and between two gaps so
 * can the space under a title.
 */
export function leavesFloorOut({ start, by }: PixelEnds, { plan: { grid }, faint }: Layout): boolean {
  if (by === 'options') return false;
  const [reached] = sharesFrom(copyOfGrid(grid), [start]);
  return reached < (by === 'marks' || faint.areMany ? LEAST_REACHED.usually : LEAST_REACHED.fromGaps);
}

/** The middle of a real corridor is further in. */
function skirtsOneSide(path: Int32Array, { ink, outline, corridor }: FloorPlan): boolean {
  const { top, bottom } = boxOf(outline);
  return [top, bottom].some((side) => path.every((cell) => 2 * Math.abs(rowOf(ink, cell) - side) < corridor));
}

/** Where tiles pass for walls, their grid lines pass for corridors. Such walls are many, and no longer than thick. */
function hasTilesForWalls({ outline, pieces, thickness, corridor }: FloorPlan): boolean {
  return pieces >= MANY_PIECES && thickness > 4 * corridor && pieces * thickness ** 2 > areaOf(outline) / 5;
}

/** Where the light falls off within a wall's thickness by about as much as a wall is dark, a wall is part of the slope. */
function crossesHardShadow(path: Int32Array, { plan, faint }: Layout, { paperAt }: Lighting): boolean {
  const { ink, thickness } = plan;
  const reach = Math.max(Math.ceil(thickness / 2), Math.ceil(Math.min(ink.rows, ink.cols) / 200));
  const darkness = Math.log(PAPER / Math.max(PAPER - faint.contrast, 1));
  const within = (at: number, length: number): number => Math.min(Math.max(at, 0), length - 1);
  return path.some((cell) => {
    const [row, col] = pointOf(ink, cell);
    const light = (down: number, across: number): number =>
      Math.log(paperAt([within(row + down, ink.rows), within(col + across, ink.cols)]) + 1);
    const fall = Math.hypot(light(reach, 0) - light(-reach, 0), light(0, reach) - light(0, -reach));
    return (fall * thickness) / (2 * reach) > HARD_SHADOW * darkness;
  });
}

/** Where grey paper shines for more than a corridor's width, the camera may have lost what was on it. */
function crossesGlare(path: Int32Array, { ink, corridor }: FloorPlan, { lighting, lightness, split }: Scene): boolean {
  const lights = path.map((cell) => (lighting ? lighting.paperAt(pointOf(ink, cell)) : lightness[cell]));
  const [paper, shining] = lighting
    ? [quantileOf(lights, 0.25), GLARE.white]
    : [split.light, split.light + GLARE.brighter];
  return paper <= GLARE.paper && lights.filter((light) => light >= shining).length > corridor;
}

/** The paper's margin would then pass for a corridor. A thick frame at the picture's edge looks like a narrow table. */
function takesInTable({ ink, outline, thickness }: FloorPlan, table: Point[]): boolean {
  const isWall = (point: Point): boolean => isWithin(outline, point) && ink.cells[cellAt(ink, ...point)] !== OPEN;
  return table.some((point) => depthOf(ink, point) > 2 * thickness && isWall(point));
}

/** Whether one side has lost its frame to the picture's edge, so that corridors end there as gaps do. */
function isCutOff({ ink, outline }: FloorPlan): boolean {
  const { top, bottom, left, right } = boxOf(outline);
  const [lastRow, lastCol] = [ink.rows - 1, ink.cols - 1];
  const isOpenSide = (first: number, length: number, step: number): boolean => {
    let [walls, offCentre] = [0, 0];
    for (let i = 0; i < length; i++) {
      if (ink.cells[first + i * step] === OPEN) continue;
      walls++;
      offCentre = Math.max(offCentre, Math.abs(i - length / 2));
    }
    // A round maze touches an edge only near its middle.
    return offCentre > length / 4 && walls * 2 < length;
  };
  // Cropped to its walls, a maze touches both of two opposite edges.
  const [touchesOneRow, touchesOneCol] = [(top === 0) !== (bottom === lastRow), (left === 0) !== (right === lastCol)];
  return (
    (touchesOneRow && isOpenSide(cellAt(ink, top === 0 ? 0 : lastRow, left), right - left + 1, 1)) ||
    (touchesOneCol && isOpenSide(cellAt(ink, top, left === 0 ? 0 : lastCol), bottom - top + 1, ink.width))
  );
}

/** Coloured walls that cover little of a picture pass for a mark. They have hollows, and hold much of the route. */
function isWinding(mark: Spot, path: Int32Array, ink: Grid): boolean {
  const hasHollows = mark.count < 0.7 * lengthOf(mark) * breadthOf(mark);
  return hasHollows && 4 * path.filter((cell) => isInBox(mark, pointOf(ink, cell))).length > path.length;
}

/** A spot of colour on the path that reaches from wall to wall, and marks neither end. It may be a shut door. */
function barOn(path: Int32Array, marks: Spot[], ink: Grid): Spot | undefined {
  return marks.find((mark) => {
    const middle = cellAt(ink, ...centreOf(mark));
    const touches = (step: number, side: number): boolean =>
      Array.from({ length: (side >> 1) + 1 + TOUCH }, (_, i) => middle + (i + 1) * step).some(
        (cell) => ink.cells[cell] !== OPEN,
      );
    const spans = (step: number, side: number): boolean => touches(step, side) && touches(-step, side);
    const isSquare = lengthOf(mark) <= SQUARE * breadthOf(mark);
    const marksAnEnd =
      (isSquare && isSignal(mark)) ||
      [path[0], path[path.length - 1]].some((cell) => isInBox(mark, pointOf(ink, cell), lengthOf(mark) / 4 + 1));
    const isAcross = spans(1, mark.right - mark.left + 1) || spans(ink.width, mark.bottom - mark.top + 1);
    return !marksAnEnd && isAcross && path.some((cell) => isInBox(mark, pointOf(ink, cell)));
  });
}
