import { indexOfByte } from '../grid/bytes.ts';
import { type Ends, type Point, pointOf, rowOf } from '../grid/grid.ts';
import { isInside, offTheBoard } from '../grid/points.ts';
import { invalid } from '../problem.ts';
import { ANY_POINT, option, say } from '../sentence.ts';
import { listed } from '../wording.ts';
import { type Drawing, problemAt } from './drawing.ts';
import { nameOf } from './lines.ts';

export interface GivenEnds {
  start?: Point;
  end?: Point;
  /** The JSON pointer of the object that holds them. */
  pointer: string;
  /** Letters that the caller named as terrain, and that are therefore no marks. */
  terrain?: string;
  /** Whether several ends can be listed as an option. */
  takesTargets?: boolean;
}

const MOST_LISTED = 200;

interface Found {
  point: Point;
  cell?: number;
  letter?: string;
}

/** The start and the end of a drawing: the caller's coordinates where there are any, else the marks. */
export function findEnds(drawing: Drawing, given: GivenEnds): Ends {
  const start = findEnd(drawing, 'start', given);
  const end = findEnd(drawing, 'end', given);
  const { marks } = drawing.dialect;
  if (start.letter && end.letter && end.cell && !marks.includes(start.letter + end.letter)) {
    const pairs = listed(marks.map((pair) => `${pair[0]} and ${pair[1]}`));
    throw problemAt(drawing, end.cell, (what) => `${what} can't be the end of ${start.letter}; mark them ${pairs}`);
  }
  return { start: start.point, end: end.point };
}

function findEnd(drawing: Drawing, name: 'start' | 'end', given: GivenEnds): Found {
  const { picture, dialect, source } = drawing;
  const point = given[name];
  if (point) {
    if (!isInside(picture, point)) throw offTheBoard(picture, point, name, `${given.pointer}/${name}`);
    return { point };
  }

  const side = name === 'start' ? 0 : 1;
  const named = dialect.walls + (given.terrain ?? '');
  let [cell, second] = [Infinity, Infinity];
  drawing.present.forEach((code, char) => {
    const letter = char.toUpperCase();
    if (code > 127 || named.includes(char) || !dialect.marks.some((pair) => pair[side] === letter)) return;
    const first = indexOfByte(picture.codes, code);
    const again = indexOfByte(picture.codes, code, first + 1);
    second = Math.min(second, Math.max(cell, first), again < 0 ? Infinity : again);
    cell = Math.min(cell, first);
  });
  if (cell === Infinity) {
    const letters = [...new Set(dialect.marks.map((pair) => pair[side]))];
    const place = source.pointer === undefined ? { line: drawing.rows.get(0).number } : { pointer: source.pointer };
    throw invalid(
      say`there is no ${name}: mark one cell with ${listed(letters)}, or give ${option(name, ANY_POINT)}`,
      place,
    );
  }
  if (second !== Infinity && name === 'end' && given.takesTargets) {
    const targets = allCellsOf(drawing, picture.codes[cell]);
    const letters = new Set(
      [...drawing.present.keys()].filter(
        (char) => !named.includes(char) && dialect.marks.some((pair) => pair[1] === char.toUpperCase()),
      ),
    );
    const fix = targets && letters.size === 1 ? { options: { targets } } : undefined;
    throw problemAt(
      drawing,
      second,
      (what) =>
        say`${what} is a second end; remove one, or for a path to the nearest, list them as ${option('targets')}`,
      fix,
    );
  }
  if (second !== Infinity) {
    const first = nameOf(source, drawing.rows.get(rowOf(picture, cell)));
    throw problemAt(drawing, second, (what) => `${what} is a second ${name}; ${first} has one already, so remove one`);
  }
  return { point: pointOf(picture, cell), cell, letter: String.fromCharCode(picture.codes[cell]).toUpperCase() };
}

/** Undefined if they are too many for a message. */
function allCellsOf({ picture }: Drawing, code: number): Point[] | undefined {
  const points: Point[] = [];
  for (let cell = indexOfByte(picture.codes, code); cell >= 0; cell = indexOfByte(picture.codes, code, cell + 1))
    if (points.push(pointOf(picture, cell)) > MOST_LISTED) return undefined;
  return points;
}
