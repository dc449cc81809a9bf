// Twins are two mazes that differ in one door, so that one has a path and the other has none.
//
// A maze is walled off into three regions: the start's, the end's, and a pocket beside the solution. Each twin then gets
// one door. It joins the start's region to the end's, or else the pocket to one of those. The two doors have the same
// surroundings and lie away from the ends, so both twins have as many walls, dead ends, forks and regions.
import { copyOfBytes, newBytes } from '../../grid/bytes.ts';
import { cellAt, colOf, copyOfGrid, type Grid, OPEN, offsetsOf, rowOf, stepsApart, WALL } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import { type Random, shuffle } from '../../grid/random.ts';
import { labelRegions } from '../../path/regions.ts';
import { solutionOf, waysFrom } from './survey.ts';

export interface Twins<Maze> {
  solvable: Maze;
  unsolvable: Maze;
}

/** The regions, as bits. Walling off a cave can leave crumbs of floor, which belong to none of the three. */
const [START, END, POCKET, CRUMB] = [1, 2, 4, 8];
/** No door is this near an end. In a small maze the distance shrinks, so that some doors are left. */
const CLEARANCE = { steps: 8, shareOfSides: 0.28 };

/** It changes the grid. Undefined if this maze has no pocket with two such doors. */
export function twinsOf(grid: Grid, start: number, end: number, random: Random): Twins<Grid> | undefined {
  const { onSolution, beside } = aroundSolution(grid, start, end);
  // The pocket lies midway, so that the place of a door tells nothing either.
  const isMidway = (cell: number): boolean =>
    Math.abs(stepsApart(grid, cell, start) - stepsApart(grid, cell, end)) <= (grid.rows + grid.cols) / 4;
  const pocket = beside.findLast(isMidway);
  if (!pocket || !wallOff(grid, [start, end, pocket], onSolution)) return undefined;

  const doors = doorsBetween(grid, [start, end, pocket]);
  shuffle(doors.solvable, random);
  shuffle(doors.unsolvable, random);
  const decoys = new Map(doors.unsolvable.map((decoy) => [surroundingsOf(grid, decoy), decoy]));
  const door = doors.solvable.find((each) => decoys.has(surroundingsOf(grid, each)));
  if (!door) return undefined;
  const twin = copyOfGrid(grid);
  twin.cells[decoys.get(surroundingsOf(grid, door)) as number] = OPEN;
  grid.cells[door] = OPEN;
  return { solvable: grid, unsolvable: twin };
}

/** For a maze with no room for a pocket. One twin is cut in two midway, and the other gets as many walls in its dead ends. */
export function roughTwinsOf(grid: Grid, start: number, end: number): Twins<Grid> | undefined {
  const twin = copyOfGrid(grid);
  if (start === end || !wallOff(twin, [start, end])) return undefined;
  // A single line has no floor to spare, and may be millions of cells long.
  if (Math.min(grid.rows, grid.cols) > 1) {
    const added = twin.cells.reduce((count, kind, cell) => count + Number(kind !== grid.cells[cell]), 0);
    for (const cell of aroundSolution(grid, start, end).beside.subarray(-added)) grid.cells[cell] = WALL;
  }
  return { solvable: grid, unsolvable: twin };
}

/** `beside` is all the rest of the floor, with the farthest from the solution last. */
function aroundSolution(grid: Grid, start: number, end: number): { onSolution: Uint8Array; beside: Int32Array } {
  const solution = solutionOf(grid, start, end);
  const onSolution = newBytes(grid.cells.length);
  for (const cell of solution) onSolution[cell] = 1;
  return { onSolution, beside: flood(grid, solution, copyOfBytes(onSolution)).subarray(solution.length) };
}

/**
 * Floods the maze from all the seeds at once, breadth first, and returns the cells in that order. Each joins the region
 * of the seed that gets there first, except that the pocket keeps off the solution.
 */
function flood(grid: Grid, seeds: Iterable<number>, regions: Uint8Array, onSolution?: Uint8Array): Int32Array {
  const offsets = offsetsOf(grid);
  const queue = new IntList(grid.rows * grid.cols);
  for (const seed of seeds) queue.push(seed);
  for (let head = 0; head < queue.length; head++) {
    const cell = queue.items[head];
    for (let way = 0; way < 4; way++) {
      const next = cell + offsets[way];
      const isBarred = regions[cell] === POCKET && onSolution?.[next];
      if (grid.cells[next] !== OPEN || regions[next] !== 0 || isBarred) continue;
      regions[next] = regions[cell];
      queue.push(next);
    }
  }
  return queue.view();
}

/** Builds walls where the floods from the seeds meet. False if that leaves an end with no room to move. */
function wallOff(grid: Grid, seeds: number[], onSolution?: Uint8Array): boolean {
  const { cells } = grid;
  const [start, end] = seeds;
  const offsets = offsetsOf(grid);
  const regions = newBytes(cells.length);
  for (const [i, seed] of seeds.entries()) regions[seed] = [START, END, POCKET][i];
  // Rooms lie on even rows and columns. A shut door looks like any other wall, where a filled room would stand out.
  const isDoor = (cell: number): boolean =>
    (rowOf(grid, cell) + colOf(grid, cell)) % 2 === 1 && stepsApart(grid, cell, end) > 1;
  for (const cell of flood(grid, seeds, regions, onSolution)) {
    for (let way = 0; way < 4; way++) {
      const next = cell + offsets[way];
      // Each border is met from both sides, and is walled from one.
      if (regions[next] > regions[cell]) cells[isDoor(next) ? next : cell] = WALL;
    }
  }
  return [start, end].every((cell) => cells[cell] === OPEN && waysFrom(grid, cell) > 0);
}

/** The walls that each twin could have as its door. */
function doorsBetween(grid: Grid, [start, end, pocket]: number[]): Twins<number[]> {
  const labels = labelRegions(grid);
  const regionByLabel: number[] = [];
  [regionByLabel[labels[start]], regionByLabel[labels[end]], regionByLabel[labels[pocket]]] = [START, END, POCKET];
  const regionAt = (cell: number): number => (labels[cell] === 0 ? 0 : (regionByLabel[labels[cell]] ?? CRUMB));
  const clearance = Math.min(CLEARANCE.steps, CLEARANCE.shareOfSides * (grid.rows + grid.cols));
  const isClear = (cell: number): boolean =>
    Math.min(stepsApart(grid, cell, start), stepsApart(grid, cell, end)) >= clearance;

  const doors: Twins<number[]> = { solvable: [], unsolvable: [] };
  for (let row = 0; row < grid.rows; row++) {
    for (let col = 1 - (row % 2); col < grid.cols; col += 2) {
      const cell = cellAt(grid, row, col);
      const joined =
        regionAt(cell - 1) | regionAt(cell + 1) | regionAt(cell - grid.width) | regionAt(cell + grid.width);
      if (joined === (START | END) && isClear(cell)) doors.solvable.push(cell);
      if ((joined === (START | POCKET) || joined === (END | POCKET)) && isClear(cell)) doors.unsolvable.push(cell);
    }
  }
  return doors;
}

/** How many ways lead on from each open cell beside a door: "12" for one between a dead end and a corridor. */
function surroundingsOf(grid: Grid, door: number): string {
  const beside = Array.from(offsetsOf(grid), (offset) => door + offset).filter((cell) => grid.cells[cell] === OPEN);
  const ways = beside.map((cell) => waysFrom(grid, cell));
  return ways.sort().join('');
}
