// Signs that a route which can be found is not the one that the picture means.
import { cellAt, colOf, type Grid, OPEN, rowOf } from '../../grid/grid.ts';
import { type Blob, isSignal } from './blobs.ts';
import type { FloorPlan } from './floor-plan.ts';
import { boxOf } from './outline.ts';

const SQUARE = 1.25;
/** How far past a mark's blur a wall may begin, in pixels, and still touch it. */
const TOUCH = 2;

/** Whether one side has lost its frame to the picture's edge, so that corridors end there as gaps do. */
export function isCutOff({ ink, outline }: FloorPlan): boolean {
  const { top, bottom, left, right } = boxOf(outline);
  const [lastRow, lastCol] = [ink.rows - 1, ink.cols - 1];
  const isOpenSide = (first: number, length: number, step: number): boolean => {
    const walls = Array.from({ length }, (_, i) => i).filter((i) => ink.cells[first + i * step] !== OPEN);
    // A round maze touches an edge only near its middle.
    return walls.some((at) => Math.abs(at - length / 2) > length / 4) && walls.length * 2 < length;
  };
  // Cropped to its walls, a maze touches both of two opposite edges.
  const [touchesOneRow, touchesOneCol] = [(top === 0) !== (bottom === lastRow), (left === 0) !== (right === lastCol)];
  return (
    (touchesOneRow && isOpenSide(cellAt(ink, top === 0 ? 0 : lastRow, left), right - left + 1, 1)) ||
    (touchesOneCol && isOpenSide(cellAt(ink, top, left === 0 ? 0 : lastCol), bottom - top + 1, ink.width))
  );
}

/** A spot of colour on the path that reaches from wall to wall, and marks neither end. It may be a shut door. */
export function barOn(path: Int32Array, marks: Blob[], ink: Grid): Blob | undefined {
  return marks.find((mark) => {
    const { centre, height, breadth, radius } = mark;
    const isWithin = (cell: number, slack: number): boolean =>
      Math.abs(rowOf(ink, cell) - centre[0]) <= height / 2 + slack &&
      Math.abs(colOf(ink, cell) - centre[1]) <= breadth / 2 + slack;
    const touches = (step: number, side: number): boolean =>
      Array.from({ length: (side >> 1) + 1 + TOUCH }, (_, i) => cellAt(ink, ...centre) + (i + 1) * step).some(
        (cell) => ink.cells[cell] !== OPEN,
      );
    const spans = (step: number, side: number): boolean => touches(step, side) && touches(-step, side);
    const isSquare = Math.max(height, breadth) <= SQUARE * Math.min(height, breadth);
    const marksAnEnd =
      (isSquare && isSignal(mark)) || [path[0], path[path.length - 1]].some((cell) => isWithin(cell, radius / 2));
    return !marksAnEnd && (spans(1, breadth) || spans(ink.width, height)) && path.some((cell) => isWithin(cell, 0));
  });
}
