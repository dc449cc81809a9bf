import type { Heading } from '../../src/core/grid/points.ts';
import type { Point, Size } from '../../src/index.ts';

const STEPS: Record<Heading, Point> = { N: [-1, 0], S: [1, 0], E: [0, 1], W: [0, -1] };
const ARROWS: Record<string, Heading> = { ArrowUp: 'N', ArrowDown: 'S', ArrowRight: 'E', ArrowLeft: 'W' };

export function stepped([row, col]: Point, heading: Heading, cells = 1): Point {
  return [row + cells * STEPS[heading][0], col + cells * STEPS[heading][1]];
}

/** What lies off one side comes in by the other. */
export function wrapped([row, col]: Point, { rows, cols }: Size): Point {
  return [(row + rows) % rows, (col + cols) % cols];
}

export function arrowOf(event: KeyboardEvent): Heading | undefined {
  return ARROWS[event.key];
}
