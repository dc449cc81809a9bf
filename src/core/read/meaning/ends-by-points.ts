// Points that are written beside a drawing may count from 0 or from 1, and give the row or the column first.
import type { Ends, Point } from '../../grid/grid.ts';
import { isInside, showPoint } from '../../grid/points.ts';
import { invalid, type Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { listed } from '../../wording.ts';
import { type Certainty, GUESS, INFERRED, KNOWN } from '../candidate.ts';
import { walkOn } from '../walk.ts';
import { type FoundEnds, isOpen, type Scene } from './scene.ts';

interface Counting {
  base: 0 | 1;
  isColumnFirst: boolean;
}

/** Each way to count that puts both ends on open cells. */
export function endsByPoints(scene: Scene): FoundEnds[] {
  const { table, cells, lone, written, request } = scene;
  const { picture } = cells;
  if (!(request.start ?? written.start) || !(request.end ?? written.end)) return [];
  const isColumnFirst = request.coords === 'colrow';
  const fits = (ends: Ends): boolean => isOpen(scene, ends.start) && isOpen(scene, ends.end);
  const countings = ([1, 0] as const).flatMap((base) =>
    (isColumnFirst ? [true] : [Boolean(written.isColumnFirst), !written.isColumnFirst]).map((swaps) => ({
      base,
      isColumnFirst: swaps,
    })),
  );
  const ways = distinct(countings.map((counting) => endsBy(scene, counting)).filter(fits));
  const found = (ends: Ends, certainty: Certainty, doubt?: Problem): FoundEnds => {
    const marks = lone.filter((char) => cells.under(ends).includes(char));
    return { ends, by: 'numbers', certainty, marks, doubt };
  };

  const asIndexes = endsBy(scene, { base: 0, isColumnFirst });
  if (written.areIndexes && fits(asIndexes)) return [found(asIndexes, KNOWN)];
  // In an assignment an end may be on a wall, and "no path" is then the answer.
  const asAssignment = endsBy(scene, { base: 1, isColumnFirst });
  const isOnBoard = isInside(picture, asAssignment.start) && isInside(picture, asAssignment.end);
  if (table.numbers.isAssignment && table.numbers.size === 'cells' && isOnBoard && lone.length === 0) {
    if (fits(asAssignment) || !fits(asIndexes)) return [found(asAssignment, KNOWN)];
    return [asAssignment, ...ways].map((ends) => found(ends, GUESS, inDoubt(scene, [asAssignment, ...ways])));
  }

  // Under a size that counts rooms, the points may count rooms too.
  const inRooms = table.numbers.size === 'without walls' ? countings.map((each) => endsBy(scene, each, true)) : [];
  const all = distinct([...ways, ...inRooms.filter(fits)]);
  const isTie =
    all.length === 2 && table.numbers.size === 'cells' && request.isPlainWalk && areAsFar(scene, all, asAssignment);
  const isSure = !written.areIndexes && !written.areDoubtful && inRooms.length === 0;
  // With a mark elsewhere, the points may be a player's and a monster's.
  const certaintyOf = (ends: Ends): Certainty =>
    isSure && found(ends, GUESS).marks.length === lone.length ? INFERRED : GUESS;
  const doubt = inDoubt(scene, all);
  if (all.length === 0) return [{ by: 'numbers', certainty: GUESS, marks: [], doubt }];
  const offered = isSure && certaintyOf(all[0]) === GUESS ? all.slice(0, 1) : all;
  return (isTie ? [asAssignment] : offered).map((ends) => found(ends, certaintyOf(ends), doubt));
}

function endsBy({ written, request, rooms }: Scene, { base, isColumnFirst }: Counting, countsRooms = false): Ends {
  const { origin, pitch } = rooms ?? { origin: [0, 0], pitch: [2, 2] };
  const count = ([a, b]: Point = [0, 0]): Point => {
    const point = isColumnFirst ? [b - base, a - base] : [a - base, b - base];
    const [row, col] = countsRooms ? point.map((at, i) => origin[i] + at * pitch[i] + (pitch[i] >> 1)) : point;
    return [row, col];
  };
  return { start: request.start ?? count(written.start), end: request.end ?? count(written.end) };
}

function distinct(ways: Ends[]): Ends[] {
  return [...new Map(ways.map((ends) => [String([ends.start, ends.end]), ends])).values()];
}

/** Whether the two ways are the assignment's and its mirror image, and the path is as long in both. */
function areAsFar({ grid }: Scene, [first, second]: Ends[], asAssignment: Ends): boolean {
  const mirrored = [asAssignment.start.toReversed(), asAssignment.end.toReversed()];
  if (String([first.start, first.end]) !== String([asAssignment.start, asAssignment.end])) return false;
  return (
    String([second.start, second.end]) === String(mirrored) &&
    walkOn(grid(), first).steps === walkOn(grid(), second).steps
  );
}

function inDoubt({ table, written }: Scene, ways: Ends[]): Problem {
  const points = [written.start, written.end].flatMap((point) => (point ? [point.join(' ')] : [])).join(' and ');
  const meanings = ways.map(({ start, end }) => `${showPoint(start)} to ${showPoint(end)}`);
  let doubt = ways.length > 1 ? `could mean ${listed(meanings)}` : 'may not be its ends, or may count in another way';
  if (written.areDoubtful) doubt = 'may count from 1, or give x first';
  if (ways.length === 0) doubt = "aren't both open cells in any way of counting, so wall and floor may be swapped";
  const advice = say`give ${option('start')} and ${option('end')}, as row,col counted from 0 at its first cell`;
  return invalid(say`the points ${points} beside the drawing ${doubt}; ${advice}`, table.cells.place);
}
