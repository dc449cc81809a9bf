// Characters that are neither wall, floor nor mark, such as a key or a monster. They are read as walls, and as floor.
import type { Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { quote } from '../../wording.ts';
import { type Certainty, DECLARED, GUESS } from '../candidate.ts';
import { HOLE_CHAR, isLetterMark, isPlainFloor, SAND_CHAR } from './dialects.ts';
import { leaningOf, START } from './marks.ts';
import type { FoundEnds, Scene } from './scene.ts';
import { unnamedIn } from './walls.ts';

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
  const { cells, legend, request } = scene;
  const { walls, floor, ground = '', certainty } = legend;
  const plain = { walls, certainty, isChoice: true };
  if (certainty === DECLARED) return [plain];
  const isOverruled = (char: string): boolean =>
    legend.isDialect === true &&
    isLetterMark(char) &&
    (by !== 'marks' || (leaningOf(char) === START ? request.start : request.end) !== undefined);
  const isPiece = (char: string): boolean =>
    !(walls + floor + ground).includes(char) && !marks.includes(char) && !isOverruled(char);
  const pieces = unnamedIn(cells, request).filter(isPiece);
  if (pieces.length === 0) return [plain];

  const doubt = inDoubt(scene, pieces[0]);
  const areMany = !isPlainFloor(floor) && cells.count(pieces.join('')) > Math.max(MOST_PIECES * cells.count(floor), 1);
  const underEnds = ends ? cells.under(ends) : [];
  const variantOf = (more: string[], isLikely = true): Variant => {
    const isChoice = isLikely && !more.some((char) => underEnds.includes(char));
    return { walls: walls + more.join(''), certainty: areMany ? GUESS : certainty, isChoice, doubt };
  };
  const mayBeMarks = found.certainty === GUESS && pieces.some((char) => cells.isLone(char));
  // Where they agree, the first is answered, so that the path keeps off the pieces.
  const both = [variantOf(pieces, !pieces.includes(' ') && !hasGround(scene) && !mayBeMarks), variantOf([])];
  if (!areMany) return both;
  const [commonest, ...rest] = pieces
    .filter((char) => char !== ' ' && !cells.isLone(char))
    .sort((a, b) => cells.count(b) - cells.count(a));
  if (commonest === undefined) return both;
  // A frame of 5 around 0 and 1: either of those may be the second wall.
  return rest.length > 0 ? both.toReversed() : [variantOf([commonest]), variantOf([floor]), variantOf([])];
}

function hasGround({ cells, request }: Scene): boolean {
  return request.subject === 'board' && (cells.has(SAND_CHAR) || cells.has(HOLE_CHAR));
}

function inDoubt(scene: Scene, piece: string): Problem {
  const { cells, legend } = scene;
  const walls = quote(cells.named(legend.walls));
  const advice = hasGround(scene)
    ? say`name all the walls with ${option('wallChars')}, any sand with ${option('sandChars')} and any holes with ${option('holeChars')}`
    : say`name all the walls with ${option('wallChars')}`;
  return cells.problemAt(piece, (what) => {
    const doubt = `beside walls of ${walls}, it could be wall or floor, and the answer could differ`;
    return say`${what} doesn't fit the rest: ${doubt}; ${advice}`;
  });
}
