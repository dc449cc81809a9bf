// What goes into the reading of a drawn maze or board, and what comes out.
import type { Ends } from '../grid/grid.ts';
import type { Drawing } from './drawing.ts';
import type { Reading } from './reading.ts';

/** What the caller can say about how a file is written. */
export interface ReadingOptions {
  wallChars?: string;
  /** Characters that are open in any dialect. */
  terrain?: string;
  marks?: [start: string, end: string];
  openValues?: number[];
  /** If set, the source holds just these lines, and none of them is a header or a footer. */
  lines?: [first: number, last: number];
  coords?: 'rowcol' | 'colrow';
}

/** What the drawing is read for. */
export interface Purpose extends Partial<Ends> {
  /** The JSON pointer of the object that holds the points. */
  pointer: string;
  /** See FloorRules. */
  lowestPoint: number;
  /** Without, the points come as queries, or later. */
  needsEnds: boolean;
  /** One walk in four directions is asked for, so two readings can be compared by its length. */
  isPlainWalk: boolean;
  /** For the ball, the way back is not the way there. */
  isOneWay: boolean;
  /** Set where an answer has no place to say what was inferred. */
  dialectsOnly?: boolean;
}

export interface Drawn {
  drawing: Drawing;
  ends?: Ends;
  /** Set if anything was inferred. */
  reading?: Reading;
  /** With such walls, "no path" is no answer. */
  wallsAreGuessed?: boolean;
  endIsHole?: boolean;
}
