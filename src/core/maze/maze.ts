import type { Picture } from '../draw/picture.ts';
import type { Ends, Grid } from '../grid/grid.ts';

export interface Plan {
  grid: Grid;
  picture: Picture;
}

export interface Maze {
  rows: number;
  cols: number;
  trips: Ends[];
  /** Whether the trips came as a list of queries, which are answered briefly. */
  queried: boolean;
  /** A file may hold a million mazes, so each gets its arrays only when its turn comes. */
  plan(): Plan;
}
