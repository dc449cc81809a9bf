// Proposes the start and the end of a table whose walls are given: by options, marks, written points or gaps.
import { cellAt, pointOf, rowOf } from '../../grid/grid.ts';
import { isInside, offTheBoard } from '../../grid/points.ts';
import { shareOfRim } from '../../grid/rim.ts';
import { invalid, type Problem } from '../../problem.ts';
import { ANY_POINT, option, say } from '../../sentence.ts';
import { listed, quote } from '../../wording.ts';
import { DECLARED, GUESS, INFERRED, KNOWN, type ReadRequest } from '../candidate.ts';
import { nameOf } from '../lines.ts';
import type { Cells } from '../table/cells.ts';
import { isLetterMark } from './dialects.ts';
import { byLetters, byNamedMarks, byOtherMarks } from './ends-by-marks.ts';
import { endsByPoints } from './ends-by-points.ts';
import { guesses } from './guessed-ends.ts';
import { END, leaningOf, START } from './marks.ts';
import { between, type FoundEnds, type Scene } from './scene.ts';

const MOST_TARGETS = 200;
/** Digits whose rim is less walled than this may be a field, and what looks like two gaps, two obstacles. */
const LEAST_WALLED = 0.8;

export function endsOf(scene: Scene): FoundEnds[] {
  const { cells, legend, lone, request } = scene;
  const fault = offTheTable(cells, request);
  if (fault) return [{ by: 'options', certainty: DECLARED, marks: [], doubt: fault }];
  if (request.marks) return [byNamedMarks(scene, request.marks)];

  const { start, end } = request;
  if (start && end) {
    const marks = lone.filter((char) => isLetterMark(char) || cells.under({ start, end }).includes(char));
    return [{ ends: { start, end }, by: 'options', certainty: DECLARED, marks }];
  }

  const doubled = lone.length < scene.others.length ? doubledMark(scene) : undefined;
  const found = doubled && legend.isDialect ? [] : [...byLetters(scene), ...endsByPoints(scene)];
  if (found.some(({ certainty }) => certainty === KNOWN)) return found;
  const marked = byOtherMarks(scene);
  const shown = [...marked, ...found, ...(marked.length > 0 ? [] : byGaps(scene))];
  const isSettled = !doubled && shown.some(({ certainty }) => certainty > GUESS);
  const doubt = doubled ?? noEnds(scene);
  const all = isSettled ? shown : [...shown, ...guesses(scene)];
  return all.map((each) => (doubled ? { ...each, certainty: GUESS, doubt } : { ...each, doubt: each.doubt ?? doubt }));
}

function offTheTable({ picture }: Cells, request: ReadRequest): Problem | undefined {
  for (const name of ['start', 'end'] as const) {
    const point = request[name];
    if (point && !isInside(picture, point)) return offTheBoard(picture, point, name, `${request.pointer}/${name}`);
  }
  return undefined;
}

/** A second S or E is a mistake, or several goals. Neither gaps nor other marks may hide it. */
function doubledMark({ cells, others, request }: Scene): Problem | undefined {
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

/** Two gaps, or one gap with a mark or a given point. */
function byGaps(scene: Scene): FoundEnds[] {
  const { cells, lone, legend, written, request } = scene;
  const given = request.start ?? request.end;
  const [mark] = lone;
  const spot = given ? cellAt(cells.picture, ...given) : mark && cells.spots(mark)[0];
  const doors = scene.gaps().flatMap(({ cells, door }) => (spot && cells.includes(spot) ? [] : [door]));
  const strays = lone.filter((char) => cells.spots(char)[0] !== spot);
  if (doors.length !== (spot ? 1 : 2) || strays.length > 0) return [];

  const isSlight = /\d/.test(legend.floor) && legend.certainty < DECLARED && shareOfRim(scene.grid()) < LEAST_WALLED;
  const certainty = isSlight || (written.areMentioned && !given) ? GUESS : INFERRED;
  const [first, last] = [doors[0], doors[doors.length - 1]];
  if (!spot || given) return [{ ends: between(scene, first, last), by: 'gaps', certainty, marks: lone }];
  const isStart = leaningOf(mark) === 0 ? spot < first : leaningOf(mark) === START;
  const ends = isStart ? between(scene, spot, first) : between(scene, first, spot);
  return [{ ends, by: 'gaps', certainty, marks: lone }];
}

function noEnds({ cells, others, request }: Scene): Problem {
  const has = (side: number): boolean => others.some((char) => cells.isLone(char) && leaningOf(char) === side);
  const missing = (['start', 'end'] as const).filter((name) => !request[name] && !has(name === 'start' ? START : END));
  const names = missing.length > 0 ? missing : (['start', 'end'] as const);
  const seen = others.slice(0, 6).map((char) => `${cells.count(char)} of ${quote(cells.standIns.valueOf(char))}`);
  const sure = others.length > 1 || missing.length === 0 ? ` to be sure of, as it has ${listed(seen, 'and')}` : '';
  const letters = request.subject === 'maze' ? 'S and E' : 'A and B';
  const [first, second] = names.map((name) => option(name, ANY_POINT));
  const advice = say`mark them ${letters}, name other marks with ${option('marks')}, or give ${first}${second ? say` and ${second}` : ''}`;
  return invalid(say`there is no ${names.join(' and no ')}${sure}; ${advice}`, cells.place);
}
