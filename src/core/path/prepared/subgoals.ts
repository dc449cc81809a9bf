// A simple subgoal graph (Uras, Koenig and Hernández, 2013). A shortest path needs to turn only at the convex corners of
// walls, and where the ground changes its cost. The cells there are subgoals. Two cells are linked if neither a wall nor
// another subgoal lies on any shortest way between them, so a link is one step or crosses ground of one cost.
//
// A path only ever grazes a corner: heading south-east, it passes v below, and has no use for w, which faces it.
//
//     s . . # #
//     . . v . .        So a subgoal counts only for links that slant the way that grazes it, and other links pass
//     . . w . .        through it. That leaves a quarter of the links, and none to a staircase that is seen head on.
//     . . . # #
import { type Grid, OPEN } from '../../grid/grid.ts';
import { IntList } from '../../grid/int-list.ts';
import type { Links } from '../graph.ts';
import type { Terrain } from '../terrain.ts';
import { canStep, DIAGONAL, type Rules, stepsOf } from '../ways.ts';

/** The slants that a subgoal counts for: FALLING is to the south-east or the north-west, like a backslash. */
const [FALLING, RISING, BOTH] = [1, 2, 3];
/** A clearance has 14 bits for its steps. */
export const LONGEST_SIDE = 2 ** 14 - 1;

export interface Subgoals {
  width: number;
  diagonal: boolean;
  /** At `cell * 8 + way`: four times the steps that fit before a wall or a subgoal, plus that subgoal's slants. */
  clearances: Uint16Array;
  /** By cell: its subgoal, or -1. */
  nodeOf: Int32Array;
  cellOf: Int32Array;
}

/** `slants` has those of each cell, and 0 for one that is no subgoal. */
export function findSubgoals(grid: Grid, rules: Rules): { subgoals: Subgoals; slants: Uint8Array } {
  const { cells, width } = grid;
  const steps = stepsOf(grid);
  const slants = new Uint8Array(cells.length);
  const nodeOf = new Int32Array(cells.length).fill(-1);
  const cellOf = new IntList();
  for (let cell = width + 1; cell < cells.length - width - 1; cell++) {
    if (cells[cell] !== OPEN) continue;
    const isAtBorder = rules.terrain !== undefined && bordersOtherGround(cells, rules.terrain, steps, cell);
    slants[cell] = isAtBorder ? BOTH : slantsAt(grid, cell, rules.cutCorners);
    if (slants[cell] === 0) continue;
    nodeOf[cell] = cellOf.length;
    cellOf.push(cell);
  }
  const clearances = new Uint16Array(8 * cells.length);
  for (let way = 0; way < (rules.diagonal ? 8 : 4); way++) measureClearances(grid, rules, slants, way, clearances);
  return { subgoals: { width, diagonal: rules.diagonal, clearances, nodeOf, cellOf: cellOf.view().slice() }, slants };
}

/** `order` lists the subgoals by their new numbers. */
export function renumber(subgoals: Subgoals, order: Int32Array): void {
  subgoals.cellOf = order.map((node) => subgoals.cellOf[node]);
  subgoals.cellOf.forEach((cell, node) => {
    subgoals.nodeOf[cell] = node;
  });
}

/** All eight neighbours count, even in four directions: a link must have one cost over its whole rectangle. */
function bordersOtherGround(cells: Uint8Array, { kinds, costs }: Terrain, steps: Int32Array, cell: number): boolean {
  for (let way = 0; way < 8; way++) {
    const next = cell + steps[way];
    if (kinds[next] !== kinds[cell] && cells[next] === OPEN && costs[kinds[next]] !== costs[kinds[cell]]) return true;
  }
  return false;
}

function slantsAt({ cells, width }: Grid, cell: number, cutCorners = false): number {
  let slants = 0;
  for (let down = -width; down <= width; down += 2 * width) {
    for (let across = -1; across <= 1; across += 2) {
      const slant = down * across > 0 ? FALLING : RISING;
      const isAheadOpen = cells[cell + down + across] === OPEN;
      const wallsBeside = (cells[cell + down] & 1) + (cells[cell + across] & 1);
      // Where corners may be cut, a path turns beside the end of a wall, to step diagonally past it.
      if (cutCorners && isAheadOpen && wallsBeside === 1) slants |= slant;
      if (!cutCorners && !isAheadOpen && wallsBeside === 0) slants |= BOTH - slant;
    }
  }
  return slants;
}

function measureClearances(grid: Grid, rules: Rules, slants: Uint8Array, way: number, clearances: Uint16Array): void {
  const { cells, width } = grid;
  const step = stepsOf(grid)[way];
  // Against the way, so that the clearance of the cell ahead is known already.
  const stride = step > 0 ? -1 : 1;
  let cell = step > 0 ? cells.length - width - 2 : width + 1;
  for (let left = cells.length - 2 * width - 2; left > 0; left--, cell += stride) {
    if (cells[cell] === OPEN && canStep(grid, cell, way, rules.cutCorners))
      clearances[8 * cell + way] = slants[cell + step] || clearances[8 * (cell + step) + way] + 4;
  }
}

/** A cell's clearance, carried on through the subgoals that don't count for this slant. */
function clearanceFor(clearances: Uint16Array, cell: number, way: number, step: number, slant: number): number {
  let clearance = clearances[8 * cell + way];
  while ((clearance & BOTH) === BOTH - slant) {
    const passed = (clearance >> 2) + 1;
    clearance = 4 * passed + clearances[8 * (cell + passed * step) + way];
  }
  return clearance;
}

/** A cell has at most one link in each row and each column, to either side. */
export const mostLinks = ({ width, nodeOf }: Subgoals): number => 4 * (width + nodeOf.length / width);

/**
 * Lists a cell's links that are straight or have one of `slants`, with their lengths on plain ground. It looks along each
 * way, and then sweeps between the ways: from each cell of a diagonal (in four directions, of the row) it looks
 * straight on, never further than it saw from the cell before. It returns the number of cells swept.
 */
export function listLinks(subgoals: Subgoals, steps: Int32Array, from: number, links: Links, slants = BOTH): number {
  const { diagonal, clearances, nodeOf } = subgoals;
  const { nodes, lengths } = links;
  let count = 0;
  let swept = 0;
  for (let way = 0; way < 4; way++) {
    const clearance = clearances[8 * from + way];
    if ((clearance & BOTH) === 0) continue;
    nodes[count] = nodeOf[from + ((clearance >> 2) + 1) * steps[way]];
    lengths[count++] = (clearance >> 2) + 1;
  }
  const stepLength = diagonal ? DIAGONAL : 1;
  for (let quarter = 0; quarter < 4; quarter++) {
    const slant = quarter & 1 ? RISING : FALLING;
    if ((slant & slants) === 0) continue;
    // The quarter lies between the ways `quarter` and `quarter + 1`.
    const along = diagonal ? 4 + quarter : quarter | 1;
    const step = steps[along];
    const ahead = clearanceFor(clearances, from, along, step, slant);
    const far = ahead >> 2;
    if (diagonal && (ahead & BOTH) !== 0) {
      nodes[count] = nodeOf[from + (far + 1) * step];
      lengths[count++] = (far + 1) * DIAGONAL;
    }
    for (let side = quarter; side <= quarter + 1; side++) {
      const look = side & 3;
      if (look === along) continue;
      const lookStep = steps[look];
      let room = clearanceFor(clearances, from, look, lookStep, slant) >> 2;
      let i = 1;
      for (let cell = from + step; i <= far && room > 0; i++, cell += step) {
        if (clearances[8 * cell + look] >> 2 >= room) continue;
        const clearance = clearanceFor(clearances, cell, look, lookStep, slant);
        if (clearance >> 2 >= room) continue;
        room = clearance >> 2;
        if ((clearance & BOTH) === 0) continue;
        nodes[count] = nodeOf[cell + (room + 1) * lookStep];
        lengths[count++] = i * stepLength + room + 1;
      }
      swept += i;
    }
  }
  links.count = count;
  return swept;
}

/** The length of the leg between two cells (see legs.ts), if it meets no wall and no subgoal that counts; else Infinity. */
export function clearLeg(
  { width, diagonal, clearances }: Subgoals,
  steps: Int32Array,
  from: number,
  to: number,
): number {
  const rows = ((to / width) | 0) - ((from / width) | 0);
  const cols = to - from - rows * width;
  const tall = Math.abs(rows);
  const wide = Math.abs(cols);
  const slant = rows < 0 === cols < 0 ? FALLING : RISING;
  const vertical = rows < 0 ? 2 : 0;
  const level = cols < 0 ? 3 : 1;
  const first = diagonal ? 4 + (slant === FALLING ? vertical : level) : vertical;
  const second = diagonal && tall > wide ? vertical : level;
  const firstSteps = diagonal ? Math.min(tall, wide) : tall;
  const secondSteps = diagonal ? Math.abs(tall - wide) : wide;
  // The last step may end on a subgoal.
  const ahead = clearanceFor(clearances, from, first, steps[first], slant);
  if ((secondSteps > 0 ? ahead >> 2 : (ahead + BOTH) >> 2) < firstSteps) return Infinity;
  const turn = from + firstSteps * steps[first];
  if ((clearanceFor(clearances, turn, second, steps[second], slant) + BOTH) >> 2 < secondSteps) return Infinity;
  return firstSteps * (diagonal ? DIAGONAL : 1) + secondSteps;
}
