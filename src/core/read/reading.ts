// How a file was read, as an answer or a choice reports it.
import type { Point } from '../grid/grid.ts';
import { showPoint } from '../grid/points.ts';
import { quote } from '../wording.ts';

export const ENDS_BY = ['marks', 'gaps', 'numbers', 'options'] as const;
export type EndsBy = (typeof ENDS_BY)[number];

export interface Reading {
  /** The wall characters; or in a picture, "dark" or "light". */
  walls: string;
  /** The first and the last line of the drawing, in a text. */
  lines?: [first: number, last: number];
  start?: Point;
  end?: Point;
  endsBy: EndsBy;
  /** Points, paths and steps count rooms, and not characters. */
  unit?: 'rooms';
  /** A picture has one gap, and its centre was taken for the end. */
  toCentre?: true;
}

const ENDS: Record<EndsBy, string> = {
  marks: 'by the marks',
  gaps: 'by the gaps in the frame',
  numbers: 'by the numbers beside the drawing',
  options: 'as given',
};

export function showLines([first, last]: [number, number]): string {
  return first === last ? `line ${first}` : `lines ${first}-${last}`;
}

/** As in: walls "x" on lines 2-6, from [0, 1] to [4, 7]. */
export function wallsAndEnds({ walls, lines, start, end, unit }: Reading): string {
  const where = lines ? ` on ${showLines(lines)}` : '';
  const from = unit ? 'from room' : 'from';
  const ends = start && end ? `, ${from} ${showPoint(start)} to ${showPoint(end)}` : '';
  return `walls ${quote(walls)}${where}${ends}`;
}

/** The last line of a text answer, or no line. */
export function readAs(reading: Reading | undefined): string[] {
  if (!reading) return [];
  const how = reading.toCentre ? 'by the one gap and the centre' : ENDS[reading.endsBy];
  return [`Read as: ${wallsAndEnds(reading)}${reading.start ? ` ${how}` : ''}`];
}
