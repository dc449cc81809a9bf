// A plain breadth-first search, by which candidates are compared.
import { copyOfBytes } from '../grid/bytes.ts';
import { cellAt, type Ends, type Grid, OPEN, type Point, pointOf, WALL } from '../grid/grid.ts';
import { IntList } from '../grid/int-list.ts';
import type { Rooms } from '../grid/rooms.ts';
import type { Candidate, ReadRequest } from './candidate.ts';

export interface Walk {
  /** -1 if there is no path. */
  steps: number;
  /** How many cells can be reached from the start. */
  reached: number;
  /** In a line drawing, whose route goes by the fewest rooms. */
  doors?: number;
}

const STEPS_PER_CELL = 3;
const walks = new WeakMap<Candidate, Walk>();

/** Through the candidate's first drawing. */
export function walk(candidate: Candidate, { budget }: ReadRequest): Walk {
  const drawing = candidate.parsed?.drawings.get(0);
  if (!drawing?.ends) return { steps: -1, reached: 0 };
  let found = walks.get(candidate);
  if (!found) {
    budget.spend(drawing.rows * drawing.cols * STEPS_PER_CELL);
    found = walkOn(drawing.cells().grid, drawing.ends);
    if (drawing.rooms) found.doors = walkOn(drawing.cells().grid, drawing.ends, drawing.rooms).steps;
    walks.set(candidate, found);
  }
  return found;
}

/** With `rooms`, a step counts only if it is into a door. */
export function walkOn(grid: Grid, ends: Ends, rooms?: Rooms): Walk {
  const { width } = grid;
  const cells = copyOfBytes(grid.cells);
  const end = cellAt(grid, ...ends.end);
  let [steps, reached] = [-1, 0];
  let [ring, next] = [new IntList(), new IntList()];
  const enter = (cell: number): void => {
    if (cells[cell] !== OPEN) return;
    cells[cell] = WALL;
    reached++;
    (rooms && !isDoor(rooms, pointOf(grid, cell)) ? ring : next).push(cell);
  };
  enter(cellAt(grid, ...ends.start));
  for (let distance = -1; ring.length + next.length > 0; distance++, [ring, next] = [next, ring]) {
    while (ring.length > 0) {
      const cell = ring.pop();
      if (cell === end) steps = distance;
      enter(cell - 1);
      enter(cell + 1);
      enter(cell + width);
      enter(cell - width);
    }
  }
  return { steps, reached };
}

function isDoor({ origin, pitch }: Rooms, point: Point): boolean {
  return point.some((at, axis) => (at - origin[axis]) % pitch[axis] === 0);
}
