// Simulated annealing: toggle a wall or move the start, take the deepest suitable cell as the end, and keep the change
// if the puzzle got no worse, or now and then even if it did.

import { cellAt, type Grid, OPEN, offsetsOf, openGrid, type Point, pointOf, type Size, WALL } from '../../grid/grid.ts';
import type { Random } from '../../grid/random.ts';
import type { Budget } from '../../limits.ts';
import { Problem } from '../../problem.ts';
import { option, say } from '../../sentence.ts';
import { counted } from '../../wording.ts';
import { surveyStops } from '../analyze.ts';
import type { Rules } from '../board.ts';
import { DenseSurface } from '../dense-surface.ts';
import { solvePuzzle } from '../solve.ts';
import { Appraiser, ROCK } from './appraiser.ts';

export interface PuzzleSettings extends Size, Rules {
  minRolls: number;
  unique: boolean;
  fair: boolean;
}

export interface MadePuzzle {
  start: Point;
  end: Point;
  walls: Point[];
}

/** In cells stepped on: a second or two. It is a count and not a time, so a seed always gives the same result. */
const MOST_EFFORT = 300_000_000;
const MOST_EFFORT_PER_CELL = 2_000_000;
const MOST_ROCK_SHARE = 0.2;
/** A large board begins with fewer rocks, or it would have more traps than there is effort to mend. */
const MOST_ROCKS_PER_LINE = 6;
const TEMPERATURE = 0.4;
const STUCK_PENALTY = 0.5;
const START_MOVES = 0.05;
/** With no gain in this many changes for each cell, it begins again. */
const PATIENCE_PER_CELL = 10;

export function generatePuzzle(settings: PuzzleSettings, random: Random, budget: Budget): MadePuzzle {
  const { rows, cols, minRolls } = settings;
  // A shortest solution never stops on a cell twice, and on a single line it never turns back.
  const mostRolls = Math.min(rows, cols) === 1 ? Math.min(rows * cols - 1, 1) : rows * cols - 1;
  if (minRolls > mostRolls) {
    throw new Problem(
      'impossible',
      say`no ${rows} × ${cols} board needs more than ${counted(mostRolls, 'roll')}; lower ${option('minRolls')} or enlarge it`,
    );
  }
  const grid = openGrid(settings);
  const [start, end] = placeRocks(grid, settings, random, budget);
  return confirmed(grid, start, end, settings);
}

/** Returns the start and the end of the puzzle that it has made of the grid. */
function placeRocks(
  grid: Grid,
  settings: PuzzleSettings,
  random: Random,
  budget: Budget,
): [start: number, end: number] {
  const { rows, cols, minRolls } = settings;
  const appraiser = new Appraiser(grid, settings, settings.unique);
  const mostEffort = Math.min(MOST_EFFORT, MOST_EFFORT_PER_CELL * rows * cols);
  let spent = 0;
  const mayGoOn = (): boolean => {
    budget.spend((appraiser.effort - spent) / 2);
    spent = appraiser.effort;
    return spent < mostEffort;
  };
  while (mayGoOn()) {
    const start = anneal(grid, appraiser, settings, random, mayGoOn);
    if (start !== undefined) return [start, appraiser.end];
  }
  const wanted = `${rows} × ${cols} puzzle of ${counted(minRolls, 'roll')} with these settings`;
  throw new Problem(
    'gave_up',
    say`a bounded search found no ${wanted}; another seed may, or lower ${option('minRolls')} or enlarge the board`,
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
  let score = -Infinity;
  let best = -Infinity;

  for (let patience = 1; patience > 0 && mayGoOn(); patience--) {
    const movesStart = random.fraction() < START_MOVES;
    // On a large board most cells are far from any stop, and changing them would change nothing.
    const nearStop = appraiser.stopCount > 0 && appraiser.stopCount * 8 < rows * cols;
    const cell = nearStop ? appraiser.stops[random.below(appraiser.stopCount)] + offsets[random.below(4)] : anyCell();
    const idle = cell === start || cells[cell] === WALL || (movesStart && cells[cell] === ROCK);
    if (!idle && !movesStart) cells[cell] ^= ROCK;
    const from = movesStart && !idle ? cell : start;

    const leastAccepted = score + TEMPERATURE * Math.log(random.fraction());
    appraiser.explore(from);
    const stuck = settings.fair && appraiser.rolls >= leastAccepted ? appraiser.stuckStops() : 0;
    const next = Math.min(appraiser.rolls, settings.minRolls) - STUCK_PENALTY * stuck;
    if (next < leastAccepted) {
      if (!idle && !movesStart) cells[cell] ^= ROCK;
      continue;
    }
    if (next === settings.minRolls) return from;
    start = from;
    score = next;
    if (score > best) [best, patience] = [score, PATIENCE_PER_CELL * rows * cols];
  }
  return undefined;
}

function confirmed(draft: Grid, startCell: number, endCell: number, settings: PuzzleSettings): MadePuzzle {
  const [start, end] = [pointOf(draft, startCell), pointOf(draft, endCell)];
  const puzzle = { surface: new DenseSurface(draft), start, end, arrival: settings.arrival, edge: settings.edge };
  const outcome = solvePuzzle(puzzle, 'rolls');
  const holds =
    outcome.found && outcome.best.rolls >= settings.minRolls && (!settings.unique || outcome.paths.count() === 1);
  if (!holds || (settings.fair && surveyStops(puzzle).stuck.length > 0))
    throw new Error('the solver disputes a generated puzzle');
  const walls: Point[] = [];
  draft.cells.forEach((value, cell) => {
    if (value === ROCK) walls.push(pointOf(draft, cell));
  });
  return { start, end, walls };
}
