// A character that is neither wall, floor nor mark may be a coin on the floor or a second kind of wall. So all such pieces
// are taken as walls, and then as floor. Any mix of the two lies between those, so if they agree, it can't matter.
import { cellAt } from '../grid/grid.ts';
import type { Problem } from '../problem.ts';
import { option, say } from '../sentence.ts';
import { quote } from '../wording.ts';
import { type Certainty, DECLARED, GUESS } from './candidate.ts';
import { HOLE_CHAR, isLetterMark, SAND_CHAR } from './dialects.ts';
import type { FoundEnds, Scene } from './ends.ts';
import { leaningOf } from './marks.ts';
import { isPlainFloor, unnamedIn } from './walls.ts';

export interface Variant {
  walls: string;
  certainty: Certainty;
  /** False where it serves only to be compared, and nobody would mean it. */
  isChoice: boolean;
  doubt?: Problem;
}

/** Beyond this share of the floor, one of the pieces may be the true floor. */
const MOST_PIECES = 0.25;

export function piecesOf(scene: Scene, found: FoundEnds): Variant[] {
  const { ends, marks, by } = found;
  const isGuessed = found.certainty === GUESS;
  const { table, legend, request } = scene;
  const { cells } = table;
  const { walls, floor, ground = '', certainty } = legend;
  const plain = { walls, certainty, isChoice: true };
  if (certainty === DECLARED) return [plain];
  const isOverruled = (char: string): boolean =>
    legend.isDialect === true &&
    isLetterMark(char) &&
    (by !== 'marks' || (leaningOf(char) < 0 ? request.start : request.end) !== undefined);
  const isPiece = (char: string): boolean =>
    !(walls + floor + ground).includes(char) && !marks.includes(char) && !isOverruled(char);
  const pieces = unnamedIn(cells, request).filter(isPiece);
  if (pieces.length === 0) return [plain];

  const solid = pieces.filter((char) => char !== ' ');
  const doubt = inDoubt(scene, pieces[0]);
  const areMany = !isPlainFloor(floor) && cells.count(pieces.join('')) > Math.max(MOST_PIECES * cells.count(floor), 1);
  const underEnds = ends ? [ends.start, ends.end].map((point) => cells.charAt(cellAt(cells.picture, ...point))) : [];
  const variantOf = (more: string[], isChoice = true): Variant => {
    const buriesAnEnd = more.some((char) => underEnds.includes(char));
    return {
      walls: walls + more.join(''),
      certainty: areMany ? GUESS : certainty,
      isChoice: isChoice && !buriesAnEnd,
      doubt,
    };
  };
  // Where they agree, the first is answered, so that the path keeps off the pieces.
  const both = [
    variantOf(
      pieces,
      solid.length === pieces.length && !hasGround(scene) && !(isGuessed && pieces.some((char) => cells.isLone(char))),
    ),
    variantOf([]),
  ];
  if (!areMany) return both;
  const [commonest, ...rest] = solid
    .filter((char) => !cells.isLone(char))
    .sort((a, b) => cells.count(b) - cells.count(a));
  if (commonest === undefined) return both;
  // A frame of 5 around 0 and 1: either of those may be the second wall.
  return rest.length > 0 ? both.toReversed() : [variantOf([commonest]), variantOf([floor]), variantOf([])];
}

function hasGround({ table: { cells }, request }: Scene): boolean {
  return request.subject === 'board' && (cells.has(SAND_CHAR) || cells.has(HOLE_CHAR));
}

function inDoubt(scene: Scene, piece: string): Problem {
  const {
    table: { cells },
    legend,
  } = scene;
  const walls = quote(cells.named(legend.walls));
  const advice = hasGround(scene)
    ? say`name all the walls with ${option('wallChars')}, any sand with ${option('sandChars')} and any holes with ${option('holeChars')}`
    : say`name all the walls with ${option('wallChars')}`;
  return cells.problemAt(piece, (what) => {
    const doubt = `beside walls of ${walls}, it could be wall or floor, and the answer could differ`;
    return say`${what} doesn't fit the rest: ${doubt}; ${advice}`;
  });
}
