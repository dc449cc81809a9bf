// Proposes the start and the end of a table whose walls are given: by options, marks, written points or gaps.
import { cellAt, type Ends, type Grid, OPEN, type Point, pointOf, rowOf } from '../grid/grid.ts';
import { isInside, offTheBoard } from '../grid/points.ts';
import { gapsIn, shareOfRim } from '../grid/rim.ts';
import type { Rooms } from '../grid/rooms.ts';
import { invalid, type Problem } from '../problem.ts';
import { ANY_POINT, option, say } from '../sentence.ts';
import { counted, listed, quote } from '../wording.ts';
import { type Certainty, DECLARED, GUESS, INFERRED, KNOWN, type ReadRequest } from './candidate.ts';
import type { Cells } from './cells.ts';
import { isLetterMark } from './dialects.ts';
import { endsByPoints } from './ends-by-points.ts';
import { nameOf } from './lines.ts';
import { leaningOf, OTHER_PAIRS, type Pair, pairOf, pairsAmong } from './marks.ts';
import type { EndsBy } from './reading.ts';
import type { Table } from './table.ts';
import type { Legend } from './walls.ts';
import type { WrittenPoints } from './written-points.ts';

/** What the ends are looked for in. */
export interface Scene {
  table: Table;
  legend: Legend;
  written: WrittenPoints;
  rooms?: Rooms;
  request: ReadRequest;
  grid(): Grid;
}

export interface FoundEnds {
  /** Without, `doubt` says what is wrong with those that the caller gave. */
  ends?: Ends;
  by: EndsBy;
  certainty: Certainty;
  /** The characters that turn out to be marks. */
  marks: string[];
  doubt?: Problem;
}

const MOST_GUESSES = 4;
const MOST_TARGETS = 200;
/** Digits whose rim is less walled than this may be a field, and what looks like two gaps, two obstacles. */
const LEAST_WALLED = 0.8;

export function endsOf(scene: Scene): FoundEnds[] {
  const { table, legend, request } = scene;
  const { cells } = table;
  const fault = offTheTable(cells, request);
  if (fault) return [{ by: 'options', certainty: DECLARED, marks: [], doubt: fault }];
  if (request.marks) return [byNamedMarks(scene, request.marks)];

  // A lone "." among blanks is Pac-Man's food, so only the floor proper is left out.
  const taken = legend.walls + legend.floor[0] + (legend.ground ?? '') + request.terrain;
  const others = cells.chars.filter((char) => char !== ' ' && !taken.includes(char));
  const lone = others.filter((char) => cells.isLone(char)).sort((a, b) => cells.spots(a)[0] - cells.spots(b)[0]);
  const { start, end } = request;
  if (start && end) {
    const isUnderAnEnd = (char: string): boolean =>
      [start, end].some((at) => cells.charAt(cellAt(cells.picture, ...at)) === char);
    const marks = lone.filter((char) => isLetterMark(char) || isUnderAnEnd(char));
    return [{ ends: { start, end }, by: 'options', certainty: DECLARED, marks }];
  }

  const twice = legend.isDialect ? doubledMark(scene, others) : undefined;
  const found = twice ? [] : [...byLetters(scene, lone), ...endsByPoints(scene, lone)];
  if (found.some(({ certainty }) => certainty === KNOWN)) return found;
  const doubled = twice ?? doubledMark(scene, others);
  const marked = byOtherMarks(scene, lone, others);
  const shown = [...marked, ...found, ...(marked.length > 0 ? [] : byGaps(scene, lone))];
  const isSettled = !doubled && shown.some(({ certainty }) => certainty > GUESS);
  const doubt = doubled ?? noEnds(scene, others);
  const all = isSettled ? shown : [...shown, ...guesses(scene, lone, others)];
  return all.map((each) => ({
    ...each,
    certainty: doubled ? GUESS : each.certainty,
    doubt: doubled ?? each.doubt ?? doubt,
  }));
}

function offTheTable({ picture }: Cells, request: ReadRequest): Problem | undefined {
  for (const name of ['start', 'end'] as const) {
    const point = request[name];
    if (point && !isInside(picture, point)) return offTheBoard(picture, point, name, `${request.pointer}/${name}`);
  }
  return undefined;
}

/** The caller's own points win over what is found. */
function between({ table, request }: Scene, start: number, end: number): Ends {
  const { picture } = table.cells;
  return { start: request.start ?? pointOf(picture, start), end: request.end ?? pointOf(picture, end) };
}

function byPair(scene: Scene, { start, end }: Pick<Pair, 'start' | 'end'>, certainty: Certainty): FoundEnds {
  const { cells } = scene.table;
  const ends = between(scene, cells.spots(start)[0], cells.spots(end)[start === end ? 1 : 0]);
  return { ends, by: 'marks', certainty, marks: [start, end] };
}

function byNamedMarks(scene: Scene, values: [string, string]): FoundEnds {
  const { cells } = scene.table;
  const [start, end] = values.map((value) => cells.standIns.find(value));
  const wanted = start === end ? 2 : 1;
  const wrong = [start, end].find((char) => cells.find(char, 3).length !== wanted);
  if (wrong === undefined) return byPair(scene, { start, end }, DECLARED);
  const has = cells.has(wrong) ? counted(cells.count(wrong), 'such cell') : 'none';
  const names = say`${option('marks')} names ${quote(cells.standIns.valueOf(wrong))}`;
  const doubt = invalid(say`${names}, but the drawing has ${has}, and needs ${wanted}`, cells.place);
  return { by: 'marks', certainty: DECLARED, marks: [], doubt };
}

function byLetters(scene: Scene, lone: string[]): FoundEnds[] {
  const { start, end } = scene.request;
  const letters = lone.filter(isLetterMark);
  let pairs: Pick<Pair, 'start' | 'end'>[] = pairsAmong(letters);
  // With one end given, one letter is enough.
  if (pairs.length === 0 && (start || end))
    pairs = letters.filter((char) => leaningOf(char) === (start ? 1 : -1)).map((char) => ({ start: char, end: char }));
  const { cells } = scene.table;
  const ways = (): string => listed(pairs.map((pair) => `${pair.start} to ${pair.end}`));
  const doubt =
    pairs.length > 1
      ? invalid(say`the marks could mean ${ways()}; name two with ${option('marks')}`, cells.place)
      : undefined;
  return pairs.map((pair) => {
    const ends = between(scene, cells.spots(pair.start)[0], cells.spots(pair.end)[0]);
    return { ends, by: 'marks', certainty: KNOWN, marks: doubt ? letters : [pair.start, pair.end], doubt };
  });
}

/** A second S or E is a mistake, or several goals. Neither gaps nor other marks may hide it. */
function doubledMark({ table: { cells }, request }: Scene, others: string[]): Problem | undefined {
  for (const [name, letters] of [
    ['start', 'SA'],
    ['end', 'EFGB'],
  ] as const) {
    const chars = others.filter((char) => letters.includes(char.toUpperCase()));
    const char = request[name] ? undefined : chars.find((each) => !cells.isLone(each));
    if (char === undefined) continue;
    const [first, second] = cells.spots(char);
    if (name === 'end' && request.subject === 'maze' && request.pointer === '') {
      const targets = cells.find(char, MOST_TARGETS + 1).map((cell) => pointOf(cells.picture, cell));
      const isSure = chars.length === 1 && targets.length <= MOST_TARGETS && others.every(isLetterMark);
      const advice = say`remove one, or for a path to the nearest, list them as ${option('targets')}`;
      const fix = isSure ? { options: { targets } } : undefined;
      return cells.problemAt(second, (what) => say`${what} is a second end; ${advice}`, { fix });
    }
    const earlier = nameOf(cells.source, cells.rows.get(rowOf(cells.picture, first)));
    return cells.problemAt(second, (what) => `${what} is a second ${name}; ${earlier} has one already, so remove one`);
  }
  return undefined;
}

/** Two lone characters; or among game pieces a usual pair, or the two that stand in the frame; or one character in both gaps. */
function byOtherMarks(scene: Scene, lone: string[], others: string[]): FoundEnds[] {
  const { cells } = scene.table;
  const gaps = gapsOf(scene);
  const isInGap = (cell: number): boolean => gaps.some((gap) => gap.cells.includes(cell));
  const usual = pairsAmong(lone, OTHER_PAIRS);
  if (usual.length > 0) return usual.map((pair) => byPair(scene, pair, INFERRED));

  const isDoor = (char: string): boolean => cells.find(char, 3).length === 2 && cells.spots(char).every(isInGap);
  const doors = lone.length === 0 ? others.filter(isDoor).flatMap((char) => [char, char]) : [];
  const framed = gaps.length === 2 ? lone.filter((char) => isInGap(cells.spots(char)[0])) : [];
  const two = [lone, framed, doors].find((marks) => marks.length === 2);
  if (!two) return [];
  const stated = two.indexOf(scene.written.startMark ?? '');
  const pair =
    stated < 0
      ? pairOf(two[0], two[1], (char) => cells.standIns.valueOf(char))
      : { start: two[stated], end: two[1 - stated], isOrdered: true };
  const hasMark = (gap: { cells: number[] }): boolean =>
    two.some((char) => cells.spots(char).some((cell) => gap.cells.includes(cell)));
  // They may be a key and a chest on the way between two gaps.
  const arePieces = gaps.length === 2 && !gaps.some(hasMark) && !two.some((char) => leaningOf(char) < 0);
  if (arePieces || two.some((char) => isOutside(scene, cells.spots(char)[0]))) return [byPair(scene, pair, GUESS)];
  const { subject, start, end } = scene.request;
  if (pair.isOrdered || (subject === 'maze' && !start && !end)) return [byPair(scene, pair, INFERRED)];

  const [a, b] = two.map((char) => cells.standIns.valueOf(char));
  const question = `${quote(a)} and ${quote(b)} seem to mark the ends, but which is the start?`;
  const doubt = invalid(say`${question} Name them in order, as in ${option('marks', a + b)}`, cells.place);
  const ways = [pair, { start: pair.end, end: pair.start }];
  return (a === b ? [pair] : ways).map((way) => ({ ...byPair(scene, way, GUESS), doubt }));
}

/** Whether a mark has a row or a column of blanks to itself at the drawing's edge, which would open a way round the walls. */
function isOutside({ table: { cells }, legend, grid }: Scene, cell: number): boolean {
  if (legend.floor[0] !== ' ' || legend.certainty === DECLARED) return false;
  const { rows, cols } = cells.picture;
  const [row, col] = pointOf(cells.picture, cell);
  const isOpen = (point: Point): boolean => grid().cells[cellAt(cells.picture, ...point)] === OPEN;
  const along = (length: number, at: (i: number) => Point): boolean =>
    Array.from({ length }, (_, i) => at(i)).every(isOpen);
  const hasOwnRow = rows > 2 && (row === 0 || row === rows - 1) && along(cols, (i) => [row, i]);
  return hasOwnRow || (cols > 2 && (col === 0 || col === cols - 1) && along(rows, (i) => [i, col]));
}

/** The gaps in the frame that lead inside, in reading order. */
function gapsOf({ grid, rooms }: Scene): { cells: number[]; door: number }[] {
  const gaps = gapsIn(grid(), Math.max(3, ...(rooms?.pitch ?? []))) ?? [];
  return gaps
    .flatMap(({ cells, door }) => (door === undefined ? [] : [{ cells, door }]))
    .sort((a, b) => a.door - b.door);
}

/** Two gaps, or one gap with a mark or a given point. */
function byGaps(scene: Scene, lone: string[]): FoundEnds[] {
  const { table, legend, written, request } = scene;
  const given = request.start ?? request.end;
  const [mark] = lone;
  const spot = given ? cellAt(table.cells.picture, ...given) : mark && table.cells.spots(mark)[0];
  const doors = gapsOf(scene).flatMap(({ cells, door }) => (spot && cells.includes(spot) ? [] : [door]));
  const strays = lone.filter((char) => table.cells.spots(char)[0] !== spot);
  if (doors.length !== (spot ? 1 : 2) || strays.length > 0) return [];

  const isSlight = /\d/.test(legend.floor) && legend.certainty < DECLARED && shareOfRim(scene.grid()) < LEAST_WALLED;
  const certainty = isSlight || (written.areMentioned && !given) ? GUESS : INFERRED;
  const [first, last] = [doors[0], doors[doors.length - 1]];
  if (!spot || given) return [{ ends: between(scene, first, last), by: 'gaps', certainty, marks: lone }];
  const isStart = (leaningOf(mark) || spot - first) < 0;
  const ends = isStart ? between(scene, spot, first) : between(scene, first, spot);
  return [{ ends, by: 'gaps', certainty, marks: lone }];
}

/** For choices: from the likeliest starts to the likeliest ends, and at last from the first open cell to the last. */
function guesses(scene: Scene, lone: string[], others: string[]): FoundEnds[] {
  const { table, legend, written, grid } = scene;
  const { cells } = table;
  const marks = others.filter((char) => lone.includes(char) || cells.count(char) <= MOST_GUESSES);
  const leaning = (side: number): number[] =>
    marks
      .filter((char) => leaningOf(char) === side && (side !== 0 || lone.includes(char)))
      .flatMap((char) => cells.find(char, 3));
  const isFloor = (code: number, cell: number): boolean =>
    code === OPEN &&
    (legend.certainty === DECLARED || !others.includes(cells.charAt(cell)) || marks.includes(cells.charAt(cell)));
  const [firstOpen, lastOpen] = [grid().cells.findIndex(isFloor), grid().cells.findLastIndex(isFloor)];
  const doors = gapsOf(scene).map(({ door }) => door);
  const writtenStart =
    written.start && isInside(cells.picture, written.start) ? [cellAt(cells.picture, ...written.start)] : [];

  const starts = [...leaning(-1), ...writtenStart, ...leaning(0), ...doors, firstOpen];
  const goals = [...leaning(1), ...leaning(0).reverse(), ...doors.toReversed(), lastOpen];
  const isOpen = (cell: number): boolean => grid().cells[cell] === OPEN;
  const pairs = starts
    .flatMap((start, i) => goals.map((end, j) => ({ start, end, rank: 1.1 * i + j })))
    .filter(({ start, end }) => start !== end && isOpen(start) && isOpen(end))
    .sort((a, b) => a.rank - b.rank)
    // A walker's way back is as long as the way there.
    .filter(
      (pair, i, all) =>
        scene.request.subject === 'board' ||
        !all.slice(0, i).some(({ start, end }) => start === pair.end && end === pair.start),
    )
    .slice(0, MOST_GUESSES - 1);
  if (firstOpen === lastOpen) return [{ by: 'options', certainty: GUESS, marks: [] }];
  return [...pairs, { start: firstOpen, end: lastOpen }].map(({ start, end }) => {
    const used = lone.filter((char) => [start, end].includes(cells.spots(char)[0]));
    return {
      ends: between(scene, start, end),
      by: used.length === 2 ? 'marks' : 'options',
      certainty: GUESS,
      marks: used,
    };
  });
}

function noEnds({ table: { cells }, request }: Scene, others: string[]): Problem {
  const has = (side: number): boolean => others.some((char) => cells.isLone(char) && leaningOf(char) === side);
  const missing = (['start', 'end'] as const).filter((name, i) => !request[name] && !has(2 * i - 1));
  const names = missing.length > 0 ? missing : (['start', 'end'] as const);
  const seen = others.slice(0, 6).map((char) => `${cells.count(char)} of ${quote(cells.standIns.valueOf(char))}`);
  const sure = others.length > 1 || missing.length === 0 ? ` to be sure of, as it has ${listed(seen, 'and')}` : '';
  const letters = request.subject === 'maze' ? 'S and E' : 'A and B';
  const [first, second] = names.map((name) => option(name, ANY_POINT));
  const advice = say`mark them ${letters}, name other marks with ${option('marks')}, or give ${first}${second ? say` and ${second}` : ''}`;
  return invalid(say`there is no ${names.join(' and no ')}${sure}; ${advice}`, cells.place);
}
