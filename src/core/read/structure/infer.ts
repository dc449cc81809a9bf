// Settles what each character of a sketch means, and answers only where no other reading would answer otherwise.
import { knownCode } from '../../draw/picture.ts';
import { cellAt, type Ends, type Grid, OPEN, type Point } from '../../grid/grid.ts';
import { invalid, Problem } from '../../problem.ts';
import { ANY_POINT, option, say } from '../../sentence.ts';
import { listed, quote } from '../../wording.ts';
import { charactersOf, type Dialect, type Dialects, isMark } from '../dialect.ts';
import { problemAt } from '../drawing.ts';
import { gridOfPicture } from '../picture-scan.ts';
import { doubtedWalls, type Reading } from '../reading.ts';
import { rimOf } from './census.ts';
import { type Clues, type FoundEnds, inferEnds } from './ends.ts';
import { isCorner, surveyRim } from './gaps.ts';
import type { Sketch } from './sketch.ts';
import { walk } from './walk.ts';
import { findWalls, floorOf, isPlainFloor, isWellKnown, mayBeUnframed } from './walls.ts';

export interface Question extends Clues {
  /** The walls, where the caller named them. */
  walls?: string;
  terrain: string;
  /** Refuses rows that were cut wrongly, if this is their floor. */
  checkFloor?(floor: string | undefined): void;
  needsFloor: boolean;
}

export interface Inferred {
  walls: string;
  floor?: string;
  grid: Grid;
  ends?: FoundEnds;
  /** Nothing but the drawing's structure says that these are its walls. */
  isGuess: boolean;
}

/** The walls are clear, and the ends are not. */
export class NoEnds extends Problem {}

/** Beyond this share of the floor, other characters may be the true floor. */
const MOST_OTHERS = 0.25;
const LEAST_WALLED = 0.8;

export function readingOf(sketch: Sketch, walls: string, ends: (Ends & Pick<FoundEnds, 'by'>) | undefined): Reading {
  const { rows, source, nameOf, counts } = sketch;
  const shown = [...walls].filter((char) => counts.has(char));
  const names = (shown.length > 0 ? shown : [...walls]).map(nameOf);
  const lines: Reading['lines'] = [rows.get(0).number, rows.get(rows.length - 1).number];
  return {
    walls: names.join(names.some((name) => name.length > 2 || /^-?\d\d|^-\d/.test(name)) ? ',' : ''),
    ...(source.pointer === undefined && { lines }),
    ...(ends && { start: ends.start, end: ends.end }),
    endsBy: ends?.by ?? 'options',
  };
}

/** Undefined if nothing shows which are the walls. */
export function infer(sketch: Sketch, dialects: Dialects, question: Question): Inferred | undefined {
  const open = question.terrain + (question.marks?.join('') ?? '');
  const counts = new Map([...sketch.counts].filter(([char]) => !open.includes(char)));
  const chars = [...counts.keys()];
  const settle = (walls: string, floor: string | undefined, isGuess: boolean): Inferred => {
    const rest = chars.filter((char) => !walls.includes(char) && char !== ' ' && !floor?.includes(char));
    return withEnds(sketch, { walls, floor, isGuess, grid: gridOfPicture(sketch.picture, walls) }, rest, question);
  };
  if (question.walls !== undefined) {
    const floor = floorOf(counts, question.walls);
    question.checkFloor?.(floor);
    return settle(question.walls, floor, false);
  }

  const found = findWalls(sketch.picture, counts);
  const present = [...chars].sort().join('');
  const hasLetterWalls = found !== undefined && isMark(found.chars);
  const dialect = dialects.list.find(
    (each) => !hasLetterWalls && chars.every((char) => charactersOf(each).includes(char)),
  );
  // A board isn't walked through, nor a maze rolled on, unless the caller says so.
  const advice = dialect ? dialects.doubt(present) : dialects.advise(present);
  if (advice && (advice.fix || !found?.framed)) return undefined;
  const floor = floorOf(counts, dialect?.walls ?? found?.chars ?? '');
  if (!(dialect || found) || (question.needsFloor && floor === undefined)) return undefined;
  question.checkFloor?.(floor);
  if (dialect) {
    if (
      question.needsEnds &&
      !question.marks &&
      dialect.walls !== '1' &&
      !chars.some((char) => dialect.walls.includes(char))
    )
      return undefined;
    const usual = (): Inferred => settle(dialect.walls, dialect.floor, false);
    return found?.framed && found.chars === '0' && dialect.walls === '1'
      ? eitherDigit(sketch, question, usual, () => settle('0', '1', true))
      : usual();
  }
  if (!found) return undefined;
  const isUsual = ({ walls, floor: usual }: Dialect): boolean =>
    found.chars !== '-' &&
    isPlainFloor(floor) &&
    usual.includes(floor ?? '.') &&
    [...found.chars].every((char) => walls.includes(char));
  return settle(found.chars, floor, !dialects.list.some(isUsual));
}

/** 1 is the usual wall, but 0 makes the frame. Only the ends can tell which is meant. */
function eitherDigit(sketch: Sketch, question: Question, ones: () => Inferred, noughts: () => Inferred): Inferred {
  if (!question.needsEnds) return ones();
  const given = [question.start, question.end].flatMap((point) => (point ? [point] : []));
  if (given.length === 0 && sketch.counts.size === 2 && !question.numbers?.points.length) return noughts();
  const usual = ones();
  const isOpen = (point: Point): boolean => usual.grid.cells[cellAt(usual.grid, ...point)] === OPEN;
  if (given.length > 0 ? given.some(isOpen) : inCorners(usual.grid, usual.ends) > (usual.ends?.by === 'marks' ? 0 : 1))
    return usual;
  throw invalid(
    say`1 is the usual wall, but here 0 makes a frame; say which is meant with ${option('wallChars', '1')} or ${option('wallChars', '0')}`,
    sketch.place,
  );
}

/** A frame has its ends in its sides, and seldom in its corners. */
function inCorners(grid: Grid, ends: Ends | undefined): number {
  return [ends?.start, ends?.end].filter((point) => point && isCorner(grid, cellAt(grid, ...point))).length;
}

function withEnds(sketch: Sketch, inferred: Inferred, rest: string[], question: Question): Inferred {
  const { walls, floor, grid } = inferred;
  const isNamed = question.walls !== undefined;
  if (!isNamed && floor === ' ') refuseOutsiders(sketch, grid);
  const ends = question.needsEnds ? inferEnds(sketch, grid, rest, question) : undefined;
  if (question.needsEnds && !ends) throw noEnds(sketch, readingOf(sketch, walls, undefined).walls, rest);
  if (isNamed) return { ...inferred, ends };
  // As many files have 1 for the floor, and then what looks like two gaps is two obstacles.
  const isGuess = inferred.isGuess || (ends?.by === 'gaps' && walls === '1');

  const others = rest.filter((char) => !ends?.marks.includes(char) && !(!ends && isMark(char)));
  const floorCells = (sketch.counts.get(floor ?? '') ?? 0) + (floor === ' ' ? 0 : (sketch.counts.get(' ') ?? 0));
  // The floor of a maze hangs together, where the obstacles in a field, taken for floor, don't.
  if (isGuess && !isPlainFloor(floor) && (!isWellKnown(walls) || /[\d]/.test(walls) || isWellKnown(floor ?? ''))) {
    if (
      Math.min(grid.rows, grid.cols) < 4 ||
      (ends?.by === 'gaps' && surveyRim(grid).walled < LEAST_WALLED) ||
      (ends?.by === 'marks' && (inCorners(grid, ends) > 0 || mayBeUnframed(sketch, grid, floor)))
    )
      throw doubtedWalls(readingOf(sketch, walls, ends), 'the frame is too slight to be sure of');
    const walked = ends && walk(grid, ends);
    if (!walked || (walked.steps >= 0 && (walked.reached - 2) * 2 < floorCells))
      throw doubtedWalls(
        readingOf(sketch, walls, ends),
        walked ? "most of the floor can't be reached" : 'no ends confirm it',
      );
  }
  if (others.length === 0) return { ...inferred, ends, isGuess };

  // The path then keeps off them, and is a shortest one either way.
  const narrower = gridOfPicture(sketch.picture, walls + others.join(''));
  const otherCells = others.reduce((sum, char) => sum + (sketch.counts.get(char) ?? 0), 0);
  const isFew = otherCells <= Math.max(floorCells * MOST_OTHERS, 1);
  if (ends && question.isPlainWalk && isFew && walk(narrower, ends).steps === walk(grid, ends).steps)
    return { ...inferred, ends, isGuess, grid: narrower };
  const shown = readingOf(sketch, walls, undefined).walls;
  const [other] = others;
  throw problemAt(
    sketch,
    sketch.picture.codes.indexOf(knownCode(sketch.picture, other) ?? 0),
    (what) =>
      say`${what.replace(quote(other), quote(sketch.nameOf(other)))} doesn't fit the rest: beside walls of ${quote(shown)}, it could be wall or floor, and the answer could differ; name all the walls with ${option('wallChars')}`,
  );
}

/** A label or a mark beyond the walls would open a way round the outside. */
function refuseOutsiders(sketch: Sketch, grid: Grid): void {
  const rim = rimOf(grid);
  const { rows, cols } = grid;
  let from = 0;
  for (const length of rim.length > 0 ? [cols, rows, cols, rows] : []) {
    const side = Array.from({ length }, (_, i) => rim[(from + i) % rim.length]);
    from += length - 1;
    const outsider = side.find((cell) => sketch.picture.codes[cell] !== 32);
    if (outsider === undefined || side.some((cell) => grid.cells[cell] !== OPEN)) continue;
    throw problemAt(
      sketch,
      outsider,
      (what) =>
        say`${what} stands outside the walls, so a path could go round them; remove it, say where the drawing is with ${option('lines')}, or name the walls with ${option('wallChars')}`,
    );
  }
}

function noEnds({ counts, nameOf, place }: Sketch, walls: string, rest: string[]): Problem {
  const seen = rest.slice(0, 6).map((char) => `${counts.get(char)} of ${quote(nameOf(char))}`);
  const found =
    rest.length === 0 ? 'it has no marks, and not just two gaps in a frame' : `it has ${listed(seen, 'and')}`;
  return new NoEnds(
    'invalid_input',
    say`the walls seem to be ${quote(walls)}, but there is no start and end to be sure of: ${found}; name two characters with ${option('marks')}, or give ${option('start', ANY_POINT)} and ${option('end', ANY_POINT)}`,
    place,
  );
}
