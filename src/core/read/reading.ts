// What a reader inferred, as an answer reports it.
import type { Point } from '../grid/grid.ts';
import { showPoint } from '../grid/points.ts';
import { invalid, type Problem } from '../problem.ts';
import { option, say } from '../sentence.ts';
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
  /** A picture has one gap, and its centre was taken for the end. */
  toCentre?: true;
}

const ENDS: Record<EndsBy, string> = {
  marks: 'by the marks',
  gaps: 'by the gaps in the frame',
  numbers: 'by the numbers beside the drawing',
  options: 'as given',
};

function described({ walls, lines, start, end, endsBy, toCentre }: Reading): string {
  const where = lines ? ` on ${lines[0] === lines[1] ? `line ${lines[0]}` : `lines ${lines.join('-')}`}` : '';
  const ends =
    start && end
      ? `, from ${showPoint(start)} to ${showPoint(end)} ${toCentre ? 'by the one gap and the centre' : ENDS[endsBy]}`
      : '';
  return `walls ${quote(walls)}${where}${ends}`;
}

/** The last line of a text answer, or no line. */
export function readAs(reading: Reading | undefined): string[] {
  return reading ? [`Read as: ${described(reading)}`] : [];
}

/** With walls that were only inferred, "no path" may be the reader's mistake, so it is no answer. */
export function doubtedWalls(reading: Reading, what = 'there is no path'): Problem {
  return invalid(
    say`read with ${described(reading)}, ${what}, so wall and floor may be swapped; name the walls with ${option('wallChars')}, or the floor of a tile map with ${option('openValues')}`,
    { line: reading.lines?.[0] },
  );
}
