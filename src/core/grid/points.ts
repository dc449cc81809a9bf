import { invalid, type Problem } from '../problem.ts';
import type { Point, Size } from './grid.ts';

export const COMPASS = ['N', 'S', 'E', 'W'] as const;
export type Heading = (typeof COMPASS)[number];
export const HEADING_NAMES = { N: 'north', S: 'south', E: 'east', W: 'west' } as const;

export function isInside({ rows, cols }: Size, point: Point): boolean {
  return point[0] >= 0 && point[0] < rows && point[1] >= 0 && point[1] < cols;
}

export function same(a: Point | undefined, b: Point | undefined): boolean {
  return a !== undefined && a[0] === b?.[0] && a[1] === b[1];
}

/** The highest row number among the points that are there, or -1. */
export function lowestRow(points: (Point | undefined)[]): number {
  return points.reduce((lowest, point) => Math.max(lowest, point?.[0] ?? -1), -1);
}

/** A grid as rows of text. */
export function rowsOf({ rows, cols }: Size, charOf: (row: number, col: number) => string): string[] {
  const cells = new Array<string>(cols);
  return Array.from({ length: rows }, (_, row) => {
    for (let col = 0; col < cols; col++) cells[col] = charOf(row, col);
    return cells.join('');
  });
}

export function showPoint([row, col]: Point): string {
  return `[${row}, ${col}]`;
}

export function offTheBoard(size: Size, point: Point, name: string, pointer: string): Problem {
  const [row, col] = point;
  let advice = '';
  if (isInside(size, [row - 1, col - 1])) advice = '; points count from 0, not 1';
  else if (isInside(size, [col, row])) advice = '; it would fit swapped, and a point is [row, col]';
  const extent = `rows are 0 to ${size.rows - 1} and columns 0 to ${size.cols - 1}`;
  return invalid(`${name} ${showPoint(point)} is off the board, whose ${extent}${advice}`, { pointer });
}
