import { type Grid, openGrid, type Point, type Size } from '../grid/grid.ts';
import { isInside, lowestRow, offTheBoard } from '../grid/points.ts';
import { type Budget, checkItems } from '../limits.ts';
import { invalid } from '../problem.ts';
import type { Source } from '../read/lines.ts';
import type { Reading } from '../read/reading.ts';
import { option, say } from '../sentence.ts';
import { listed } from '../wording.ts';
import { areasOf, type Wall } from './areas.ts';
import type { Features, Surface } from './board.ts';
import { DenseSurface } from './dense-surface.ts';
import { type DrawnBoard, type DrawnOptions, readDrawnBoard } from './drawn-board.ts';
import { cellsIn, type GroundChars, paintFeatures } from './ground.ts';
import { SparseSurface } from './sparse-surface.ts';

export interface BoardInput extends DrawnOptions {
  source?: Source;
  rows?: number;
  cols?: number;
  walls?: Wall[];
  sand?: Wall[];
  holes?: Wall[];
}

export interface Board extends Size {
  surface: Surface;
  start: Point;
  end: Point;
  listed: Features;
  /** Its grid has what is listed too. */
  drawing?: DrawnBoard;
  /** Set if anything was inferred. */
  reading?: Reading;
  /** What stands for sand and holes in the drawing. */
  ground?: GroundChars;
  /** An S/F board, whose end catches the ball unless the caller says otherwise. */
  icy: boolean;
}

export const EXAMPLE_BOARD = say`all of ${option('rows', 4)} and ${option('cols', 5)} and ${option('start', [0, 0])} and ${option('end', [3, 2])}, with any ${option('walls')}`;
const STEPS_PER_WALL = 100;
const STEPS_PER_SAND = 20;
/** Up to this many cells for each wall, a byte for each cell is cheaper than an index of the walls. */
const DENSE_CELLS_PER_WALL = 32;
const DENSE_CELLS_ANYWAY = 4096;

export function lettersOf({ icy }: Board): { start: string; end: string } {
  return icy ? { start: 'S', end: 'F' } : { start: 'A', end: 'B' };
}

export function readBoard(input: BoardInput, budget: Budget): Board {
  return input.source ? drawnBoard(input, input.source, budget) : listedBoard(input, budget);
}

function checkWalls({ walls = [] }: BoardInput, budget: Budget): void {
  checkItems(walls.length, 'walls', budget, { pointer: '/walls' });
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
  checkWalls(input, budget);
  const wall = input.walls?.[0];
  const drawing = readDrawnBoard(source, input, lowestRow([wall && 'from' in wall ? wall.from : wall]), budget);
  const { grid, picture, present, ground, ends, isIcy, reading } = drawing;
  budget.spend(4 * grid.cells.length);
  for (const side of ['rows', 'cols'] as const) {
    if (input[side] === undefined || input[side] === grid[side]) continue;
    throw invalid(say`${option(side)} is ${input[side]}, but the drawing has ${grid[side]}; leave it out`, {
      pointer: `/${side}`,
    });
  }
  const features = featuresOf(input, grid, budget);
  const sandy = paintFeatures(grid, features, { picture, ground });
  if (sandy > 0) admitSand(0, sandy, STEPS_PER_SAND, budget);
  const drawsGround = [...(ground.sand + ground.holes)].some((char) => present.has(char));
  const surface = new DenseSurface(grid, {
    hasGround: drawsGround || features.sand.length + features.holes.length > 0,
  });
  return { rows: grid.rows, cols: grid.cols, surface, ...ends, listed: features, drawing, ground, icy: isIcy, reading };
}

export function listedBoard(input: BoardInput, budget: Budget): Board {
  checkWalls(input, budget);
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
