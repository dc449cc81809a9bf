// The types that a program meets when it uses a MazeMap.
import type { Point } from '../grid/grid.ts';
import type { Way as AnyWay, Wanted } from './results.ts';
import type { NoPathReason } from './route.ts';

/** `[row, col]`, counted from 0, with row 0 at the top. */
export type PointLike = readonly [row: number, col: number] | { readonly row: number; readonly col: number };
export type Points = PointLike | readonly PointLike[];

/** With neither `cost` nor `cells`, the map is open ground. */
export interface MazeMapOptions {
  rows: number;
  cols: number;
  /** What entering a cell costs: any number above 0, or Infinity for a wall. It is asked once for each cell. */
  cost?: (row: number, col: number) => number;
  /** The fast way in, in place of `cost`: a byte for each cell, row after row. The map keeps a copy. */
  cells?: Uint8Array | Uint8ClampedArray;
  /** What a cell of each byte costs. Without it, 0 is open and 1 is a wall, as with `[1, Infinity]`. */
  costs?: { readonly [byte: number]: number };
  /** Allow diagonal steps, at √2 times the cost, where both cells beside the step are open. */
  diagonal?: boolean;
  /** A diagonal step needs only one of the two cells beside it open. */
  cutCorners?: boolean;
  /** The walker is a square of this side. A point is its top left cell, whose cost it pays. */
  agentSize?: number;
}

interface Blocking {
  /** Cells that are walls for this call only. */
  block?: readonly PointLike[];
}

export interface FindOptions extends Wanted, Blocking {
  /** Of the least-cost paths, take one with the fewest changes of direction. */
  fewestTurns?: boolean;
  /** With no path, also give the way to the reachable cell nearest the end. */
  closest?: boolean;
}

/** With `to`, costs are of getting to the nearest point; with `from`, of getting from it. */
export type FieldOptions = ({ to: Points; from?: undefined } | { from: Points; to?: undefined }) &
  Blocking & {
    /** Cells that cost more are not reached. */
    maxCost?: number;
  };

type Asked<Options, Name, Otherwise> = Name extends keyof Options ? Options[Name] : Otherwise;
type Listed<Options, Name extends string, Otherwise> =
  Asked<Options, Name, Otherwise> extends true ? { [Field in Name]: Point[] } : unknown;

/** It has `path`, `corners` and `waypoints` if the options asked for them. */
export type Way<Options extends FindOptions = FindOptions> = AnyWay &
  Listed<Options, 'path', true> &
  Listed<Options, 'corners', false> &
  Listed<Options, 'waypoints', false>;

export type FindResult<Options extends FindOptions = FindOptions> =
  | ({ found: true; reason?: undefined; closest?: undefined } & Way<Options>)
  | ({ found: false; reason: NoPathReason; closest?: Way<Options> } & { [Field in keyof Way]?: undefined });

export type NearestResult<Options extends FindOptions = FindOptions> =
  | ({ found: true; reason?: undefined; end: Point } & Way<Options>)
  | ({ found: false; reason: NoPathReason; end?: undefined } & { [Field in keyof Way]?: undefined });

export interface Field {
  /** Infinity if the point wasn't reached. */
  costAt(point: PointLike): number;
  /** The neighbour on a cheapest way to the nearest of the field's points, or from it. Undefined on one of those, and where not reached. */
  next(point: PointLike): Point | undefined;
  /** The costs of the smallest rectangle that holds every cell reached. */
  toArray(): FieldArray;
}

/** A Uint8Array whose buffer isn't shared, in words that a compiler from before TypeScript 5.7 knows too. */
export type SavedBytes = ReturnType<Uint8Array['slice']>;

export interface FieldArray {
  top: number;
  left: number;
  rows: number;
  cols: number;
  /** Row after row, with Infinity for a cell that wasn't reached. */
  costs: ReturnType<Float64Array['slice']>;
}
