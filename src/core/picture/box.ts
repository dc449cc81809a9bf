// Upright rectangles of pixels.
import type { Point, Size } from '../grid/grid.ts';

/** Its first and last row and column. */
export interface Box {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export function lengthOf({ top, bottom, left, right }: Box): number {
  return Math.max(bottom - top, right - left) + 1;
}

export function breadthOf({ top, bottom, left, right }: Box): number {
  return Math.min(bottom - top, right - left) + 1;
}

export function centreOf({ top, bottom, left, right }: Box): Point {
  return [(top + bottom) >> 1, (left + right) >> 1];
}

export function wholeOf({ rows, cols }: Size): Box {
  return { top: 0, bottom: rows - 1, left: 0, right: cols - 1 };
}

export function boxAround(a: Box, b: Box): Box {
  return {
    top: Math.min(a.top, b.top),
    bottom: Math.max(a.bottom, b.bottom),
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
  };
}

/** With room on all four sides. */
export function isSurrounded(part: Box, box: Box): boolean {
  return part.top > box.top && part.bottom < box.bottom && part.left > box.left && part.right < box.right;
}

/** How far a part reaches out of a box. */
export function overhangOf(part: Box, box: Box): number {
  return Math.max(box.top - part.top, part.bottom - box.bottom, box.left - part.left, part.right - box.right, 0);
}

/** How far a point is from the picture's edge. */
export function depthOf({ rows, cols }: Size, [row, col]: Point): number {
  return Math.min(row, col, rows - 1 - row, cols - 1 - col);
}

export function isInBox({ top, bottom, left, right }: Box, [row, col]: Point, slack = 0): boolean {
  return row >= top - slack && row <= bottom + slack && col >= left - slack && col <= right + slack;
}
