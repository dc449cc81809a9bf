import { type Ends, type Grid, openGrid, type Point, type Size } from '../grid/grid.ts';
import { isInside, lowestRow, offTheBoard } from '../grid/points.ts';
import { type Budget, checkItems } from '../limits.ts';
import { invalid } from '../problem.ts';
import { ALL_MARKS, type Dialects } from '../read/dialect.ts';
import type { Drawing } from '../read/drawing.ts';
import type { Source } from '../read/lines.ts';
import { beginsWithHeader, likenessToAssignment } from '../read/numbers.ts';
import type { Drawn } from '../read/request.ts';
import { readDrawn } from '../read/stages.ts';
import { operation, option, say } from '../sentence.ts';
import { listed } from '../wording.ts';
import { areasOf, type Wall } from './areas.ts';
import type { Features, Surface } from './board.ts';
import { DenseSurface } from './dense-surface.ts';
import { cellsIn, type GroundChars, type GroundOptions, paintFeatures, readWithGround } from './ground.ts';
import { SparseSurface } from './sparse-surface.ts';

export interface BoardInput extends GroundOptions {
  source?: Source;
  rows?: number;
  cols?: number;
  start?: Point;
  end?: Point;
  walls?: Wall[];
  sand?: Wall[];
  holes?: Wall[];
}

export interface Board extends Size, Pick<Drawn, 'reading' | 'wallsAreGuessed'> {
  surface: Surface;
  start: Point;
  end: Point;
  listed: Features;
  /** Its grid has what is listed too. */
  drawing?: Drawing;
  /** What stands for sand and holes in the drawing. */
  ground?: GroundChars;
  /** An S/F board, whose end catches the ball unless the caller says otherwise. */
  icy: boolean;
}

export const EXAMPLE_BOARD = say`all of ${option('rows', 4)} and ${option('cols', 5)} and ${option('start', [0, 0])} and ${option('end', [3, 2])}, with any ${option('walls')}`;
const FOR_MAZE = { operation: 'solveMaze' };
const STEPS_PER_WALL = 100;
const STEPS_PER_SAND = 20;
/** Up to this many cells for each wall, a byte for each cell is cheaper than an index of the walls. */
const DENSE_CELLS_PER_WALL = 32;
const DENSE_CELLS_ANYWAY = 4096;

const BOARDS: Dialects = {
  noun: 'board',
  list: [
    { walls: '#', floor: '-*', marks: ['AB'] },
    { walls: '#', floor: '.', marks: ['AB'] },
    { walls: '1', floor: '0', marks: ALL_MARKS },
    { walls: '0', floor: '.', marks: ['SF'] },
  ],
  summary: 'a board has A, B and # walls on "-" or "."; S, F and 0 rocks on "."; or 1 on 0',
  visibleFloor: '-.01',
  harmlessGaps: 0,
  advise(present) {
    if (present.includes('*') && !present.includes('-')) {
      const walls = say`${option('wallChars', '*')} or ${option('wallChars', '#')}`;
      return {
        why: say`a "*" could be a wall or an old trail; name the walls with ${walls}, or if it is a maze, use ${operation('solveMaze')}`,
      };
    }
    if (!/[ █+|]/.test(present) && !/^[.#XSEFG]+$/i.test(present)) return undefined;
    const toRoll = say`to roll on it, name its walls with ${option('wallChars')}`;
    // With the ball's own marks, or a stray character, it may well be meant for the ball.
    if (/^[-.#X█+| SEG]+$/i.test(present) && /S/i.test(present))
      return { why: say`this looks like a maze (${toRoll})`, fix: FOR_MAZE };
    return { why: say`if this is a maze, use ${operation('solveMaze')}; ${toRoll}` };
  },
  doubt(present) {
    if (present.includes('*') && !present.includes('-')) {
      return {
        char: '*',
        why: say`could be a wall or an old trail; name the walls, as in ${option('wallChars', '#')}`,
      };
    }
    if (!present.includes('0') || /[.1]/.test(present) || !/[SF]/i.test(present) || /[EG]/i.test(present))
      return undefined;
    const walls = say`${option('wallChars', '0')} or ${option('wallChars', '1')}`;
    return { char: '0', why: say`could be a rock or open ice; name the walls with ${walls}` };
  },
};

export function readBoard(input: BoardInput, budget: Budget): Board {
  checkItems(input.walls?.length ?? 0, 'walls', budget, { pointer: '/walls' });
  return input.source ? drawnBoard(input, input.source, budget) : listedBoard(input, budget);
}

function featuresOf({ walls = [], sand = [], holes = [] }: BoardInput, size: Size, budget: Budget): Features {
  checkItems(walls.length + holes.length, 'walls and holes', budget, { pointer: '/holes' });
  budget.spend((walls.length + holes.length + sand.length) * STEPS_PER_WALL);
  const features = {
    walls: areasOf(walls, size),
    sand: areasOf(sand, size, 'sand'),
    holes: areasOf(holes, size, 'holes'),
  };
  if (sand.length > 0) admitSand(walls.length + holes.length, cellsIn(features.sand), STEPS_PER_WALL, budget);
  return features;
}

/** Any cell of sand can be a stop. */
function admitSand(others: number, cells: number, stepsEach: number, budget: Budget): void {
  checkItems(others + cells, others > 0 ? 'walls, holes and cells of sand' : 'cells of sand', budget, {
    pointer: '/sand',
  });
  budget.spend(cells * stepsEach);
}

function drawnBoard(input: BoardInput, source: Source, budget: Budget): Board {
  if (source.pointer === undefined && beginsWithHeader(source.lines) && likenessToAssignment(source.lines) === 'sure') {
    const line = source.lines.find(({ text }) => /^\s*\d/.test(text))?.number;
    throw invalid(
      say`these numbers and rows look like a maze assignment; if it is one, use ${operation('solveMaze')}`,
      { line },
    );
  }
  const wall = input.walls?.[0];
  const lowestPoint = lowestRow([input.start, input.end, wall && 'from' in wall ? wall.from : wall]);
  const wanted = {
    start: input.start,
    end: input.end,
    pointer: '',
    lowestPoint,
    needsEnds: true,
    isPlainWalk: false,
    isOneWay: true,
  };
  const read = (terrain?: string): Drawn =>
    readDrawn(source, BOARDS, terrain ? { ...input, terrain } : input, wanted, budget);
  const { drawing, ends, reading, wallsAreGuessed, endIsHole, ground } = readWithGround(source, input, read);
  const { grid, present, dialect } = drawing;
  budget.spend(4 * grid.cells.length);
  for (const side of ['rows', 'cols'] as const) {
    if (input[side] === undefined || input[side] === grid[side]) continue;
    throw invalid(say`${option(side)} is ${input[side]}, but the drawing has ${grid[side]}; leave it out`, {
      pointer: `/${side}`,
    });
  }
  const features = featuresOf(input, grid, budget);
  const sandy = paintFeatures(grid, features, ground && { picture: drawing.picture, ground });
  if (sandy > 0) admitSand(0, sandy, STEPS_PER_SAND, budget);
  const named = ground ? ground.sand + ground.holes : '';
  const hasGround =
    features.sand.length + features.holes.length > 0 || (named !== '' && [...named].some((char) => present.has(char)));
  const hasMark = (char: string): boolean => present.has(char) && !named.includes(char);
  const shows = (letter: string): boolean => hasMark(letter) || hasMark(letter.toLowerCase());
  const icy = (dialect.walls === '0' && present.has('0') && !shows('A')) || shows('F') || endIsHole === true;
  return {
    rows: grid.rows,
    cols: grid.cols,
    surface: new DenseSurface(grid, { hasGround }),
    ...(ends as Ends),
    listed: features,
    drawing,
    ground,
    icy,
    reading,
    wallsAreGuessed,
  };
}

function listedBoard(input: BoardInput, budget: Budget): Board {
  const { rows, cols, start, end } = input;
  if (rows === undefined || cols === undefined || !start || !end) {
    const missing = (['rows', 'cols', 'start', 'end'] as const).filter((field) => input[field] === undefined);

    const detail = say`${listed(missing, 'and')} ${missing.length > 1 ? 'are' : 'is'} missing; give a drawn board, or ${EXAMPLE_BOARD}`;
    throw invalid(detail, { pointer: `/${missing[0]}` });
  }
  const unused = (['wallChars', 'marks', 'openValues', 'lines', 'sandChars', 'holeChars'] as const).find(
    (name) => input[name] !== undefined,
  );
  if (unused) throw invalid(say`${option(unused)} is only for a drawn board`, { pointer: `/${unused}` });
  const size = { rows, cols };
  if (!isInside(size, start)) throw offTheBoard(size, start, 'start', '/start');
  if (!isInside(size, end)) throw offTheBoard(size, end, 'end', '/end');
  const features = featuresOf(input, size, budget);
  const ground = features.sand.length + features.holes.length;
  const isCrowded = rows * cols <= DENSE_CELLS_ANYWAY + (DENSE_CELLS_PER_WALL * (features.walls.length + ground)) / 4;
  const surface = isCrowded
    ? new DenseSurface(gridOf({ rows, cols, listed: features }), { hasGround: ground > 0 })
    : new SparseSurface(size, features);
  return { rows, cols, surface, start, end, listed: features, icy: false };
}

/** A byte for each cell: OPEN, SAND, HOLE or WALL. */
export function gridOf(board: Pick<Board, 'rows' | 'cols' | 'listed' | 'drawing'>): Grid {
  if (board.drawing) return board.drawing.grid;
  const grid = openGrid(board);
  paintFeatures(grid, board.listed);
  return grid;
}
