import type { Point, Size } from '../grid/grid.ts';
import type { List } from '../grid/list.ts';

/** In alphabetical order, which is the order that breaks ties. */
export const DIRECTIONS = ['down', 'left', 'right', 'up'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const DOWN = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 3;
export const ROW_STEP = Int8Array.of(1, 0, 0, -1);
export const COL_STEP = Int8Array.of(0, -1, 1, 0);

/** All that a search needs to know about a board, however its walls are kept. */
export interface Surface extends Size {
  /** The most stops that it could have, or 0 if its size says nothing of that. */
  mostStops: number;
  isWall(row: number, col: number): boolean;
  /** How many cells a ball on this open cell rolls before it meets a wall or the rim. */
  rollLength(row: number, col: number, direction: number): number;
  /** A fresh table from cells to numbers, all 0. */
  newTable(): CellTable;
}

export interface CellTable {
  /** The number kept for a cell. If it has none yet, it gets `fresh`. */
  claim(row: number, col: number, fresh: number): number;
}

export interface Rules {
  arrival: 'stop' | 'pass';
  edge: 'wall' | 'drop';
}

export type Metric = 'distance' | 'rolls';

export interface Puzzle extends Rules {
  surface: Surface;
  start: Point;
  end: Point;
}

/** Walls as rectangles, four numbers each: top, left, bottom and right, all included. */
export type Areas = Int32Array;

export interface Move {
  direction: Direction;
  to: Point;
}

export interface Solution {
  distance: number;
  rolls: number;
  moves: List<Move>;
}
