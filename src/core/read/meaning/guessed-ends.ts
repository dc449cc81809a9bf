// Ends that nothing shows for sure. They are only ever offered as choices.
import { cellAt, OPEN } from '../../grid/grid.ts';
import { isInside } from '../../grid/points.ts';
import { DECLARED, GUESS } from '../candidate.ts';
import { END, leaningOf, START } from './marks.ts';

import { between, type FoundEnds, type Scene } from './scene.ts';

const MOST_GUESSES = 4;
const MOST_PAIRED = 12;

/** From the likeliest starts to the likeliest ends, and at last from the first open cell to the last. */
export function guesses(scene: Scene): FoundEnds[] {
  const { cells, lone, others, legend, written, grid } = scene;
  const marks = others.filter((char) => lone.includes(char) || cells.count(char) <= MOST_GUESSES);
  const leaning = (side: number): number[] =>
    marks
      .filter((char) => leaningOf(char) === side && (side !== 0 || lone.includes(char)))
      .flatMap((char) => cells.find(char, 3));
  const isFloor = (code: number, cell: number): boolean =>
    code === OPEN &&
    (legend.certainty === DECLARED || !others.includes(cells.charAt(cell)) || marks.includes(cells.charAt(cell)));
  const [firstOpen, lastOpen] = [grid().cells.findIndex(isFloor), grid().cells.findLastIndex(isFloor)];
  const doors = scene.gaps().map(({ door }) => door);
  const writtenStart =
    written.start && isInside(cells.picture, written.start) ? [cellAt(cells.picture, ...written.start)] : [];

  const starts = [...leaning(START), ...writtenStart, ...leaning(0), ...doors, firstOpen].slice(0, MOST_PAIRED);
  const goals = [...leaning(END), ...leaning(0).reverse(), ...doors.toReversed(), lastOpen].slice(0, MOST_PAIRED);
  const isOpen = (cell: number): boolean => grid().cells[cell] === OPEN;
  // Of two pairs that are as far down the lists, the one with the likelier start comes first.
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
    const by = used.length === 2 ? 'marks' : 'options';
    return { ends: between(scene, start, end), by, certainty: GUESS, marks: used };
  });
}
