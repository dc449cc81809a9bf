// Sand and holes, listed or drawn.
import { knownCode, type Picture } from '../draw/picture.ts';
import { newBytes } from '../grid/bytes.ts';
import { cellAt, type Grid, WALL } from '../grid/grid.ts';
import { invalid, Problem } from '../problem.ts';
import { problemAt } from '../read/drawing.ts';
import type { Source } from '../read/lines.ts';
import type { Drawn, ReadingOptions } from '../read/request.ts';
import { rimOf } from '../read/structure/census.ts';
import { isShellNoise } from '../read/surroundings.ts';
import { option, say, withFix } from '../sentence.ts';
import { paintAreas } from './areas.ts';
import { type Areas, type Features, HOLE, SAND } from './board.ts';

export const USUAL_GROUND = { sand: '~', holes: 'O' } as const;

/** The share of the rim. The rest may be gaps and ends. */
const LEAST_OF_A_FRAME = 0.7;

/** The characters of each. */
export interface GroundChars {
  sand: string;
  holes: string;
}

export interface GroundOptions extends ReadingOptions {
  sandChars?: string;
  holeChars?: string;
}

const without = (chars: string, others: string): string => [...chars].filter((char) => !others.includes(char)).join('');

/** `read` is given the characters that are neither wall nor floor. */
export function readWithGround(
  source: Source,
  options: GroundOptions,
  read: (terrain?: string) => Drawn,
): Drawn & { ground?: GroundChars } {
  const { wallChars = '', sandChars, holeChars, marks = [] } = options;
  const mayHaveAny =
    sandChars ||
    holeChars ||
    source.lines.some(({ text }) => text.includes(USUAL_GROUND.sand) || text.includes(USUAL_GROUND.holes));
  if (!mayHaveAny) return read();
  const holes = without(holeChars ?? '', wallChars);
  const named = { sand: without(sandChars ?? '', wallChars + holes), holes };
  const terrain = named.sand + named.holes;
  const usual = (char: string): string =>
    !wallChars && !options.openValues && source.lines.some(({ text }) => text.includes(char))
      ? without(char, terrain + marks.join(''))
      : '';
  const implied = { sand: usual(USUAL_GROUND.sand), holes: usual(USUAL_GROUND.holes) };
  const unnamed = implied.sand + implied.holes;
  if (!unnamed) return { ...read(terrain || undefined), ground: named };

  const asGround = attempt(() => read(terrain + unnamed));
  if (!(asGround instanceof Problem) && isUsualBoard(asGround, terrain)) {
    refuseUnderline(asGround, source);
    return { ...asGround, ground: { sand: named.sand + implied.sand, holes: named.holes + implied.holes } };
  }
  // On any other board, one of them may still mark an end.
  const asMarks = attempt(() => read(terrain || undefined));
  if (!(asMarks instanceof Problem) && strayIn(asMarks, unnamed) < 0) return { ...asMarks, ground: named };
  const doubted = [asGround, asMarks].find(
    (each): each is Drawn => !(each instanceof Problem) && strayIn(each, unnamed) >= 0,
  );
  if (!doubted) throw mindingGround((asGround instanceof Problem ? asGround : asMarks) as Problem, implied);
  const { detail, line, pointer } = problemAt(doubted.drawing, strayIn(doubted, unnamed), (what) => what);
  throw invalid(
    say`${detail} is sand or a hole only on a board of # with A and B; say what it is with ${option('sandChars')}, ${option('holeChars')} or ${option('wallChars')}`,
    { line, pointer },
  );
}

/** Advice to name the walls would, if followed to the letter, turn sand and holes into floor. */
function mindingGround(problem: Problem, { sand, holes }: GroundChars): Problem {
  const { sentence, facts } = problem.refusal;
  // Such options are no longer sure to be right, so they become advice.
  const [advice, fix] = facts.fix?.options ? [withFix(sentence, facts.fix)] : [sentence, facts.fix];
  const namesWalls =
    typeof advice !== 'string' &&
    advice.some((part) => typeof part !== 'string' && 'option' in part && part.option === 'wallChars');
  if (!namesWalls) return problem;
  const forSand = sand && say`, add ${option('sandChars', sand)} if that is sand`;
  const forHoles = holes && say`${sand ? ' and' : ', add'} ${option('holeChars', holes)} if that is a hole`;
  return invalid(say`${advice}. With ${option('wallChars')}${forSand}${forHoles}`, { ...facts, fix });
}

function attempt(read: () => Drawn): Drawn | Problem {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem && error.code === 'invalid_input') return error;
    throw error;
  }
}

function isUsualBoard(drawn: Drawn, terrain: string): boolean {
  const { dialect, present, picture } = drawn.drawing;
  const chars = without([...present.keys()].join(''), terrain);
  if (dialect.walls !== '#' || /[^-.*# AaBb~O]/.test(chars)) return false;
  // A lone O under a given point is the ball, and a frame of either, with no other walls, is a wall.
  const isBall = chars.includes('O') && !/[AB]/i.test(chars) && strayIn(drawn, 'O') < 0;
  const rim = chars.includes('#') ? [] : rimOf(picture);
  const isFrameOf = (char: string): boolean =>
    chars.includes(char) &&
    rim.filter((cell) => picture.codes[cell] === char.charCodeAt(0)).length > LEAST_OF_A_FRAME * rim.length;
  return !isBall && !Object.values(USUAL_GROUND).some(isFrameOf);
}

function refuseUnderline({ drawing: { rows } }: Drawn, { lines, pointer }: Source): void {
  const { text, number } = rows.get(0);
  const above =
    pointer === undefined && /^~{3,}$/.test(text.trim()) && lines.find((line) => line.number === number - 1);
  if (above && /\p{L}/u.test(above.text) && !isShellNoise(above.text))
    throw invalid(
      say`this line could underline the title or be a row of sand; say where the board is with ${option('lines')}`,
      { line: number },
    );
}

/** The first cell that has one of these characters and is no end, or -1. */
function strayIn({ drawing: { picture }, ends }: Drawn, chars: string): number {
  const endCells = ends ? [ends.start, ends.end].map((point) => cellAt(picture, ...point)) : [];
  const codes = [...chars].map((char) => char.charCodeAt(0));
  return picture.codes.findIndex((code, cell) => codes.includes(code) && !endCells.includes(cell));
}

export function cellsIn(areas: Areas): number {
  let cells = 0;
  for (let at = 0; at < areas.length; at += 4)
    cells += (areas[at + 2] - areas[at] + 1) * (areas[at + 3] - areas[at + 1] + 1);
  return cells;
}

/** Adds what is listed, and the ground that is drawn, to a grid of walls. Returns how many cells of sand it then has. */
export function paintFeatures(
  grid: Grid,
  { walls, sand, holes }: Features,
  drawn?: { picture: Picture; ground: GroundChars },
): number {
  const { cells } = grid;
  paintAreas(walls, grid, cells, WALL);
  if (sand.length + holes.length === 0 && !drawn?.ground.sand && !drawn?.ground.holes) return 0;
  const listed = newBytes(cells.length);
  paintAreas(sand, grid, listed, SAND);
  paintAreas(holes, grid, listed, HOLE);
  const byCode = new Uint8Array(257);
  for (const char of drawn?.ground.sand ?? '') byCode[(drawn && knownCode(drawn.picture, char)) ?? 256] = SAND;
  for (const char of drawn?.ground.holes ?? '') byCode[(drawn && knownCode(drawn.picture, char)) ?? 256] = HOLE;
  const codes = drawn?.picture.codes ?? listed;
  let sandy = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = Math.max(cells[cell], listed[cell], byCode[codes[cell]]);
    if (cells[cell] === SAND) sandy++;
  }
  return sandy;
}
