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
import { waysFrom } from './survey.ts';
import { roughTwinsOf, type Twins, twinsOf } from './twins.ts';
import { wilson } from './wilson.ts';

const CARVERS = { backtracker, kruskal, prim, wilson };
const ATTEMPTS = { withAPocket: 25, inAll: 125 };
/** A smaller cave is nearly always a mere tunnel. */
const LEAST_CELLS_FOR_POCKET = { rooms: 25, caves: 121 };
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
}

interface Carving extends Draft {
  /** The walls that `loopPercent` is a share of. */
  innerWalls(): IntList;
}

export function generateMaze(recipe: Recipe, random: Random): MadeMaze {
  const draft = draftOf(recipe, random);
  return finishing(draft, recipe, random)(draft.grid);
}

/** A solvable maze, and an unsolvable one that looks the same. `onDraft` is told of each maze before it is carved. */
export function generateTwins(recipe: Recipe, random: Random, onDraft = (): void => {}): Twins<MadeMaze> {
  const { rows, cols } = recipe;
  if (rows * cols < 5) {
    const why = 'two ends, a free cell beside each and a wall between them take at least 5 cells';
    throw new Problem('impossible', `no ${rows} × ${cols} maze is unsolvable in earnest: ${why}`);
  }
  const leastCells = LEAST_CELLS_FOR_POCKET[recipe.algorithm === 'caves' ? 'caves' : 'rooms'];
  const hasRoomForAPocket = Math.min(rows, cols) > 2 && rows * cols >= leastCells;
  for (let attempt = 0; attempt < ATTEMPTS.inAll; attempt++) {
    onDraft();
    const draft = draftOf(recipe, random);
    const split = hasRoomForAPocket && attempt < ATTEMPTS.withAPocket ? twinsOf : roughTwinsOf;
    const twins = split(draft.grid, draft.start, draft.end, random);
    if (!twins) continue;
    const finish = finishing(draft, recipe, random);
    return { solvable: finish(twins.solvable), unsolvable: finish(twins.unsolvable) };
  }
  throw new Problem(
    'gave_up',
    `found no unsolvable ${rows} × ${cols} maze whose ends have room to move; try a larger size`,
  );
}

/** Where it has rooms its size is odd, so it may be a row or a column short. */
function draftOf(recipe: Recipe, random: Random): Draft {
  const { rows, cols } = recipe;
  const hasRooms = recipe.algorithm !== 'caves' && Math.min(rows, cols) > 2;
  const size = hasRooms ? { rows: (rows - 1) | 1, cols: (cols - 1) | 1 } : recipe;
  const { grid, innerWalls, ...corners } = carve(recipe.algorithm, size, random);
  const { start, end } = recipe.placeEnds === 'random' ? randomEnds(grid, hasRooms ? 2 : 1, random) : corners;
  if (recipe.loopPercent > 0) {
    const walls = innerWalls().view();
    shuffle(walls, random);
    for (const wall of walls.subarray(0, Math.ceil((recipe.loopPercent * walls.length) / 100))) grid.cells[wall] = OPEN;
  }
  return { grid, start, end };
}

/** Gives a draft, or its twin, the size that was asked for. */
function finishing({ grid: drafted, start, end }: Draft, size: Size, random: Random): (grid: Grid) => MadeMaze {
  const isShort = drafted.rows < size.rows || drafted.cols < size.cols;
  const stretch = isShort ? stretching(drafted, size, random) : (maze: MadeMaze): MadeMaze => maze;
  return (grid) => stretch({ grid, start: pointOf(grid, start), end: pointOf(grid, end) });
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

function carve(algorithm: Recipe['algorithm'], size: Size, random: Random): Carving {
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
  const walls = new IntList(grid.rows * grid.cols);
  for (let row = 0; row < grid.rows; row++) {
    for (let cell = cellAt(grid, row, 0); cell < cellAt(grid, row, grid.cols); cell++) {
      if (grid.cells[cell] === WALL && waysFrom(grid, cell) > 0) walls.push(cell);
    }
  }
  return walls;
}
