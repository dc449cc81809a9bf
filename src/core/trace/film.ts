// A search or a rolling ball as frames of characters, which a terminal can play.
import type { Picture } from '../draw/picture.ts';
import { type Grid, type Point, WALL } from '../grid/grid.ts';

/** What a cell of a frame shows, for a terminal that has colours. Any other cell is floor. */
export type Role = 'wall' | 'tried' | 'path' | 'here' | 'end';

export function rolesOfWalls({ cells }: Grid): Frame['roles'] {
  return Array.from(cells, (cell) => (cell === WALL ? 'wall' : undefined));
}

export interface Frame {
  picture: Picture;
  /** By cell. */
  roles: (Role | undefined)[];
  /** What to keep in view, where not all of it fits. */
  focus: Point;
  caption: string;
}

export interface Film {
  /** The frames are numbered from 0 to this, and that last one is the drawing of the text answer. */
  steps: number;
  frameAt(step: number): Frame;
  /** As for the ball, whose trace as text is a board after each roll. That would only repeat the film. */
  endsWithPlainAnswer?: true;
}

const SLOWEST_STEPS_PER_SECOND = 8;
const LONGEST_S = 20;

/** How long so many steps play: slowly enough to follow, unless that would be tedious. */
export function secondsFor(steps: number): number {
  return Math.min(steps / SLOWEST_STEPS_PER_SECOND, LONGEST_S);
}
