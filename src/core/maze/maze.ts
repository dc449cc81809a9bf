import type { Picture } from '../draw/picture.ts';
import type { Ends, Grid, Size } from '../grid/grid.ts';

export interface Plan {
  grid: Grid;
  picture: Picture;
  /** A character that is a wall, except to a trip that begins and ends on it, and then never leaves it. */
  water?: string;
}

export interface Maze extends Size {
  trips: Ends[];
  /** Whether the trips came as a list of queries, which are answered briefly. */
  queried: boolean;
  /** A file may hold a million mazes, so each gets arrays of its own only when its turn comes. */
  plan(): Plan;
}

export function mazeOf(plan: Plan, trips: Ends[], queried: boolean): Maze {
  return { rows: plan.grid.rows, cols: plan.grid.cols, trips, queried, plan: () => plan };
}
