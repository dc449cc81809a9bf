// A test set for the maze assignment, in which each maze is there to fail some kind of wrong program. None has over 900 open
// cells, so that a recursive solver stays within Python's default limit, and far within Java's stack. A search that unmarks
// cells as it backs up fails just one of them, the hall, so that this one habit costs one mark.
import { cellAt, colOf, type Grid, OPEN, openGrid, type Point, rowOf, type Size, WALL } from '../../grid/grid.ts';
import { type Random, shuffle } from '../../grid/random.ts';
import { labelRegions } from '../../path/regions.ts';
import { hasMoreWalksThan } from '../walks.ts';
import { generateMaze, generateTwins, type MadeMaze, type Recipe } from './generate.ts';

export const LEAST_IN_A_SUITE = 20;
/** For what a suite may take of the limits. */
export const LARGEST_IN_A_SUITE = { rows: 25, cols: 45 };
/** In any maze but the hall. A slow program in a slow language tries that many in a fraction of a second. */
const MOST_WALKS = 10_000;

type Maker = (random: Random, last: MadeMaze) => MadeMaze;

const between = (least: number, most: number, random: Random): number => least + random.below(most - least + 1);
const odd = (least: number, most: number, random: Random): number => least + 2 * random.below((most - least) / 2 + 1);

function gridWith(size: Size, isWall: (row: number, col: number) => boolean): Grid {
  const grid = openGrid(size);
  for (let row = 0; row < size.rows; row++)
    for (let col = 0; col < size.cols; col++) if (isWall(row, col)) grid.cells[cellAt(grid, row, col)] = WALL;
  return grid;
}

const reversed = ({ grid, start, end }: MadeMaze): MadeMaze => ({ grid, start: end, end: start });

/** Whether a search that unmarks cells as it backs up is sure to finish in good time. */
const isQuick = (maze: MadeMaze): boolean => !hasMoreWalksThan(MOST_WALKS, maze.grid, maze);
const isQuickBothWays = (maze: MadeMaze): boolean => isQuick(maze) && isQuick(reversed(maze));

/** Makes mazes until one is quick. */
function quick(make: (random: Random) => MadeMaze): Maker {
  return (random) => {
    for (;;) {
      const maze = make(random);
      if (isQuick(maze)) return maze;
    }
  };
}

function wallsOf(grid: Grid): number[] {
  const cells = Array.from({ length: grid.rows * grid.cols }, (_, i) =>
    cellAt(grid, Math.floor(i / grid.cols), i % grid.cols),
  );
  return cells.filter((cell) => grid.cells[cell] === WALL);
}

/** Opens these walls in turn, and stops at the first that would keep the maze from being quick. */
function openedWhileQuick(maze: MadeMaze, walls: number[], isFit = isQuick): MadeMaze {
  for (const wall of walls) {
    maze.grid.cells[wall] = OPEN;
    if (isFit(maze)) continue;
    maze.grid.cells[wall] = WALL;
    break;
  }
  return maze;
}

function withLoops(maze: MadeMaze, random: Random, isFit = isQuick): MadeMaze {
  const walls = wallsOf(maze.grid);
  shuffle(walls, random);
  return openedWhileQuick(maze, walls, isFit);
}

/** It ends in the middle of a cavern, where a hand that is kept on the wall never leads. */
function intoACavern(random: Random): MadeMaze {
  const size = { rows: odd(21, 23, random), cols: odd(29, 31, random) };
  const { grid, start } = carved({ ...size, algorithm: 'prim', placeEnds: 'corners' }, true, random);
  const end: Point = [size.rows - 3 - 2 * random.below(2), size.cols - 3 - 2 * random.below(2)];
  const fromEnd = (cell: number): number => Math.hypot(rowOf(grid, cell) - end[0], colOf(grid, cell) - end[1]);
  const walls = wallsOf(grid).sort((a, b) => fromEnd(a) - fromEnd(b));
  for (const wall of walls) if (fromEnd(wall) < 2) grid.cells[wall] = OPEN;
  return openedWhileQuick(
    { grid, start, end },
    walls.filter((wall) => fromEnd(wall) >= 2),
  );
}

/** Each misreading of its ends names two other open cells with a path between them, so that the mistake shows in the answer. */
function telling(random: Random): MadeMaze {
  for (;;) {
    const side = between(7, 9, random);
    const grid = gridWith({ rows: side, cols: side + between(1, 3, random) }, () => random.below(100) < 33);
    const anyPoint = (): Point => [random.below(side - 1), random.below(side - 1)];
    const ends = [anyPoint(), anyPoint()];
    const misread = ends.flatMap(([row, col]): Point[] => [
      [col, row],
      [row + 1, col + 1],
    ]);
    const points: Point[] = [...ends, ...misread, [0, 0], [grid.rows - 1, grid.cols - 1]];
    const labels = labelRegions(grid);
    const [first, ...others] = points.map((point) => labels[cellAt(grid, ...point)]);
    const isApart = Math.abs(ends[0][0] - ends[1][0]) + Math.abs(ends[0][1] - ends[1][1]) > 4;
    if (
      isApart &&
      first > 0 &&
      others.every((label) => label === first) &&
      new Set(points.map(String)).size === points.length
    )
      return { grid, start: ends[0], end: ends[1] };
  }
}

function carved(recipe: Partial<Recipe> & Size, solvable: boolean, random: Random): MadeMaze {
  const whole: Recipe = { algorithm: 'kruskal', loopPercent: 0, placeEnds: 'random', ...recipe };
  return solvable ? generateMaze(whole, random) : generateTwins(whole, random).unsolvable;
}

/** Sealed off by a diagonal line. Only a diagonal step gets past it, or one over the right or the bottom rim. */
function behindADiagonal(random: Random): MadeMaze {
  const [rows, cols] = [between(4, 5, random), between(6, 7, random)];
  const line = between(3, 4, random);
  return { grid: gridWith({ rows, cols }, (row, col) => row + col === line), start: [rows - 2, cols - 1], end: [1, 0] };
}

/** A step over the top or the left rim, as an index of -1 is in some languages, lands in a lane that leads round the start's walls. */
function behindTheRim(random: Random): MadeMaze {
  const [rows, cols] = [between(6, 7, random), between(8, 9, random)];
  const isWall = (row: number, col: number): boolean =>
    row === rows - 2 || col === cols - 2 || Math.max(row, col) === 2;
  return { grid: gridWith({ rows, cols }, isWall), start: [1, 1], end: [3, 4] };
}

/** Its one path is long, and has cells whose row and column run together alike, as those of [2, 10] and [21, 0] do. */
function serpent(random: Random): MadeMaze {
  const [rows, cols] = [23, between(21, 25, random)];
  const grid = gridWith({ rows, cols }, (row, col) => row % 2 === 1 && col !== (row % 4 === 1 ? 0 : cols - 1));
  return { grid, start: [0, cols - 2], end: [rows - 1, between(3, cols - 4, random)] };
}

/** A search that forgets the cells that it has backed out of would try more walks through the hall than it could ever finish. */
function besideAHall(random: Random): MadeMaze {
  const [rows, cols] = [between(12, 14, random), between(16, 19, random)];
  // A step over the top or the left rim lands beyond this wall.
  const grid = gridWith({ rows, cols }, (row, col) => Math.max(row - (rows - 2), col - (cols - 3)) === 0);
  return { grid, start: [between(4, 7, random), between(4, 8, random)], end: [random.below(rows), cols - 1] };
}

function line(isRow: boolean, isBlocked: boolean, random: Random): MadeMaze {
  // Past "z" even here, and run from its far end.
  const length = between(31, 40, random);
  const at = (along: number): Point => (isRow ? [0, along] : [along, 0]);
  const size = isRow ? { rows: 1, cols: length } : { rows: length, cols: 1 };
  const wall = isBlocked ? between(5, length - 6, random) : -1;
  return { grid: gridWith(size, (row, col) => row + col === wall), start: at(length - 2), end: at(1) };
}

function nextDoor(random: Random): MadeMaze {
  const cols = between(4, 5, random);
  const col = between(2, cols - 2, random);
  return { grid: openGrid({ rows: 3, cols }), start: [1, col], end: [1, col - 1] };
}

function anyOther(random: Random): MadeMaze {
  const size = { rows: between(7, 21, random), cols: between(7, 31, random) };
  const algorithm = (['backtracker', 'kruskal', 'prim', 'wilson'] as const)[random.below(4)];
  const isSolvable = random.below(4) > 0;
  const maze = carved({ ...size, algorithm }, isSolvable, random);
  return isSolvable && random.below(3) > 0 ? withLoops(maze, random) : maze;
}

/** The manual lists them in this order. Those that show a cause best come first, since a wrong program may crash on a later one. */
const MAKERS: Maker[] = [
  quick(telling),
  quick(telling),
  // Dead ends on every side, and then the same maze backward, which nothing left over from the last may spoil.
  (random) => {
    const size = { rows: odd(13, 15, random), cols: odd(19, 23, random) };
    return withLoops(carved({ ...size, algorithm: 'prim' }, true, random), random, isQuickBothWays);
  },
  (_, last) => reversed(last),
  (random) => carved({ rows: odd(9, 11, random), cols: odd(13, 15, random) }, false, random),
  (random) => withLoops(carved({ rows: odd(17, 21, random), cols: odd(9, 11, random) }, true, random), random),
  // Its ends are over 52 steps apart.
  (random) =>
    carved(
      { rows: odd(21, 25, random), cols: odd(41, 45, random), algorithm: 'backtracker', placeEnds: 'corners' },
      true,
      random,
    ),
  (_, last) => reversed(last),
  quick(behindADiagonal),
  behindTheRim,
  serpent,
  nextDoor,
  (random) => {
    const { grid, start } = carved({ rows: 5, cols: 7 }, true, random);
    return { grid, start, end: start };
  },
  () => ({ grid: openGrid({ rows: 1, cols: 1 }), start: [0, 0], end: [0, 0] }),
  (random) => line(true, false, random),
  (random) => line(false, false, random),
  (random) => line(true, true, random),
  // Any one of the four diagonal steps leads out.
  () => ({
    grid: gridWith({ rows: 5, cols: 6 }, (row, col) => Math.abs(row - 2) + Math.abs(col - 2) === 1),
    start: [2, 2],
    end: [4, 5],
  }),
  quick(intoACavern),
  besideAHall,
];

/** It is called for each maze in turn. */
export function suiteMaker(random: Random): (index: number) => MadeMaze {
  let last: MadeMaze;
  return (index) => {
    last = (MAKERS[index] ?? anyOther)(random, last);
    return last;
  };
}
