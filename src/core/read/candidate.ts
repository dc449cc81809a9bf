// What goes into the reader, what its stages propose, and what comes out.
import type { Picture } from '../draw/picture.ts';
import type { Ends, Grid, Size } from '../grid/grid.ts';
import type { List } from '../grid/list.ts';
import type { Rooms } from '../grid/rooms.ts';
import type { Budget } from '../limits.ts';
import type { Problem } from '../problem.ts';
import type { Reading } from './reading.ts';

/** What a caller can say about a file. Each option takes the place of what one stage would propose. */
export interface Options extends Partial<Ends> {
  subject?: 'maze' | 'board';
  lines?: [first: number, last: number];
  wallChars?: string;
  openValues?: number[];
  /** Characters that are neither wall nor mark: those with a cost, sand and holes. */
  terrain?: string;
  marks?: [start: string, end: string];
}

export interface ReadRequest extends Options {
  subject: 'maze' | 'board';
  terrain: string;
  coords?: 'rowcol' | 'colrow';
  /** The JSON pointer of the object that holds `start` and `end`. */
  pointer: string;
  /** False for a map, and with queries. Ends that are plain to see are still found. */
  needsEnds: boolean;
  /** The last row that the caller's other points name, or will: those of queries, targets or listed walls. -1 with none. */
  lowestRow: number;
  /** Only one path in four directions is asked for, so two readings agree if it is as long in both. */
  isPlainWalk: boolean;
  /** The text is one of the drawings under a count, as an assignment's mazes are. */
  isCounted?: boolean;
  budget: Budget;
}

/** One maze or board. Its points count characters, even where the caller's count rooms. */
export interface Drawing extends Size {
  walls: string;
  floor: string;
  /** The characters that its dialect takes for sand and holes. */
  ground?: string;
  /** See Plan. */
  water?: string;
  ends?: Ends;
  /** A program calls the end a hole, which catches a ball. */
  endIsHole?: boolean;
  rooms?: Rooms;
  /** Most candidates lose, and a file may hold a million mazes, so the arrays are made only when they are needed. */
  cells(): { picture: Picture; grid: Grid };
}

export interface Parsed {
  format: 'assignment' | 'movingai' | 'drawn';
  drawings: List<Drawing>;
  reading: Reading;
  /** False where the file and the options say it all, so that an answer needn't tell how it was read. */
  isInferred: boolean;
}

/** It is offered as a choice, and never answered. */
export const GUESS = 0;
/** The drawing's structure shows it, as a frame shows the walls. */
export const INFERRED = 1;
/** A convention that the manual lists says so, as with S and E. */
export const KNOWN = 2;
/** An option or the format itself says so. */
export const DECLARED = 3;
export type Certainty = typeof GUESS | typeof INFERRED | typeof KNOWN | typeof DECLARED;

/** One way to read a text. */
export interface Candidate {
  /** How sure it is of the rows and cells, of the walls, and of the ends. */
  layout: Certainty;
  walls: Certainty;
  ends: Certainty;
  /** Without, the text is faulty when read in this way, and `doubt` says how. */
  parsed?: Parsed;
  /** The refusal, should this candidate stand in the way of an answer. */
  doubt?: Problem;
  /** Options that would lead to it, or past its fault. */
  cures: Options[];
  /** The line and the column of each end, which tell whether two layouts have the same ones. */
  anchors?: Ends;
  /** It takes a line that could be a word for a row. */
  readsWord?: boolean;
  /** Inferred walls are believed only if there is a path, and the start reaches so many cells. */
  leastReach?: number;
}

/** The one reading of a text that says for itself what it is. */
export function certain(parsed: Parsed, layout: Certainty = DECLARED): Candidate[] {
  return [{ layout, walls: DECLARED, ends: DECLARED, parsed, cures: [] }];
}

/** A fault that rules out every other candidate of its layout, and of a less certain one. */
export function faulty(layout: Certainty, doubt: Problem, cures: Options[] = []): Candidate[] {
  return [{ layout, walls: DECLARED, ends: DECLARED, doubt, cures }];
}

/** It rules nothing out. But if there is no answer, it names the cause better than a reading cell by cell can. */
export function explanation(doubt: Problem, cures: Options[] = []): Candidate[] {
  return faulty(GUESS, doubt, cures);
}

/** The characters that the caller has named. They are cells, even if they look like separators or brackets. */
export function namedIn({ wallChars = '', terrain = '', marks }: Options): string {
  // The comma in "10,11" parts two values.
  return wallChars.replace(/(\d),(?=-?\d)/g, '$1') + terrain + (marks?.join('') ?? '');
}
