import type { Grid } from '../grid/grid.ts';
import type { Picture } from '../grid/picture.ts';
import type { Ends } from '../grid/text/marks.ts';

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
