// Simulated annealing: toggle a wall, or move the start, some sand or a hole, take the deepest suitable cell as the end, and keep the change
// if the puzzle got no worse, or now and then even if it did.

import { cellAt, type Grid, OPEN, offsetsOf, openGrid, type Point, pointOf, type Size, WALL } from '../../grid/grid.ts';
import type { Random } from '../../grid/random.ts';
import { Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { counted } from '../../wording.ts';
import { surveyStops } from '../analyze.ts';
import { HOLE, SAND } from '../board.ts';
import { DenseSurface } from '../dense-surface.ts';
import { solvePuzzle } from '../solve.ts';
import { Appraiser, ROCK, type Wanted } from './appraiser.ts';

export interface PuzzleSettings extends Size, Wanted {
  minRolls: number;
  fair: boolean;
  /** The option that set `minRolls`, for advice. */
  lower: string;
}

export interface MadePuzzle {
  start: Point;
  end: Point;
  walls: Point[];
  sand: Point[];
  holes: Point[];
}

/** In cells stepped on: a second or two. It is a count and not a time, so a seed always gives the same result. */
export const MOST_EFFORT = 300_000_000;
const MOST_EFFORT_PER_CELL = 2_000_000;
const MOST_ROCK_SHARE = 0.2;
/** A large board begins with fewer rocks, or it would have more traps than there is effort to mend. */
const MOST_ROCKS_PER_LINE = 6;
const TEMPERATURE = 0.4;
const STUCK_PENALTY = 0.5;
const START_MOVES = 0.05;
/** On a crowded board, a free cell for sand or a hole takes many tries to find. */
const EFFORT_PER_DRAW = 60;
const GROUND_MOVES = 0.15;
/** After this share of the effort, any puzzle will do, whether or not its solution uses the sand. */
const EFFORT_FOR_SAND = 0.1;
/** With no gain in this many changes for each cell, it begins again. */
const PATIENCE_PER_CELL = 10;

/** `onEffort` is told of the effort as it is made, and may throw. */
export function generatePuzzle(
  settings: PuzzleSettings,
  random: Random,
  onEffort: (effort: number) => void,
): MadePuzzle {
  const { rows, cols, minRolls, sandCount, holeCount } = settings;
  if (sandCount + holeCount > 0 && sandCount + holeCount + 2 > rows * cols) {
    const room = `a ${rows} × ${cols} board has no room for that much sand and so many holes beside its two ends`;
    throw new Problem('impossible', say`${room}; lower ${option('sandCount')} or ${option('holeCount')}`);
  }
  // A shortest solution never stops on a cell twice, and on a single line it never turns back.
  const mostRolls = Math.min(rows, cols) === 1 ? Math.min(rows * cols - 1, 1 + sandCount) : rows * cols - 1;
  if (minRolls > mostRolls) {
    throw new Problem(
      'impossible',
      say`no ${rows} × ${cols} board needs more than ${counted(mostRolls, 'roll')}; lower ${option(settings.lower)} or enlarge it`,
    );
  }
  const grid = openGrid(settings);
  const [start, end] = placeRocks(grid, settings, random, onEffort);
  return confirmed(grid, start, end, settings);
}

/** Returns the start and the end of the puzzle that it has made of the grid. */
function placeRocks(
  grid: Grid,
  settings: PuzzleSettings,
  random: Random,
  onEffort: (effort: number) => void,
): [start: number, end: number] {
  const { rows, cols, minRolls } = settings;
  const appraiser = new Appraiser(grid, settings);
  const mostEffort = Math.min(MOST_EFFORT, MOST_EFFORT_PER_CELL * rows * cols);
  let spent = 0;
  const mayGoOn = (): boolean => {
    onEffort(appraiser.effort - spent);
    spent = appraiser.effort;
    if (spent > EFFORT_FOR_SAND * mostEffort) appraiser.needsSand = false;
    return spent < mostEffort;
  };
  while (mayGoOn()) {
    const start = anneal(grid, appraiser, settings, random, mayGoOn);
    if (start !== undefined) return [start, appraiser.end];
  }
  const wanted = `${rows} × ${cols} puzzle of ${counted(minRolls, 'roll')} with these settings`;
  throw new Problem(
    'gave_up',
    say`a bounded search found no ${wanted}; another seed may, or lower ${option(settings.lower)} or enlarge the board`,
  );
}

/** One run from a fresh random board. It returns the start of a puzzle that meets the settings, if it finds one. */
function anneal(
  grid: Grid,
  appraiser: Appraiser,
  settings: PuzzleSettings,
  random: Random,
  mayGoOn: () => boolean,
): number | undefined {
  const { cells, rows, cols } = grid;
  const offsets = offsetsOf(grid);
  const anyCell = (): number => cellAt(grid, random.below(rows), random.below(cols));
  const rockShare = Math.min(MOST_ROCK_SHARE, MOST_ROCKS_PER_LINE / Math.sqrt(rows * cols));
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== WALL) cells[cell] = random.fraction() < rockShare ? ROCK : OPEN;
  }
  appraiser.effort += 4 * cells.length;
  let start = anyCell();
  cells[start] = OPEN;
  const ground = scatterGround(grid, start, settings, () => {
    // On a board that is nearly full, most draws are wasted.
    appraiser.effort += EFFORT_PER_DRAW;
    return anyCell();
  });
  let score = -Infinity;
  let best = -Infinity;

  for (let patience = 1; patience > 0 && mayGoOn(); patience--) {
    const movesStart = random.fraction() < START_MOVES;
    // On a large board most cells are far from any stop, and changing them would change nothing.
    const nearStop = appraiser.stopCount > 0 && appraiser.stopCount * 8 < rows * cols;
    const cell = nearStop ? appraiser.stops[random.below(appraiser.stopCount)] + offsets[random.below(4)] : anyCell();
    const idle = cell === start || cells[cell] > ROCK || (movesStart && cells[cell] === ROCK);
    const piece = ground.length > 0 && random.fraction() < GROUND_MOVES ? random.below(ground.length) : -1;
    const other = piece < 0 ? cell : ground[piece];
    // Done twice, it is undone.
    const change = (): void => {
      if (idle || movesStart) return;
      if (piece < 0) cells[cell] ^= ROCK;
      else [cells[cell], cells[other], ground[piece]] = [cells[other], cells[cell], cell + other - ground[piece]];
    };
    change();
    const from = movesStart && !idle ? cell : start;

    const leastAccepted = score + TEMPERATURE * Math.log(random.fraction());
    appraiser.explore(from);
    const stuck = settings.fair && appraiser.rolls >= leastAccepted ? appraiser.stuckStops() : 0;
    const next = Math.min(appraiser.rolls, settings.minRolls) - STUCK_PENALTY * stuck;
    if (next < leastAccepted) {
      change();
      continue;
    }
    if (next === settings.minRolls) return from;
    start = from;
    score = next;
    if (score > best) [best, patience] = [score, PATIENCE_PER_CELL * rows * cols];
  }
  return undefined;
}

/** Returns the cells that it has made sand or holes. */
function scatterGround(
  { cells }: Grid,
  start: number,
  { sandCount, holeCount }: PuzzleSettings,
  anyCell: () => number,
): Int32Array {
  return new Int32Array(sandCount + holeCount).map((_, i) => {
    let cell = start;
    while (cell === start || cells[cell] > ROCK) cell = anyCell();
    cells[cell] = i < sandCount ? SAND : HOLE;
    return cell;
  });
}

function confirmed(draft: Grid, startCell: number, endCell: number, settings: PuzzleSettings): MadePuzzle {
  const [start, end] = [pointOf(draft, startCell), pointOf(draft, endCell)];
  const puzzle = {
    surface: new DenseSurface(draft, { hasGround: true }),
    start,
    end,
    arrival: settings.arrival,
    edge: settings.edge,
  };
  const outcome = solvePuzzle(puzzle, 'rolls');
  const holds =
    outcome.found &&
    outcome.best.rolls >= settings.minRolls &&
    outcome.best.rolls <= settings.maxRolls &&
    (!settings.unique || outcome.paths.count() === 1);
  if (!holds || (settings.fair && surveyStops(puzzle).stuck.length > 0))
    throw new Error('the solver disputes a generated puzzle');
  const made: MadePuzzle = { start, end, walls: [], sand: [], holes: [] };
  const lists: Record<number, Point[] | undefined> = { [ROCK]: made.walls, [SAND]: made.sand, [HOLE]: made.holes };
  draft.cells.forEach((value, cell) => {
    lists[value]?.push(pointOf(draft, cell));
  });
  return made;
}
