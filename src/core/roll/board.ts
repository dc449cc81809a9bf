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

/** In a grid, beside OPEN and WALL. Where several are on one cell, the highest counts. */
export const SAND = 2;
export const HOLE = 3;

/** All that a search needs to know about a board, however its walls are kept. */
export interface Surface extends Size {
  /** The most stops that it could have, or 0 if its size says nothing of that. */
  mostStops: number;
  /** Without sand or holes, `groundAt` need never be asked. */
  hasGround: boolean;
  /** A hole counts as one, since the ball can't be there. */
  isWall(row: number, col: number): boolean;
  /** SAND, HOLE, or any other number for anything else. The cell may lie just off the board. */
  groundAt(row: number, col: number): number;
  /** How many open cells lie ahead of this one, before a wall, sand, a hole or the rim. */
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

/** Rectangles, four numbers each: top, left, bottom and right, all included. */
export type Areas = Int32Array;

/** What a request lists. */
export interface Features {
  walls: Areas;
  sand: Areas;
  holes: Areas;
}

export interface Move {
  direction: Direction;
  to: Point;
}

export interface Solution {
  distance: number;
  rolls: number;
  moves: List<Move>;
}
