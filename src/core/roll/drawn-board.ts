// What the reader finds, in the ball's terms: which characters are sand and holes, and whether the end catches the ball.
import type { Picture } from '../draw/picture.ts';
import { charactersIn } from '../draw/picture-scan.ts';
import { cellAt, type Ends, type Grid } from '../grid/grid.ts';
import type { Budget } from '../limits.ts';
import { invalid } from '../problem.ts';
import type { Drawing, Options } from '../read/candidate.ts';
import type { Source } from '../read/lines.ts';
import { HOLE_CHAR, SAND_CHAR } from '../read/meaning/dialects.ts';
import { read } from '../read/read.ts';
import type { Reading } from '../read/reading.ts';
import { ANY_POINT, option, say } from '../sentence.ts';
import type { GroundChars } from './ground.ts';

export interface DrawnOptions extends Omit<Options, 'subject' | 'terrain'> {
  sandChars?: string;
  holeChars?: string;
}

export interface DrawnBoard extends Pick<Drawing, 'walls' | 'floor'> {
  picture: Picture;
  grid: Grid;
  /** Each character that appears, and its code in the picture. */
  present: Map<string, number>;
  ground: GroundChars;
  ends: Ends;
  isIcy: boolean;
  reading?: Reading;
}

const without = (chars: string, others: string): string => [...chars].filter((char) => !others.includes(char)).join('');

/** `lowestRow` is the last that a listed wall names. */
export function readDrawnBoard(source: Source, options: DrawnOptions, lowestRow: number, budget: Budget): DrawnBoard {
  const { lines, wallChars, openValues, marks, start, end } = options;
  const holes = without(options.holeChars ?? '', wallChars ?? '');
  const sand = without(options.sandChars ?? '', (wallChars ?? '') + holes);
  const terrain = sand + holes;
  const given = { lines, wallChars, openValues, terrain, marks, start, end };
  const { drawings, reading, isInferred } = read(source, {
    ...given,
    subject: 'board',
    pointer: '',
    needsEnds: true,
    lowestRow,
    isPlainWalk: false,
    budget,
  });
  const drawing = drawings.get(0);
  const { walls, floor, ends } = drawing;
  if (!ends)
    throw invalid(say`this map marks no ends: give ${option('start', ANY_POINT)} and ${option('end', ANY_POINT)}`);
  const { picture, grid } = drawing.cells();
  const present = charactersIn(picture);

  const shows = (letter: string): boolean =>
    [letter, letter.toLowerCase()].some((char) => present.has(char) && !terrain.includes(char));
  // On a board without letters, a lone O under a given point is the ball.
  const isUnderAnEnd = (cell: number): boolean =>
    [ends.start, ends.end].some((point) => cellAt(picture, ...point) === cell);
  const holeCode = present.get(HOLE_CHAR);
  const isBall =
    holeCode !== undefined &&
    !shows('A') &&
    !shows('B') &&
    picture.codes.every((code, cell) => code !== holeCode || isUnderAnEnd(cell));
  const implied = without(drawing.ground ?? '', terrain + (marks?.join('') ?? '') + (isBall ? HOLE_CHAR : ''));
  const usual = (char: string): string => (implied.includes(char) && present.has(char) ? char : '');
  return {
    picture,
    grid,
    present,
    walls,
    floor,
    ground: { sand: sand + usual(SAND_CHAR), holes: holes + usual(HOLE_CHAR) },
    ends,
    isIcy: (walls === '0' && present.has('0') && !shows('A')) || shows('F') || drawing.endIsHole === true,
    reading: isInferred ? reading : undefined,
  };
}
