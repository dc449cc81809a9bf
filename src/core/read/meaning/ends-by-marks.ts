// Ends that characters mark: those that the caller names, a pair of letters such as S and E, or two that stand out.
import { pointOf } from '../../grid/grid.ts';
import { invalid } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { counted, listed, quote } from '../../wording.ts';
import { type Certainty, DECLARED, GUESS, INFERRED, KNOWN } from '../candidate.ts';
import { type Side, surveySide } from '../table/blanks.ts';
import { isLetterMark } from './dialects.ts';
import { END, leaningOf, OTHER_PAIRS, type Pair, pairOf, pairsAmong, START } from './marks.ts';
import { between, type FoundEnds, type Scene } from './scene.ts';

function byPair(scene: Scene, { start, end }: Pick<Pair, 'start' | 'end'>, certainty: Certainty): FoundEnds {
  const { cells } = scene;
  const ends = between(scene, cells.spots(start)[0], cells.spots(end)[start === end ? 1 : 0]);
  return { ends, by: 'marks', certainty, marks: [start, end] };
}

export function byNamedMarks(scene: Scene, values: [string, string]): FoundEnds {
  const { cells } = scene;
  const [start, end] = values.map((value) => cells.standIns.find(value));
  const wanted = start === end ? 2 : 1;
  const wrong = [start, end].find((char) => cells.find(char, 3).length !== wanted);
  if (wrong === undefined) return byPair(scene, { start, end }, DECLARED);
  const has = cells.has(wrong) ? counted(cells.count(wrong), 'such cell') : 'none';
  const names = say`${option('marks')} names ${quote(cells.standIns.valueOf(wrong))}`;
  const doubt = invalid(say`${names}, but the drawing has ${has}, and needs ${wanted}`, cells.place);
  return { by: 'marks', certainty: DECLARED, marks: [], doubt };
}

export function byLetters(scene: Scene): FoundEnds[] {
  const { cells, lone } = scene;
  const { start, end } = scene.request;
  const letters = lone.filter(isLetterMark);
  let pairs: Pick<Pair, 'start' | 'end'>[] = pairsAmong(letters);
  // With one end given, one letter is enough.
  if (pairs.length === 0 && (start || end))
    pairs = letters
      .filter((char) => leaningOf(char) === (start ? END : START))
      .map((char) => ({ start: char, end: char }));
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

/** Two lone characters; or among game pieces a usual pair, or the two that stand in the frame; or one character in both gaps. */
export function byOtherMarks(scene: Scene): FoundEnds[] {
  const { cells, lone, others } = scene;
  const gaps = scene.gaps();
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
  const arePieces = gaps.length === 2 && !gaps.some(hasMark) && !two.some((char) => leaningOf(char) === START);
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
function isOutside({ cells, legend, grid }: Scene, cell: number): boolean {
  if (legend.floor[0] !== ' ' || legend.certainty === DECLARED) return false;
  const { rows, cols } = cells.picture;
  const [row, col] = pointOf(cells.picture, cell);
  const isClear = (side: Side, isThere: boolean): boolean => isThere && surveySide(grid(), side).openShare === 1;
  const hasOwnRow = rows > 2 && (isClear('top', row === 0) || isClear('bottom', row === rows - 1));
  return hasOwnRow || (cols > 2 && (isClear('left', col === 0) || isClear('right', col === cols - 1)));
}
