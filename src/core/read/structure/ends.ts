// The start and the end of a drawing whose walls are known: by options, marks, numbers or gaps, in that order.
import { knownCode } from '../../draw/picture.ts';
import { cellAt, type Ends, type Grid, OPEN, type Point, pointOf } from '../../grid/grid.ts';
import { isInside, offTheBoard, showPoint } from '../../grid/points.ts';
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { counted, listed, quote } from '../../wording.ts';
import { isMark } from '../dialect.ts';
import type { EndsBy } from '../reading.ts';
import type { Purpose } from '../request.ts';
import { rimOf } from './census.ts';
import { surveyRim } from './gaps.ts';
import { inOrder, knownPairs, leaningOf, type Marks } from './marks.ts';
import type { Meaning } from './sizes.ts';
import type { Sketch } from './sketch.ts';
import { walk } from './walk.ts';

export interface Clues extends Purpose {
  /** As the drawing shows them. */
  marks?: [start: string, end: string];
  numbers?: Meaning;
  colFirst?: boolean;
  /** Something beside the drawing names its ends, so gaps can't. */
  speaksOfEnds?: boolean;
}

export interface FoundEnds extends Ends {
  by: EndsBy;
  /** The characters that turned out to be marks. */
  marks: string[];
}

/** `rest` has the characters that are neither wall nor floor. */
export function inferEnds(sketch: Sketch, grid: Grid, rest: string[], clues: Clues): FoundEnds | undefined {
  const { picture, counts } = sketch;
  for (const name of ['start', 'end'] as const) {
    const point = clues[name];
    if (point && !isInside(grid, point)) throw offTheBoard(grid, point, name, `${clues.pointer}/${name}`);
  }
  const cellOf = (char: string, after = 0): number => picture.codes.indexOf(knownCode(picture, char) ?? -1, after + 1);
  const single = rest.filter((char) => counts.get(char) === 1).sort((a, b) => cellOf(a) - cellOf(b));
  const marks = clues.marks ? namedMarks(sketch, clues.marks) : findMarks(sketch, grid, single, cellOf);
  const { start, end } = clues;
  if (start && end) {
    const lone = single.filter(
      (char) => isMark(char) || [start, end].some((point) => cellAt(grid, ...point) === cellOf(char)),
    );
    return {
      start,
      end,
      by: 'options',
      marks: clues.marks ?? [...lone, ...(knownPairs(single).length === 1 && marks ? [marks.start, marks.end] : [])],
    };
  }
  const hasPoints = (clues.numbers?.points.length ?? 0) > 0;
  if (marks && (marks.isOrdered || !(clues.isOneWay || start || end))) {
    const from = cellOf(marks.start);
    const to = cellOf(marks.end, marks.start === marks.end ? from : 0);
    return {
      start: start ?? pointOf(grid, from),
      end: end ?? pointOf(grid, to),
      by: 'marks',
      marks: [marks.start, marks.end],
    };
  }
  if (marks) {
    const [a, b] = [marks.start, marks.end].map(sketch.nameOf);
    throw invalid(
      say`${quote(a)} and ${quote(b)} seem to mark the ends, but which is the start? Name them in order, as in ${option('marks', a + b)}`,
      sketch.place,
    );
  }
  // A second start or end is a mistake, which gaps mustn't hide.
  if (rest.some((char) => /[SEFGAB]/.test(char) && !single.includes(char))) return undefined;
  if (hasPoints && clues.numbers && !start && !end)
    return single.length > 0 ? undefined : numberedEnds(sketch, grid, clues.numbers, clues);
  if (single.length > 1 || hasPoints || (clues.speaksOfEnds && !start && !end)) return undefined;

  const [mark] = single;
  const leaning = mark === undefined ? 0 : leaningOf(mark);
  if (mark !== undefined && leaning === 0) return undefined;
  const from = start ? cellAt(grid, ...start) : leaning < 0 ? cellOf(mark) : undefined;
  const to = end ? cellAt(grid, ...end) : leaning > 0 ? cellOf(mark) : undefined;
  if (from !== undefined && to !== undefined)
    return { start: pointOf(grid, from), end: pointOf(grid, to), by: 'marks', marks: single };
  const known = from ?? to;
  const doors = (surveyRim(grid).gaps ?? [])
    .flatMap(({ cells, door }) => (door === undefined || cells.includes(known ?? -1) ? [] : [door]))
    .sort((a, b) => a - b);
  if (doors.length !== (known === undefined ? 2 : 1)) return undefined;
  return {
    start: pointOf(grid, from ?? doors[0]),
    end: pointOf(grid, to ?? doors[doors.length - 1]),
    by: 'gaps',
    marks: single,
  };
}

function namedMarks({ counts, nameOf, place }: Sketch, [start, end]: [string, string]): Marks {
  for (const char of [start, end]) {
    const [count, wanted] = [counts.get(char) ?? 0, start === end ? 2 : 1];
    if (count === wanted) continue;
    const found = count === 0 ? 'none' : counted(count, 'such cell');
    throw invalid(
      say`${option('marks')} names ${quote(nameOf(char))}, but the drawing has ${found}, and needs ${wanted}`,
      place,
    );
  }
  return { start, end, isOrdered: true };
}

function findMarks(sketch: Sketch, grid: Grid, single: string[], cellOf: (char: string) => number): Marks | undefined {
  const pairs = knownPairs(single);
  if (pairs.length > 0) return pairs.length === 1 ? pairs[0] : undefined;
  if (single.length < 2) return undefined;
  const { gaps } = surveyRim(grid);
  // Among game pieces, the ends are the two that stand in the frame.
  const rim = rimOf(grid);
  const two = single.length === 2 ? single : single.filter((char) => gaps?.length === 2 && rim.includes(cellOf(char)));
  if (two.length !== 2) return undefined;
  const marks = inOrder(two[0], two[1], (char) => Number(sketch.nameOf(char)));
  const unmarked = gaps?.filter(
    ({ cells, door }) => door !== undefined && !two.some((char) => cells.includes(cellOf(char))),
  );
  // They may be a key and a chest on the way between two gaps.
  return unmarked?.length === 2 && !two.some((char) => leaningOf(char) < 0) ? undefined : marks;
}

/** Four numbers are the ends if only one way to count puts both on open cells, or if under a size, counted from 1 as in
 * an assignment, they lie as far apart whether the row or the column comes first. */
function numberedEnds(
  sketch: Sketch,
  grid: Grid,
  { points, sized, counted }: Meaning,
  { colFirst, isOneWay }: Clues,
): FoundEnds | undefined {
  if (points.length !== 4) return undefined;
  const readings = [1, 0].flatMap((base) =>
    (colFirst ? [true] : [false, true]).map((swap) => {
      const at = (i: number): Point =>
        swap ? [points[i + 1] - base, points[i] - base] : [points[i] - base, points[i + 1] - base];
      return { start: at(0), end: at(2), base };
    }),
  );
  const isOpen = (point: Point): boolean => isInside(grid, point) && grid.cells[cellAt(grid, ...point)] === OPEN;
  const open = readings.filter(({ start, end }) => isOpen(start) && isOpen(end));
  const [first] = open;
  const agrees = (other: (typeof open)[number]): boolean =>
    String([other.start, other.end]) === String([first.start, first.end]) ||
    (sized === true && !isOneWay && other.base === 1 && walk(grid, other).steps === walk(grid, first).steps);
  if (first && open.every(agrees) && (!counted || first === readings[0]))
    return { start: first.start, end: first.end, by: 'numbers', marks: [] };
  const ways = [...new Set(open.map(({ start, end }) => `${showPoint(start)} to ${showPoint(end)}`))];
  const doubt =
    ways.length > 1 ? `could mean ${listed(ways)}` : "aren't both open cells as the rest of the file would count them";
  throw invalid(
    say`the points ${points.join(' ')} ${doubt}; give ${option('start')} and ${option('end')}, as row,col counted from 0 at the drawing's first cell`,
    sketch.place,
  );
}
