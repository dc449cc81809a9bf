import type { Ends } from '../../grid/grid.ts';
import { cellAt, type Grid, OPEN, pointOf, type Size, stepsApart, WALL } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import { type Random, shuffle } from '../../grid/random.ts';
import { Problem } from '../../problem.ts';
import { backtracker } from './backtracker.ts';
import { caves } from './caves.ts';
import { kruskal } from './kruskal.ts';
import { Lattice } from './lattice.ts';
import { prim } from './prim.ts';
import { stretching } from './stretch.ts';
import { roughTwinsOf, twinsOf } from './twins.ts';
import { wilson } from './wilson.ts';

const CARVERS = { backtracker, kruskal, prim, wilson };
const ATTEMPTS = { withAPocket: 25, inAll: 125 };
const LEAST_CELLS_FOR_POCKET = 25;
/** Of so many random ends the farthest is taken, so that few mazes are over at once. */
const ENDS_TRIED = 3;

export interface Recipe extends Size {
  algorithm: keyof typeof CARVERS | 'caves';
  loopPercent: number;
  placeEnds: 'corners' | 'random';
}

export interface MadeMaze extends Ends {
  grid: Grid;
}

interface Draft {
  grid: Grid;
  start: number;
  end: number;
  /** The walls that `loopPercent` is a share of. */
  innerWalls(): IntList;
}

export function generateMaze(recipe: Recipe, random: Random): MadeMaze {
  const { grid, start, end } = draftOf(recipe, random);
  return finished([grid], start, end, recipe, random)[0];
}

/** A solvable maze, and an unsolvable one that looks the same. `onDraft` is told of each maze before it is carved. */
export function generateTwins(recipe: Recipe, random: Random, onDraft = (): void => {}): MadeMaze[] {
  const { rows, cols } = recipe;
  if (rows * cols < 5) {
    const why = 'two ends, a free cell beside each and a wall between them take at least 5 cells';
    throw new Problem('impossible', `no ${rows} × ${cols} maze is unsolvable in earnest: ${why}`);
  }
  const hasRoomForAPocket = Math.min(rows, cols) > 2 && rows * cols >= LEAST_CELLS_FOR_POCKET;
  for (let attempt = 0; attempt < ATTEMPTS.inAll; attempt++) {
    onDraft();
    const { grid, start, end } = draftOf(recipe, random);
    const split = hasRoomForAPocket && attempt < ATTEMPTS.withAPocket ? twinsOf : roughTwinsOf;
    const twins = split(grid, start, end, random);
    if (twins) return finished([twins.solvable, twins.unsolvable], start, end, recipe, random);
  }
  throw new Problem(
    'gave_up',
    `found no unsolvable ${rows} × ${cols} maze whose ends have room to move; try a larger size`,
  );
}

/** Where it has rooms its size is odd, so it may be a row or a column short. */
function draftOf(recipe: Recipe, random: Random): Omit<Draft, 'innerWalls'> {
  const { rows, cols } = recipe;
  const hasRooms = recipe.algorithm !== 'caves' && Math.min(rows, cols) > 2;
  const size = hasRooms ? { rows: (rows - 1) | 1, cols: (cols - 1) | 1 } : recipe;
  const { grid, innerWalls, ...corners } = carved(recipe.algorithm, size, random);
  const { start, end } = recipe.placeEnds === 'random' ? randomEnds(grid, hasRooms ? 2 : 1, random) : corners;
  if (recipe.loopPercent > 0) {
    const walls = innerWalls().view();
    shuffle(walls, random);
    for (const wall of walls.subarray(0, Math.ceil((recipe.loopPercent * walls.length) / 100))) grid.cells[wall] = OPEN;
  }
  return { grid, start, end };
}

/** Drafts that share their ends, at the size that was asked for. */
function finished(grids: Grid[], start: number, end: number, size: Size, random: Random): MadeMaze[] {
  const [first] = grids;
  const mazes = grids.map((grid) => ({ grid, start: pointOf(first, start), end: pointOf(first, end) }));
  return first.rows === size.rows && first.cols === size.cols ? mazes : mazes.map(stretching(first, size, random));
}

/** Two different open cells, unless there is only one. With a `pitch` of 2 they are rooms, and no doors. */
function randomEnds(grid: Grid, pitch: number, random: Random): { start: number; end: number } {
  const isAlone = grid.cells.indexOf(OPEN) === grid.cells.lastIndexOf(OPEN);
  const anyLine = (lines: number): number => pitch * random.below(Math.ceil(lines / pitch));
  function openCell(but: number): number {
    for (;;) {
      const cell = cellAt(grid, anyLine(grid.rows), anyLine(grid.cols));
      if (grid.cells[cell] === OPEN && (cell !== but || isAlone)) return cell;
    }
  }
  const start = openCell(-1);
  const ends = Array.from({ length: ENDS_TRIED }, () => openCell(start));
  return {
    start,
    end: ends.reduce((far, next) => (stepsApart(grid, start, next) > stepsApart(grid, start, far) ? next : far)),
  };
}

function carved(algorithm: Recipe['algorithm'], size: Size, random: Random): Draft {
  if (algorithm === 'caves') {
    const cavern = caves(size, random);
    return { ...cavern, innerWalls: () => wallsBesideFloor(cavern.grid) };
  }
  const lattice = new Lattice(size);
  CARVERS[algorithm](lattice, random);
  const { grid } = lattice;
  fillEvenEdges(grid);
  const end = cellAt(grid, grid.rows - 1, grid.cols - 1);
  return { grid, start: cellAt(grid, 0, 0), end, innerWalls: () => wallsBetweenRooms(lattice) };
}

/** A maze too narrow to stretch may have a last row or column beyond the rooms. Each room reaches into it, which adds no loop. */
function fillEvenEdges(grid: Grid): void {
  const { rows, cols, cells } = grid;
  for (let col = 0; rows % 2 === 0 && col < cols; col += 2) cells[cellAt(grid, rows - 1, col)] = OPEN;
  for (let row = 0; cols % 2 === 0 && row < rows; row += 2) cells[cellAt(grid, row, cols - 1)] = OPEN;
  if (rows % 2 === 1 || cols % 2 === 1) return;
  cells[cellAt(grid, rows - 1, cols - 1)] = OPEN;
  cells[cellAt(grid, rows - 2, cols - 1)] = WALL;
}

function wallsBetweenRooms(lattice: Lattice): IntList {
  const walls = new IntList(2 * lattice.count);
  for (let room = 0; room < lattice.count; room++) {
    for (let way = 0; way < 2; way++) {
      const next = lattice.neighbour(room, way);
      if (next >= 0 && lattice.grid.cells[lattice.wallBetween(room, next)] === WALL)
        walls.push(lattice.wallBetween(room, next));
    }
  }
  return walls;
}

function wallsBesideFloor(grid: Grid): IntList {
  const { cells, width } = grid;
  const walls = new IntList(grid.rows * grid.cols);
  for (let row = 0; row < grid.rows; row++) {
    for (let cell = cellAt(grid, row, 0); cell < cellAt(grid, row, grid.cols); cell++) {
      const enclosed = cells[cell - 1] & cells[cell + 1] & cells[cell - width] & cells[cell + width];
      if (cells[cell] === WALL && enclosed === OPEN) walls.push(cell);
    }
  }
  return walls;
}
