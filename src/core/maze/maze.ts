import type { Picture } from '../draw/picture.ts';
import type { Ends, Grid, Point, Size } from '../grid/grid.ts';
import type { Rooms } from '../grid/rooms.ts';
import type { TileMap } from '../path/tile-map.ts';

export interface Plan {
  grid: Grid;
  picture: Picture;
  /** A character that is a wall, except to a trip that begins and ends on it, and then never leaves it. */
  water?: string;
  rooms?: Rooms;
  /** Of a stored map: what has been worked out beforehand for its walker. */
  tileMap?: TileMap;
}

export interface Trip extends Ends {
  /** With them, `end` is merely the first. */
  targets?: Point[];
}

export interface Maze extends Size {
  trips: Trip[];
  /** Whether the trips came as a list of queries, which are answered briefly. */
  queried: boolean;
  /** The same as its plan's, so that the work can be told before any plan is made. */
  rooms?: Rooms;
  /** A file may hold a million mazes, so each gets arrays of its own only when its turn comes. */
  plan(): Plan;
}

export function mazeOf(plan: Plan, trips: Trip[], queried: boolean): Maze {
  return { rows: plan.grid.rows, cols: plan.grid.cols, trips, queried, rooms: plan.rooms, plan: () => plan };
}

/** A length in cells, as the caller counts it. From one room to the next is two cells. */
export function inCallersUnit(length: number, { rooms }: Plan): number {
  return rooms?.isUnit ? length / 2 : length;
}
